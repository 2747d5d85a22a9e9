// The guesses, nods and right answers of a turn, and the box to guess in.

/** @import { Page } from "../../web/static/types" */
/** @import { FeedLine, Kalambury } from "./types" */

const FOLLOW_PIXELS = 40;
const MAX_GUESS_LENGTH = 100;

/** @param {Page} page */
export function guessFeed(page) {
  const { el, label } = page;
  const list = el("ol", {});
  const element = el(
    "div",
    { class: "feed", role: "log", tabindex: 0, "aria-label": label("canvas-guesses") },
    list,
  );
  /** Rows stay as they are, so that a press survives and a screen reader says each once. */
  let rows = new Map();
  let following = true;
  const follow = () => following && element.scrollTo(0, element.scrollHeight);
  element.addEventListener("scroll", () => {
    following = element.scrollHeight - element.scrollTop - element.clientHeight < FOLLOW_PIXELS;
  });
  new ResizeObserver(follow).observe(element);

  /**
   * @param {FeedLine} line
   * @param {Kalambury} game
   */
  function row({ kind, name = "", text = "", points = 0, mine, close, accept }, { drawer, turn }) {
    const words =
      kind === "guess"
        ? [el("bdi", { class: "faint" }, name), " ", el("bdi", { class: "said" }, text)]
        : [label(`kalambury-${kind}`, { name: name || drawer, points })];
    const take = () => page.act("accept", `#${accept}`, { turn });
    const acceptLabel = label("canvas-accept");
    return el(
      "li",
      { class: [kind, close && "close", mine && "mine"].filter(Boolean).join(" ") },
      el("span", {}, ...words, close && el("em", {}, ` ${label("canvas-close")}`)),
      Boolean(accept) &&
        el("button", { onclick: take, "aria-label": `${acceptLabel}: ${text}` }, acceptLabel),
    );
  }

  /**
   * @param {Kalambury} game
   * @returns {FeedLine[]} the new lines
   */
  function update(game) {
    const kept = new Map();
    const added = [];
    if (game.result) {
      const { text, turn } = game.result;
      const key = JSON.stringify([turn, text]);
      kept.set(
        key,
        rows.get(key) ?? el("li", { class: "outcome" }, el("span", {}, page.rich(text))),
      );
    }
    for (const line of game.feed) {
      let key = JSON.stringify({ ...line, accept: game.turn });
      while (kept.has(key)) key += "+";
      if (!rows.has(key)) added.push(line);
      kept.set(key, rows.get(key) ?? row(line, game));
      if (!line.accept) kept.get(key).querySelector("button")?.remove();
    }
    for (const [key, node] of rows) if (!kept.has(key)) node.remove();
    for (const [key, node] of kept) if (!rows.has(key)) list.append(node);
    rows = kept;
    following ||= added.some((line) => line.mine) || !game.feed.length;
    follow();
    return added;
  }

  return { element, update };
}

/**
 * The box is never disabled or made anew, which would take a phone's keyboard away.
 * @param {Page} page
 */
export function guessForm(page) {
  const { el, label } = page;
  /** @type {Kalambury | null} */
  let game = null;
  const box = el("input", {
    "aria-label": label("kalambury-guess"),
    maxlength: MAX_GUESS_LENGTH,
    autocomplete: "off",
    autocapitalize: "off",
    enterkeyhint: "send",
  });

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    const text = box.value.trim();
    const turn = game?.turn;
    if (!text) return;
    box.value = "";
    const { ok, messages } = await page.act("guess", text, { turn, quiet: true });
    if (ok || game?.turn !== turn) return;
    for (const message of messages) page.toast(page.rich(message.text));
    if (game?.role !== "solved") box.value ||= text;
  }

  const keepFocus = (/** @type {Event} */ event) => event.preventDefault();
  const send = el(
    "button",
    { type: "submit", class: "primary", "aria-label": label("send"), onmousedown: keepFocus },
    "➤",
  );
  const element = el("form", { class: "guessing", onsubmit: submit }, box, send);

  /** @param {Kalambury} now */
  function update(now) {
    const mayGuess = (/** @type {Kalambury | null} */ at) =>
      at?.role === "guesser" && at.phase === "drawing";
    const waits = now.role === "guesser" && now.phase !== "drawing";
    element.hidden = now.role === "drawer" || now.role === "watcher" || now.phase === "over";
    box.placeholder = label(`kalambury-box-${waits ? "waiting" : now.role}`);
    if (now.turn !== game?.turn) box.value = "";
    if (mayGuess(now) && !(mayGuess(game) && game?.turn === now.turn)) {
      if (game) page.chime();
      if (matchMedia("(pointer: fine)").matches) box.focus();
    }
    game = now;
  }

  return { element, update };
}
