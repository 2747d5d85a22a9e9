// One message as elements.

import { element, find, label } from "./dom.js";
import { playerById, state } from "./state.js";

const TAGS = { bold: "strong", italic: "em", code: "code", block: "pre", ping: "mark" };
const PLAYER_COLOURS = 8;

export const colourClass = (player) => `colour-${state.players.indexOf(player) % PLAYER_COLOURS}`;

export function textNodes(text) {
  return text.map(([content, style, ref]) => {
    if (style === "countdown") return countdown(ref);
    return style in TAGS ? element(TAGS[style], {}, content) : content;
  });
}

export function messageNode(entry, onPress) {
  const author = playerById(entry.author);
  const node = element(
    "article",
    { className: author ? `message ${colourClass(author)}` : "message bot" },
    author && element("b", { className: "author" }, author.name),
    entry.file && attachment(entry.file),
    element("div", { className: "text" }, ...textNodes(entry.text)),
    ...entry.buttons.map((row) =>
      element("div", { className: "row" }, ...row.map((spec) => button(spec, onPress))),
    ),
    footnote(entry),
  );
  node.classList.toggle("secret", Boolean(entry.only_for));
  return node;
}

function footnote(entry) {
  const notes = [
    entry.only_for && label("only-for", playerById(entry.only_for)),
    entry.edited && label("edited"),
  ].filter(Boolean);
  const reaction = entry.reacted && element("span", { className: "reaction" }, "🤔");
  return element("footer", {}, reaction, notes.join(" · "));
}

function button({ label: text, target, kind = "action", primary }, onPress) {
  const className = primary ? "button primary" : "button";
  if (kind === "action") {
    return element("button", { className, onclick: () => onPress(target) }, text);
  }
  if (kind === "open_dm" || !/^(https?:\/\/|\/)/.test(target)) return null;
  return element("a", { className, href: target, target: "_blank", rel: "noreferrer" }, text);
}

function attachment({ key, name, size, alt, picture }) {
  const address = `/api/files/${key}`;
  if (!picture) {
    const text = `↓ ${name} (${Math.ceil(size / 1024)} KiB)`;
    return element("a", { className: "button document", href: address, download: name }, text);
  }
  const image = { src: address, alt: alt || name };
  const onclick = () => {
    Object.assign(find("#viewer img"), image).className = "";
    find("#viewer").showModal();
  };
  const properties = { className: "picture", title: label("enlarge"), onclick };
  return element("button", properties, element("img", image));
}

const UNITS = [["hour", 3600], ["minute", 60], ["second", 1]];

function countdown(deadline) {
  const node = element("span", { className: "countdown", role: "timer" });
  node.dataset.deadline = deadline;
  tick(node);
  return node;
}

function tick(node) {
  const seconds = Math.max(0, Math.ceil(node.dataset.deadline - Date.now() / 1000));
  // Worded as Discord words it, since the bot's sentences are built around "in 45 seconds".
  const [unit, size] = UNITS.find(([, size]) => seconds >= 3 * size) ?? UNITS.at(-1);
  const words = new Intl.RelativeTimeFormat(document.documentElement.lang);
  node.textContent = words.format(Math.round(seconds / size), unit);
  node.classList.toggle("over", seconds === 0);
}

setInterval(() => document.querySelectorAll(".countdown:not(.over)").forEach(tick), 250);

find("#viewer img").onclick = (event) => event.target.classList.toggle("full-size");
