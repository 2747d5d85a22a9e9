// Turns a pointer's shaky, widely spaced samples into a smooth line of whole-number points.

const STEADY_PIXELS = 5; // a shorter move is partly tremor, and is damped
const LEAST_PIXELS = 1.2;
const FLATNESS = 0.7; // how far a straight piece may stray from its curve, in paper units

const between = ([ax, ay], [bx, by], t) => [ax + (bx - ax) * t, ay + (by - ay) * t];
const distance = ([ax, ay], [bx, by]) => Math.hypot(bx - ax, by - ay);

/** Curves run from midpoint to midpoint of the samples, which are their control points. */
export class Smoother {
  #pixel;
  #sample;
  #control;
  #reached;
  #written;

  /** `pixel` is the size of a screen pixel in paper units. */
  constructor(start, pixel) {
    this.#pixel = pixel;
    this.#sample = this.#control = this.#reached = this.#written = start;
  }

  /** The points that this sample adds. */
  add(sample) {
    this.#sample = sample;
    const moved = distance(this.#control, sample) / this.#pixel;
    if (moved < LEAST_PIXELS) return [];
    const next = between(this.#control, sample, Math.min(1, moved / STEADY_PIXELS));
    const points = this.#curveTo(between(this.#control, next, 0.5));
    this.#control = next;
    return points;
  }

  /** The points that bring the line to where the pointer was lifted. */
  finish() {
    return this.#curveTo(this.#sample);
  }

  #curveTo(end) {
    const start = this.#reached;
    const bulge = distance(this.#control, between(start, end, 0.5)) / 2;
    const pieces = Math.max(1, Math.ceil(Math.sqrt(bulge / FLATNESS)));
    const points = [];
    for (let piece = 1; piece <= pieces; piece++) {
      const t = piece / pieces;
      const exact = between(between(start, this.#control, t), between(this.#control, end, t), t);
      const point = exact.map(Math.round);
      if (distance(point, this.#written) > 0) points.push((this.#written = point));
    }
    this.#reached = end;
    return points;
  }
}
