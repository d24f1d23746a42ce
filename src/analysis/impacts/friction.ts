// One impact with friction, in closed form. The slip is followed as the normal impulse grows.
import type { Motion } from "../../scene/kinds/index.ts";
import {
  armOf,
  type ImpactBody,
  type Impulse,
  mobilityOf,
  normalSpeed,
  tangentArmOf,
  tangentSpeed,
} from "./bodies.ts";

export interface Surfaces {
  restitution: number;
  friction: number;
  grip: number;
}

/**
 * A normal impulse J and a tangential one F change the separating speed u by A J + B F, and the
 * slip w by B J + C F.
 */
export function contactOf(impulse: Impulse, [first, second]: [Motion, Motion]) {
  const { a, b } = impulse;
  const both = (of: (body: ImpactBody) => number) => of(a) + of(b);
  return {
    u: normalSpeed(impulse, a, first) - normalSpeed(impulse, b, second),
    w: tangentSpeed(impulse, a, first) - tangentSpeed(impulse, b, second),
    A: mobilityOf(impulse),
    B: both((body) => (armOf(impulse, body) * tangentArmOf(impulse, body)) / body.inertia),
    C: both((body) => 1 / body.mass + tangentArmOf(impulse, body) ** 2 / body.inertia),
  };
}

/** Restitution is Stronge's: the normal force gives back e² of the work that it took. */
export function followSlip(contact: ReturnType<typeof contactOf>, surfaces: Surfaces) {
  const { u, w, A, B, C } = contact;
  const { restitution: e, friction, grip } = surfaces;
  // The ratio of F to J while the first slip lasts, and after it.
  const first = -friction * (Math.sign(w) || Math.sign(B));
  const holds = Math.abs(B) <= friction * C;
  const second = holds ? -B / C : -friction * Math.sign(B);
  const [slope, laterSlope] = [A + first * B, A + second * B];
  const toStop = w === 0 ? 0 : (-(1 + grip) * w) / (B + first * C);
  const whole = (-(1 + e) * u) / slope;
  const common = { first, second, slope, laterSlope, toStop };
  if (!(toStop >= 0) || (slope > 0 && whole <= toStop)) {
    const rest = { atStop: NaN, leaving: -e * u, normal: whole, tangential: first * whole };
    return { ...common, course: "skids" as const, ...rest };
  }
  const atStop = u + slope * toStop;
  // The work in a stage is the change in u² over twice its slope.
  const squared =
    atStop < 0
      ? e * e * (atStop ** 2 - laterSlope * (u + atStop) * toStop)
      : atStop ** 2 + (laterSlope / slope) * (e * e * u * u - atStop ** 2);
  const leaving = Math.sqrt(squared);
  const normal = toStop + (leaving - atStop) / laterSlope;
  const tangential = first * toStop + second * (normal - toStop);
  const course = holds ? ("grips" as const) : ("reverses" as const);
  return { ...common, course, atStop, leaving, normal, tangential };
}
