// Turns what a finger, a pen or a mouse does on the paper into steps.

import { Flood } from "./flood.js";
import { Smoother } from "./smoothing.js";
import { Toolbox } from "./toolbox.js";
import { byId, toast } from "./view.js";

const PEN_ERASER = 5; // the `button` of a pen's blunt end

export class Hand {
  #enabled = false;
  #stroke = null;
  #canvas = byId("canvas");
  #kit;
  #picture;
  #journal;
  #toolbox;
  #flood;

  constructor(kit, picture, journal) {
    this.#kit = kit;
    this.#picture = picture;
    this.#journal = journal;
    this.#flood = new Flood(kit);
    this.#toolbox = new Toolbox(kit, (action) => this.#act(action));
    const canvas = this.#canvas;
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#lift(event);
    canvas.onpointerleave = () => (byId("cursor").hidden = true);
    canvas.oncontextmenu = (event) => event.preventDefault();
    // iOS scrolls, magnifies and closes sheets on touches, whatever `touch-action` says.
    for (const type of ["touchstart", "touchmove"]) {
      canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
    }
  }

  set enabled(enabled) {
    this.#enabled = enabled;
    byId("toolbox").disabled = !enabled;
    document.body.classList.toggle("can-draw", enabled);
    if (!enabled) this.#stroke = null;
    this.#offerActions();
  }

  /** For when the picture was replaced under the stroke in progress. */
  interrupt() {
    this.#stroke = null;
    this.#offerActions();
  }

  #press(event) {
    if (!this.#enabled || (event.button !== 0 && event.button !== PEN_ERASER)) return;
    byId("photo").hidden = true;
    // A touch that was down before the pen is the hand that holds it.
    if (event.pointerType === "pen" && this.#stroke?.type === "touch") this.#act("undo");
    if (this.#stroke && this.#stroke.id !== event.pointerId) return;
    const box = this.#canvas.getBoundingClientRect();
    const start = this.#locate(event, box).map(Math.round);
    const { tool, colour, brush } = this.#toolbox;
    if (event.button === PEN_ERASER) {
      this.#add(["line", this.#kit.paper, this.#kit.widths.length - 1, [start]]);
    } else if (tool === "fill") {
      this.#fill(start, colour);
      return;
    } else {
      this.#add(["line", colour, brush, [start]]);
    }
    this.#canvas.setPointerCapture(event.pointerId);
    const smoother = new Smoother(start, this.#kit.side / box.width);
    this.#stroke = { id: event.pointerId, type: event.pointerType, smoother };
  }

  #move(event) {
    const box = this.#canvas.getBoundingClientRect();
    const cursor = byId("cursor");
    cursor.hidden = event.pointerType === "touch";
    cursor.style.translate = `${event.clientX - box.left}px ${event.clientY - box.top}px`;
    if (event.pointerId !== this.#stroke?.id) return;
    const samples = event.getCoalescedEvents?.() ?? []; // only https pages have them
    const { smoother } = this.#stroke;
    for (const sample of samples.length ? samples : [event]) {
      this.#extend(smoother.add(this.#locate(sample, box)));
    }
  }

  #lift(event) {
    if (event.pointerId !== this.#stroke?.id) return;
    this.#extend(this.#stroke.smoother.finish());
    this.#stroke = null;
  }

  #locate({ clientX, clientY }, box) {
    const { side, margin } = this.#kit;
    const parts = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    return parts.map((part) => Math.max(-margin, Math.min(side + margin, part * side)));
  }

  #extend(points) {
    if (points.length) this.#journal.add(["more", points]);
  }

  #fill(point, colour) {
    const cell = point.map((value) => Math.max(0, Math.min(this.#kit.side - 1, value)));
    const rings = this.#flood.ringsAt(this.#picture.visible, cell, colour);
    if (rings === null) toast("intricate");
    else if (rings.length) this.#add(["fill", colour, rings]);
  }

  #act(action) {
    this.#stroke = null;
    this.#add([action]);
  }

  #add(step) {
    this.#journal.add(step);
    this.#offerActions();
  }

  #offerActions() {
    const { marks, canRedo, visible } = this.#picture;
    this.#toolbox.offer({ undo: marks.length > 0, redo: canRedo, clear: visible.length > 0 });
    document.body.classList.toggle("has-marks", marks.length > 0);
  }
}
