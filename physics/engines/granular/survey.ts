// Before each step, the crowd looks at every ball. The speeds of those that could reach it set the
// step, and those that are near it are listed, so that any that might touch it can join.
import type { Rectangle } from "../../collision/broad-phase.ts";
import { norm } from "../../math/functions.ts";
import { Body } from "../../model/body.ts";
import { roundingGap } from "../../model/scales.ts";
import {
  CROWDED_FALL,
  CROWDED_OVERLAP_SLOP,
  DISTANT_TRAVEL,
  LONE_TRAVEL,
  STEP_TRAVEL,
  STEP_TURN,
} from "../../model/tolerances.ts";
import type { Flights } from "../ballistic/flights.ts";
import type { IslandQueue } from "../islands/queue.ts";
import { crowdedRestingSpeed } from "../stepped/islands.ts";
import type { Fixtures } from "./fixtures.ts";
import { INVERSE_MASS, LIFT_X, LIFT_Y, VX, VY, X, Y, type Grains } from "./grains.ts";
import { FIELDS, type CrowdMemory } from "./memory.ts";

/** × a typical radius. No `reach` is longer. */
const LONGEST_REACH = 1.1;
/** × the span of a contact. Balls this far from the members' rectangle are listed. */
const LISTED_SPANS = 3;

export class Survey {
  step = NaN;
  /** A bound on a ball's speed, relative to the box, or with nothing fixed to the crowd. */
  speed = NaN;
  acceleration = NaN;
  /** No wider gap can close in the step. */
  reach = NaN;
  /** A slower approach does not bounce. */
  restingSpeed = NaN;
  /** Overlap beyond this is eased out. */
  slop = NaN;
  /** The velocity from which speeds are measured. */
  private driftX = NaN;
  private driftY = NaN;
  /** Around the centres of all that are listed. */
  private readonly around: Rectangle = { left: NaN, bottom: NaN, right: NaN, top: NaN };
  /** By slot: 1 for a member, and for a ball that is near them. */
  readonly isListed: Uint8Array;
  /** The farthest apart that the centres of a contact can be. */
  readonly span: number = NaN;
  private readonly flights: Flights;
  private readonly memory: CrowdMemory;
  private readonly grains: Grains;
  private readonly fixtures: Fixtures;
  private readonly flying = new Body(0, 1, Infinity);

  constructor(flights: Flights, memory: CrowdMemory, grains: Grains, fixtures: Fixtures) {
    this.flights = flights;
    this.memory = memory;
    this.grains = grains;
    this.fixtures = fixtures;
    this.isListed = new Uint8Array(grains.ground);
    this.span = 2 * grains.largestRadius + LONGEST_REACH * flights.scales.size;
  }

  /** Finds where every ball now is, and marks those that are to be listed. */
  locate(islands: IslandQueue): void {
    this.encloseMembers();
    this.placeOthers(islands);
    const { isListed } = this;
    const { motion, isMember, ground } = this.grains;
    for (let ball = 0; ball < ground; ball++) {
      if (motion[FIELDS * ball + INVERSE_MASS] > 0)
        isListed[ball] = isMember[ball] || +(this.outside(ball) <= 0);
    }
  }

  /**
   * Sets the step, once the strips are sorted. `owed` is the time for which the members' loads have
   * acted but are yet to give their impulse.
   */
  plan(owed: number): void {
    const { flights, grains, fixtures } = this;
    const { now, scales } = flights;
    const box = fixtures.boxAt(now);
    const supported = fixtures.shapes.length + flights.pegs.length > 0;
    const first = FIELDS * grains.members[0];
    this.driftX = supported ? (box?.vx ?? 0) : grains.motion[first + VX];
    this.driftY = supported ? (box?.vy ?? 0) : grains.motion[first + VY];

    const spin = Math.abs(box?.spin ?? 0);
    const speed = Math.max(this.greatestSpeed(owed), spin * (box?.turningRadius ?? 0));
    // With nothing to stand on, everything falls alike, and gravity presses nothing together.
    const pressing = supported ? norm(grains.gx, grains.gy) : 0;
    const { size } = scales;
    const longest = Math.min(
      (STEP_TRAVEL * size) / speed,
      STEP_TURN / spin,
      CROWDED_FALL * Math.sqrt(size / pressing),
      Math.max(1, now),
    );
    // A step that the clock can hold exactly.
    this.step = now + longest - now;
    this.speed = speed;
    this.acceleration = pressing + 2 * spin * speed;
    const travel = (speed + this.acceleration * this.step) * this.step;
    this.reach = Math.min(LONGEST_REACH * size, 2.5 * travel + size / 50);
    // Until they give it, a ball at rest is falling at half of this speed.
    const falling = 2 * this.acceleration * owed;
    this.restingSpeed = Math.max(crowdedRestingSpeed(this), falling, scales.stillSpeed);
    const { smallestRadius } = grains;
    const rounding = roundingGap(scales, smallestRadius, this.distance());
    this.slop = Math.max(rounding, CROWDED_OVERLAP_SLOP * smallestRadius);
  }

