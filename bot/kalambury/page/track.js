// The track, as a ring of squares on which the pawns hop.

/** @import { Page } from "../../web/static/types" */
/** @import { TrackState } from "./types" */

const HOP_MS = 220;
const WAIT_FOR_DIE_MS = 500;
/** @type {Record<string, string>} */
const EFFECT_SIGNS = {
  start: "🏁",
  penalty: "!",
  "two-tokens": "×2",
  "double-time": "⏳",
  "free-choice": "★",
  swap: "⇄",
};

/** @param {Page} page */
export function trackRing({ el }) {
  const element = el("div", { class: "ring", "aria-hidden": "true" });
  /** @type {Map<number, { node: HTMLElement, square: number }>} */
  const pawns = new Map();
  /** @type {HTMLElement[]} */
  let squares = [];

  /** Clockwise from the top left corner. @param {number} square */
  function place(square) {
    const edge = Math.ceil(squares.length / 4);
    const along = square % edge;
    const corners = [
      [along, 0],
      [edge, along],
      [edge - along, edge],
      [0, edge - along],
    ];
    const [x, y] = corners[Math.floor(square / edge)];
    return { translate: `${100 * x}% ${100 * y}%` };
  }

  /** @param {TrackState} track */
  function lay(track) {
    squares = track.squares.map(([effect, category]) =>
      el("span", { "data-effect": effect, "data-category": category }, EFFECT_SIGNS[effect]),
    );
    for (const [index, node] of squares.entries()) Object.assign(node.style, place(index));
    element.style.setProperty("--across", String(Math.ceil(squares.length / 4) + 1));
    element.replaceChildren(...squares);
    pawns.clear();
  }

  /**
   * @param {HTMLElement} node
   * @param {number} from
   * @param {number} to
   */
  function hop(node, from, to) {
    const count = (to - from + squares.length) % squares.length;
    Object.assign(node.style, place(to));
    if (!count || matchMedia("(prefers-reduced-motion)").matches) return;
    const way = Array.from({ length: count + 1 }, (_, n) => ({
      ...place((from + n) % squares.length),
      easing: "ease-in-out",
    }));
    node.animate(way, { duration: count * HOP_MS, delay: WAIT_FOR_DIE_MS, fill: "backwards" });
  }

  /** @param {TrackState | null} track */
  function update(track) {
    element.hidden = !track;
    if (!track) return;
    if (track.squares.length !== squares.length) lay(track);
    for (const { team, square } of track.pawns) {
      const moving = team === track.team;
      const pawn = pawns.get(team) ?? {
        node: element.appendChild(el("b", { "data-team": team }, el("i", {}, String(team + 1)))),
        square: (square - (moving ? track.roll : 0) + squares.length) % squares.length,
      };
      hop(pawn.node, pawn.square, square);
      pawn.node.classList.toggle("moving", moving);
      pawns.set(team, { node: pawn.node, square });
    }
    for (const [team, { node }] of pawns) node.hidden = !track.pawns.some((p) => p.team === team);
  }

  return { element, update };
}
