// Ties the page together.

import { element, find, label, translatePage } from "./dom.js";
import { textNodes } from "./message.js";
import { Pane } from "./pane.js";
import { offerNewPlayers, renderPlayers, restorePlayers, unreadBadge } from "./players.js";
import { listen } from "./server.js";
import { actAs, actor, applyUpdate, markRead, state, visibleTo } from "./state.js";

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

/** On a phone, the latest DM stays in view under the room: a move needs board and rack. */
function renderPeek(player) {
  const latest = visibleTo(player, true).findLast((entry) => !entry.author);
  find("#peek").hidden = !latest || sideBySide.matches;
  find("#peek").replaceChildren(element("span", {}, ...textNodes(latest?.text ?? [])));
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
  if (target.matches("[data-say]")) room.composer.act("say", { text: target.dataset.say });
});
offerNewPlayers(choosePlayer);

listen({
  onSetup({ language, labels, commands }) {
    state.commands = commands;
    translatePage(language, labels);
    return restorePlayers();
  },
  onUpdate(update) {
    find("#offline").hidden = true;
    applyUpdate(update);
    render();
  },
  onLost() {
    find("#offline").hidden = false;
  },
});
