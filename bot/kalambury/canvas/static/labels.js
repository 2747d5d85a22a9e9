// The page's words. `data-label` names an element's text, `data-name` its accessible name.

const catalogue = await (await fetch(new URL("labels.json", import.meta.url))).json();
let labels = catalogue.en;

export function label(key, values = {}) {
  return labels[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function translate(root) {
  for (const element of root.querySelectorAll("[data-label]")) {
    element.textContent = label(element.dataset.label);
  }
  for (const element of root.querySelectorAll("[data-name]")) {
    const name = label(element.dataset.name, element.dataset);
    element.setAttribute("aria-label", name);
    if (element.matches("button")) element.title = name;
  }
}

export function speak(language) {
  document.documentElement.lang = language in catalogue ? language : "en";
  labels = catalogue[document.documentElement.lang];
  translate(document);
}
