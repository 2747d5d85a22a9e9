// Steps through a finished game on the board, each turn beside the best one that was found.

import { tileElement, tileName } from "./board.js";
import { actionButton } from "./controls.js";
import { rowAndColumn } from "./rack.js";

/** @import { BoardView } from "./board.js" */
/** @import { Child, LaidTile, Page, PastTurn, Position } from "./types" */

export class Review {
  #page;
  #turns;
  #onChange;
  #index = 0;
  #showsBest = false;
  #searching = false;
  /** @type {Map<number, { text: string, tiles: LaidTile[] }>} */
  #best = new Map();

  /**
   * @param {Page} page
   * @param {PastTurn[]} turns
   * @param {() => void} onChange
   */
  constructor(page, turns, onChange) {
    this.#page = page;
    this.#turns = turns;
    this.#onChange = onChange;
    this.#search();
  }

  /** @param {number} by */
  step(by) {
    this.#index = Math.min(Math.max(this.#index + by, 0), this.#turns.length - 1);
    this.#showsBest = false;
    this.#search();
  }

  toggleBest() {
    this.#showsBest = !this.#showsBest;
  }

  /**
   * @param {BoardView} board
   * @param {Position} position
   * @returns {{ headline: string, words: Child[], rack: Child[], buttons: Child[] }}
   */
  show(board, { layout, values }) {
    const page = this.#page;
    const { el, label } = page;
    const turn = this.#turns[this.#index];
    const best = this.#best.get(this.#index);
    const rows = layout.map((row) => [...row].fill("."));
    for (const [square, face] of this.#turns.slice(0, this.#index).flatMap((each) => each.tiles)) {
      const [row, column] = rowAndColumn(square);
      rows[row][column] = face;
    }
    const laid = (this.#showsBest && best?.tiles) || turn.tiles;
    const position = { layout, values, rows: rows.map((row) => row.join("")) };
    board.show(position, { laid, verdict: this.#showsBest ? "good" : "" });
    const arrow = (
      /** @type {string} */ name,
      /** @type {string} */ sign,
      /** @type {number} */ end,
    ) =>
      actionButton(page, name, sign, {
        "aria-label": label(`board-${name}`),
        disabled: this.#index === end,
      });
    const showing = { "aria-pressed": String(this.#showsBest), disabled: !best?.tiles.length };
    return {
      headline: label("board-step", { number: this.#index + 1, count: this.#turns.length }),
      words: [
        el("p", {}, turn.text),
        el("p", { class: "faint" }, best?.text ?? label("board-searching")),
      ],
      rack: [...turn.rack].map((face) =>
        el(
          "span",
          { role: "img", "aria-label": tileName(page, face, values) },
          tileElement(page, face, values),
        ),
      ),
      buttons: [
        arrow("previous", "◀", 0),
        actionButton(page, "best", label("board-show-best"), { class: "wide", ...showing }),
        arrow("next", "▶", this.#turns.length - 1),
        actionButton(page, "back", "✕", { "aria-label": label("close") }),
      ],
    };
  }

  /** One at a time, so that turns which are skipped past are never searched. */
  async #search() {
    if (this.#searching) return;
    this.#searching = true;
    while (!this.#best.has(this.#index)) {
      const index = this.#index;
      /** @type {{ ok: boolean, data: any }} */
      const { ok, data } = await this.#page.ask("best", String(index));
      this.#best.set(index, ok ? data : { text: data, tiles: [] });
      this.#onChange();
    }
    this.#searching = false;
  }
}
