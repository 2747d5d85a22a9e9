// Puts the page together: a game, its review, or the day's puzzle on the same board.

import { BoardView, tileElement, tileName } from "./board.js";
import { actionButton, fill, scoreCards, toolButton, totalOf, wordChips } from "./controls.js";
import { LayingInput } from "./laying.js";
import { Rack } from "./rack.js";
import { Review } from "./review.js";
import { askPass, askSwap, showHistory, showUnseen } from "./sheets.js";

/** @import { Child, Game, GameView, LaidTile, Page, PageState, PastTurn, Position, Preview } from "./types" */

/** @param {LaidTile[] | null} tiles */
const asText = (tiles) => tiles?.map((tile) => tile.join()).join(" ") ?? "";

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @returns {GameView<Game>}
 */
export function mount(root, page) {
  return new KrisKrosView(root, page);
}

class KrisKrosView {
  resultDelay = 1500;
  #page;
  #board;
  #input;
  #parts;
  #closing = new AbortController();
  #racks = { game: new Rack(), puzzle: new Rack() };
  /** @type {PageState<Game> | null} */
  #state = null;
  #solving = false;
  /** @type {Position | null} */
  #puzzle = null;
  /** @type {Review | null} */
  #review = null;
  /** Of the tiles as they lie, and turned. They are about `#asked`. @type {Preview[]} */
  #previews = [];
  #asked = "";
  #answered = Promise.resolve();
  #sending = false;

  /**
   * @param {HTMLElement} root
   * @param {Page} page
   */
  constructor(root, page) {
    const { el, label } = page;
    this.#page = page;
    this.#board = new BoardView(page);
    this.#parts = {
      scores: el("ul", { class: "scores" }),
      recent: el("ol", { class: "recent", "aria-hidden": "true" }),
      words: el("div", { class: "words", "aria-live": "polite" }),
      rack: el("div", { class: "rack", role: "group", "aria-label": label("board-rack") }),
      buttons: el("div", { class: "buttons" }),
      tools: el("div", { class: "tools" }),
    };
    const host = {
      rack: () => (this.#position?.rack && !this.#review ? this.#rack : null),
      values: () => this.#position?.values ?? {},
      changed: () => this.#draw(),
      play: () => this.#play(this.#rack.laid),
    };
    this.#input = new LayingInput(page, this.#board, this.#parts.rack, host, this.#closing.signal);
    const onclick = (/** @type {Event} */ { target }) => {
      const action =
        target instanceof Element && target.closest("[data-do]")?.getAttribute("data-do");
      if (action) this.#do(action);
    };
    const { scores, ...rest } = this.#parts;
    const parts = [scores, this.#board.element, ...Object.values(rest), this.#input.field];
    root.append(el("div", { class: "table", onclick }, ...parts));
  }

  get #game() {
    return this.#solving ? null : (this.#state?.game ?? null);
  }

