import type { Ledger } from "../../physics/ledger.ts";
import type { Measures } from "../../physics/measures.ts";
import type { BodyReading } from "./bodies.ts";

/** The totals at one instant, with the books that should explain how they left their start. */
export interface Reading {
  totals: Measures;
  start: Measures;
  ledger: Ledger;
}

function energyError({ totals, start, ledger }: Reading): number {
  const gained = totals.kinetic - start.kinetic + (totals.potential - start.potential);
  return gained - ledger.work + ledger.dissipated;
}

function given({ ledger }: Reading, part: "x" | "y" | "angular"): number {
  return ledger.walls[part] + ledger.gravity[part] + ledger.forces[part];
}

/** Everything that is recorded of the whole scene. A new entry can be charted at once. */
export const TOTAL_CHANNELS = {
  kinetic: ({ totals }) => totals.kinetic,
  translation: ({ totals }) => totals.kinetic - totals.rotational,
  rotation: ({ totals }) => totals.rotational,
  potential: ({ totals }) => totals.potential,
  energy: ({ totals }) => totals.kinetic + totals.potential,
  work: ({ ledger }) => ledger.work,
  dissipated: ({ ledger }) => ledger.dissipated,
  energyError,

  xMomentum: ({ totals }) => totals.px,
  xWalls: ({ ledger }) => ledger.walls.x,
  xGravity: ({ ledger }) => ledger.gravity.x,
  xForces: ({ ledger }) => ledger.forces.x,
  xError: (now) => now.totals.px - now.start.px - given(now, "x"),

  yMomentum: ({ totals }) => totals.py,
  yWalls: ({ ledger }) => ledger.walls.y,
  yGravity: ({ ledger }) => ledger.gravity.y,
  yForces: ({ ledger }) => ledger.forces.y,
  yError: (now) => now.totals.py - now.start.py - given(now, "y"),

  angularMomentum: ({ totals }) => totals.angularMomentum,
  angularWalls: ({ ledger }) => ledger.walls.angular,
  angularGravity: ({ ledger }) => ledger.gravity.angular,
  angularForces: ({ ledger }) => ledger.forces.angular,
  angularError: (now) =>
    now.totals.angularMomentum - now.start.angularMomentum - given(now, "angular"),

  wallImpulse: ({ ledger }) => ledger.wallImpulse,
  impactCount: ({ ledger }) => ledger.impactCount,
} satisfies Record<string, (reading: Reading) => number>;

/** Everything that is recorded of a tracked body. */
export const BODY_CHANNELS = {
  kinetic: (body) => body.kinetic,
  xMomentum: (body) => body.px,
  yMomentum: (body) => body.py,
  angularMomentum: (body) => body.angularMomentum,
  /** A die's position and velocity are those of its crossing. Angles are in radians. */
  x: (body) => body.x,
  y: (body) => body.y,
  angle: (body) => body.angle,
  vx: (body) => body.vx,
  vy: (body) => body.vy,
  spin: (body) => body.spin,
} satisfies Record<string, (body: BodyReading) => number>;

export type TotalChannel = keyof typeof TOTAL_CHANNELS;
export type BodyChannel = keyof typeof BODY_CHANNELS;
