import type { Flights } from "./flights.ts";
import { DUE, IMPACT_TIME, NONE, PARTNER, recordOf } from "./record.ts";

/** The order of events, and a binary heap of balls in that order. */
export class EventHeap {
  size = 0;
  private readonly plans: number[];
  private readonly count: number;
  private readonly balls: Int32Array;
  /** Each ball's place in `balls`, or `NONE`. */
  private readonly places: Int32Array;

  constructor({ plans, count }: Flights) {
    this.plans = plans;
    this.count = count;
    this.balls = new Int32Array(count);
    this.places = new Int32Array(count).fill(NONE);
  }

  first(): number {
    return this.balls[0];
  }

  add(ball: number): void {
    this.sift(ball, this.size++);
  }

  /** False if the ball was not here. */
  remove(ball: number): boolean {
    const place = this.places[ball];
    if (place === NONE) return false;
    this.places[ball] = NONE;
    const last = this.balls[--this.size];
    if (last !== ball) this.sift(last, place);
    return true;
  }

  clear(): void {
    while (this.size > 0) this.places[this.balls[--this.size]] = NONE;
  }

  precedes(a: number, b: number): boolean {
    const first = this.plans[recordOf(a) + DUE];
    const second = this.plans[recordOf(b) + DUE];
    return first < second || (first === second && this.rank(a) < this.rank(b));
  }

  /** Orders the events of one instant: exits first, then impacts by their pair, whoever holds it. */
  private rank(ball: number): number {
    const at = recordOf(ball);
    if (this.plans[at + DUE] < this.plans[at + IMPACT_TIME]) return -1;
    const partner = this.plans[at + PARTNER];
    return (Math.min(ball, partner) + 4) * this.count + Math.max(ball, partner);
  }

  /** Puts the ball in the free place, and moves it up or down to where it belongs. */
  private sift(ball: number, place: number): void {
    const { balls, places, size } = this;
    while (place > 0 && this.precedes(ball, balls[(place - 1) >> 1])) {
      balls[place] = balls[(place - 1) >> 1];
      places[balls[place]] = place;
      place = (place - 1) >> 1;
    }
    for (let child = 2 * place + 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && this.precedes(balls[child + 1], balls[child])) child++;
      if (!this.precedes(balls[child], ball)) break;
      balls[place] = balls[child];
      places[balls[place]] = place;
      place = child;
    }
    balls[place] = ball;
    places[ball] = place;
  }
}
