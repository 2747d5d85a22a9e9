// The board and the tiles as elements. It knows nothing of whose turn it is.

import { JOKER, rowAndColumn } from "./rack.js";

/** @import { LaidTile, Page, Position, Square } from "./types" */

const FINGER_PX = 40; // a square that a finger hits every time
/** @type {Record<string, [name: string, factor: number, mark: string]>} */
const PREMIUMS = {
  d: ["double-letter", 2, "letter"],
  t: ["triple-letter", 3, "letter"],
  D: ["double-word", 2, "word"],
  T: ["triple-word", 3, "word"],
};

/** @param {number} column */
const columnName = (column) => String.fromCharCode(65 + column);
/** @param {string} face */
const isJoker = (face) => face === JOKER || face !== face.toUpperCase();

/**
 * @param {Page} page
 * @param {string} face
 * @param {Record<string, number>} values
 */
export function tileElement({ el }, face, values) {
  const worth = !isJoker(face) && el("small", {}, String(values[face] ?? ""));
  const look = isJoker(face) ? "tile joker" : "tile";
  return el("span", { class: look, "aria-hidden": "true" }, el("b", {}, face.toUpperCase()), worth);
}

/**
 * @param {Page} page
 * @param {string} face
 * @param {Record<string, number>} values
 */
export function tileName({ label }, face, values) {
  if (face === JOKER) return label("board-joker");
  return `${face.toUpperCase()}, ${isJoker(face) ? label("board-joker") : values[face]}`;
}

/**
 * @typedef {object} Overlay
 * @property {LaidTile[]} [laid] tiles that are not part of the game
 * @property {Square[]} [marked]
 * @property {Square | null} [cursor]
 * @property {boolean} [down]
 * @property {string} [verdict] "good" or "bad", for the laid tiles
 */

export class BoardView {
  /** @type {Map<Square, HTMLElement>} */
  squares = new Map();
  zoomed = false;
  #page;
  #grid;
  #size = 0;

  /** @param {Page} page */
  constructor(page) {
    const { el, label } = page;
    this.#page = page;
    const naming = { "aria-label": label("board-name"), "aria-description": label("board-keys") };
    this.#grid = el("div", { class: "grid", role: "group", ...naming });
    this.window = el("div", { class: "window" }, this.#grid);
    this.element = el("div", { class: "board" }, this.window);
  }

  get isSmall() {
    return this.window.clientWidth / this.#size < FINGER_PX * 0.8;
  }

  /**
   * @param {Pick<Position, "layout" | "rows" | "values">} position
   * @param {Overlay} overlay
   */
  show({ layout, rows, values }, { laid = [], marked = [], cursor = null, down, verdict = "" }) {
    if (rows.length !== this.#size) this.#build(rows.length);
    const { el, label } = this.#page;
    const tried = new Map(laid);
    const middle = Math.floor(this.#size / 2);
    for (const [square, node] of this.squares) {
      const [row, column] = rowAndColumn(square);
      const face = tried.get(square) ?? rows[row][column].replace(".", "");
      const premium = PREMIUMS[layout[row][column]];
      const look = [
        premium?.[0],
        tried.has(square) && `tried ${verdict}`,
        marked.includes(square) && "marked",
        square === cursor && (down ? "cursor down" : "cursor"),
      ];
      node.tabIndex = square === (cursor ?? `${middle},${middle}`) ? 0 : -1;
      const signature = [face, values[face], ...look].join();
      if (node.dataset.shown === signature) continue;
      node.dataset.shown = signature;
      node.className = look.filter(Boolean).join(" ");
      const name = [
        `${columnName(column)}${row + 1}`,
        face ? tileName(this.#page, face, values) : premium && label(`board-${premium[0]}`),
        tried.has(square) && label("board-not-played"),
      ];
      node.setAttribute("aria-label", name.filter(Boolean).join(", "));
      const mark = premium ? `${premium[1]}${label(`board-${premium[2]}-mark`)}` : "";
      node.replaceChildren(face ? tileElement(this.#page, face, values) : el("i", {}, mark));
    }
  }

  /**
   * Words run right and down, so the square comes to rest left of and above the middle.
   * @param {boolean} zoomed
   * @param {Square | null} [square]
   */
  zoom(zoomed, square) {
    if (zoomed === this.zoomed) return this.keepInView(square);
    this.zoomed = zoomed;
    const factor = Math.max(1.5, (FINGER_PX * this.#size) / this.window.clientWidth);
    this.#grid.style.width = zoomed ? `${100 * factor}%` : "";
    this.window.classList.toggle("zoomed", zoomed);
    const middle = Math.floor(this.#size / 3);
    const node = this.squares.get(square ?? `${middle},${middle}`);
    const margin = this.window.clientWidth / 4;
    if (node) this.window.scrollTo(node.offsetLeft - margin, node.offsetTop - margin);
  }

  /** @param {Square | null} [square] */
  keepInView(square) {
    if (this.zoomed && square) {
      this.squares.get(square)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  /** @param {number} size */
  #build(size) {
    const { el } = this.#page;
    const heading = (/** @type {string} */ text) => el("span", { "aria-hidden": "true" }, text);
    const numbers = [...Array(size).keys()];
    this.#size = size;
    this.squares.clear();
    this.#grid.style.setProperty("--size", String(size));
    this.#grid.replaceChildren(heading(""), ...numbers.map(columnName).map(heading));
    for (const row of numbers) {
      this.#grid.append(heading(String(row + 1)));
      for (const square of numbers.map((column) => `${row},${column}`)) {
        const node = el("button", { "data-square": square });
        this.squares.set(square, node);
        this.#grid.append(node);
      }
    }
  }
}
