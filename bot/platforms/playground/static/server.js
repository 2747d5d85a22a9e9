// Requests to the bot, and the connection that brings its changes.

import { label } from "./dom.js";

const RECONNECT_MS = 1000;

async function request(path, body) {
  const response = await fetch(`/api/${path}`, { method: "POST", body }).catch(() => {
    throw new Error(label("not-sent"));
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export const post = (path, fields) => request(path, JSON.stringify(fields));

export function upload(file, fields) {
  return request(`upload?${new URLSearchParams({ ...fields, name: file.name })}`, file);
}

export const fetchSetup = () =>
  fetch("/api/setup").then((response) => response.json()).catch(() => null);

/** Stays connected for good. Each connection starts with `onSetup` and the whole history. */
export async function listen({ onSetup, onUpdate, onLost }) {
  for (;;) {
    const setup = await fetchSetup();
    if (setup) {
      await onSetup(setup);
      const socket = new WebSocket(`ws://${location.host}/api/updates`);
      socket.onmessage = (event) => onUpdate(JSON.parse(event.data));
      await new Promise((resolve) => (socket.onclose = resolve));
    }
    onLost();
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
  }
}
