// Joins the socket to the screens, and hands a running game to its own script.

import { chime } from "./alerts.js";
import { ServerConnection } from "./connection.js";
import { closeSheet, isSheetOpen, messageElement, sheet, showMessage, toast } from "./dialogs.js";
import { button, byId, el, label, redraw, remembered, rich, setLabels } from "./dom.js";
import { card, gameChoice, lobbyScreen, nameForm, resultContent } from "./lobby.js";
import { showMenu } from "./menu.js";
import { mountPlain } from "./plain.js";
import { secretIn, settleIntoTelegram } from "./telegram.js";

/** @import { Child, GameView, Page, PageState, Table } from "./types" */

const HURRY_SECONDS = 10;

const screenElement = byId("screen");
const address = new URL(location.href);
let token = secretIn(location.hash);
/** A guest's own link is kept under their invitation, for when they scan it again. */
const guestKey = `guest ${token}`;
let guestName = "";
let clockOffset = 0;
/** @type {import("./lobby.js").GameName[]} */
let games = [];
/** @type {PageState | null} */
let current = null;
/** What the screen holds, so that a game is mounted once and a form is left alone. */
let shownKey = "";
/** @type {GameView<any> | null} */
let gameView = null;
let joinOnArrival = false;
let offered = { table: "", values: /** @type {Record<string, string[]>} */ ({}) };

const connection = new ServerConnection({
  hello: () => ({
    token,
    name: guestName,
    screen: address.searchParams.has("screen"),
    table: address.searchParams.get("table") ?? "",
    language: remembered.get("language"),
    browser_language: navigator.language.slice(0, 2),
  }),
  frame: receive,
  lost(reason, final) {
    const text = el("p", {}, label(`closed-${reason}`));
    if (!final) return redraw(byId("banner"), games.length > 0 && text);
    current = null;
    closeSheet();
    redraw(byId("banner"));
    byId("menu").hidden = true;
    if (reason === "bad-link" && remembered.get(guestKey).includes(token))
      remembered.set(guestKey, "");
    const again = () => {
      // At a party, the bare address leads to a new name.
      if (reason === "bad-link" && remembered.get("party")) location.hash = "";
      location.reload();
    };
    showScreen(`closed ${reason}`, card(text, button(label("retry"), again)));
  },
});

/** @type {Page} */
const page = {
  act(command, text = "", { turn = "", quiet = false } = {}) {
    const table = current?.table?.id ?? "";
    const frame = { type: "act", table, command, text: text.slice(0, 900), turn: String(turn) };
    return connection.request(frame, quiet);
  },
  ask: (name, text = "") =>
    connection.request({ type: "ask", name, text: text.slice(0, 900) }, true),
  message: (message) => messageElement(page, message),
  headline(text) {
    if (byId("headline").textContent !== text) byId("headline").textContent = text;
  },
  now: () => Date.now() / 1000 + clockOffset,
  label,
  el,
  rich,
  toast,
  sheet,
  closeSheet,
  chime,
};

/** @param {any} frame */
function receive(frame) {
  if (frame.type === "welcome") {
    setLabels(frame.labels);
    games = frame.games;
    clockOffset = frame.now - Date.now() / 1000;
    document.documentElement.lang = frame.language;
    byId("menu").setAttribute("aria-label", label("menu"));
    byId("clock").setAttribute("aria-label", label("time-left"));
  } else if (frame.type === "named") {
    remembered.set(guestKey, JSON.stringify([guestName, frame.token]));
    adopt(frame.token);
  } else if (frame.type === "state") {
    show(frame);
  } else if (frame.type === "notice") {
    toast(rich(frame.text));
  } else if (frame.type === "message") {
    showMessage(page, frame);
  }
}

/** @param {string} own */
function adopt(own) {
  token = own;
  guestName = "";
  address.hash = own;
  history.replaceState(null, "", address);
}

/** @param {string} table */
function rememberTable(table) {
  address.searchParams.set("table", table);
  history.replaceState(null, "", address);
}

/**
 * @param {string} key
 * @param {Child[]} content
 */
