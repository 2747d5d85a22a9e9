// Turns a connected area of cells into polygons: its outline first, then its holes.

const TOLERANCES = [1.2, 2, 3.5]; // tried in turn until the polygons have few enough points
const UP = 0;
// For a walk up, right, down and left along the cells' edges: the move, and the cells that lie
// ahead on the left and on the right of the corner reached.
const MOVES = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const AHEAD = [[-1, -1], [0, -1], [0, 0], [-1, 0], [-1, -1]];

/** `runs` are [row, first column, ...]. Returns null if `mostPoints` are not enough. */
export function outline(runs, inside, mostPoints) {
  const walked = new Set();
  const rings = [];
  // Every ring passes the left end of some run, and the outline passes that of the first.
  for (const [y, x] of [...runs].sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    if (!walked.has(`${x},${y}`)) rings.push(walk(x, y, inside, walked));
  }
  for (const tolerance of TOLERANCES) {
    const [outer, ...holes] = rings.map((ring) => simplify(ring, tolerance));
    const kept = [outer.length >= 3 ? outer : rings[0], ...holes.filter((hole) => hole.length >= 3)];
    if (kept.flat().length <= mostPoints) return kept;
  }
  return null;
}

/** The corners of a ring, walked with the area on the right from the top left of a cell. */
function walk(startX, startY, inside, walked) {
  const corners = [];
  let [x, y, heading] = [startX, startY, UP];
  const isInside = ([dx, dy]) => inside(x + dx, y + dy);
  do {
    if (heading === UP) walked.add(`${x},${y}`);
    const turn = !isInside(AHEAD[heading + 1]) ? 1 : isInside(AHEAD[heading]) ? 3 : 0;
    if (turn) corners.push([x, y]);
    heading = (heading + turn) % 4;
    x += MOVES[heading][0];
    y += MOVES[heading][1];
  } while (x !== startX || y !== startY || heading !== UP);
  return corners;
}

/** Ramer, Douglas and Peucker's method. The first point stays first. */
function simplify(ring, tolerance) {
  const points = [...ring, ring[0]];
  const kept = new Set([0]);
  const stretches = [[0, ring.length]];
  while (stretches.length) {
    const [first, last] = stretches.pop();
    let [farthest, greatest] = [0, tolerance];
    for (let index = first + 1; index < last; index++) {
      const away = distanceToSegment(points[index], points[first], points[last]);
      if (away > greatest) [farthest, greatest] = [index, away];
    }
    if (farthest) {
      kept.add(farthest);
      stretches.push([first, farthest], [farthest, last]);
    }
  }
  return ring.filter((_, index) => kept.has(index));
}

function distanceToSegment([x, y], [ax, ay], [bx, by]) {
  const [dx, dy] = [bx - ax, by - ay];
  const along = ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1);
  const t = Math.max(0, Math.min(1, along));
  return Math.hypot(x - ax - t * dx, y - ay - t * dy);
}
