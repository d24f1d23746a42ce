// When a pair first touches within a step.
import { SEARCH_STEPS, timeToClose } from "../math/functions.ts";
import { add3, cross3, dot3, sub3, type Vec3 } from "../math/space.ts";
import { type Body, distance, type Motion } from "./body.ts";
import { type Contact, follow, rateOf } from "./contact.ts";
import type { Flight } from "./flight.ts";
import { normalLeverage, normalRate, type Pair, roughGap, separationOf } from "./separation.ts";
import { GRAZE } from "./tolerances.ts";

/** A gap at one time, and for how long after that it is sure to be no more than a graze. */
interface Look {
  gap: number;
  rate: number;
  clear: number;
}

/** A pair during one step. */
export class Approach {
  private readonly pair: Pair;
  private readonly a: Flight;
  private readonly b: Flight;
  private readonly graze: number;
  private readonly tolerance: number;
  /** A bound on how fast the rate of a gap can fall. */
  private readonly bending: number;

  constructor(pair: Pair, flights: Flight[], step: number, tolerance: number) {
    const [a, b] = [flights[pair.a.slot], flights[pair.b.slot]];
    this.pair = pair;
    this.a = a;
    this.b = b;
    this.graze = Math.max(GRAZE * pair.size, 4 * tolerance);
    this.tolerance = tolerance;

    // A gap is n · d, so its second derivative is n · d̈ + 2 ṅ · ḋ + n̈ · d.
    const acceleration = accelerationBetween(a, b);
    const reachB = pair.wall < 0 ? pair.b.reach : 0;
    const speed = distance(a.origin.velocity, b.origin.velocity) + acceleration * step;
    const apart = distance(a.origin.centre, b.origin.centre) + speed * step + pair.a.reach + reachB;
    const ofPoints = speed + a.turning * pair.a.reach + b.turning * reachB;
    const turnsWithA = pair.wall < 0 ? 1 : 0;
    this.bending =
      acceleration +
      a.whirling * pair.a.reach +
      b.whirling * reachB +
      2 * (b.turning + turnsWithA * a.turning) * ofPoints +
      (b.whirling + turnsWithA * a.whirling) * apart;
  }

  /** When the bodies meet, or `limit`. Null if they touch at the start and are not parting. */
  ofBodies(limit: number): number | null {
    const first = this.lookAtBodies(0, limit);
    if (first.gap <= 2 * this.tolerance && first.rate <= 0) return null;
    return this.search(first, (t) => this.lookAtBodies(t, limit - t), limit);
  }

  /** When one contact closes, or `limit`: for a pair whose other contacts last. */
  ofContact(contact: Contact, start: Motion[], limit: number): number {
    const look = (gap: number, rate: number): Look => {
      return { gap, rate, clear: timeToClose(Math.max(gap, 0) + this.graze, rate, -this.bending) };
    };
    const lookAt = (t: number) => {
      const { gap, rate } = follow(this.pair, contact, start, t, this.a.at(t), this.b.at(t));
      return look(gap, rate);
    };
    return this.search(look(contact.gap, rateOf(contact, start)), lookAt, limit);
  }

  /** Advances as far as the gap is sure to stay open, so it steps over no impact. */
  private search(first: Look, lookAt: (t: number) => Look, limit: number): number {
    // Bodies that start in an overlap meet when they are back at it.
    const level = Math.min(0, first.gap);
    let [t, look] = [0, first];
    while (look.clear > 0 && t + look.clear < limit) {
      const before = t;
      t += look.clear;
      look = lookAt(t);
      if (look.gap < level - this.tolerance) return this.refine(lookAt, level, before, t, look);
      if (t === before) break;
    }
    return limit;
  }

  /** Newton's method, kept between a time when the gap is open and one when it has closed. */
  private refine(
    lookAt: (t: number) => Look,
    level: number,
    open: number,
    shut: number,
    look: Look,
  ) {
    let t = shut;
    for (let search = 0; search < SEARCH_STEPS; search++) {
      const newton = t - (look.gap - level) / look.rate;
      t = look.rate < 0 && newton > open && newton < shut ? newton : (open + shut) / 2;
      if (t === open || t === shut) break;
      look = lookAt(t);
      if (Math.abs(look.gap - level) <= this.tolerance && look.rate < 0) return t;
      if (look.gap < level - this.tolerance) shut = t;
      else open = t;
    }
    return shut;
  }

  /**
   * The gap across the separating plane is n · d − Σ h |n · e|, over each block's half-sides h and
   * axes e. Each choice of signs is one pair of corners, and the one that closes first is sought.
   */
  private lookAtBodies(t: number, rest: number): Look {
    const { pair } = this;
    const [ma, mb] = [this.a.at(t), this.b.at(t)];
    const separation = separationOf(pair, ma, mb);
    const { gap, normal } = separation;
    const turning = normalRate(pair, separation, ma, mb);
    const velocity = sub3(pair.a.stateOf(ma).velocity, pair.b.stateOf(mb).velocity);
    const ofMiddles = dot3(turning, sub3(ma.position, mb.position)) + dot3(normal, velocity);
    const terms: number[] = [];
    addTerms(terms, pair.a, ma, normal, turning);
    if (pair.wall < 0) addTerms(terms, pair.b, mb, normal, turning);

    /** The present gap and rate of the corners that are nearest after this time. */
    const cornersAfter = (time: number) => {
      let [wider, rate] = [0, ofMiddles];
      for (let k = 0; k < terms.length; k += 2) {
        const sign = Math.sign(terms[k] + terms[k + 1] * time || terms[k + 1]);
        wider += Math.abs(terms[k]) - sign * terms[k];
        rate -= sign * terms[k + 1];
      }
      return { open: Math.max(gap, 0) + wider + this.graze, rate };
    };
    const bending = this.bending * normalLeverage(separation, ma, mb);
    let clear = 2 * rest;
    for (let pass = 0; pass <= terms.length / 2; pass++) {
      const { open, rate } = cornersAfter(clear);
      const sooner = timeToClose(open, rate, -bending);
      if (!(sooner < clear)) break;
      clear = sooner;
    }
    return { gap, rate: cornersAfter(0).rate, clear };
  }
}

/** Adds h n · e and its rate, for each axis of a block. */
function addTerms(terms: number[], body: Body, motion: Motion, normal: Vec3, turning: Vec3): void {
  if (body.kind === "ball") return;
  const rate = add3(turning, cross3(normal, motion.spin));
  for (let k = 0; k < 3; k++) {
    const [half, axis] = [body.halves[k], motion.axes[k]];
    terms.push(half * dot3(axis, normal), half * dot3(axis, rate));
  }
}

function accelerationBetween(a: Flight, b: Flight): number {
  return distance(a.acceleration, b.acceleration) + a.unsteady + b.unsteady;
}

/** Whether the spheres around a pair's bodies could meet within the step. */
export function mayMeet(pair: Pair, flights: Flight[], step: number): boolean {
  const a = flights[pair.a.slot];
  const b = flights[pair.b.slot];
  const speed = distance(a.origin.velocity, b.origin.velocity);
  const travel = (speed + (accelerationBetween(a, b) * step) / 2) * step;
  const swept = pair.wall < 0 ? 0 : b.turning * step * pair.b.reach;
  return roughGap(pair, a.origin, b.origin) <= travel + swept;
}
