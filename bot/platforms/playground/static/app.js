// Ties the page together.

import { element, find, label, translatePage } from "./dom.js";
import { textNodes } from "./message.js";
import { Pane } from "./pane.js";
import { offerNewPlayers, renderPlayers, restorePlayers, unreadBadge } from "./players.js";
import { fetchSetup, listen, post } from "./server.js";
import { actAs, actor, applyUpdate, markRead, state } from "./state.js";

const room = new Pane(find("#room"), false);
const dms = new Pane(find("#dms"), true);
const sideBySide = matchMedia("(min-width: 800px)");
let dmsInFront = false;

function render() {
  const player = actor();
  if (!player) return;
  room.root.hidden = !sideBySide.matches && dmsInFront;
  dms.root.hidden = !sideBySide.matches && !dmsInFront;
  for (const pane of [room, dms]) {
    pane.render();
    if (!pane.root.hidden) markRead(player, pane === dms);
  }
  renderPlayers(choosePlayer);
  find("#room-tab").ariaPressed = !dmsInFront;
  find("#dms-tab").ariaPressed = dmsInFront;
  find("#dms-tab").replaceChildren(label("dms", player), unreadBadge(player));
  find("#dms h2").textContent = label("dms", player);
  find("#close-dms").checked = player.dms_closed;
  renderPeek(player);
}

let peeks = 0;

/** On a phone, the player's present secret stays in view under the room: a move needs board and rack. */
async function renderPeek(player) {
  const peek = find("#peek");
  const turn = ++peeks;
  if (peek.dataset.player !== player.id) peek.hidden = true;
  const text = sideBySide.matches ? [] : await post("secret", { player: player.id }).catch(() => []);
  if (turn !== peeks) return;
  peek.dataset.player = player.id;
  peek.hidden = !text.length;
  peek.replaceChildren(element("span", {}, ...textNodes(text)));
}

function speak({ language, labels, commands, games }) {
  state.commands = commands;
  translatePage(language, labels);
  const empty = find("#room .empty");
  for (const old of empty.querySelectorAll("button")) old.remove();
  for (const [name, title] of Object.entries(games)) {
    const onclick = () => room.composer.act("say", { text: `/${name}` });
    empty.append(element("button", { className: "button primary", onclick }, title));
  }
  for (const pane of [room, dms]) pane.forget();
}

function choosePlayer(id) {
  actAs(id);
  render();
  dms.follow();
  find("#players [aria-pressed=true]").scrollIntoView({ block: "nearest", inline: "nearest" });
}

function bringForward(pane) {
  dmsInFront = pane === dms;
  render();
  pane.follow();
}

find("#room-tab").onclick = () => bringForward(room);
find("#dms-tab").onclick = find("#peek").onclick = () => bringForward(dms);
find("#close-dms").onchange = (event) => dms.composer.act("dms", { closed: event.target.checked });
sideBySide.onchange = render;
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-close]")) target.closest("dialog").close();
});
offerNewPlayers(choosePlayer);

listen({
  onSetup(setup) {
    speak(setup);
    return restorePlayers();
  },
  async onUpdate(update) {
    find("#offline").hidden = true;
    applyUpdate(update);
    const setup = update.language !== document.documentElement.lang && (await fetchSetup());
    if (setup) speak(setup);
    render();
  },
  onLost() {
    find("#offline").hidden = false;
  },
});
