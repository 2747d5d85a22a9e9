// Everything that a player sends from one pane.

import { find, label, showLine } from "./dom.js";
import { Menu } from "./menu.js";
import { post, upload } from "./server.js";
import { openSketch } from "./sketch.js";
import { actor } from "./state.js";

export class Composer {
  #dm;
  #input;
  #fault;
  #menu;
  #onSend;

  constructor(pane, dm, onSend) {
    const form = find("#composer").content.firstElementChild.cloneNode(true);
    pane.append(form);
    const { text, files, commands, sketch, attach } = form.elements;
    this.#dm = dm;
    this.#input = text;
    this.#fault = find(".fault", form);
    this.#onSend = onSend;
    this.#menu = new Menu(form, (fields) => post("suggest", { ...this.#sender(), ...fields }));

    form.onsubmit = (event) => {
      event.preventDefault();
      if (text.value.trim()) this.#withText((typed) => this.act("say", { text: typed }));
    };
    text.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.defaultPrevented) return;
      event.preventDefault();
      form.requestSubmit();
    });
    text.onpaste = (event) => {
      if (!event.clipboardData.files.length) return;
      event.preventDefault();
      this.#sendFiles([...event.clipboardData.files]);
    };
    files.onchange = () => {
      this.#sendFiles([...files.files]);
      files.value = "";
    };
    attach.onclick = () => files.click();
    sketch.onclick = () => openSketch((file) => this.#sendFiles([file]));
    commands.onclick = () => this.#menu.toggle();
  }

  render() {
    const prompt = this.#dm ? label("write-dms", actor()) : label("write-room", actor());
    this.#input.placeholder = this.#input.ariaLabel = prompt;
  }

  /** Resolves to whether the bot took the action. */
  act(path, fields) {
    return this.#attempt(post(path, { ...this.#sender(), ...fields }));
  }

  #sender() {
    return { player: actor().id, dm: this.#dm };
  }

  async #sendFiles(files) {
    const sender = this.#sender();
    for (const file of files) {
      await this.#withText((text) => this.#attempt(upload(file, { ...sender, text })));
    }
  }

  /** Takes what is typed, and gives it back if it could not be sent. */
  async #withText(send) {
    const text = this.#input.value;
    this.#input.value = "";
    this.#menu.close();
    if (!(await send(text))) this.#input.value ||= text;
  }

  async #attempt(request) {
    showLine(this.#fault, "");
    this.#onSend();
    try {
      await request;
      return true;
    } catch (error) {
      showLine(this.#fault, error.message);
      return false;
    }
  }
}
