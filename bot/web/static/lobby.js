// The screens before and after a game: a guest's name, the choice of game, the lobby, the result.

import { chatButtonElement, closeSheet } from "./dialogs.js";
import { button, el, label, rich } from "./dom.js";

/** @import { Child, Lobby, Page, PageState, Seat, Table } from "./types" */
/** @typedef {{ name: string, title: string }} GameName */

const MEDALS = ["🥇", "🥈", "🥉"];

/** @param {Child[]} content */
export function card(...content) {
  return el("section", { class: "card stack" }, ...content);
}

/**
 * @param {PageState} state
 * @param {(name: string) => void} enter
 * @param {Child} asBefore
 */
export function nameForm({ table }, enter, asBefore) {
  const box = el("input", {
    maxlength: 24,
    required: true,
    autocomplete: "nickname",
    pattern: ".*\\S.*",
  });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    enter(box.value);
  };
  return card(
    table && el("p", { class: "faint" }, table.seats.map((seat) => seat.name).join(", ")),
    asBefore,
    el(
      "form",
      { class: "stack", onsubmit: submit },
      el("label", { class: "stack" }, label("your-name"), box),
      el("button", { type: "submit", class: asBefore ? "" : "primary" }, label("enter")),
    ),
  );
}

/**
 * @param {Page} page
 * @param {GameName[]} games
 */
export function gameChoice(page, games) {
  const choices = games.map(({ name, title }) =>
    button(title, () => page.act(name), { class: "primary large" }),
  );
  return card(el("h2", {}, label("pick-game")), ...choices);
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {Seat[]} seats
 */
export function seatList(page, table, seats) {
  const items = seats.map(({ name, me, away }) => {
    const notes = [me && "you", name === table.host && "host", away && "away"];
    const note = notes.flatMap((key) => (key ? [label(key)] : [])).join(", ");
    const removal = { class: "quiet", "aria-label": label("remove", { name }), name };
    return el(
      "li",
      {},
      el("span", {}, name, " ", el("small", { class: "faint" }, note)),
      table.inCharge && !me && button("✕", () => page.act("kick", name), removal),
    );
  });
  return el("ul", { class: "seats" }, ...items);
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {Lobby} lobby
 * @param {boolean} mayAct
 */
function teamCards(page, table, lobby, mayAct) {
  const mine = table.seats.find((seat) => seat.me)?.team;
  const cards = lobby.teams.map((team, index) => {
    const members = table.seats.filter((seat) => seat.team === index);
    const move = () => page.act("join", String(index + 1));
    const naming = { "aria-label": label("join-team", { team }) };
    const join = mayAct && mine !== index && button(team, move, naming);
    const heading = join || (members.length > 0 && el("h3", { class: "team" }, team));
    return heading && el("div", { class: "stack" }, heading, seatList(page, table, members));
  });
  const deal = (/** @type {string} */ how) => button(label(how), () => page.act("teams", how));
  return [
    el("div", { class: "columns" }, ...cards),
    table.inCharge && el("div", { class: "row" }, deal("shuffle"), deal("balance")),
  ];
}

/**
 * @param {Page} page
 * @param {Lobby} lobby
 * @param {boolean} mayChange
 */
function settingsCard(page, lobby, mayChange) {
  const fields = lobby.settings.map(({ name, label: text, value, options }) => {
    const change = async () => {
      if (!(await page.act("settings", `${name}=${select.value}`)).ok) select.value = value;
    };
    const select = el(
      "select",
      { name, disabled: !mayChange, onchange: change },
      ...options.map((each) =>
        el("option", { value: each.value, selected: each.value === value }, each.label),
      ),
    );
    return el("label", { class: "field" }, text, select);
  });
  return (
    fields.length > 0 &&
    card(el("h2", {}, label("settings")), el("div", { class: "columns" }, ...fields))
  );
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {Lobby} lobby
 * @param {boolean} mayAct
 * @returns {Child[]}
 */
export function lobbyScreen(page, table, lobby, mayAct) {
  const seated = table.seats.some((seat) => seat.me);
  const enough = table.seats.length >= lobby.fewest;
  const waiting = enough ? label("host-starts", { name: table.host }) : label("too-few");
  let next = /** @type {Child} */ (el("p", { class: "faint" }, waiting));
  if (table.fixed) {
    next = seated && button(label("ready"), () => page.act("begin"), { class: "primary large" });
  } else if (mayAct && !seated && table.hasRoom) {
    next = button(label("enter"), () => page.act("join"), { class: "primary large" });
  } else if (table.inCharge && enough) {
    next = button(label("start"), () => page.act("begin"), { class: "primary large" });
  }
  return [
    card(
      el("p", {}, rich(lobby.pitch)),
      el("h2", {}, label("players", { count: table.seats.length, most: lobby.most })),
      ...(lobby.teams.length
        ? teamCards(page, table, lobby, mayAct)
        : [seatList(page, table, table.seats)]),
      seated &&
        el(
          "div",
          { class: "row" },
          button(label("invite"), () => page.act("invite")),
          ...(table.inCharge ? lobby.buttons.map((each) => chatButtonElement(page, each)) : []),
        ),
      lobby.note && el("p", { class: "faint" }, rich(lobby.note)),
    ),
    mayAct && settingsCard(page, lobby, table.inCharge),
    el("div", { class: "next-step stack" }, next),
  ];
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {GameName[]} games those that may be started from here
 * @returns {Child[]}
 */
export function resultContent(page, table, games) {
  const places = table.standings.map(({ place, names, points }) =>
    el(
      "li",
      {},
      el("span", {}, `${MEDALS[place - 1] ?? `${place}.`} ${names}`),
      el("b", {}, String(points)),
    ),
  );
  const again = games.map(({ name, title }) => {
    const same = name === table.game;
    const start = () => {
      closeSheet();
      page.act("rematch", name);
    };
    const text = same ? label("rematch") : label("play-other", { game: title });
    return button(text, start, { class: same ? "primary" : "" });
  });
  return [el("ol", { class: "seats podium" }, ...places), el("div", { class: "row" }, ...again)];
}
