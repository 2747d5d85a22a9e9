// Everything around the paper: the titles, the clock, the guesses and the notices.

import { label, speak, translate } from "./labels.js";

const TOAST_MS = 3000;
const HURRY_SECONDS = 10;
const LONG_TITLE = 28;

export const byId = (id) => document.getElementById(id);

let toastTimer;
let clockTimer;

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function toast(key) {
  Object.assign(byId("toast"), { textContent: label(key), hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").hidden = true), TOAST_MS);
}

/** Shows why there is no connection, or with null that there is one. */
export function showTrouble(reason, final = false) {
  byId("notice").hidden = !reason;
  byId("notice").classList.toggle("final", final);
  byId("notice-text").textContent = reason ? label(reason) : "";
  byId("resume").hidden = reason !== "elsewhere";
  byId("talk").disabled = Boolean(reason);
  if (final) {
    clearTimeout(clockTimer);
    byId("clock").hidden = true;
    byId("hint").textContent = "";
  }
}

export function showTurn(turn, isDrawer) {
  if (document.documentElement.lang !== turn.language) speak(turn.language);
  const { stage } = turn;
  const live = ["waiting", "drawing", "untimed"].includes(stage);
  const stageText = label(`stage_${stage}`, { name: turn.drawer });
  const drawerStatus = stage === "time_up" ? label("last_word") : stageText;
  const title = isDrawer ? turn.phrase : stageText;
  document.body.dataset.stage = stage;
  byId("title").textContent = title;
  byId("title").classList.toggle("long", title.length > LONG_TITLE);
  if (isDrawer) byId("status").textContent = live ? label("your_phrase") : drawerStatus;
  else byId("status").textContent = live ? label("watching") : "Kalambury";
  byId("hint").textContent = isDrawer && stage === "waiting" ? label("start_hint") : "";
  byId("nods").disabled = stage !== "drawing";
  showGuesses(turn.guesses, isDrawer, stage === "drawing" || stage === "time_up");
  startClock(turn);
}

function startClock({ stage, seconds, left }) {
  const clock = byId("clock");
  const running = stage === "drawing" && left !== null;
  const end = Date.now() + 1000 * left;
  const tick = () => {
    const resting = stage === "waiting" ? seconds : 0;
    const exact = running ? Math.max(0, (end - Date.now()) / 1000) : resting;
    const whole = Math.ceil(exact);
    clock.textContent = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
    clock.style.setProperty("--left", Math.min(1, exact / seconds));
    clock.classList.toggle("hurry", stage !== "waiting" && whole <= HURRY_SECONDS);
    if (running && exact > 0) clockTimer = setTimeout(tick, 200);
  };
  clearTimeout(clockTimer);
  clock.hidden = !(running || stage === "waiting" || stage === "time_up");
  tick();
}

/** Rows that are there already are left alone, so a press on one survives a new guess. */
function showGuesses(guesses, isDrawer, canAccept) {
  const list = byId("guesses");
  const following = list.scrollHeight - list.scrollTop - list.clientHeight < 30;
  const wanted = new Map(guesses.map((guess) => [JSON.stringify(guess), guess]));
  for (const row of [...list.children]) {
    if (!wanted.delete(row.dataset.key)) row.remove();
  }
  for (const [key, guess] of wanted) {
    const row = guessRow(guess, isDrawer);
    row.dataset.key = key;
    list.append(row);
  }
  for (const button of list.querySelectorAll("button")) button.disabled = !canAccept;
  if (following) list.scrollTop = list.scrollHeight;
}

function guessRow({ number, name, text, close }, isDrawer) {
  const row = element("li", close ? "close" : "");
  const words = element("span", "words");
  words.append(element("bdi", "name", name), " ", element("bdi", "text", text));
  row.append(words);
  if (close) {
    const mark = element("span", "mark");
    mark.dataset.label = "close";
    words.append(" ", mark);
  }
  if (isDrawer) {
    const button = element("button", "accept");
    Object.assign(button.dataset, { label: "accept", guess: number });
    row.append(button);
  }
  translate(row);
  return row;
}
