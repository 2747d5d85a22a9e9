// My tiles, on the rack and tried out on the board, and where the next one goes.

/** @import { LaidTile, RackTile, Square } from "./types" */

export const JOKER = "?";

/** @param {string} letter */
export function withoutAccent(letter) {
  return letter.normalize("NFD")[0].replace("Ł", "L");
}

/** @param {Square} square */
export function rowAndColumn(square) {
  return square.split(",").map(Number);
}

/** @param {RackTile} tile */
export function faceOf({ letter, means }) {
  return letter === JOKER && means ? means.toLowerCase() : letter;
}

export class Rack {
  /** @type {RackTile[]} */
  tiles = [];
  /** @type {string[]} */
  rows = [];
  /** The square that was chosen; the `run` is laid from there. @type {Square | null} */
  anchor = null;
  /** @type {RackTile[]} */
  run = [];
  down = false;
  /** Whether the player has said which way the word goes. */
  aimed = false;

  /** @returns {LaidTile[]} */
  get laid() {
    return this.tiles.flatMap((tile) => (tile.at ? [[tile.at, faceOf(tile)]] : []));
  }

  get cursor() {
    return this.#freeSquares(this.down)[this.run.length] ?? null;
  }

  /** The same tiles with the run going the other way, if that is still an open question. */
  get turned() {
    const squares = this.#freeSquares(!this.down);
    if (this.aimed || this.run.length < 2 || squares.length < this.run.length) return null;
    return this.tiles.flatMap((tile) => {
      const at = squares[this.run.indexOf(tile)] ?? tile.at;
      return at ? [/** @type {LaidTile} */ ([at, faceOf(tile)])] : [];
    });
  }

  /** The board's letters that lie just before the cursor, since the last tile of mine. */
  get passedOver() {
    const line = this.#line(this.down);
    const end = this.cursor ? line.indexOf(this.cursor) : line.length;
    const start = line.indexOf(this.run.at(-1)?.at ?? "") + 1;
    return line.slice(start, end).flatMap((square) => this.lying(square).toUpperCase() || []);
  }

  /**
   * Keeps my order, and my tiles on squares that are still free.
   * @param {string[]} rows
   * @param {string} letters
   */
  follow(rows, letters) {
    const changed = rows.join() !== this.rows.join();
    this.rows = rows;
    const left = [...letters];
    const covered = (/** @type {RackTile} */ tile) =>
      Number(Boolean(tile.at && this.lying(tile.at)));
    const kept = [...this.tiles]
      .sort((one, other) => covered(one) - covered(other))
      .filter((tile) => left.includes(tile.letter) && left.splice(left.indexOf(tile.letter), 1));
    const disturbed = kept.length < this.tiles.length || kept.some(covered);
    this.tiles = this.tiles.filter((tile) => kept.includes(tile));
    this.tiles.push(...left.map((letter) => ({ letter, means: "", at: null })));
    for (const tile of kept.filter(covered)) this.put(tile, null);
    if (disturbed) this.choose(null);
    else if (changed) this.choose(this.cursor, this.down);
  }

  /** @param {Square} square */
  lying(square) {
    const [row, column] = rowAndColumn(square);
    return this.rows[row]?.[column]?.replace(".", "") ?? "";
  }

  /** @param {Square} square */
  tileAt(square) {
    return this.tiles.find((tile) => tile.at === square);
  }

  /**
   * @param {Square | null} square
   * @param {boolean} [down] guessed from the neighbours if left out
   */
  choose(square, down) {
    this.anchor = square;
    this.run = [];
    this.aimed = down !== undefined;
    if (square) this.down = down ?? this.#leadsDown(square);
  }

  turn() {
    this.down = !this.down;
    this.aimed = true;
    const squares = this.#freeSquares(this.down);
    for (const [index, tile] of this.run.entries()) this.put(tile, squares[index] ?? null);
    this.run = this.run.filter((tile) => tile.at);
  }

  /** @param {RackTile} tile */
  layNext(tile) {
    if (!this.cursor) return;
    this.put(tile, this.cursor);
    this.run.push(tile);
  }

