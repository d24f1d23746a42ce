import { norm } from "../../math/functions.ts";
import { createNumbers } from "../../math/numbers.ts";
import { COLLAPSE_LOSSES } from "../../model/tolerances.ts";
import { X, Y, type Grains } from "./grains.ts";
import { FIELDS } from "./memory.ts";

export const HISTORY_FIELDS = 5;
/** What its recent impacts lost, as in crowding.ts, and the most that this has been since the last review. */
const LOSSES = 0;
const PEAK = 1;
/** Where it was at an earlier time, since which it has hardly moved. */
const CALM_X = 2;
const CALM_Y = 3;
const CALM_SINCE = 4;

/** The share of the losses that outlasts a step. */
const KEPT_LOSSES = 0.8;

/** What is remembered of each member, to tell at a review whether it is collapsing or at rest. */
export class History {
  readonly numbers: number[];
  private readonly grains: Grains;

  constructor(grains: Grains) {
    this.grains = grains;
    this.numbers = createNumbers(HISTORY_FIELDS * (grains.ground + 1));
  }

  begin(ball: number, now: number, collapsing: boolean): void {
    const at = HISTORY_FIELDS * ball;
    this.numbers[at + LOSSES] = collapsing ? COLLAPSE_LOSSES : 0;
    this.numbers[at + PEAK] = collapsing ? Infinity : 0;
    this.startCalm(ball, now);
  }

  addLoss(one: number, other: number, lost: number): void {
    this.numbers[HISTORY_FIELDS * one + LOSSES] += lost;
    this.numbers[HISTORY_FIELDS * other + LOSSES] += lost;
  }

  /** Ends a step. */
  fade(): void {
    const { numbers } = this;
    const { members, count } = this.grains;
    for (let k = 0; k < count; k++) {
      const at = HISTORY_FIELDS * members[k];
      const losses = numbers[at + LOSSES];
      if (losses > numbers[at + PEAK]) numbers[at + PEAK] = losses;
      numbers[at + LOSSES] = losses * KEPT_LOSSES;
    }
  }

  /** Whether it has been collapsing since this was last asked. */
  takeCollapse(ball: number): boolean {
    const peak = this.numbers[HISTORY_FIELDS * ball + PEAK];
    this.numbers[HISTORY_FIELDS * ball + PEAK] = 0;
    return peak > COLLAPSE_LOSSES;
  }

  /** For how long each review has found it within this distance of one place. */
  timeCalm(ball: number, now: number, travel: number): number {
    const { numbers } = this;
    const { place } = this.grains;
    const at = HISTORY_FIELDS * ball;
    const dx = place[FIELDS * ball + X] - numbers[at + CALM_X];
    const dy = place[FIELDS * ball + Y] - numbers[at + CALM_Y];
    if (norm(dx, dy) > travel) this.startCalm(ball, now);
    return now - numbers[at + CALM_SINCE];
  }

  private startCalm(ball: number, now: number): void {
    const at = HISTORY_FIELDS * ball;
    this.numbers[at + CALM_X] = this.grains.place[FIELDS * ball + X];
    this.numbers[at + CALM_Y] = this.grains.place[FIELDS * ball + Y];
    this.numbers[at + CALM_SINCE] = now;
  }
}
