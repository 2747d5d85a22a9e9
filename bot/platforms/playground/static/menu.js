// The list above a composer: commands while a name is typed, then the bot's suggestions.

import { element, find, showLine } from "./dom.js";
import { state } from "./state.js";

export class Menu {
  #form;
  #input;
  #list;
  #hint;
  #suggest;
  #selected = -1;
  #turn = 0; // tells a late answer from the current one

  constructor(form, suggest) {
    this.#form = form;
    this.#input = form.elements.text;
    this.#list = find(".menu", form);
    this.#hint = find(".hint", form);
    this.#suggest = suggest;
    this.#input.oninput = () => this.#refresh();
    this.#input.onkeydown = (event) => this.#onKey(event);
    document.addEventListener("pointerdown", (event) => {
      if (!form.contains(event.target)) this.#show([]);
    });
  }

  toggle() {
    if (this.#list.hidden) this.#show(this.#commands(""));
    else this.close();
  }

  close() {
    this.#show([]);
    showLine(this.#hint, "");
  }

  async #refresh() {
    this.close();
    const [, name, text] = this.#input.value.match(/^\/(\w*)(?:\s+(.*))?$/) ?? [];
    if (name === undefined) return;
    if (text === undefined) return this.#show(this.#commands(name.toLowerCase()));
    const command = state.commands.find((each) => each.name === name.toLowerCase());
    showLine(this.#hint, command?.options.join(" · "));
    if (!command?.suggests) return;
    const turn = this.#turn;
    const found = await this.#suggest({ command: command.name, text }).catch(() => []);
    if (turn !== this.#turn) return;
    this.#show(found.map(({ label, value }) => this.#option(`/${name} ${value}`, false, label)));
  }

  #commands(prefix) {
    return state.commands
      .filter(({ name }) => name.startsWith(prefix))
      .map(({ name, description, options }) => {
        const heading = element("b", {}, `/${name}`);
        return this.#option(`/${name} `, !options.length, heading, description);
      });
  }

  #option(text, complete, ...content) {
    const onclick = () => {
      this.#input.value = text;
      if (complete) return this.#form.requestSubmit();
      this.#input.focus();
      if (text.endsWith(" ")) this.#refresh();
      else this.close();
    };
    const option = element("div", { role: "option", onclick }, ...content);
    option.dataset.text = text;
    return option;
  }

  #show(options) {
    this.#turn += 1;
    this.#selected = -1;
    this.#list.replaceChildren(...options);
    this.#list.hidden = !options.length;
    this.#input.ariaExpanded = options.length > 0;
  }

  #onKey(event) {
    const options = [...this.#list.children];
    if (!options.length) return;
    const completion = options[Math.max(this.#selected, 0)].dataset.text;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const next = event.key === "ArrowDown" ? this.#selected + 1 : Math.max(this.#selected, 0) - 1;
      this.#selected = (next + options.length) % options.length;
      options.forEach((option, index) => (option.ariaSelected = index === this.#selected));
      options[this.#selected].scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter" && this.#selected >= 0) {
      options[this.#selected].click();
    } else if (event.key === "Tab" && this.#input.value !== completion) {
      this.#input.value = completion;
      this.#refresh();
    } else if (event.key === "Escape") {
      this.close();
    } else {
      return;
    }
    event.preventDefault();
  }
}