  takeBackLast() {
    const tile = this.run.pop() ?? this.tiles.findLast((each) => each.at);
    if (tile) this.put(tile, null);
  }

  /**
   * Onto another of mine, the two change places. The cursor goes on after the tile.
   * @param {RackTile} tile
   * @param {Square} square
   */
  drop(tile, square) {
    const other = this.tileAt(square);
    if (other && other !== tile) this.put(other, tile.at);
    this.put(tile, square);
    this.choose(square);
  }

  /**
   * @param {RackTile} tile
   * @param {number} [place] among the rack's present tiles, the one before which it goes
   */
  takeBack(tile, place) {
    const square = tile.at;
    this.put(tile, null);
    if (tile === this.run.at(-1)) this.run.pop();
    else if (square) this.choose(square, this.down);
    if (place === undefined) return;
    const from = this.tiles.indexOf(tile);
    this.tiles.splice(from, 1);
    this.tiles.splice(place > from ? place - 1 : place, 0, tile);
  }

  recall() {
    for (const tile of this.tiles) this.put(tile, null);
    this.choose(null);
  }

  shuffle() {
    const keyed = this.tiles.map((tile) => ({ tile, key: Math.random() }));
    this.tiles = keyed.sort((one, other) => one.key - other.key).map(({ tile }) => tile);
  }

  /**
   * The tile itself, else one that differs in its accent, else a joker.
   * @param {string} letter
   */
  tileFor(letter) {
    const free = this.tiles.filter((tile) => !tile.at);
    return (
      free.find((tile) => tile.letter === letter) ??
      free.find((tile) => withoutAccent(tile.letter) === letter) ??
      free.find((tile) => tile.letter === JOKER)
    );
  }

  /** @param {string[]} alphabet */
  changeAccent(alphabet) {
    const last = this.run.at(-1);
    if (!last) return;
    const face = faceOf(last).toUpperCase();
    const alike = alphabet.filter((each) => withoutAccent(each) === withoutAccent(face));
    const after = alike.indexOf(face) + 1;
    this.takeBackLast();
    for (const letter of [...alike.slice(after), ...alike.slice(0, after)]) {
      const free = this.tiles.filter((tile) => !tile.at);
      const tile = [letter, JOKER].map((each) => free.find((t) => t.letter === each)).find(Boolean);
      if (!tile) continue;
      tile.means = letter;
      return this.layNext(tile);
    }
  }

  /**
   * @param {RackTile} tile
   * @param {Square | null} square
   */
  put(tile, square) {
    tile.at = square;
    if (!square) tile.means = "";
  }

  /** @param {boolean} down */
  #line(down) {
    if (!this.anchor) return [];
    const [row, column] = rowAndColumn(this.anchor);
    const length = this.rows.length - (down ? row : column);
    return Array.from({ length }, (_, n) =>
      down ? `${row + n},${column}` : `${row},${column + n}`,
    );
  }

  /** Those of the run itself count as free. @param {boolean} down */
  #freeSquares(down) {
    return this.#line(down).filter((square) => {
      const mine = this.tileAt(square);
      return !this.lying(square) && (!mine || this.run.includes(mine));
    });
  }

  /** A word goes on in line with my other tiles, lengthens its neighbour, or crosses one. */
  #leadsDown(/** @type {Square} */ square) {
    const [row, column] = rowAndColumn(square);
    const pull = (/** @type {number} */ rows, /** @type {number} */ columns) => {
      const beside = [-1, 1].map((side) => `${row + side * rows},${column + side * columns}`);
      const ahead = [2, 3, 4].map((far) => `${row + far * rows},${column + far * columns}`);
      return (
        8 * Number(beside.some((each) => this.tileAt(each))) +
        (this.lying(square) ? -4 : 4) * Number(beside.some((each) => this.lying(each))) +
        Number(ahead.some((each) => this.lying(each))) -
        16 * Number((rows ? row : column) === this.rows.length - 1 && !this.lying(beside[0]))
      );
    };
    return pull(1, 0) > pull(0, 1);
  }
}
