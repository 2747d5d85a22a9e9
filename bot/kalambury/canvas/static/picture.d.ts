export type Step = [kind: string, ...rest: unknown[]];

export class Picture {
  constructor(canvas: HTMLCanvasElement, kit: object);
  reset(steps?: Step[]): void;
  apply(step: Step): void;
}
