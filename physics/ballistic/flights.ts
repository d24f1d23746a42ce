import type { Setup } from "../setup.ts";
import { BALL_STRIDE, type World } from "../world.ts";

/** A ball's record, one cache line long: its state at `SINCE`, the time of its own last impact. */
export const RECORD = 8;
export const X = 0;
export const Y = 1;
export const VX = 2;
export const VY = 3;
export const SINCE = 4;
export const RADIUS = 5;
export const INVERSE_MASS = 6;
/** Counts the ball's impacts, so that a prediction made before the latest one is seen as stale. */
export const VERSION = 7;

/** Below this many balls the records fit in cache in any order. */
const CACHE_BALLS = 4096;

/**
 * Every ball's free flight. Only an impact rewrites a record, so neither looking at the run nor the
 * broad phase can change a bit of it. The engine knows a ball by its slot; `ids` gives its number.
 */
export class Flights {
  readonly count: number;
  readonly records: Float64Array;
  readonly ids: Int32Array;
  readonly gx: number;
  readonly gy: number;
  readonly falling: boolean;
  /** The time of the event in hand. Hot methods read it here, since a passed number gets boxed. */
  now = 0;

  constructor(setup: Setup, records: Float64Array, ids: Int32Array, now: number) {
    this.count = ids.length;
    this.records = records;
    this.ids = ids;
    [this.gx, this.gy] = setup.gravity;
    this.falling = this.gx !== 0 || this.gy !== 0;
    this.now = now;
  }

  static fromWorld(setup: Setup, { balls }: World, time: number): Flights {
    const ids = slotOrder(balls);
    const records = new Float64Array(RECORD * ids.length);
    ids.forEach((id, slot) => {
      for (let k = 0; k < BALL_STRIDE; k++)
        records[RECORD * slot + k] = balls[BALL_STRIDE * id + k];
      records[RECORD * slot + SINCE] = time;
      records[RECORD * slot + RADIUS] = setup.radii[id];
      records[RECORD * slot + INVERSE_MASS] = 1 / setup.masses[id];
    });
    return new Flights(setup, records, ids, time);
  }

  /** The ball's x (axis 0) or y (axis 1) at time t. */
  position(ball: number, axis: number, t: number): number {
    const at = RECORD * ball + axis;
    const flown = t - this.records[RECORD * ball + SINCE];
    const gravity = axis === 0 ? this.gx : this.gy;
    return this.records[at + X] + (this.records[at + VX] + (gravity * flown) / 2) * flown;
  }

  velocity(ball: number, axis: number, t: number): number {
    const flown = t - this.records[RECORD * ball + SINCE];
    return this.records[RECORD * ball + axis + VX] + (axis === 0 ? this.gx : this.gy) * flown;
  }

  /** ∫ r × m g dt over the ball's present flight, up to t. Along a parabola, g × g drops out. */
  gravityTorque(ball: number, t: number): number {
    const { records, gx, gy } = this;
    const at = RECORD * ball;
    const flown = t - records[at + SINCE];
    const x = records[at + X] + (records[at + VX] * flown) / 2;
    const y = records[at + Y] + (records[at + VY] * flown) / 2;
    return ((x * gy - y * gx) * flown) / records[at + INVERSE_MASS];
  }

  readPositions(t: number, into: Float64Array): void {
    const { records, ids, gx, gy, count } = this;
    for (let ball = 0; ball < count; ball++) {
      const at = RECORD * ball;
      const flown = t - records[at + SINCE];
      const to = 2 * ids[ball];
      into[to] = records[at + X] + (records[at + VX] + (gx * flown) / 2) * flown;
      into[to + 1] = records[at + Y] + (records[at + VY] + (gy * flown) / 2) * flown;
    }
  }

  readBalls(t: number, into: Float64Array): void {
    for (let ball = 0; ball < this.count; ball++) {
      const to = BALL_STRIDE * this.ids[ball];
      into[to] = this.position(ball, 0, t);
      into[to + 1] = this.position(ball, 1, t);
      into[to + 2] = this.velocity(ball, 0, t);
      into[to + 3] = this.velocity(ball, 1, t);
    }
  }
}

/** Many balls are stored band by band, so that neighbours in space are neighbours in memory. */
function slotOrder(balls: Float64Array): Int32Array {
  const count = balls.length / BALL_STRIDE;
  const ids = Int32Array.from({ length: count }, (_, id) => id);
  if (count <= CACHE_BALLS) return ids;
  const byAxis = (axis: number) => (i: number, j: number) =>
    balls[BALL_STRIDE * i + axis] - balls[BALL_STRIDE * j + axis] || i - j;
  ids.sort(byAxis(1));
  const band = 4 * Math.ceil(Math.sqrt(count));
  for (let from = 0; from < count; from += band) ids.subarray(from, from + band).sort(byAxis(0));
  return ids;
}