  /** After the step's impulses. A ball squeezed out from between others can outrun every speed seen before. */
  safeStep(): number {
    const { motion, members, count } = this.grains;
    let fastest = 0;
    for (let k = 0; k < count; k++) {
      const vx = motion[FIELDS * members[k] + VX] - this.driftX;
      const vy = motion[FIELDS * members[k] + VY] - this.driftY;
      if (vx * vx + vy * vy > fastest) fastest = vx * vx + vy * vy;
    }
    return Math.min(this.step, this.reach / 2 / Math.sqrt(fastest));
  }

  /** A bound on the members' distance from the origin. */
  distance(): number {
    const { left, bottom, right, top } = this.around;
    return Math.max(-left, right) + Math.max(-bottom, top);
  }

  /** Whether the ball is listed, and so is every one that could touch it. */
  surrounds(ball: number): boolean {
    return this.outside(ball) <= -this.span;
  }

  /** How far the ball is outside `around`, along x or y. Inside, it is negative. */
  private outside(ball: number): number {
    const { left, bottom, right, top } = this.around;
    const x = this.grains.place[FIELDS * ball + X];
    const y = this.grains.place[FIELDS * ball + Y];
    return Math.max(left - x, x - right, bottom - y, y - top);
  }

  private encloseMembers(): void {
    const { place, members, count } = this.grains;
    let left = Infinity;
    let bottom = Infinity;
    let right = -Infinity;
    let top = -Infinity;
    for (let k = 0; k < count; k++) {
      const x = place[FIELDS * members[k] + X];
      const y = place[FIELDS * members[k] + Y];
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < bottom) bottom = y;
      if (y > top) top = y;
    }
    const { around } = this;
    const padding = LISTED_SPANS * this.span;
    around.left = left - padding;
    around.bottom = bottom - padding;
    around.right = right + padding;
    around.top = top + padding;
  }

  private placeOthers(islands: IslandQueue): void {
    const { flights, grains, flying } = this;
    const { now } = flights;
    for (let ball = 0; ball < grains.ground; ball++) {
      if (!flights.isFree(ball)) continue;
      flights.place(ball, flying, now);
      grains.read(ball, flying);
    }
    for (const island of islands.unordered()) {
      island.pose(now);
      for (const { body } of island.bodySet.movableParts)
        grains.read(flights.slotOf(body.id), body);
    }
  }

  /** A ball that is not a member counts for less if it has room, since it may go farther in a step. */
  private greatestSpeed(owed: number): number {
    const { driftX, driftY } = this;
    const { motion, place, isMember, ground } = this.grains;
    const travel = STEP_TRAVEL * this.flights.scales.size;
    let fastest = 0;
    for (let ball = 0; ball < ground; ball++) {
      const at = FIELDS * ball;
      if (motion[at + INVERSE_MASS] === 0) continue;
      const vx = motion[at + VX] + place[at + LIFT_X] * owed - driftX;
      const vy = motion[at + VY] + place[at + LIFT_Y] * owed - driftY;
      const squared = vx * vx + vy * vy;
      if (squared <= fastest) continue;
      const share = isMember[ball] === 1 ? 1 : travel / (travel + this.spareTravel(ball));
      if (squared * share * share > fastest) fastest = squared * share * share;
    }
    return Math.sqrt(fastest);
  }

  /** How much farther than a member a ball may go, for being far from them all or from any that is listed. */
  private spareTravel(ball: number): number {
    const { span } = this;
    const outside = this.outside(ball);
    const nearest =
      outside > 2 * span ? 2 * span : this.memory.kernel.distanceToNearest(ball, 2 * span);
    return Math.max(0, DISTANT_TRAVEL * outside, LONE_TRAVEL * (nearest - span));
  }
}
