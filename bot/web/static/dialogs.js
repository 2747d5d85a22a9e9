// What lies over the game for a while: toasts, the sheet, and the bot's answers in them.

import { button, byId, el, label, present, redraw, rich } from "./dom.js";

/** @import { ChatButton, ChatMessage, Child, Page } from "./types" */

const TOAST_MS = 4500;
const MOST_TOASTS = 2;
const LONGEST_TOAST = 160;

const sheetElement = /** @type {HTMLDialogElement} */ (byId("sheet"));
sheetElement.addEventListener("click", (event) => event.target === sheetElement && closeSheet());

/** @param {Child[]} content */
export function toast(...content) {
  const all = byId("toasts");
  const node = el("p", {}, ...content);
  all.append(node);
  if (all.children.length > MOST_TOASTS) all.firstElementChild?.remove();
  setTimeout(() => node.remove(), TOAST_MS);
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function sheet(title, ...content) {
  const close = button("✕", closeSheet, { class: "quiet", "aria-label": label("close") });
  const head = el("header", {}, el("h2", {}, title), close);
  sheetElement.setAttribute("aria-label", title || label("title"));
  sheetElement.dataset.title = title;
  redraw(sheetElement, el("div", { class: "stack" }, head, ...content));
  if (!sheetElement.open) sheetElement.showModal();
  // The button that led to this sheet has gone with the last one.
  else if (!sheetElement.contains(document.activeElement)) close.focus();
}

export function closeSheet() {
  sheetElement.close();
}

/** @param {string} title */
export function isSheetOpen(title) {
  return sheetElement.open && sheetElement.dataset.title === title;
}

/**
 * @param {string} action
 * @param {() => unknown} carryOut
 */
export function askFirst(action, carryOut) {
  const agree = () => {
    closeSheet();
    carryOut();
  };
  const choices = [button(action, agree, { class: "danger" }), button(label("cancel"), closeSheet)];
  sheet(label("sure"), el("div", { class: "row" }, ...choices));
}

/**
 * @param {Page} page
 * @param {ChatButton} chatButton
 */
export function chatButtonElement(page, { label: text, target, kind = "action", primary }) {
  const look = primary ? "primary" : "";
  if (kind === "action") {
    const [command, , turn, ...rest] = target.split("|");
    const press = () => {
      closeSheet();
      page.act(command, rest.join("|"), { turn });
    };
    // The page is open already.
    return command === "open" ? null : button(text, press, { class: look });
  }
  if (!/^https?:/.test(target)) return null;
  return el(
    "a",
    { class: `button ${look}`, href: target, target: "_blank", rel: "noopener" },
    text,
  );
}

/**
 * @param {Page} page
 * @param {ChatMessage} message
 */
export function messageElement(page, { text, buttons, file }) {
  const rows = buttons.map((row) => present(row.map((each) => chatButtonElement(page, each))));
  return el(
    "div",
    { class: "message stack" },
    file &&
      (file.kind === "document"
        ? el("a", { class: "button", href: file.url, download: file.name }, file.name)
        : el("img", { src: file.url, alt: file.alt })),
    el("p", {}, rich(text)),
    ...rows.map((row) => row.length > 0 && el("div", { class: "row" }, ...row)),
  );
}

/** The request whose answers the sheet holds. */
let answered = "";

/**
 * @param {Page} page
 * @param {ChatMessage & { id: string }} message
 */
export function showMessage(page, message) {
  const length = message.text.reduce((sum, [words]) => sum + words.length, 0);
  if (isSheetOpen("") && answered === message.id) {
    sheetElement.firstElementChild?.append(messageElement(page, message));
  } else if (message.file || message.buttons.length || length > LONGEST_TOAST) {
    answered = message.id;
    sheet("", messageElement(page, message));
  } else if (sheetElement.open) {
    // A toast would lie under the sheet.
    sheetElement.querySelector(".remark")?.remove();
    const remark = el("p", { class: "remark", role: "alert" }, rich(message.text));
    sheetElement.querySelector("header")?.after(remark);
  } else {
    toast(rich(message.text));
  }
}
