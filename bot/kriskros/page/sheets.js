// The questions and lists that open over the board.

import { tileElement, tileName } from "./board.js";
import { JOKER } from "./rack.js";

/** @import { Page, PastTurn } from "./types" */

/** @param {Record<string, number>} values */
export function alphabetOf(values) {
  return Object.keys(values).filter((letter) => letter !== JOKER);
}

/**
 * @param {Page} page
 * @param {Record<string, number>} values
 * @param {(letter: string) => void} onChoice
 */
export function askJokerLetter(page, values, onChoice) {
  const alphabet = alphabetOf(values).sort(
    new Intl.Collator(document.documentElement.lang).compare,
  );
  const choose = (/** @type {string} */ letter) => {
    page.closeSheet();
    onChoice(letter);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) =>
    alphabet.includes(event.key.toUpperCase()) && choose(event.key.toUpperCase());
  const keys = alphabet.map((letter) =>
    page.el("button", { onclick: () => choose(letter) }, letter),
  );
  page.sheet(
    page.label("board-joker-letter"),
    page.el("div", { class: "letters", onkeydown }, ...keys),
  );
  keys[0].focus();
}

/**
 * @param {Page} page
 * @param {string[]} letters
 * @param {Record<string, number>} values
 * @param {number} turn
 */
export function askSwap(page, letters, values, turn) {
  const { el, label } = page;
  const picked = () => letters.filter((_, index) => toggles[index].ariaPressed === "true").join("");
  const swap = () => {
    page.closeSheet();
    page.act("swap", picked(), { turn });
  };
  const agree = el(
    "button",
    { class: "primary", disabled: true, onclick: swap },
    label("board-swap"),
  );
  const toggles = letters.map((letter) => {
    const naming = { "aria-label": tileName(page, letter, values), "aria-pressed": "false" };
    const toggle = el("button", naming, tileElement(page, letter, values));
    toggle.onclick = () => {
      toggle.ariaPressed = String(toggle.ariaPressed !== "true");
      agree.disabled = !picked();
    };
    return toggle;
  });
  page.sheet(label("board-swap-which"), el("div", { class: "rack" }, ...toggles), agree);
}

/**
 * @param {Page} page
 * @param {number} turn
 */
export function askPass(page, turn) {
  const pass = () => {
    page.closeSheet();
    page.act("pass", "", { turn });
  };
  page.sheet(
    page.label("sure"),
    page.el("button", { class: "primary", onclick: pass }, page.label("board-pass")),
  );
}

/** @param {Page} page */
export async function showUnseen(page) {
  /** @type {{ ok: boolean, data: [string, number][] }} */
  const { ok, data } = await page.ask("unseen");
  const { el, label } = page;
  const counts = (ok ? data : []).map(([tile, count]) =>
    el("li", {}, el("b", {}, tile), ` ×${count}`),
  );
  page.sheet(label("board-unseen"), el("ul", { class: "letters" }, ...counts));
}

/** @param {Page} page */
export async function showHistory(page) {
  /** @type {{ ok: boolean, data: PastTurn[] }} */
  const { ok, data } = await page.ask("history");
  const { el, label } = page;
  const lines = (ok ? data : []).map(({ text, total }) =>
    el("li", {}, el("span", {}, text), el("b", {}, String(total))),
  );
  page.sheet(
    label("board-history"),
    el("ol", { class: "seats history", reversed: true }, ...lines.reverse()),
  );
}
