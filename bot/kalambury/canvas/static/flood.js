// Finds the area that a fill covers, on a hard-edged copy of the picture with a cell for each
// unit. The screen's pixels would not do: they are blended, and differ from device to device.

import { outline } from "./outline.js";

const FLOODED = 255;

export class Flood {
  #kit;
  #cells;
  #painted = []; // the marks on the cells

  constructor(kit) {
    this.#kit = kit;
    this.#cells = new Uint8Array(kit.side ** 2).fill(kit.paper);
  }

  /** The rings around the area at a point: none if it has that colour, null if too intricate. */
  ringsAt(marks, [x, y], colour) {
    this.#catchUp(marks);
    const { side, fillPoints } = this.#kit;
    const before = this.#cells[y * side + x];
    if (before === colour) return [];
    const runs = this.#flood(x, y, FLOODED);
    const rings = outline(runs, (column, row) => this.#isFlooded(column, row), fillPoints);
    for (const [row, from, to] of runs) this.#cells.fill(before, row * side + from, row * side + to);
    return rings;
  }

  #isFlooded(x, y) {
    const { side } = this.#kit;
    return x >= 0 && x < side && this.#cells[y * side + x] === FLOODED;
  }

  #catchUp(marks) {
    if (this.#painted.some((mark, index) => mark !== marks[index])) {
      this.#cells.fill(this.#kit.paper);
      this.#painted = [];
    }
    for (const mark of marks.slice(this.#painted.length)) {
      if (mark.kind === "fill") {
        // An outline starts at a cell of its area, so flooding from there finds the same cells.
        this.#flood(...mark.rings[0][0], mark.colour);
      } else {
        const radius = this.#kit.widths[mark.brush] / 2;
        mark.points.forEach((point, index) => {
          this.#disc(point, radius, mark.colour);
          if (index > 0) this.#bar(mark.points[index - 1], point, radius, mark.colour);
        });
      }
      this.#painted.push(mark);
    }
  }

  /** Recolours an area. Returns its runs of cells as [row, first column, column after the last]. */
  #flood(startX, startY, colour) {
    const cells = this.#cells;
    const { side } = this.#kit;
    const old = cells[startY * side + startX];
    const runs = [];
    const seeds = old === colour || old === undefined ? [] : [startY * side + startX];
    while (seeds.length) {
      const seed = seeds.pop();
      if (cells[seed] !== old) continue;
      const row = Math.floor(seed / side);
      const start = row * side;
      let from = seed;
      let to = seed;
      while (from > start && cells[from - 1] === old) from--;
      while (to < start + side && cells[to] === old) to++;
      cells.fill(colour, from, to);
      runs.push([row, from - start, to - start]);
      if (row > 0) this.#sow(seeds, from - side, to - side, old);
      if (row < side - 1) this.#sow(seeds, from + side, to + side, old);
    }
    return runs;
  }

  #sow(seeds, from, to, colour) {
    const cells = this.#cells;
    for (let cell = from; cell < to; cell++) {
      if (cells[cell] === colour && (cell === from || cells[cell - 1] !== colour)) seeds.push(cell);
    }
  }

  #disc([x, y], radius, colour) {
    for (let row = Math.ceil(y - radius); row <= y + radius; row++) {
      const reach = Math.sqrt(radius ** 2 - (row - y) ** 2);
      this.#span(row, x - reach, x + reach, colour);
    }
  }

  #bar([ax, ay], [bx, by], radius, colour) {
    const scale = radius / (Math.hypot(bx - ax, by - ay) || 1);
    const [dx, dy] = [(ay - by) * scale, (bx - ax) * scale];
    const xs = [ax + dx, bx + dx, bx - dx, ax - dx];
    const ys = [ay + dy, by + dy, by - dy, ay - dy];
    const bottom = Math.max(...ys);
    for (let row = Math.ceil(Math.min(...ys)); row <= bottom; row++) {
      let left = Infinity;
      let right = -Infinity;
      for (let corner = 0, last = 3; corner < 4; last = corner++) {
        if (ys[corner] <= row === ys[last] <= row) continue;
        const x = xs[last] + ((row - ys[last]) * (xs[corner] - xs[last])) / (ys[corner] - ys[last]);
        left = Math.min(left, x);
        right = Math.max(right, x);
      }
      this.#span(row, left, right, colour);
    }
  }

  #span(row, left, right, colour) {
    const { side } = this.#kit;
    const from = Math.max(0, Math.ceil(left));
    const to = Math.min(side, Math.floor(right) + 1);
    if (row >= 0 && row < side && from < to) {
      this.#cells.fill(colour, row * side + from, row * side + to);
    }
  }
}
