// Taps, drags and keys, as changes of the rack.

import { followDrag, followStroke, forbidFlings } from "./drag.js";
import { JOKER, rowAndColumn, withoutAccent } from "./rack.js";
import { alphabetOf, askJokerLetter } from "./sheets.js";

/** @import { BoardView } from "./board.js" */
/** @import { Rack } from "./rack.js" */
/** @import { Page, RackTile, Square } from "./types" */

/** @type {Record<string, [rows: number, columns: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @typedef {object} LayingHost
 * @property {() => Rack | null} rack null while no tile can be laid
 * @property {() => Record<string, number>} values
 * @property {() => void} changed
 * @property {() => void} play
 */

export class LayingInput {
  /** A tile that was tapped before any square. @type {RackTile | null} */
  held = null;
  #page;
  #board;
  #rackElement;
  #host;
  /** How many of the letters that the cursor has passed over were typed as well. */
  #spelled = 0;

  /**
   * @param {Page} page
   * @param {BoardView} board
   * @param {HTMLElement} rackElement
   * @param {LayingHost} host
   * @param {AbortSignal} signal
   */
  constructor(page, board, rackElement, host, signal) {
    this.#page = page;
    this.#board = board;
    this.#rackElement = rackElement;
    this.#host = host;
    // Letters made with a dead key reach only a text field. This one raises no keyboard.
    const unseen = { class: "typing", inputmode: "none", tabindex: -1, autocomplete: "off" };
    this.field = page.el("input", { ...unseen, "aria-label": page.label("board-keys") });
    const takeTyped = (/** @type {Event} */ event) => {
      if (event instanceof InputEvent && event.isComposing) return;
      for (const letter of this.field.value) this.#change((rack) => this.#type(rack, letter));
      this.field.value = "";
    };
    this.field.addEventListener("input", takeTyped);
    this.field.addEventListener("compositionend", takeTyped);
    for (const area of [board.window, rackElement]) {
      forbidFlings(area);
      area.addEventListener("pointerdown", (event) => this.#press(event));
      area.addEventListener("click", (event) => this.#change((rack) => this.#tap(rack, event)));
    }
    addEventListener("keydown", (event) => this.#key(event), { signal });
  }

  /** @param {(rack: Rack) => void} change */
  #change(change) {
    const rack = this.#host.rack();
    if (!rack) return;
    change(rack);
    this.#host.changed();
    this.#board.keepInView(rack.cursor);
  }

  /**
   * @param {Rack} rack
   * @param {Event} event
   */
  #aimedAt(rack, { target }) {
    const node = target instanceof Element ? target.closest("button") : null;
    const square = node?.dataset.square;
    const tile = square ? rack.tileAt(square) : rack.tiles[Number(node?.dataset.place)];
    return { node, square, tile };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const rack = this.#host.rack();
    if (!rack || !event.isPrimary || event.button) return;
    const { node, square, tile } = this.#aimedAt(rack, event);
    const picture = node?.firstElementChild;
    if (tile && picture instanceof HTMLElement && (square || !tile.at)) {
      followDrag(event, picture, this.#board.window, (x, y) =>
        this.#change((now) => this.#drop(now, tile, x, y)),
      );
    } else if (square && !this.#board.zoomed) {
      followStroke(event, (down) => this.#change((now) => this.#choose(now, square, down)));
    }
  }

  /**
   * @param {Rack} rack
   * @param {MouseEvent} event
   */
  #tap(rack, event) {
    const { square, tile } = this.#aimedAt(rack, event);
    const held = this.held;
    this.held = null;
    if (square && event.detail) this.field.focus({ preventScroll: true });
    if (square && held && !rack.lying(square)) this.#place(rack, held, square);
    else if (tile?.at) rack.takeBack(tile);
    else if (square && [rack.cursor, rack.anchor].includes(square)) rack.turn();
    else if (square) this.#choose(rack, square);
    else if (tile && rack.cursor) this.#named(tile, () => rack.layNext(tile));
    else if (tile && held && tile !== held) rack.takeBack(held, rack.tiles.indexOf(tile));
    else if (tile && tile !== held) this.held = tile;
  }

  /**
   * @param {Rack} rack
   * @param {Square} square
   * @param {boolean} [down]
   */
  #choose(rack, square, down) {
    rack.choose(square, down);
    this.#spelled = 0;
    if (this.#board.isSmall) this.#board.zoom(true, square);
  }

  /**
   * @param {Rack} rack
   * @param {RackTile} tile
   * @param {Square} square
   */
  #place(rack, tile, square) {
    this.#named(tile, () => rack.drop(tile, square));
    if (this.#board.isSmall) this.#board.zoom(true, square);
  }

  /**
   * @param {Rack} rack
   * @param {RackTile} tile
   * @param {number} x
   * @param {number} y
   */
  #drop(rack, tile, x, y) {
    if (!rack.tiles.includes(tile)) return;
    const target = document.elementFromPoint(x, y);
    const square = target?.closest("[data-square]")?.getAttribute("data-square");
    if (square && !rack.lying(square)) {
      this.#place(rack, tile, square);
    } else if (!target?.closest(".window")) {
      const middles = [...this.#rackElement.children].map((node) => {
        const { left, right } = node.getBoundingClientRect();
        return (left + right) / 2;
      });
      const onRack = Math.abs(y - this.#rackElement.getBoundingClientRect().top) < 90;
      rack.takeBack(tile, onRack ? middles.filter((middle) => middle < x).length : undefined);
    }
  }

