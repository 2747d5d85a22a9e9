// One page for every role: it follows the state from turn to turn.

import { guessFeed, guessForm } from "./feed.js";
import { paperOf } from "./paper.js";
import { trackRing } from "./track.js";

/** @import { Child, GameView, Outcome, Page, PageState } from "../../web/static/types" */
/** @import { FoulVote, Kalambury } from "./types" */

const DRAWERS_PAUSE_MS = 4000; // for which the last result lies over a drawer's fresh paper
const NOD_MS = 1600;

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @returns {GameView<Kalambury>}
 */
export function mount(root, page) {
  const { el, label, rich } = page;
  const paper = paperOf(page);
  const ring = trackRing(page);
  const feed = guessFeed(page);
  const form = guessForm(page);
  const prompt = el("div", { class: "prompt", "aria-live": "polite" });
  const foul = el("button", { class: "quiet foul", onclick: askFoul }, label("kalambury-foul"));
  const flag = el(
    "button",
    { class: "quiet foul", onclick: askReport, "aria-label": label("kalambury-report-title") },
    "🚩",
  );
  const note = el("p", { class: "note" });
  const nod = el("div", { class: "nod", "aria-hidden": "true" });
  const summary = el("div", { class: "summary" });
  const interlude = el("div", { class: "interlude" }, ring.element, summary);
  const choices = el("div", { class: "choices" });
  const scores = el("ul", { class: "standing", tabindex: 0, "aria-label": label("score") });
  const votes = el("div", { class: "votes", "aria-live": "polite" });
  const actions = el("div", { class: "actions" });
  const nods = el(
    "div",
    { class: "nods" },
    ...["yes", "no"].map((word) => press(label(`canvas-${word}`), word, "", word)),
  );
  const layout = el(
    "div",
    { class: "layout" },
    el("div", { class: "top" }, prompt, foul, flag),
    el("div", { class: "frame" }, el("div", {}, paper.element, note, nod, interlude)),
    el("div", { class: "controls" }, choices, paper.toolbox),
    scores,
    el("div", { class: "talk" }, el("div", {}, feed.element, votes, actions), nods),
    form.element,
  );
  root.append(layout);

  /** @type {PageState<Kalambury>} */
  let state;
  /** @type {Kalambury} */
  let game;
  /** The last turn's drawing, as this page saw it. @type {{ turn: number, node: Child }} */
  let finished = { turn: 0, node: null };
  let pauseUntil = 0;
  let pauseTimer = 0;
  let acknowledged = "";
  /** @type {Map<HTMLElement, string>} */
  const shown = new Map();

  /**
   * Leaves a part alone while its data stays the same, for the sake of the focus and of a press.
   * @param {HTMLElement} parent
   * @param {unknown} data
   * @param {() => Child[]} build
   */
  function fill(parent, data, build) {
    const key = JSON.stringify(data);
    if (shown.get(parent) === key) return;
    shown.set(parent, key);
    parent.replaceChildren(...el("div", {}, ...build()).childNodes);
  }

  /**
   * @param {Child} text
   * @param {string} command
   */
  function press(text, command, argument = "", look = "") {
    const onclick = () => page.act(command, argument, { turn: game.turn });
    return el("button", { class: look, onclick }, text);
  }

  /** A host's call is upheld at once, so a slip of the finger must not make one. */
  function askFoul() {
    const turn = String(game.foul);
    const onclick = () => {
      page.closeSheet();
      page.act("foul", turn);
    };
    const call = el("button", { class: "danger", onclick }, label("kalambury-call-foul"));
    page.sheet(label("kalambury-foul"), el("p", {}, label("kalambury-foul-rule")), call);
  }

  async function askReport() {
    /** @type {Outcome<{ key: string, label: string }[]>} */
    const { ok, data: drawings } = await page.ask("drawings");
    if (!ok) return;
    const command = state.table?.inCharge ? "hide" : "report";
    const buttons = drawings.map(({ key, label: text }) => {
      const onclick = () => {
        page.closeSheet();
        page.act(command, key);
      };
      return el("button", { class: "danger", onclick }, text);
    });
    const rule = el("p", {}, label(`kalambury-${command}-rule`));
    page.sheet(label(`kalambury-${command}-title`), rule, ...buttons);
  }

  function headline() {
    const { phase, role, drawer, stealing } = game;
    if (phase === "over" || phase === "closing") return label(`kalambury-${phase}`);
    if (phase === "time-up")
      return label(role === "drawer" ? "canvas-last_word" : "canvas-stage_time_up");
    if (phase === "claiming") return label("kalambury-claiming");
    if (role === "drawer" && phase === "choosing") return label("kalambury-choose");
    if (role === "drawer") return `${label("kalambury-you-draw")} ${game.card[0].category}`;
    if (phase !== "drawing") return label("canvas-stage_waiting", { name: drawer });
    return label(stealing ? "kalambury-stealing" : "canvas-stage_drawing", { name: drawer });
  }

  /** @returns {Child[]} */
  function promptContent() {
    const { card, hints, letters, next, iAmNext } = game;
    if (card.length === 1) {
      const [{ text }] = card;
      const size = text.length > 60 ? "longest" : text.length > 24 && "long";
      return [el("h2", { class: size }, text)];
    }
    const told = hints ?? (game.phase === "drawing" && game.track?.square);
    if (told || letters) return [told && rich(told), ...(letters.match(/\S+/g) ?? []).map(blanks)];
    const following = label(iAmNext ? "kalambury-you-next" : "kalambury-next", { name: next });
    return [next && game.phase !== "over" && el("span", { class: "faint" }, following)];
  }

  /** @param {string} word */
  function blanks(word) {
    const length = word.match(/[\p{L}\p{N}_]/gu)?.length ?? "";
    return el("span", { class: "blanks" }, el("code", {}, word), el("sup", {}, String(length)));
  }

  function noteText() {
    if (game.hidden) return label("kalambury-hidden");
    if (game.role === "drawer") return game.phase === "readying" ? label("canvas-start_hint") : "";
    return game.blank ? label("kalambury-off-canvas", { name: game.drawer }) : "";
  }

  function showInterlude() {
    const { phase, role, result, track, drawer, onPaper } = game;
    const ready = role === "drawer" && phase === "readying";
    const left = pauseUntil - Date.now();
    clearTimeout(pauseTimer);
    if (ready && left > 0) pauseTimer = setTimeout(showInterlude, left);
    interlude.hidden = phase === "drawing" || phase === "time-up" || (ready && left <= 0);
    const goesOn = phase !== "closing" && phase !== "over";
    const waiting = onPaper ? label("kalambury-on-paper", { name: drawer }) : headline();
    ring.update(track);
    fill(
      summary,
      [game.turn, result, track?.move, goesOn, onPaper, !(result || track) && waiting],
      () => [
        result?.drawn && finished.turn === result.turn && finished.node,
        result && el("p", { class: "outcome" }, rich(result.text)),
        goesOn &&
          track &&
          el("p", { class: "move" }, dieFace(track.roll), el("span", {}, rich(track.move))),
        goesOn && (onPaper || !(result || track)) && el("p", {}, waiting),
      ],
    );
  }

  /** @param {number} roll */
  function dieFace(roll) {
    return el("span", { class: "die", "aria-hidden": "true" }, String.fromCodePoint(0x267f + roll));
  }

  /** @param {FoulVote} vote */
  function voteRow({ turn, drawer, ayes, noes, mayVote }) {
    const cast = (/** @type {string} */ answer) =>
      mayVote &&
      el(
        "button",
        { onclick: () => page.act("vote", `${answer} ${turn}`) },
        label(`kalambury-vote-${answer}`),
      );
    const question = label("kalambury-vote", { name: drawer, ayes, noes });
    return el("div", {}, el("p", {}, question), cast("yes"), cast("no"));
  }

  function showParts() {
    const { card, phase, role } = game;
    const draws = role === "drawer";
    const choosing = draws && phase === "choosing";
    page.headline(headline());
    layout.dataset.role = role;
    scores.classList.toggle("players", !game.track);
    foul.hidden = !game.foul;
    flag.hidden = !(state.me && game.reportable);
    nods.hidden = !(draws && phase === "drawing");
    paper.toolbox.hidden = !game.drawSecret;
    note.textContent = noteText();
    fill(
      prompt,
      [card, game.hints, game.letters, card.length === 1 || game.next, phase === "over"],
      promptContent,
    );
    fill(choices, choosing && card, () =>
      (choosing ? card : []).map(({ text, category }, index) =>
        press(el("span", {}, text, el("small", {}, category)), "choose", String(index + 1)),
      ),
    );
    fill(actions, game.actions, () =>
      game.actions.map(({ label: text, command, text: argument }) =>
        press(text, command, argument, command === "claim" ? "primary" : ""),
      ),
    );
    fill(votes, game.votes, () => game.votes.map(voteRow));
    fill(scores, [game.scores, game.remaining], () => [
      ...game.scores.map(({ name, members, points, mine, active }) =>
        el(
          "li",
          { class: mine && "mine", "aria-current": active && "true", title: members },
          el("bdi", {}, name),
          el("b", {}, String(points)),
          el("small", {}, members),
        ),
      ),
      el(
        "li",
        { class: "remaining", title: game.remaining },
        el("span", { "aria-hidden": "true" }, game.progress),
        el("small", {}, game.remaining),
      ),
    ]);
  }

  /** Tells the game that the drawer has the phrase before their eyes, whatever their DMs do. */
  function acknowledge() {
    const key = JSON.stringify([game.turn, game.card]);
    if (!game.unread || document.hidden || key === acknowledged) return;
    acknowledged = key;
    page.act("phrase", "", { turn: game.turn, quiet: true });
  }
  document.addEventListener("visibilitychange", acknowledge);

  /** @param {PageState<Kalambury>} latest */
  function update(latest) {
    if (!latest.game) return;
    const before = game;
    state = latest;
    game = latest.game;
    if (before && game.hiddenCount > before.hiddenCount) page.closeSheet(); // it may be the replay
    const ended = game.result?.turn;
    if (ended && ended === before?.turn && ended !== finished.turn)
      finished = { turn: ended, node: paper.snapshot() };
    if (before?.turn !== game.turn) pauseUntil = Date.now() + DRAWERS_PAUSE_MS;
    if (game.role === "drawer" && game.phase === "choosing") pauseUntil = 0;
    paper.show(
      game.hidden ? "" : game.lookSecret,
      game.drawSecret,
      state.table?.status === "playing",
    );
    showParts();
    showInterlude();
    form.update(game);
    const answer = feed.update(game).findLast(({ kind }) => kind === "yes" || kind === "no");
    if (answer && before) {
      nod.textContent = answer.kind === "yes" ? "👍" : "👎";
      nod.animate({ opacity: [1, 1, 0] }, NOD_MS);
    }
    acknowledge();
  }

  /** @returns {Child[]} */
  function menu() {
    const offer = (/** @type {string} */ command, text = "") => {
      const onclick = () => {
        page.closeSheet();
        page.act(command, text);
      };
      return el("button", { onclick }, label(`kalambury-${command}`));
    };
    return [
      state.me && game.result?.replayable && offer("replay", String(game.result.turn)),
      game.maySplit && state.table?.inCharge && offer("split"),
      state.me &&
        game.reportable &&
        el("button", { onclick: askReport }, label("kalambury-report-title")),
    ];
  }

  function close() {
    clearTimeout(pauseTimer);
    document.removeEventListener("visibilitychange", acknowledge);
    paper.show("", "", false);
  }

  return { update, menu, close, resultDelay: 2500 };
}
