// A small pad. The drawing stays after it is sent, so that the drawer can add to it.

import { find } from "./dom.js";
import { actor } from "./state.js";

const LINE_WIDTH = 9;

const dialog = find("#sketch");
const canvas = find("canvas", dialog);
const context = canvas.getContext("2d");
const control = (name) => find(`[name=${name}]`, dialog);
let strokes = [];
let drawer = "";

export function openSketch(onSend) {
  if (drawer !== actor().id) strokes = [];
  drawer = actor().id;
  control("send").onclick = () => {
    dialog.close();
    canvas.toBlob((blob) => onSend(new File([blob], "sketch.png")));
  };
  paint();
  dialog.showModal();
}

function paint() {
  Object.assign(context, { fillStyle: "white", lineWidth: LINE_WIDTH });
  context.lineCap = context.lineJoin = "round";
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const { colour, path } of strokes) {
    context.strokeStyle = colour;
    context.stroke(path);
  }
}

function position(event) {
  const scale = canvas.width / canvas.clientWidth;
  return [event.offsetX * scale, event.offsetY * scale];
}

canvas.onpointerdown = (event) => {
  if (!event.isPrimary) return;
  const [x, y] = position(event);
  const path = new Path2D(`M${x} ${y}h0.1`); // a tap leaves a dot
  strokes.push({ colour: find("input", dialog).value, path });
  canvas.setPointerCapture(event.pointerId);
  paint();
};

canvas.onpointermove = (event) => {
  if (!event.isPrimary || !canvas.hasPointerCapture(event.pointerId)) return;
  strokes.at(-1).path.lineTo(...position(event));
  paint();
};

control("undo").onclick = () => {
  strokes.pop();
  paint();
};

control("clear").onclick = () => {
  strokes = [];
  paint();
};
