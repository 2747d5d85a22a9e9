// The menu: all that can be done at a table apart from playing.

import { alertsAreOn } from "./alerts.js";
import { askFirst, closeSheet, sheet } from "./dialogs.js";
import { button, el, label, remembered } from "./dom.js";
import { seatList } from "./lobby.js";

/** @import { Child, Page, PageState, Table } from "./types" */

const LANGUAGE_NAMES = { en: "English", sk: "Slovenčina", pl: "Polski" };

/**
 * @param {Page} page
 * @param {Table} table
 */
function tableButtons(page, table) {
  const seated = table.seats.some((seat) => seat.me);
  const live = table.status !== "ended";
  const playing = table.status === "playing";
  const plain = (/** @type {string} */ command) =>
    button(label(command), () => {
      closeSheet();
      page.act(command, "", command === "skip" ? { turn: table.turn } : {});
    });
  const grave = (/** @type {string} */ command) =>
    button(label(command), () => askFirst(label(command), () => page.act(command)));
  return [
    plain("rules"),
    table.status !== "lobby" && plain("score"),
    ...(seated && live
      ? [
          plain("invite"),
          playing && plain("pause"),
          playing && plain("skip"),
          grave("leave"),
          grave("stop"),
        ]
      : []),
  ];
}

/**
 * @param {Page} page
 * @param {(table: string) => void} goTo
 */
async function showMyGames(page, goTo) {
  /** @type {import("./types").Outcome<{ table: string, label: string, status: string }[]>} */
  const { ok, data } = await page.ask("games");
  const entries = (ok ? data : []).map(({ table, label: text, status }) =>
    el("button", { onclick: () => goTo(table) }, text, el("br"), el("small", {}, status)),
  );
  sheet(label("my-games"), ...(entries.length ? entries : [el("p", {}, label("no-games"))]));
}

/**
 * @param {Page} page
 * @param {PageState} state
 * @param {Child[]} own the game's buttons
 * @param {(table: string) => void} goTo
 */
export function showMenu(page, { table, me, party }, own, goTo) {
  const toggle = () => remembered.set("alerts", alertsAreOn() ? "off" : "on");
  const speak = () => {
    remembered.set("language", language.value);
    location.reload();
  };
  const language = el(
    "select",
    { name: "language", onchange: speak },
    ...Object.entries(LANGUAGE_NAMES).map(([code, name]) =>
      el("option", { value: code, selected: code === document.documentElement.lang }, name),
    ),
  );
  sheet(
    label("menu"),
    el(
      "div",
      { class: "columns" },
      ...own,
      ...(table && me ? tableButtons(page, table) : []),
      me && button(label(party ? "tables" : "my-games"), () => showMyGames(page, goTo)),
      me?.guest && button(label("forget"), () => page.act("forget")),
    ),
    table?.inCharge &&
      ["playing", "paused"].includes(table.status) &&
      seatList(page, table, table.seats),
    el(
      "label",
      { class: "switch" },
      label("sound"),
      el("input", { type: "checkbox", checked: alertsAreOn(), onchange: toggle }),
    ),
    el("label", { class: "switch" }, label("language"), language),
  );
}
