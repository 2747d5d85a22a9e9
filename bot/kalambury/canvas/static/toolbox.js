// The colours, widths and tools, and their keys.

import { translate } from "./labels.js";
import { byId } from "./view.js";

const TOOLS = ["brush", "fill", "eraser"];
const TOOL_KEYS = { b: "brush", f: "fill", e: "eraser" };

function addButton(parent, data, choose) {
  const button = document.createElement("button");
  Object.assign(button.dataset, data);
  button.onclick = choose;
  parent.append(button);
  return button;
}

function press(buttons, chosen) {
  buttons.forEach((button, index) => button.setAttribute("aria-pressed", index === chosen));
}

export class Toolbox {
  tool = "brush";
  #colour;
  #brushes = { brush: 1, eraser: 3 }; // each keeps its own width
  #kit;

  /** `act` is called with "undo", "redo" or "clear". */
  constructor(kit, act) {
    this.#kit = kit;
    this.#colour = kit.names.indexOf("black");
    kit.colours.forEach((colour, index) => {
      const data = { name: `colour_${kit.names[index]}` };
      const button = addButton(byId("colours"), data, () => this.#chooseColour(index));
      button.style.setProperty("--swatch", colour);
    });
    kit.widths.forEach((_, index) => {
      const data = { name: "width", number: index + 1 };
      const button = addButton(byId("widths"), data, () => this.#chooseWidth(index));
      button.style.setProperty("--rank", index);
    });
    for (const tool of TOOLS) byId(tool).onclick = () => this.#chooseTool(tool);
    for (const action of ["undo", "redo", "clear"]) byId(action).onclick = () => act(action);
    addEventListener("keydown", (event) => this.#onKey(event));
    translate(byId("toolbox"));
    this.#show();
  }

  get colour() {
    return this.tool === "eraser" ? this.#kit.paper : this.#colour;
  }

  get brush() {
    return this.#brushes[this.tool];
  }

  offer(actions) {
    for (const [action, possible] of Object.entries(actions)) byId(action).disabled = !possible;
  }

  #chooseTool(tool) {
    this.tool = tool;
    this.#show();
  }

  #chooseColour(colour) {
    this.#colour = colour;
    this.#chooseTool(this.tool === "eraser" ? "brush" : this.tool);
  }

  #chooseWidth(brush) {
    const tool = this.tool === "fill" ? "brush" : this.tool;
    this.#brushes[tool] = brush;
    this.#chooseTool(tool);
  }

  #onKey(event) {
    const key = event.key.toLowerCase();
    const history = { z: event.shiftKey ? "redo" : "undo", y: "redo" };
    const id = (event.ctrlKey || event.metaKey ? history : TOOL_KEYS)[key];
    if (!id || byId("toolbox")?.disabled !== false) return;
    event.preventDefault();
    if (!event.repeat) byId(id).click();
  }

  #show() {
    press(TOOLS.map(byId), TOOLS.indexOf(this.tool));
    press([...byId("colours").children], this.tool === "eraser" ? -1 : this.#colour);
    press([...byId("widths").children], this.brush);
    const { style, dataset } = document.body;
    style.setProperty("--pen", this.#kit.colours[this.colour]);
    style.setProperty("--nib", (this.#kit.widths[this.brush] ?? 0) / this.#kit.side);
    dataset.tool = this.tool;
  }
}
