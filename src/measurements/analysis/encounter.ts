import type { Vector } from "../../../physics/setup.ts";
import { accelerationOf, positionAt, velocityAt, type Curve } from "./curve.ts";
import { angleBetween, dot, minus, unit } from "./vectors.ts";
import type { CoordinateFit, Windows } from "./window-fit.ts";

/** In degrees. Below this a hit counts as head-on, and the marks need not be the centres. */
const HEAD_ON = 6;
/** In degrees. A line between the marks that is further from the impulse is no line of centres. */
const MOST_ASKEW = 25;
/** In degrees. An impulse nearer the vertical than this shows no friction. */
const LEAST_GRIP = 1;

export interface BodyAtImpact {
  position: Vector;
  before: Vector;
  after: Vector;
  /** Of the flight before. */
  acceleration: Vector;
}

/** The fitted motions, carried on to the instant at which they meet. */
export interface Encounter {
  t: number;
  /** How far apart the curves before and after still are then, in metres. */
  jump: number;
  bodies: BodyAtImpact[];
  /** The first body's velocity against the second's, or against the ground. */
  approach: Vector;
  departure: Vector;
}

function meetingTime(fits: CoordinateFit[], { before, after }: Windows): number {
  const reach = Math.min(before[1] - before[0], after[1] - after[0]) / 2;
  let t = (before[1] + after[0]) / 2;
  // Gauss–Newton on the distance between the curves; one step is exact for lines.
  for (let step = 0; step < 8; step++) {
    let [slope, steepness] = [0, 0];
    for (const { curves } of fits) {
      const rate = velocityAt(curves[1], t) - velocityAt(curves[0], t);
      slope += rate * (positionAt(curves[1], t) - positionAt(curves[0], t));
      steepness += rate * rate;
    }
    if (steepness > 0) t -= slope / steepness;
    t = Math.max(before[1] - reach, Math.min(after[0] + reach, t));
  }
  return t;
}

export function encounterOf(fits: CoordinateFit[], windows: Windows): Encounter {
  const t = meetingTime(fits, windows);
  const bodies = [...new Set(fits.map(({ body }) => body))].map((body): BodyAtImpact => {
    const vector = (read: (curves: Curve[]) => number): Vector => {
      const result: [number, number] = [0, 0];
      for (const fit of fits) if (fit.body === body) result[fit.axis] = read(fit.curves);
      return result;
    };
    return {
      position: vector(([before]) => positionAt(before, t)),
      before: vector(([before]) => velocityAt(before, t)),
      after: vector(([, after]) => velocityAt(after, t)),
      acceleration: vector(([before]) => accelerationOf(before)),
    };
  });
  const relative = (side: "before" | "after") =>
    minus(bodies[0][side], bodies[1]?.[side] ?? [0, 0]);
  const jumps = fits.map(({ curves }) => positionAt(curves[1], t) - positionAt(curves[0], t));
  const jump = Math.hypot(...jumps);
  return { t, jump, bodies, approach: relative("before"), departure: relative("after") };
}

export type NormalRule = "line of centres" | "level floor" | "change of velocity";

export function isOblique({ approach, departure }: Encounter): boolean {
  return 180 - angleBetween(approach, minus(departure, approach)) > HEAD_ON;
}

/** The measured y axis or its reverse, whichever the body falls away from. */
const upwardsFor = ({ bodies }: Encounter): Vector => [0, -Math.sign(bodies[0].acceleration[1])];

/** A ball that falls along y, comes back up, and loses some of its speed along x. */
function gripsFloor(encounter: Encounter): boolean {
  const [{ before, after, acceleration }] = encounter.bodies;
  const tilt = angleBetween(minus(after, before), upwardsFor(encounter));
  const kept = after[0] / before[0];
  const falls = Math.abs(acceleration[1]) > 0;
  const level = angleBetween(minus([0, 0], acceleration), upwardsFor(encounter)) < HEAD_ON;
  return falls && level && tilt > LEAST_GRIP && tilt < MOST_ASKEW && kept > 0 && kept < 1;
}

/** Friction turns the impulse, so the line of centres or the floor is taken where it is known. */
export function normalRule(encounter: Encounter): NormalRule {
  const { bodies, approach, departure } = encounter;
  if (bodies.length < 2) return gripsFloor(encounter) ? "level floor" : "change of velocity";
  const change = minus(departure, approach);
  const askew = angleBetween(minus(bodies[0].position, bodies[1].position), change) > MOST_ASKEW;
  return isOblique(encounter) && !askew ? "line of centres" : "change of velocity";
}

/** The unit normal, towards the first body. */
export function normalOf(encounter: Encounter, rule: NormalRule): Vector {
  const { bodies, approach, departure } = encounter;
  if (rule === "level floor") return [0, Math.sign(departure[1] - approach[1])];
  if (rule === "change of velocity") return unit(minus(departure, approach));
  return unit(minus(bodies[0].position, bodies[1].position));
}

export function restitutionOf(encounter: Encounter, rule: NormalRule): number {
  const normal = normalOf(encounter, rule);
  return -dot(encounter.departure, normal) / dot(encounter.approach, normal) + 0;
}
