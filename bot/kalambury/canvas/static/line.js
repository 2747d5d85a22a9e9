// The socket to the server, made again whenever it breaks.

const CLOSE_CODE = 4000;
const FINAL = new Set(["unknown_link", "turn_ended", "elsewhere", "bad_message"]);
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
const SILENCE_MS = 8000; // the server sends something every three seconds

export class Line {
  #secret;
  #listener;
  #socket = null;
  #timer;
  #delay = FIRST_RETRY_MS;
  #wanted = false;

  /** The listener has a method for each type of message, and `lost(reason, final)`. */
  constructor(secret, listener) {
    this.#secret = secret;
    this.#listener = listener;
    const wake = () => this.#wanted && !this.#socket && this.open();
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
  }

  open() {
    this.#wanted = true;
    // A hidden page waits, so that it cannot take the drawing from the one in use.
    if (document.hidden || this.#socket) return;
    const address = new URL("../canvas/socket", location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#expectNews();
    socket.onopen = () => this.send({ type: "hello", secret: this.#secret });
    socket.onclose = ({ code, reason }) => this.#lose(code === CLOSE_CODE ? reason : "reconnect");
    socket.onmessage = ({ data }) => {
      this.#expectNews();
      const message = JSON.parse(data);
      if (message.type === "pulse") this.#delay = FIRST_RETRY_MS;
      else this.#listener[message.type](message);
    };
  }

  /** Goes on with another secret, or with "" stays closed. */
  switchTo(secret) {
    this.#drop();
    this.#secret = secret;
    this.#wanted = false;
    this.#delay = FIRST_RETRY_MS;
    if (secret) this.open();
  }

  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #expectNews() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose("reconnect"), SILENCE_MS);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #lose(reason) {
    this.#drop();
    this.#wanted = !FINAL.has(reason);
    this.#listener.lost(reason, !this.#wanted);
    if (!this.#wanted) return;
    this.#timer = setTimeout(() => this.open(), this.#delay * (1 + Math.random() / 2));
    this.#delay = Math.min(2 * this.#delay, LAST_RETRY_MS);
  }
}
