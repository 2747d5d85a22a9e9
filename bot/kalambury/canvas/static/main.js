// Joins the page's parts to the server's messages.

import { Hand } from "./hand.js";
import { Journal } from "./journal.js";
import { speak } from "./labels.js";
import { Line } from "./line.js";
import { Picture } from "./picture.js";
import { secretIn, settleIntoTelegram } from "./telegram.js";
import { byId, showTrouble, showTurn, toast } from "./view.js";

const secret = secretIn(location.hash);
let picture = null;
let journal = null; // only a drawer has this and the hand
let hand = null;
let stage = null;
let arriving = null; // the server's steps, until all of them are here
let caughtUp = false; // stays true while the connection is down, so the drawer can carry on

function updateHand() {
  if (hand) hand.enabled = caughtUp && ["waiting", "drawing", "untimed"].includes(stage);
}

function finishArriving() {
  if (arriving.steps.length < arriving.count) return;
  if (!journal) picture.reset(arriving.steps);
  else if (!journal.connect(arriving.steps)) hand.interrupt();
  arriving = null;
  caughtUp = true;
  updateHand();
  showTrouble(null);
}

const line = new Line(secret, {
  welcome({ drawer, kit }) {
    if (picture) return;
    document.body.dataset.role = drawer ? "drawer" : "watcher";
    picture = new Picture(byId("canvas"), kit);
    if (!drawer) return;
    journal = new Journal(picture, line, kit);
    hand = new Hand(kit, picture, journal);
  },

  picture({ count }) {
    byId("photo").hidden = true;
    arriving = { count, steps: [] };
    finishArriving();
  },

  photo({ url }) {
    byId("photo").hidden = !url;
    if (url) byId("photo").src = url;
  },

  steps({ steps }) {
    byId("photo").hidden = true;
    if (arriving) {
      arriving.steps.push(...steps);
      finishArriving();
    } else {
      for (const step of steps) picture.apply(step);
    }
  },

  turn(turn) {
    stage = turn.stage;
    showTurn(turn, Boolean(hand));
    updateHand();
  },

  refused({ reason, count }) {
    toast(reason);
    if (count === null) return;
    journal.forgetAfter(count);
    hand.interrupt();
  },

  lost(reason, final) {
    journal?.disconnect();
    if (final) caughtUp = false;
    updateHand();
    // The host may forget a drawer's link as soon as the turn is over.
    showTrouble(hand && reason === "unknown_link" ? "turn_ended" : reason, final);
  },
});

byId("yes").onclick = () => line.send({ type: "nod", yes: true });
byId("no").onclick = () => line.send({ type: "nod", yes: false });
byId("done").onclick = function handIn() {
  if (journal.isSent) line.send({ type: "done" });
  else setTimeout(handIn, 100);
};
byId("resume").onclick = () => line.open();
byId("guesses").onclick = ({ target }) => {
  if (target.dataset.guess) line.send({ type: "accept", guess: Number(target.dataset.guess) });
};
// The next turn's link differs only in its fragment, which alone loads no page.
addEventListener("hashchange", () => secretIn(location.hash) !== secret && location.reload());

speak(navigator.language.slice(0, 2));
settleIntoTelegram();
if (/^[!-~]{1,100}$/.test(secret)) {
  showTrouble("connecting");
  line.open();
} else {
  showTrouble("unknown_link", true);
}
