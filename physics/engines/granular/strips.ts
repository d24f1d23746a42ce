import type { Rectangle } from "../../collision/broad-phase.ts";
import { createNumbers } from "../../math/numbers.ts";
import { FIELDS, RADIUS, X, Y, type Grains } from "./grains.ts";
import type { Pairs } from "./pairs.ts";
import type { Survey } from "./survey.ts";

/** With more balls than this to insert, it is quicker to sort them all afresh. */
const MOST_INSERTED = 200;

/**
 * The crowd's broad phase: balls in upright strips, sorted by strip, then by height, then by slot.
 * That order owes nothing to earlier steps, but it changes so little that it is quickly restored.
 */
export class Strips {
  count = 0;
  /** In that order: each ball, its strip and its height. */
  readonly balls: Int32Array;
  private readonly strips: number[];
  private readonly heights: number[];
  private readonly isListed: Uint8Array;
  private readonly grains: Grains;
  private readonly survey: Survey;

  constructor(grains: Grains, survey: Survey) {
    this.grains = grains;
    this.survey = survey;
    this.balls = new Int32Array(grains.ground);
    this.strips = createNumbers(grains.ground);
    this.heights = createNumbers(grains.ground);
    this.isListed = new Uint8Array(grains.ground);
  }

  list(): Int32Array {
    return this.balls.subarray(0, this.count);
  }

  /** Lists the balls that the survey has marked, where they now are. */
  update(): void {
    const wanted = this.survey.isListed;
    const { balls, isListed, strips, heights } = this;
    let count = 0;
    for (let k = 0; k < this.count; k++) {
      const ball = balls[k];
      balls[count] = ball;
      count += isListed[ball] = wanted[ball];
    }
    const kept = count;
    for (let ball = 0; ball < wanted.length; ball++) {
      if (wanted[ball] === isListed[ball]) continue;
      isListed[ball] = 1;
      balls[count++] = ball;
    }
    this.count = count;
    const { place } = this.grains;
    if (count - kept > MOST_INSERTED) {
      const across = (ball: number) => this.stripOf(place[FIELDS * ball + X]);
      const up = (ball: number) => place[FIELDS * ball + Y];
      this.list().sort((one, other) => across(one) - across(other) || up(one) - up(other));
    }

    for (let k = 0; k < count; k++) {
      const ball = balls[k];
      const strip = this.stripOf(place[FIELDS * ball + X]);
      const height = place[FIELDS * ball + Y];
      let to = k;
      for (; to > 0 && strips[to - 1] >= strip; to--) {
        const below = heights[to - 1];
        const isAfter = below < height || (below === height && balls[to - 1] < ball);
        if (isAfter && strips[to - 1] === strip) break;
        balls[to] = balls[to - 1];
        strips[to] = strips[to - 1];
        heights[to] = below;
      }
      balls[to] = ball;
      strips[to] = strip;
      heights[to] = height;
    }
  }

  /** Lists each pair whose gap is within reach. */
  findPairs(pairs: Pairs): void {
    const { reach } = this.survey;
    const { balls, strips, heights, count } = this;
    const { place, motion, largestRadius } = this.grains;
    let found = 0;
    // The first ball of the next strip that is not too low.
    let across = 0;
    for (let k = 0; k < count; k++) {
      const ball = balls[k];
      const strip = strips[k];
      const x = place[FIELDS * ball + X];
      const y = heights[k];
      const padded = motion[FIELDS * ball + RADIUS] + reach;
      const bottom = y - (2 * largestRadius + reach);
      const top = y + padded + largestRadius;
      while (across < count && strips[across] <= strip) across++;
      while (across < count && strips[across] === strip + 1 && heights[across] < bottom) across++;

      for (let side = 0; side < 2; side++) {
        const its = strip + side;
        for (let next = side === 0 ? k + 1 : across; next < count; next++) {
          if (heights[next] > top || strips[next] !== its) break;
          if (2 * found === pairs.ends.length) pairs.grow();
          const other = balls[next];
          const dx = x - place[FIELDS * other + X];
          const dy = y - heights[next];
          const farthest = padded + motion[FIELDS * other + RADIUS];
          pairs.ends[2 * found] = ball;
          pairs.ends[2 * found + 1] = other;
          found += +(dx * dx + dy * dy <= farthest * farthest);
        }
      }
    }
    pairs.count = found;
  }

  /** False if no listed ball can be in the rectangle. */
  mayHold(left: number, bottom: number, right: number, top: number): boolean {
    const { around } = this.survey;
    return (
      left <= around.right && right >= around.left && bottom <= around.top && top >= around.bottom
    );
  }

  /** Visits at least the balls whose centres are in the rectangle. */
  visitWithin({ left, bottom, right, top }: Rectangle, visit: (ball: number) => void): void {
    const { balls, strips, heights, count } = this;
    const last = this.stripOf(right);
    let k = this.firstFrom(this.stripOf(left), bottom, 0);
    while (k < count && strips[k] <= last) {
      if (heights[k] < bottom) k = this.firstFrom(strips[k], bottom, k);
      else if (heights[k] > top) k = this.firstFrom(strips[k], Infinity, k);
      else visit(balls[k++]);
    }
  }

  private stripOf(x: number): number {
    return Math.floor(x / this.survey.span);
  }

  /** The place, from `low` on, of the first ball that is not before this height in this strip. */
  private firstFrom(strip: number, height: number, low: number): number {
    const { strips, heights } = this;
    for (let high = this.count; low < high;) {
      const middle = (low + high) >> 1;
      const before =
        strips[middle] < strip || (strips[middle] === strip && heights[middle] < height);
      if (before) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
