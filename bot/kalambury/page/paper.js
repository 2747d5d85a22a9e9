// The live drawing and its tools, made of the canvas's own scripts. It needs only a secret.

import { Hand } from "../canvas/static/hand.js";
import { Journal } from "../canvas/static/journal.js";
import { Line } from "../canvas/static/line.js";
import { Picture } from "../canvas/static/picture.js";

/** @import { Page } from "../../web/static/types" */
/** @import { Step } from "../canvas/static/picture.js" */

const SVG = "http://www.w3.org/2000/svg";
const THUMBNAIL_PIXELS = 480;

/** There is one for the page's life, as its scripts listen to the window. @type {Paper} */
let onlyPaper;

// The canvas's scripts import these three, and are joined into one file with this one.

/** @param {string} id */
export function byId(id) {
  return document.getElementById(id);
}

/** @param {string} key */
export function toast(key) {
  onlyPaper.page.toast(onlyPaper.page.label(`canvas-${key}`));
}

/** @param {HTMLElement} root */
export function translate(root) {
  for (const button of root.querySelectorAll("button")) {
    const { name, number = "" } = button.dataset;
    button.title = onlyPaper.page.label(`canvas-${name}`, { number });
    button.setAttribute("aria-label", button.title);
  }
}

/** @param {Page} page */
export function paperOf(page) {
  onlyPaper ??= new Paper(page);
  return onlyPaper;
}

/** @param {Page} page */
function toolboxElement({ el, label }) {
  const tool = (/** @type {string} */ name) => {
    const icon = document.createElementNS(SVG, "svg");
    const shape = icon.appendChild(document.createElementNS(SVG, "use"));
    shape.setAttribute("href", `../canvas/static/icons.svg#${name}`);
    return el("button", { id: name, "data-name": name }, icon);
  };
  const group = (/** @type {string} */ id) =>
    el("div", { id, role: "group", "aria-label": label(`canvas-${id}`) });
  return el(
    "fieldset",
    { id: "toolbox", disabled: true, hidden: true },
    group("colours"),
    el("div", {}, ...["brush", "fill", "eraser"].map(tool)),
    group("widths"),
    el("div", {}, ...["undo", "redo", "clear"].map(tool)),
  );
}

class Paper {
  /** @type {{ picture: Picture, journal: Journal, hand: Hand } | null} */
  #parts = null;
  /** The server's steps, until all of them are here. @type {{ count: number, steps: Step[] } | null} */
  #arriving = null;
  #secrets = { look: "", draw: "" };
  #inUse = "";
  /** Another window has the pen, so this one looks on. */
  #yielded = false;
  /** It stays true while the connection is down, so that the drawer can carry on. */
  #caughtUp = false;
  #open = false;
  #line;
  #canvas;
  #photo;
  #trouble;
  #takeBack;

  /** @param {Page} page */
  constructor(page) {
    const { el, label } = page;
    const name = label("canvas-paper");
    const drawHere = () => {
      this.#yielded = false;
      this.#connect();
    };
    this.page = page;
    this.#canvas = el("canvas", { id: "canvas", role: "img", "aria-label": name });
    this.#photo = el("img", { id: "photo", alt: name, hidden: true });
    this.#trouble = el("p", { class: "trouble", role: "status" });
    this.#takeBack = el(
      "button",
      { class: "primary take-back", onclick: drawHere, hidden: true },
      label("canvas-draw_here"),
    );
    const cursor = el("div", { id: "cursor", hidden: true });
    this.element = el("div", { id: "paper" }, this.#canvas, this.#photo, cursor);
    this.element.append(this.#trouble, this.#takeBack);
    this.toolbox = toolboxElement(page);
    this.#line = new Line("", this.#listener());
  }

  /**
   * @param {string} look the secret for seeing the drawing; with "", nothing is shown
   * @param {string} draw the one for drawing it, or ""
   * @param {boolean} open whether strokes are taken now
   */
  show(look, draw, open) {
    if (look !== this.#secrets.look) {
      this.#yielded = false;
      this.#photo.hidden = true;
      this.#parts?.picture.reset();
    }
    this.#secrets = { look, draw };
    this.#open = open;
    this.#connect();
  }

  /** A small copy of what it shows now. */
  snapshot() {
    const { el, label } = this.page;
    const name = label("canvas-paper");
    if (!this.#caughtUp) return null;
    if (!this.#photo.hidden) return el("img", { src: this.#photo.src, alt: name });
    const side = THUMBNAIL_PIXELS;
    const copy = el("canvas", { width: side, height: side, role: "img", "aria-label": name });
    copy.getContext("2d")?.drawImage(this.#canvas, 0, 0, side, side);
    return copy;
  }

  get #draws() {
    return this.#inUse !== "" && this.#inUse === this.#secrets.draw;
  }

  #connect() {
    const { look, draw } = this.#secrets;
    const secret = look && ((!this.#yielded && draw) || look);
    this.#takeBack.hidden = !(draw && this.#yielded);
    if (secret !== this.#inUse) {
      this.#inUse = secret;
      this.#caughtUp = false;
      this.#trouble.textContent = "";
      this.#parts?.journal.disconnect();
      this.#line.switchTo(secret);
    }
    this.#updateHand();
  }

  #updateHand() {
    if (!this.#parts || !this.element.isConnected) return;
    this.#parts.hand.enabled = this.#draws && this.#caughtUp && this.#open;
  }

  #finishArriving() {
    if (!this.#parts || !this.#arriving) return;
    const { count, steps } = this.#arriving;
    const { picture, journal, hand } = this.#parts;
    if (steps.length < count) return;
    if (!this.#draws) picture.reset(steps);
    else {
      if (!this.#caughtUp) journal.forgetAfter(0); // they belong to an earlier drawing
      if (!journal.connect(steps)) hand.interrupt();
    }
    this.#arriving = null;
    this.#caughtUp = true;
    this.#trouble.textContent = "";
    this.#updateHand();
  }

  #listener() {
    return {
      welcome: (/** @type {{ kit: object }} */ { kit }) => {
        if (this.#parts) return;
        const picture = new Picture(this.#canvas, kit);
        const journal = new Journal(picture, this.#line, kit);
        this.#parts = { picture, journal, hand: new Hand(kit, picture, journal) };
      },
      picture: (/** @type {{ count: number }} */ { count }) => {
        this.#arriving = { count, steps: [] };
        this.#finishArriving();
      },
      steps: (/** @type {{ steps: Step[] }} */ { steps }) => {
        this.#photo.hidden = true;
        if (this.#arriving) this.#arriving.steps.push(...steps);
        else for (const step of steps) this.#parts?.picture.apply(step);
        this.#finishArriving();
      },
      photo: (/** @type {{ url: string }} */ { url }) => {
        this.#photo.hidden = !url;
        if (url) this.#photo.src = url;
      },
      refused: (/** @type {{ reason: string, count: number }} */ { reason, count }) => {
        if (reason !== "not_now") toast(reason);
        this.#parts?.journal.forgetAfter(count);
        this.#parts?.hand.interrupt();
      },
      lost: (/** @type {string} */ reason) => {
        this.#parts?.journal.disconnect();
        if (reason === "elsewhere") {
          this.#yielded = true;
          this.#connect();
        } else if (reason !== "turn_ended" && reason !== "unknown_link") {
          this.#trouble.textContent = this.page.label(`canvas-${reason}`);
        }
      },
      turn() {}, // the page's state has it all
    };
  }
}