function showScreen(key, ...content) {
  gameView?.close?.();
  gameView = null;
  shownKey = key;
  screenElement.className = "scrolls";
  redraw(screenElement, ...content);
}

/** @param {PageState} state */
function show(state) {
  const before = current;
  const { table, me } = state;
  current = state;
  if (before?.table?.id !== table?.id || before?.table?.status !== table?.status) closeSheet();
  // The page may have moved on from its link's table, and has to come back here after a break.
  if ((me || state.screen) && table && table.id !== before?.table?.id) rememberTable(table.id);
  remembered.set("party", state.party ? "yes" : "");
  document.body.classList.toggle("shared-screen", state.screen);
  byId("menu").hidden = false;
  showInvitation(state);
  showBanner(state);
  tick();
  if (table?.lobby && table.inCharge) offerOwnValues(table);
  const title = table?.title ?? label("title");
  document.title = table?.waiting ? `● ${label("your-turn")} · ${title}` : title;
  if (table?.waiting && before && !(before.table?.waiting && before.table.turn === table.turn))
    chime();

  if (state.game || state.activity) {
    showGame(state, title);
  } else {
    page.headline(title);
    if (!me && !state.screen) askName(state);
    else if (table?.lobby)
      showScreen("lobby", ...lobbyScreen(page, table, table.lobby, Boolean(me)));
    else if (table)
      showScreen("closed", card(el("h2", {}, label("table-closed")), ...result(table)));
    else showScreen("choice", me && state.party ? gameChoice(page, games) : null);
  }
  if (joinOnArrival && me) {
    joinOnArrival = false;
    if (table && table.status !== "ended" && !table.seats.some((seat) => seat.me)) page.act("join");
  }
  if (state.game && table?.status === "ended" && before?.table?.status !== "ended") {
    setTimeout(() => current?.table?.id === table.id && showResult(), gameView?.resultDelay ?? 0);
  }
}

/** The values that only this host can choose, such as their decks. @param {Table} table */
async function offerOwnValues({ id, lobby }) {
  if (offered.table !== id) {
    offered = { table: id, values: {} };
    /** @type {{ ok: boolean, data: Record<string, string[]> }} */
    const { ok, data } = await page.ask("offered");
    if (!ok || current?.table?.id !== id) return;
    offered.values = data;
    if (current.table.lobby) show(current);
    return;
  }
  for (const { name, options } of lobby?.settings ?? []) {
    const own = offered.values[name]?.filter(
      (value) => !options.some((each) => each.value === value),
    );
    options.push(...(own ?? []).map((value) => ({ value, label: value })));
  }
}

/** @param {PageState} state */
function askName(state) {
  if (shownKey === "name") return;
  const arrive = () => {
    joinOnArrival = true;
    connection.open();
  };
  const enter = (/** @type {string} */ name) => {
    guestName = name;
    arrive();
  };
  const [name, own] = JSON.parse(remembered.get(guestKey) || "[]");
  const goOn = () => {
    adopt(own);
    arrive();
  };
  const asBefore = own && button(label("continue-as", { name }), goOn, { class: "primary" });
  showScreen("name", nameForm(state, enter, asBefore || null));
  if (!own) screenElement.querySelector("input")?.focus();
}

/**
 * @param {PageState} state
 * @param {string} title
 */
async function showGame(state, title) {
  const name = state.table?.game ?? state.activity;
  const key = `game ${name} ${state.table?.id}`;
  if (shownKey === key) return gameView?.update(state);
  showScreen(key);
  page.headline(title);
  const mount = state.table?.hasPage === false ? mountPlain : await loadGame(name);
  if (shownKey !== key || !current || gameView) return;
  screenElement.className = name;
  // After a rematch of another game, the first one's rules must not apply.
  for (const link of document.querySelectorAll("link[data-game]"))
    link.setAttribute("media", link.getAttribute("data-game") === name ? "all" : "not all");
  gameView = mount(screenElement, page);
  gameView?.update(current);
}

