// The room, or the acting player's DMs: a log of messages above a composer.

import { Composer } from "./composer.js";
import { find } from "./dom.js";
import { messageNode } from "./message.js";
import { actor, pings, visibleTo } from "./state.js";

const NEAR_END_PX = 40;

export class Pane {
  #dm;
  #log;
  #scroller;
  #nodes = new WeakMap(); // by entry; an edit brings a new entry
  #following = true;

  constructor(root, dm) {
    this.root = root;
    this.#dm = dm;
    this.#log = find(".log", root);
    this.#scroller = find(".scroller", root);
    this.composer = new Composer(root, dm, () => this.follow());

    // Only scrolling up lets go of the end: a picture that loads moves the end away too.
    let lastTop = 0;
    this.#scroller.onscroll = () => {
      const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
      if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) this.#following = true;
      else if (scrollTop < lastTop) this.#following = false;
      lastTop = scrollTop;
    };
    const observer = new ResizeObserver(() => this.#following && this.follow());
    observer.observe(this.#log);
    observer.observe(this.#scroller);
  }

  forget() {
    this.#nodes = new WeakMap();
  }

  follow() {
    this.#following = true;
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  render() {
    const entries = visibleTo(actor(), this.#dm);
    const nodes = entries.map((entry) => this.#node(entry));
    // Unchanged messages stay in place, with their focus and selection.
    const kept = new Set(nodes);
    for (const node of [...this.#log.children]) if (!kept.has(node)) node.remove();
    let next = this.#log.firstChild;
    for (const node of nodes) {
      if (node === next) next = next.nextSibling;
      else this.#log.insertBefore(node, next);
    }
    find(".empty", this.root).hidden = entries.some((entry) => !entry.only_for);
    this.composer.render();
    if (this.#following) this.follow();
  }

  #node(entry) {
    if (!this.#nodes.has(entry)) {
      const onPress = (target) => this.composer.act("press", { message: entry.name, target });
      this.#nodes.set(entry, messageNode(entry, onPress));
    }
    const node = this.#nodes.get(entry);
    node.classList.toggle("own", entry.author === actor().id);
    node.classList.toggle("pinged", pings(entry, actor()));
    return node;
  }
}
