// What the page knows. The tab remembers who is acting and what they have read.

export const state = {
  commands: [],
  players: [],
  entries: new Map(),
  tab: { run: "", acting: "", read: {}, ...JSON.parse(sessionStorage.getItem("tab")) },
};

const saveTab = () => sessionStorage.setItem("tab", JSON.stringify(state.tab));

export const playerById = (id) => state.players.find((player) => player.id === id);
export const actor = () => playerById(state.tab.acting) ?? state.players[0];

export function actAs(id) {
  state.tab.acting = id;
  saveTab();
}

export function applyUpdate({ run, oldest, players, entries }) {
  if (run !== state.tab.run) {
    state.entries.clear();
    Object.assign(state.tab, { run, read: {} });
  }
  state.players = players;
  for (const entry of entries) state.entries.set(entry.name, entry);
  for (const entry of state.entries.values()) {
    if (entry.number < oldest) state.entries.delete(entry.name);
  }
}

/** What a player sees in their DMs or in the room. */
export function visibleTo({ id }, dm) {
  return [...state.entries.values()].filter((entry) =>
    dm ? entry.dm === id : !entry.dm && [id, ""].includes(entry.only_for),
  );
}

export const pings = (entry, { id }) =>
  entry.text.some(([, style, ref]) => style === "ping" && ref === id);

// An edited DM is news, such as a new rack; an edited message in the room pings nobody again.
const stamp = (entry) => (entry.dm ? entry.revision : entry.number);
const readKey = (player, dm) => `${player.id}/${dm}`;

export function markRead(player, dm) {
  state.tab.read[readKey(player, dm)] = Math.max(0, ...visibleTo(player, dm).map(stamp));
  saveTab();
}

export function unread(player, dm) {
  const read = state.tab.read[readKey(player, dm)] ?? 0;
  return visibleTo(player, dm).filter((entry) => !entry.author && stamp(entry) > read);
}