/** @param {string} name */
async function loadGame(name) {
  const href = `${name}.css`;
  const styled =
    document.querySelector(`link[href="${href}"]`) ??
    new Promise((resolve, reject) => {
      document.head.append(
        el("link", {
          rel: "stylesheet",
          href,
          "data-game": name,
          onload: resolve,
          onerror: reject,
        }),
      );
    });
  try {
    return (await Promise.all([import(`./${name}.js`), styled]))[0].mount;
  } catch (error) {
    setTimeout(() => location.reload(), 3000); // a browser never tries a failed import again
    throw error;
  }
}

/** @param {Table} table */
function result(table) {
  return resultContent(page, table, current?.me ? games : []);
}

/** At a party, somebody with no seat can open a table of their own. @param {PageState} state */
function otherTables({ party, me, table }) {
  if (!party || !me || !table || table.seats.some((seat) => seat.me)) return [];
  return games.map(({ name, title }) =>
    button(label("play-other", { game: title }), () => page.act(name, "new")),
  );
}

function showResult() {
  const table = current?.table;
  if (!table || isSheetOpen(label("game-over"))) return;
  const title = label(table.standings.length ? "game-over" : "table-closed");
  sheet(title, ...result(table), el("div", { class: "row" }, ...(gameView?.result?.() ?? [])));
}

/** @param {PageState} state */
function showBanner(state) {
  const { table, me, game } = state;
  /** @type {Child[]} */
  let content = [];
  const seat = table?.seats.find((each) => each.me);
  const offer = (/** @type {string} */ key, /** @type {string} */ command, text = "") =>
    me && button(label(key), () => page.act(command, text), { class: "primary" });
  if (table?.vote) {
    const { by, wish, ticket, mayAgree } = table.vote;
    content = [
      el("p", {}, label("vote", { names: by, wish })),
      mayAgree && offer("agree", "agree", ticket),
    ];
  } else if (table?.status === "paused" && game) {
    content = [el("p", {}, label("paused")), seat && offer("resume", "resume")];
  } else if (table?.status === "ended" && game) {
    content = [
      el("p", {}, label("game-over")),
      button(label("result"), showResult, { class: "primary" }),
    ];
  } else if (game && me && (seat ? seat.away : table?.hasRoom)) {
    content = [el("p"), offer(seat ? "back" : "enter", "join")];
  } else if (game) {
    content = otherTables(state);
  }
  redraw(byId("banner"), ...content);
}

/** @param {PageState} state */
function showInvitation({ invitation, party }) {
  const aside = byId("invitation");
  aside.hidden = !invitation;
  if (!invitation || aside.querySelector("img")?.getAttribute("src") === invitation.qr) return;
  const picture = el("img", { src: invitation.qr, alt: label("qr") });
  redraw(aside, picture, el("h2", {}, label("scan")), party && el("p", {}, invitation.url));
}

function tick() {
  const clock = byId("clock");
  const table = current?.table;
  const left = table?.deadline ? table.deadline - page.now() : table?.pausedWith;
  clock.hidden = typeof left !== "number";
  const whole = Math.max(0, Math.ceil(left ?? 0));
  const text =
    whole >= 6000
      ? label("hours", { count: Math.round(whole / 3600) })
      : `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  if (clock.textContent !== text) clock.textContent = text;
  clock.classList.toggle("hurry", whole <= HURRY_SECONDS);
}

/** On an iPhone the keyboard covers the page instead of shrinking it. */
function fitKeyboard() {
  if (!visualViewport || visualViewport.scale > 1.01) return;
  document.body.style.height = `${visualViewport.height}px`;
  scrollTo(0, 0);
}

byId("menu").addEventListener("click", () => {
  const goTo = (/** @type {string} */ table) => {
    rememberTable(table);
    closeSheet();
    connection.open();
  };
  if (current)
    showMenu(page, current, [...(gameView?.menu?.() ?? []), ...otherTables(current)], goTo);
});
visualViewport?.addEventListener("resize", fitKeyboard);
// Another link, opened in the same tab, changes only the fragment.
addEventListener("hashchange", () => location.reload());
setInterval(tick, 250);
settleIntoTelegram();
connection.open();
