// The sound and the vibration that say "your turn".

import { remembered } from "./dom.js";

/** @type {AudioContext | null} */
let audio = null;

// Browsers let a page make a sound only once it has been touched.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    if (!alertsAreOn()) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  });
}

export function alertsAreOn() {
  return remembered.get("alerts") !== "off";
}

export function chime() {
  if (!audio || !alertsAreOn()) return;
  navigator.vibrate?.([90, 60, 90]);
  for (const [index, hertz] of [660, 880].entries()) {
    const at = audio.currentTime + 0.14 * index;
    const tone = new OscillatorNode(audio, { frequency: hertz });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.18, at).exponentialRampToValueAtTime(0.001, at + 0.3);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.3);
  }
}
