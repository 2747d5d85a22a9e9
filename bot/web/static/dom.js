// Elements and words. Whatever comes from the server or a player goes in as text.

/** @import { Child, Span } from "./types" */

/** @type {Record<string, string>} */
const labels = {};

/** @param {Record<string, string>} words */
export function setLabels(words) {
  Object.assign(labels, words);
}

/** @type {import("./types").Page["label"]} */
export function label(key, values = {}) {
  return (labels[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? ""));
}

/** @param {Child[]} children */
export function present(children) {
  return children.filter((child) => child !== null && child !== undefined && child !== false);
}

/**
 * An attribute named `onclick` and the like is a listener; one that is false or null is left out.
 * @type {import("./types").Page["el"]}
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  if (tag === "button") node.setAttribute("type", "button");
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      node.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value !== false && value !== null && value !== undefined) {
      node.setAttribute(name, value === true ? "" : String(value));
    }
  }
  node.append(...present(children));
  return node;
}

/**
 * @param {string} text
 * @param {() => unknown} onclick
 * @param {Record<string, unknown>} [attributes]
 */
export function button(text, onclick, attributes = {}) {
  return el("button", { onclick, ...attributes }, text);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Record<string, "b" | "i" | "code" | "pre">} */
const STYLE_TAGS = { bold: "b", ping: "b", italic: "i", code: "code", block: "pre" };

/** @param {Span[]} text */
export function rich(text) {
  const fragment = document.createDocumentFragment();
  for (const [words, style] of text) {
    fragment.append(STYLE_TAGS[style] ? el(STYLE_TAGS[style], {}, words) : words);
  }
  return fragment;
}

/**
 * Replaces what is in `parent`, and keeps the focus on the control of the same name.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const nameOf = (/** @type {Element} */ node) => node.getAttribute("name") ?? node.textContent;
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const scrolled = parent.scrollTop;
  parent.replaceChildren(...present(children));
  parent.scrollTop = scrolled;
  if (!focused) return;
  const alike = [...parent.querySelectorAll(focused.tagName)];
  const heir = alike.find((node) => nameOf(node) === nameOf(focused));
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** Storage can be forbidden, as in a frame of another site; the page then just forgets. */
export const remembered = {
  /** @param {string} key */
  get(key) {
    try {
      return localStorage.getItem(key) ?? "";
    } catch {
      return "";
    }
  },
  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      localStorage.setItem(key, value);
    } catch {}
  },
};