  get #position() {
    return this.#solving ? this.#puzzle : this.#game;
  }

  get #rack() {
    return this.#solving ? this.#racks.puzzle : this.#racks.game;
  }

  get #puzzleLanguage() {
    return this.#puzzle?.language ?? "";
  }

  /** @param {PageState<Game>} state */
  update(state) {
    const turnEnded = this.#state?.game?.myTurn && state.table?.turn !== this.#state.table?.turn;
    this.#state = state;
    if (state.game) this.#racks.game.follow(state.game.rows, state.game.rack);
    else if (!this.#solving) this.#openPuzzle();
    if (turnEnded && !this.#solving) this.#racks.game.recall();
    this.#draw();
  }

  close() {
    this.#closing.abort();
  }

  menu() {
    const state = this.#state;
    const vacancy = state?.game?.vacancy;
    const maySolve = state?.me && state.table && (state.party || !state.me.guest);
    const languages = (this.#solving && this.#puzzle?.otherLanguages) || [];
    return [
      ...languages.map(([code, text]) => this.#sheetButton(`puzzle ${code}`, text)),
      maySolve && this.#sheetButton(this.#solving ? "back" : "puzzle"),
      vacancy && this.#sheetButton("computer", vacancy),
    ];
  }

  result() {
    return [Boolean(this.#state?.game?.recent.length) && this.#sheetButton("review")];
  }

  /**
   * @param {string} action
   * @param {string} [text]
   */
  #sheetButton(action, text = this.#page.label(`board-${action}`)) {
    const onclick = () => {
      this.#page.closeSheet();
      this.#do(action);
    };
    return this.#page.el("button", { onclick }, text);
  }

  /** @param {string} request an action's name, and perhaps a word for it */
  #do(request) {
    const [action, word] = request.split(" ");
    const page = this.#page;
    const rack = this.#rack;
    const turn = this.#state?.table?.turn ?? 0;
    /** @type {Record<string, () => unknown>} */
    const actions = {
      play: () => this.#play(rack.laid),
      "play-turned": () => {
        rack.turn();
        this.#play(rack.laid);
      },
      insist: () => page.act("lay", `!${asText(rack.laid)}`, { turn }),
      turn: () => rack.turn(),
      zoom: () => this.#board.zoom(!this.#board.zoomed, rack.anchor),
      shuffle: () => rack.shuffle(),
      recall: () => rack.recall(),
      swap: () =>
        askSwap(
          page,
          rack.tiles.map((tile) => tile.letter),
          this.#game?.values ?? {},
          turn,
        ),
      pass: () => askPass(page, turn),
      hint: () => page.act("hint", "", { turn }),
      challenge: () => page.act("challenge", "", { turn }),
      allow: () => page.act("vote", `yes ${turn}`),
      refuse: () => page.act("vote", `no ${turn}`),
      computer: () => page.act("computer"),
      bag: () => showUnseen(page),
      history: () => showHistory(page),
      review: () => this.#openReview(),
      previous: () => this.#review?.step(-1),
      next: () => this.#review?.step(1),
      best: () => this.#review?.toggleBest(),
      puzzle: () => this.#openPuzzle(word),
      back: () => {
        this.#review = null;
        this.#solving = false;
      },
    };
    actions[action]();
    this.#draw();
  }

  /** @param {LaidTile[]} tiles */
  async #play(tiles) {
    if (this.#sending || !this.#position?.myTurn) return;
    this.#sending = true;
    if (this.#solving) {
      this.#draw();
      await this.#answered;
      const { legal, move } = this.#previews[0] ?? {};
      const answer = `${this.#puzzleLanguage} ${move}`.trim();
      if (legal && (await this.#page.act("puzzle", answer)).ok) await this.#openPuzzle();
    } else {
      await this.#page.act("lay", asText(tiles), { turn: this.#state?.table?.turn });
    }
    this.#sending = false;
    this.#draw();
  }

  async #openPuzzle(language = this.#puzzleLanguage) {
    this.#solving = true;
    this.#review = null;
    /** @type {{ ok: boolean, data: any }} */
    const { ok, data } = await this.#page.ask("puzzle", language);
    if (!ok) return this.#page.sheet(this.#page.label("board-puzzle"), data);
    if (data.language !== this.#puzzleLanguage) this.#racks.puzzle = new Rack();
    this.#puzzle = data;
    this.#racks.puzzle.follow(data.rows, data.rack);
    if (data.myTurn) this.#racks.puzzle.recall();
    this.#draw();
  }

  async #openReview() {
    /** @type {{ ok: boolean, data: PastTurn[] }} */
    const { ok, data } = await this.#page.ask("history");
    this.#solving = false;
    if (ok && data.length) this.#review = new Review(this.#page, data, () => this.#draw());
    this.#draw();
  }

  /** The last preview stays on show until the next has come, so nothing flickers. */
  #askPreview() {
    const rack = this.#rack;
    const tiles = [asText(rack.laid), asText(rack.turned)].filter(Boolean).join("/");
    const question = tiles && `${tiles} ${rack.rows.join()}`;
    if (question === this.#asked) return;
    this.#asked = question;
    if (!tiles) {
      this.#previews = [];
      return;
    }
    const asking = this.#solving
      ? this.#page.ask("puzzle-preview", `${this.#puzzleLanguage}:${tiles}`)
      : this.#page.ask("preview", tiles);
    this.#answered = asking.then(({ ok, data }) => {
      if (question !== this.#asked) return;
      this.#previews = ok ? /** @type {Preview[]} */ (data) : [];
      this.#draw();
    });
  }

  #draw() {
    const page = this.#page;
    const { el, label } = page;
    const [game, position, rack, parts] = [this.#game, this.#position, this.#rack, this.#parts];
    if (this.#closing.signal.aborted) return;
    if (!position) return page.headline(label("board-puzzle-wait"));
    fill(parts.scores, ...scoreCards(page, game?.players ?? []));
    fill(parts.recent, ...(game?.recent ?? []).slice(0, -1).map((text) => el("li", {}, text)));
    if (this.#review) {
      const shown = this.#review.show(this.#board, position);
      page.headline(shown.headline);
      for (const part of /** @type {const} */ (["words", "rack", "buttons"]))
        fill(parts[part], ...shown[part]);
      return fill(parts.tools);
    }
    this.#askPreview();
    const [preview] = this.#previews;
    page.headline(game?.headline ?? label("board-puzzle"));
    this.#board.show(position, {
      laid: rack.laid,
      marked: game?.marked,
      cursor: rack.cursor,
      down: rack.down,
      verdict: preview?.words.length ? (preview.legal ? "good" : "bad") : "",
    });
    const busy = Boolean(rack.anchor || rack.laid.length);
    if (!busy && parts.rack.dataset.busy) this.#board.zoom(false);
    parts.rack.dataset.busy = busy ? "yes" : "";
    fill(parts.words, ...(preview ? wordChips(page, preview) : this.#news(position)));
    fill(parts.rack, ...rack.tiles.map((tile, place) => this.#rackButton(tile, place, position)));
    fill(parts.buttons, ...(this.#state?.screen ? [] : this.#buttons(position)));
    fill(parts.tools, ...(this.#state?.screen ? [] : this.#tools(position)));
  }

  /** @param {Position} position */
  #news({ notice, myTurn }) {
    const { el, label } = this.#page;
    const last = this.#game?.recent.at(-1);
    const advice = myTurn && (this.#game?.recent.length ?? 0) < 4 && label("board-how");
    return [
      notice && el("p", { class: "notice" }, notice),
      last && el("p", {}, last),
      !notice && advice && el("p", { class: "faint" }, advice),
    ];
  }

  /**
   * A tile on the board leaves a gap, so the others stay under the finger.
   * @param {import("./types").RackTile} tile
   * @param {number} place
   * @param {Position} position
   */
  #rackButton(tile, place, { values }) {
    const page = this.#page;
    if (tile.at) return page.el("span", { class: "gap" });
    const naming = {
      "aria-label": tileName(page, tile.letter, values),
      "aria-pressed": String(tile === this.#input.held),
    };
    return page.el(
      "button",
      { "data-place": place, ...naming },
      tileElement(page, tile.letter, values),
    );
  }

  /**
   * @param {Position} position
   * @returns {Child[]}
   */
  #buttons({ myTurn, rack: letters }) {
    const page = this.#page;
    const { label } = page;
    const [game, rack] = [this.#game, this.#rack];
    const [preview, turned] = this.#previews;
    const named = (/** @type {string} */ action, look = "wide") =>
      actionButton(page, action, label(`board-${action}`), { class: look });
    const zooming = {
      "aria-label": label("board-zoom"),
      "aria-pressed": String(this.#board.zoomed),
    };
    const zoom = actionButton(page, "zoom", "🔍", zooming);
    if (game?.mayVote) return [zoom, named("allow", "wide primary"), named("refuse")];
    if (game && this.#state?.table?.status === "ended")
      return [zoom, game.recent.length > 0 && named("review")];
    if (!letters) return [zoom];
    const refused = myTurn && game?.mayInsist && preview?.words.some((word) => word.fault);
    const [along, against] = rack.down ? "↓→" : "→↓";
    const playing = {
      class: "wide primary",
      disabled: !myTurn || !rack.laid.length || preview?.legal === false || this.#sending,
    };
    const turning = {
      class: "primary",
      "aria-label": `${label("board-play-turned")} ${totalOf(turned)}`,
    };
    return [
      zoom,
      actionButton(page, "turn", along, {
        "aria-label": label(rack.down ? "board-down" : "board-across"),
      }),
      refused
        ? named("insist")
        : actionButton(page, "play", `${label("board-play")} ${totalOf(preview)}`.trim(), playing),
      myTurn &&
        turned?.legal &&
        rack.turned &&
        actionButton(page, "play-turned", `${against} ${totalOf(turned)}`, turning),
      game?.mayChallenge && !rack.laid.length && named("challenge", "wide danger"),
    ];
  }

  /**
   * @param {Position} position
   * @returns {Child[]}
   */
  #tools({ myTurn, rack: letters }) {
    const [page, game, rack] = [this.#page, this.#game, this.#rack];
    const busy = rack.laid.length || rack.anchor;
    const own =
      letters && (busy ? toolButton(page, "recall", "↶") : toolButton(page, "shuffle", "⇄"));
    if (!game) return [own];
    return [
      own,
      letters && toolButton(page, "swap", "⟳", myTurn && game.bag > 0),
      letters && toolButton(page, "pass", "»", myTurn),
      letters && game.mayHint && toolButton(page, "hint", "💡", myTurn),
      toolButton(page, "bag", String(game.bag)),
      toolButton(page, "history", "≡"),
    ];
  }
}
