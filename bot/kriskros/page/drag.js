// Dragging a tile, with a finger or a mouse. A press that does not move stays a click.

const SLOP_PX = 8;
const EDGE_PX = 28;
const EDGE_STEP_PX = 7;

/**
 * @param {PointerEvent} press
 * @param {HTMLElement} tile what is seen to move
 * @param {HTMLElement} scroller moves on while the tile is held at its edge
 * @param {(x: number, y: number) => void} onDrop
 */
export function followDrag(press, tile, scroller, onDrop) {
  const listening = new AbortController();
  /** @type {HTMLElement | null} */
  let ghost = null;
  /** @type {Element | null | undefined} */
  let over = null;
  let { clientX: x, clientY: y } = press;
  let edgeTimer = 0;
  let atEdgeFor = 0;

  const scrollAtEdge = () => {
    const { left, right, top, bottom } = scroller.getBoundingClientRect();
    const pull = (
      /** @type {number} */ at,
      /** @type {number} */ low,
      /** @type {number} */ high,
    ) => Number(high - at < EDGE_PX) - Number(at - low < EDGE_PX);
    const [across, down] = [pull(x, left, right), pull(y, top, bottom)];
    const inside = x >= left && x <= right && y >= top && y <= bottom;
    // Not at once: a tile from the rack crosses the edge on its way in.
    atEdgeFor = inside && (across || down) ? atEdgeFor + 1 : 0;
    if (atEdgeFor > 25) scroller.scrollBy(across * EDGE_STEP_PX, down * EDGE_STEP_PX);
  };

  const move = (/** @type {PointerEvent} */ event) => {
    if (event.pointerId !== press.pointerId) return;
    ({ clientX: x, clientY: y } = event);
    if (!ghost && Math.hypot(x - press.clientX, y - press.clientY) < SLOP_PX) return;
    if (!ghost) {
      ghost = /** @type {HTMLElement} */ (tile.cloneNode(true));
      ghost.classList.add("ghost");
      document.body.append(ghost);
      tile.classList.add("lifted");
      edgeTimer = setInterval(scrollAtEdge, 16);
    }
    ghost.style.translate = `${x}px ${y}px`;
    over?.removeAttribute("data-over");
    over = document.elementFromPoint(x, y)?.closest("[data-square]");
    over?.setAttribute("data-over", "");
  };

  const end = (/** @type {PointerEvent} */ event) => {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    if (!ghost) return;
    clearInterval(edgeTimer);
    ghost.remove();
    tile.classList.remove("lifted");
    over?.removeAttribute("data-over");
    swallowClick();
    if (event.type === "pointerup") onDrop(x, y);
  };

  const { signal } = listening;
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}

/**
 * A short stroke from a square says which way its word goes.
 * @param {PointerEvent} press
 * @param {(down: boolean) => void} onStroke
 */
export function followStroke(press, onStroke) {
  const listening = new AbortController();
  const end = (/** @type {PointerEvent} */ event) => {
    listening.abort();
    const [across, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (event.type !== "pointerup" || Math.max(across, down) < 2 * SLOP_PX) return;
    swallowClick();
    onStroke(down > across);
  };
  addEventListener("pointerup", end, { signal: listening.signal });
  addEventListener("pointercancel", end, { signal: listening.signal });
}

/**
 * Chromium takes a quick drag for a fling even where nothing scrolls, and spends the next tap on
 * stopping it.
 * @param {HTMLElement} area
 */
export function forbidFlings(area) {
  let from = { clientX: 0, clientY: 0 };
  const hold = (/** @type {TouchEvent} */ event) => {
    const [{ clientX, clientY, target }] = event.changedTouches;
    const moved = Math.hypot(clientX - from.clientX, clientY - from.clientY) >= SLOP_PX;
    const still = target instanceof Element && getComputedStyle(target).touchAction === "none";
    if (moved && still && event.cancelable) event.preventDefault();
  };
  area.addEventListener("pointerdown", (event) => {
    from = event;
  });
  area.addEventListener("touchmove", hold, { passive: false });
}

/** The one that may follow the release, and no later one. */
function swallowClick() {
  const swallowing = new AbortController();
  const options = { capture: true, signal: swallowing.signal };
  addEventListener("click", (event) => event.stopPropagation(), options);
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => swallowing.abort(), options);
  setTimeout(() => swallowing.abort(), 300);
}
