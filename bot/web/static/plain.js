// The page of a game that has no script of its own: the chat's words and buttons, and a box.

import { el, label, redraw } from "./dom.js";
import { card } from "./lobby.js";

/** @import { ChatMessage, GameView, Page } from "./types" */

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @returns {GameView<ChatMessage[]>}
 */
export function mountPlain(root, page) {
  const shown = el("div", { class: "stack" });
  const box = el("input", {
    "aria-label": label("command"),
    placeholder: label("command"),
    maxlength: 500,
  });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const typed = /^\/?(\w{1,40})\s*(.*)/.exec(box.value.trim());
    if (typed) page.act(typed[1], typed[2]);
    box.value = "";
  };
  const form = el(
    "form",
    { class: "row", onsubmit: submit },
    box,
    el("button", { type: "submit" }, label("send")),
  );
  root.classList.add("scrolls");
  root.append(shown, form);
  return {
    update({ game, me }) {
      form.hidden = !me;
      redraw(shown, ...(game ?? []).map((message) => card(page.message(message))));
    },
  };
}
