// The drawing on the screen. A mark is what one undo takes back: a stroke, a fill or a clearing.

const FEWEST_PIXELS = 1000; // fewer would show seams between a fill and its outline

export class Picture {
  marks = [];
  #undone = [];
  #kit;
  #context;
  #stale = false;

  constructor(canvas, kit) {
    this.#kit = kit;
    this.#context = canvas.getContext("2d");
    const resize = () => {
      const shown = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
      const pixels = Math.min(kit.side, shown < FEWEST_PIXELS ? 2 * shown : shown);
      if (pixels === canvas.width && pixels === canvas.height) return;
      canvas.width = canvas.height = pixels;
      this.#repaint();
    };
    resize();
    new ResizeObserver(resize).observe(canvas);
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** The marks since the last clearing. */
  get visible() {
    return this.marks.slice(this.marks.map((mark) => mark.kind).lastIndexOf("clear") + 1);
  }

  reset(steps = []) {
    this.marks = [];
    this.#undone = [];
    this.#repaintSoon();
    for (const step of steps) this.apply(step);
  }

  apply([kind, ...rest]) {
    if (kind === "undo") {
      this.#undone.push(this.marks.pop());
      this.#repaintSoon();
    } else if (kind === "redo") {
      this.#add(this.#undone.pop());
    } else if (kind === "more") {
      const stroke = this.marks.at(-1);
      this.#paint({ ...stroke, points: [stroke.points.at(-1), ...rest[0]] });
      stroke.points.push(...rest[0]);
    } else {
      this.#undone = [];
      const [colour] = rest;
      if (kind === "line") this.#add({ kind, colour, brush: rest[1], points: [...rest[2]] });
      else if (kind === "fill") this.#add({ kind, colour, rings: rest[1] });
      else this.#add({ kind });
    }
  }

  #add(mark) {
    this.marks.push(mark);
    this.#paint(mark);
  }

  /** Once, after all the steps that came together. */
  #repaintSoon() {
    if (!this.#stale) queueMicrotask(() => this.#repaint());
    this.#stale = true;
  }

  #repaint() {
    const context = this.#context;
    const scale = context.canvas.width / this.#kit.side;
    // A point lies in the middle of its unit square, as it does for the server.
    context.setTransform(scale, 0, 0, scale, scale / 2, scale / 2);
    context.lineCap = context.lineJoin = "round";
    this.#stale = false;
    for (const mark of [{ kind: "clear" }, ...this.visible]) this.#paint(mark);
  }

  #paint(mark) {
    if (this.#stale) return;
    const context = this.#context;
    const { colours, paper, widths, bleed, side, margin } = this.#kit;
    context.fillStyle = context.strokeStyle = colours[mark.colour ?? paper];
    context.beginPath();
    if (mark.kind === "clear") {
      context.fillRect(-margin, -margin, side + 2 * margin, side + 2 * margin);
    } else if (mark.kind === "fill") {
      for (const ring of mark.rings) this.#trace([...ring, ring[0]]);
      context.fill("evenodd");
      context.lineWidth = bleed;
      context.stroke();
    } else if (mark.points.length === 1) {
      context.arc(...mark.points[0], widths[mark.brush] / 2, 0, 2 * Math.PI);
      context.fill();
    } else {
      this.#trace(mark.points);
      context.lineWidth = widths[mark.brush];
      context.stroke();
    }
  }

  #trace([first, ...others]) {
    this.#context.moveTo(...first);
    for (const [x, y] of others) this.#context.lineTo(x, y);
  }
}
