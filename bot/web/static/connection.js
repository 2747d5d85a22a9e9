// The socket to the server, made again whenever it breaks. What was not answered is sent again.

/** @import { ChatMessage, Outcome } from "./types" */

const FAREWELL_CODE = 4000;
const WORTH_RETRYING = new Set(["reconnect", "too-fast"]);
const SHORTEST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 4000;
const SILENT_MS = 12000; // the server sends something every five seconds

/**
 * @typedef {object} ConnectionListener
 * @property {() => object} hello
 * @property {(frame: any) => void} frame
 * @property {(reason: string, final: boolean) => void} lost
 */

/**
 * @typedef {object} PendingRequest
 * @property {object} frame
 * @property {ChatMessage[] | null} messages null unless they are kept for the caller
 * @property {(outcome: Outcome<any>) => void} resolve
 */

export class ServerConnection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, PendingRequest>} */
  #pending = new Map();
  #listener;
  #timer = 0;
  #heardAt = 0;
  #pause = SHORTEST_PAUSE_MS;
  #ready = false;
  #wanted = false;

  /** @param {ConnectionListener} listener */
  constructor(listener) {
    this.#listener = listener;
    // A phone that slept has a socket that looks open, and timers that did not run.
    const wake = () => {
      const doubtful = !this.#socket || Date.now() - this.#heardAt > SILENT_MS / 2;
      if (this.#wanted && !document.hidden && doubtful) this.open();
    };
    addEventListener("online", () => this.#wanted && this.open());
    document.addEventListener("visibilitychange", wake);
  }

  open() {
    this.#drop();
    this.#wanted = true;
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#expectFrame();
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", ...this.#listener.hello() }));
    socket.onclose = ({ code, reason }) =>
      this.#lose(code === FAREWELL_CODE ? reason : "reconnect");
    socket.onmessage = ({ data }) => {
      this.#expectFrame();
      this.#receive(JSON.parse(data));
    };
  }

  /**
   * @param {object} request
   * @param {boolean} keepMessages
   * @returns {Promise<Outcome<any>>}
   */
  request(request, keepMessages) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const frame = { ...request, id };
    if (this.#ready) this.#socket?.send(JSON.stringify(frame));
    return new Promise((resolve) => {
      this.#pending.set(id, { frame, messages: keepMessages ? [] : null, resolve });
    });
  }

  /** @param {any} frame */
  #receive(frame) {
    const request = this.#pending.get(frame.id);
    if (frame.type === "done") {
      this.#pending.delete(frame.id);
      request?.resolve({ ok: frame.ok, data: frame.data, messages: request.messages ?? [] });
    } else if (frame.type === "message" && request?.messages) {
      request.messages.push(frame);
    } else if (frame.type === "pulse") {
      this.#pause = SHORTEST_PAUSE_MS;
    } else {
      if (frame.type === "state" && !this.#ready) {
        this.#ready = true;
        for (const each of this.#pending.values()) this.#socket?.send(JSON.stringify(each.frame));
      }
      this.#listener.frame(frame);
    }
  }

  #expectFrame() {
    clearTimeout(this.#timer);
    this.#heardAt = Date.now();
    this.#timer = setTimeout(() => this.#lose("reconnect"), SILENT_MS);
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#ready = false;
    if (!this.#socket) return;
    this.#socket.onopen = null;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {string} reason */
  #lose(reason) {
    this.#drop();
    this.#wanted = WORTH_RETRYING.has(reason);
    if (reason !== "reconnect") {
      // Sending them again would only close the next socket too.
      for (const each of this.#pending.values())
        each.resolve({ ok: false, data: "", messages: [] });
      this.#pending.clear();
    }
    this.#listener.lost(reason, !this.#wanted);
    if (!this.#wanted) return;
    this.#timer = setTimeout(() => this.open(), this.#pause * (1 + Math.random() / 2));
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MS);
  }
}
