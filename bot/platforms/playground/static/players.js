// The row of players, and adding one.

import { element, find, label, showLine } from "./dom.js";
import { colourClass } from "./message.js";
import { post } from "./server.js";
import { actor, pings, state, unread } from "./state.js";

const addedNames = () => JSON.parse(localStorage.getItem("players")) ?? [];

/** The bot forgets added players when it stops, so the browser brings them back. */
export async function restorePlayers() {
  for (const name of addedNames()) await post("players", { name }).catch(console.warn);
}

export function unreadBadge(player) {
  const count = unread(player, true).length;
  return count > 0 ? badge(label("unread"), String(count)) : "";
}

const badge = (title, text) => element("span", { className: "badge", title }, text);

export function renderPlayers(onChoose) {
  const row = find("#players");
  while (row.children.length > state.players.length) row.lastChild.remove();
  state.players.forEach((player, index) => {
    // Buttons are reused, so that an update in the middle of a tap does not lose it.
    const chip = row.children[index] ?? row.appendChild(element("button", {}));
    const pinged = unread(player, false).some((entry) => pings(entry, player));
    Object.assign(chip, {
      className: colourClass(player),
      title: player.admin ? label("admin") : "",
      ariaPressed: player === actor(),
      onclick: () => onChoose(player.id),
    });
    const badges = [pinged && badge(label("pinged"), "@"), unreadBadge(player)];
    chip.replaceChildren(player.name, element("span", { className: "badges" }, ...badges));
  });
}

export function offerNewPlayers(onAdded) {
  const dialog = find("#new-player");
  const form = find("form", dialog);
  find("#add-player").onclick = () => {
    form.reset();
    showLine(find(".fault", form), "");
    dialog.showModal();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      const { id, name } = await post("players", { name: form.elements.player.value });
      localStorage.setItem("players", JSON.stringify([...new Set([...addedNames(), name])]));
      dialog.close();
      onAdded(id);
    } catch (error) {
      showLine(find(".fault", form), error.message);
    }
  };
}