  /**
   * A joker is asked for its letter once, and keeps it while it is moved about the board.
   * @param {RackTile} tile
   * @param {() => void} lay
   */
  #named(tile, lay) {
    if (tile.letter !== JOKER || tile.means) return lay();
    askJokerLetter(this.#page, this.#host.values(), (letter) =>
      this.#change(() => {
        tile.means = letter;
        lay();
      }),
    );
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const rack = this.#host.rack();
    const { key, target } = event;
    const shortcut = event.metaKey || event.ctrlKey !== event.altKey; // both together are AltGr
    const accented = event.altKey && /^[^\0-\x7f]$/u.test(key); // as with Option on a Mac
    if (!rack || !(target instanceof HTMLElement) || document.querySelector("dialog[open]")) return;
    if ((shortcut && !accented) || event.isComposing) return;
    const square = target.dataset.square;
    const onControl = target.matches("button") && !square;
    if (onControl && [" ", "Enter"].includes(key)) return;
    if (key in ARROWS) this.#moveCursor(rack, ARROWS[key], square);
    else if (key === "Enter" && rack.laid.length) this.#host.play();
    else if (key === " " && rack.anchor) this.#change(() => rack.turn());
    else if (key === "Backspace") this.#change(() => rack.takeBackLast());
    else if (key === "Escape") this.#change(() => rack.recall());
    else if (key === "'") this.#change(() => rack.changeAccent(alphabetOf(this.#host.values())));
    else if (/^[\p{L}?]$/u.test(key) && (rack.anchor || square)) {
      if (!rack.anchor && square) rack.choose(square);
      this.#change(() => this.#type(rack, key));
    } else return;
    event.preventDefault();
  }

  /**
   * @param {Rack} rack
   * @param {[number, number]} by
   * @param {Square} [focused]
   */
  #moveCursor(rack, [rows, columns], focused) {
    const from = (rack.run.length ? rack.cursor : rack.anchor) ?? focused ?? rack.anchor ?? "7,7";
    const [row, column] = rowAndColumn(from);
    const square = `${row + rows},${column + columns}`;
    const node = this.#board.squares.get(square);
    if (!node) return;
    this.#spelled = 0;
    this.#change(() => rack.choose(square));
    node.focus();
  }

  /**
   * Letters that lie on the way may be typed too, as in the chat, or left out.
   * @param {Rack} rack
   * @param {string} key
   */
  #type(rack, key) {
    const letter = key.toUpperCase();
    const lying = rack.passedOver[this.#spelled];
    if (lying && [lying, withoutAccent(lying)].includes(letter)) {
      this.#spelled += 1;
      return;
    }
    if (!rack.cursor) return;
    const tile = letter in this.#host.values() || letter === JOKER ? rack.tileFor(letter) : null;
    if (!tile) return this.#page.toast(this.#page.label("board-no-tile", { letter }));
    this.#spelled = 0;
    tile.means = letter === JOKER ? "" : letter;
    this.#named(tile, () => rack.layNext(tile));
  }
}
