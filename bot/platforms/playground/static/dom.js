// Elements and labels. Text only ever becomes text nodes.

let labels = {};

export const find = (selector, root = document) => root.querySelector(selector);

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export function label(key, values = {}) {
  return labels[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function translatePage(language, catalogue) {
  labels = catalogue;
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = label(node.dataset.text);
  }
  for (const node of document.querySelectorAll("[data-title]")) {
    node.title = node.ariaLabel = label(node.dataset.title);
  }
}

/** Shows a line of text, or hides its element when there is none. */
export function showLine(node, text) {
  node.textContent = text;
  node.hidden = !text;
}
