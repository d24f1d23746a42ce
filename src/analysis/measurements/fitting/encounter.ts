import type { Vector } from "../../../../physics/index.ts";
import { accelerationOf, positionAt, velocityAt } from "./curve.ts";
import { minus } from "./vectors.ts";
import type { CoordinateFit, Windows } from "./window-fit.ts";

export interface BodyAtImpact {
  position: Vector;
  before: Vector;
  after: Vector;
  /** Of the flight before, where it is clear. */
  acceleration: Vector;
}

/** The fitted motions, carried on to the instant at which they meet. */
export interface Encounter {
  t: number;
  /** How far apart each coordinate's curves still are then, in metres. */
  jumps: number[];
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
    const last = t;
    if (steepness > 0) t -= slope / steepness;
    t = Math.max(before[1] - reach, Math.min(after[0] + reach, t));
    if (Math.abs(t - last) < 1e-9 * reach) break;
  }
  return t;
}

/** `lags` are how long before and after that instant the velocities are taken, in seconds. */
export function encounterOf(fits: CoordinateFit[], windows: Windows, lags = [0, 0]): Encounter {
  const t = meetingTime(fits, windows);
  const bodies = [...new Set(fits.map(({ body }) => body))].map((body): BodyAtImpact => {
    const vector = (read: (fit: CoordinateFit) => number): Vector => {
      const result: [number, number] = [0, 0];
      for (const fit of fits) if (fit.body === body) result[fit.axis] = read(fit);
      return result;
    };
    return {
      position: vector(({ curves }) => positionAt(curves[0], t)),
      before: vector(({ curves }) => velocityAt(curves[0], t - lags[0])),
      after: vector(({ curves }) => velocityAt(curves[1], t + lags[1])),
      acceleration: vector(({ curves, bent }) => (bent ? accelerationOf(curves[0]) : 0)),
    };
  });
  const relative = (side: "before" | "after") =>
    minus(bodies[0][side], bodies[1]?.[side] ?? [0, 0]);
  const jumps = fits.map(({ curves }) => positionAt(curves[1], t) - positionAt(curves[0], t));
  return { t, jumps, bodies, approach: relative("before"), departure: relative("after") };
}
