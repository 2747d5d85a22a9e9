// The drawer's steps: shown at once, sent in batches, and sent again if the server lacks them.

const SEND_MS = 33;
const STEPS_PER_SEND = 2; // keeps a backlog under the server's rate
const POINTS_PER_SEND = 80;

const isStroke = (step) => step[0] === "line" || step[0] === "more";
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export class Journal {
  #steps = [];
  #next = 0; // the step to send next
  #sealed = 0; // the server may have seen this many, so they must stay as they are
  #online = false;
  #timer = null;
  #picture;
  #line;
  #kit;

  constructor(picture, line, kit) {
    this.#picture = picture;
    this.#line = line;
    this.#kit = kit;
  }

  add(step) {
    this.#picture.apply(step);
    const last = this.#steps.length > this.#sealed ? this.#steps.at(-1) : null;
    const points = step[0] === "more" && last && isStroke(last) ? last.at(-1) : null;
    if (points && points.length + step[1].length <= this.#kit.linePoints) points.push(...step[1]);
    else this.#steps.push(step);
    if (!this.#timer) this.#send();
  }

  get isSent() {
    return this.#next === this.#steps.length;
  }

  disconnect() {
    this.#online = false;
  }

  /** Carries on from the server's steps. False if they replaced ours. */
  connect(known) {
    const ours = known.every((step, index) => same(step, this.#steps[index]));
    if (!ours) this.#replace(known);
    this.#next = known.length;
    this.#online = true;
    if (!this.#timer) this.#send();
    return ours;
  }

  forgetAfter(count) {
    this.#replace(this.#steps.slice(0, count));
  }

  #replace(steps) {
    this.#steps = steps;
    this.#next = this.#sealed = steps.length;
    this.#picture.reset(steps);
  }

  #send() {
    this.#timer = null;
    if (!this.#online || this.#next === this.#steps.length) return;
    const batch = this.#steps.slice(this.#next, this.#next + STEPS_PER_SEND);
    for (const step of batch) this.#line.send({ type: "draw", at: this.#next++, step });
    this.#sealed = Math.max(this.#sealed, this.#next);
    const points = batch.filter(isStroke).flatMap((step) => step.at(-1)).length;
    this.#timer = setTimeout(() => this.#send(), SEND_MS * Math.max(1, points / POINTS_PER_SEND));
  }
}
