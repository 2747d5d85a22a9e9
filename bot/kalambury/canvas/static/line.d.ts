export class Line {
  constructor(secret: string, listener: object);
  switchTo(secret: string): void;
}
