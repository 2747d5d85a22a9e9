import type { Journal } from "./journal.js";
import type { Picture } from "./picture.js";

export class Hand {
  constructor(kit: object, picture: Picture, journal: Journal);
  set enabled(enabled: boolean);
  interrupt(): void;
}
