import type { Line } from "./line.js";
import type { Picture, Step } from "./picture.js";

export class Journal {
  constructor(picture: Picture, line: Line, kit: object);
  connect(known: Step[]): boolean;
  disconnect(): void;
  forgetAfter(count: number): void;
}
