// The scores, the words being laid, and the buttons under the rack.

/** @import { Child, Game, Page, Preview } from "./types" */

/**
 * Replaces the children only if they differ, so that neither a press nor the focus is lost.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const wanted = document.createElement("div");
  wanted.append(...children.flatMap((child) => child || []));
  const fresh = [...wanted.childNodes];
  const focused = [...parent.childNodes].indexOf(/** @type {Element} */ (document.activeElement));
  for (const [index, node] of fresh.entries()) {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (!old.isEqualNode(node)) old.replaceWith(node);
  }
  while (parent.childNodes.length > fresh.length) parent.lastChild?.remove();
  const heir = parent.childNodes[focused];
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * A button says what it does in `data-do`, and one listener serves them all.
 * @param {Page} page
 * @param {string} action
 * @param {string} text
 * @param {Record<string, unknown>} [attributes]
 */
export function actionButton({ el }, action, text, attributes = {}) {
  return el("button", { "data-do": action, ...attributes }, text);
}

/**
 * @param {Page} page
 * @param {string} action
 * @param {string} icon
 * @param {boolean} enabled
 */
export function toolButton({ el, label }, action, icon, enabled = true) {
  const picture = el("b", { "aria-hidden": String(!/\d/.test(icon)) }, icon);
  return el("button", { "data-do": action, disabled: !enabled }, picture, label(`board-${action}`));
}

/**
 * @param {Page} page
 * @param {Game["players"]} players
 */
export function scoreCards({ el }, players) {
  return players.map(({ name, points, active, seconds }) => {
    const whole = Math.ceil(seconds ?? 0);
    const time = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
    return el(
      "li",
      { "aria-current": active && "true" },
      el("span", {}, name),
      el("b", {}, String(points), seconds !== null && !active && el("small", {}, ` ${time}`)),
    );
  });
}

/** @param {Preview | null | undefined} preview */
export function totalOf(preview) {
  if (preview?.points === undefined) return "";
  return `${preview.points}${preview.words.some((word) => word.unsure) ? "+" : ""}`;
}

/**
 * @param {Page} page
 * @param {Preview} preview
 * @returns {Child[]}
 */
export function wordChips({ el, label }, { problem, words, bonus }) {
  if (problem) return [el("p", { class: "faint" }, problem)];
  const chips = words.map(({ word, points, fault, unsure }) => {
    if (fault) return el("span", { class: "chip bad" }, el("b", {}, word), ` ✕ ${fault}`);
    const worth = unsure ? ` +${points} ${label("board-if-word")}` : ` ${points}`;
    return el("span", { class: points ? "chip" : "chip faint" }, el("b", {}, word), worth);
  });
  return [
    ...chips,
    bonus ? el("span", { class: "chip" }, `${label("board-bonus")} +${bonus}`) : null,
  ];
}
