// A crowd of grains (see `isGranular`) needs no object for a ball or a contact, so it is kept in flat arrays.
import type { Body } from "../../model/body.ts";
import type { Ledger } from "../../model/ledger.ts";
import { movableRange } from "../../model/setup.ts";
import { ballX, ballY } from "../../model/world.ts";
import type { Flights } from "../ballistic/flights.ts";
import { FIELDS, type CrowdMemory } from "./memory.ts";

// In `motion`.
export const VX = 0;
export const VY = 1;
export const INVERSE_MASS = 2;
export const RADIUS = 3;

// In `place`. The lift is the acceleration that the ball's loads give it.
export const X = 0;
export const Y = 1;
export const LIFT_X = 2;
export const LIFT_Y = 3;

/**
 * The balls by slot, at the start of the crowd's step. Each member is given all of the step's
 * impulses then, and flies freely to its end. Other balls are written here at each step, and pegs once.
 */
export class Grains {
  /** A slot past the last ball's, which stands for whatever is fixed. */
  readonly ground: number;
  count = 0;
  readonly smallestRadius: number = NaN;
  readonly largestRadius: number = NaN;
  readonly gx: number = NaN;
  readonly gy: number = NaN;
  private readonly memory: CrowdMemory;

  constructor({ ballCount, ids, setup, gx, gy }: Flights, memory: CrowdMemory) {
    this.memory = memory;
    this.ground = ballCount;
    for (let ball = 0; ball < ballCount; ball++) {
      const [mass, radius] = [setup.masses[ids[ball]], setup.radii[ids[ball]]];
      this.motion[FIELDS * ball + INVERSE_MASS] = 1 / mass;
      this.motion[FIELDS * ball + RADIUS] = radius;
      this.place[FIELDS * ball + X] = ballX(setup.start, ids[ball]);
      this.place[FIELDS * ball + Y] = ballY(setup.start, ids[ball]);
    }
    [this.smallestRadius, this.largestRadius] = movableRange(setup, setup.radii);
    this.gx = gx;
    this.gy = gy;
  }

  get motion(): Float64Array {
    return this.memory.arrays.motion;
  }

  get place(): Float64Array {
    return this.memory.arrays.place;
  }

  get isMember(): Uint8Array {
    return this.memory.arrays.isMember;
  }

  /** The first `count` are the members. */
  get members(): Int32Array {
    return this.memory.arrays.members;
  }

  /** Whether a contact's side is a ball that can move. */
  canMove(side: number): boolean {
    return side < this.ground && this.motion[FIELDS * side + INVERSE_MASS] > 0;
  }

  add(ball: number): void {
    this.isMember[ball] = 1;
    this.members[this.count++] = ball;
  }

  /** Makes the members those of these balls that are marked as such, in this order. */
  relist(balls: Int32Array): void {
    const { isMember, members } = this;
    let count = 0;
    for (let k = 0; k < balls.length; k++) {
      const ball = balls[k];
      members[count] = ball;
      count += isMember[ball];
    }
    this.count = count;
  }

  read(ball: number, { x, y, vx, vy }: Body): void {
    const { motion, place } = this;
    const at = FIELDS * ball;
    place[at + X] = x;
    place[at + Y] = y;
    place[at + LIFT_X] = place[at + LIFT_Y] = 0;
    motion[at + VX] = vx;
    motion[at + VY] = vy;
  }

  write(ball: number, body: Body): void {
    const at = FIELDS * ball;
    body.x = this.place[at + X];
    body.y = this.place[at + Y];
    body.vx = this.motion[at + VX];
    body.vy = this.motion[at + VY];
  }

  /** Books what gravity gives the members in a flight this long. Along a parabola, g × g drops out. */
  bookFall(flown: number, { gravity }: Ledger): void {
    const { motion, place, members, count, gx, gy } = this;
    let [mass, momentX, momentY] = [0, 0, 0];
    for (let k = 0; k < count; k++) {
      const at = FIELDS * members[k];
      const own = 1 / motion[at + INVERSE_MASS];
      mass += own;
      momentX += own * (place[at + X] + motion[at + VX] * flown * 0.5);
      momentY += own * (place[at + Y] + motion[at + VY] * flown * 0.5);
    }
    gravity.x += mass * gx * flown;
    gravity.y += mass * gy * flown;
    gravity.angular += (momentX * gy - momentY * gx) * flown;
  }

  fly(flown: number): void {
    const { motion, place, members, count } = this;
    const dvx = this.gx * flown;
    const dvy = this.gy * flown;
    for (let k = 0; k < count; k++) {
      const at = FIELDS * members[k];
      place[at + X] += (motion[at + VX] + dvx * 0.5) * flown;
      place[at + Y] += (motion[at + VY] + dvy * 0.5) * flown;
      motion[at + VX] += dvx;
      motion[at + VY] += dvy;
    }
  }
}
