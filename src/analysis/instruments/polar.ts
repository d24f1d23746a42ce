import type { Measures, Vector } from "../../../physics/index.ts";
import { angularMomentumAbout } from "../../frames/pivot.ts";
import { directionOf, fromPolar } from "./geometry.ts";

/** The size and direction of the momentum, and L about the pivot. */
export function derivedFrom(measures: Measures, pivot: Vector) {
  const { px, py } = measures;
  return {
    momentum: Math.hypot(px, py),
    bearing: directionOf([px, py]),
    aboutPivot: angularMomentumAbout(pivot, measures),
  };
}

/** A body at rest sets off along +x. */
export function withSpeed([vx, vy]: Vector, speed: number): Vector {
  if (speed < 0) throw new RangeError("A speed cannot be negative. Change the angle instead.");
  const old = Math.hypot(vx, vy);
  return old === 0 ? [speed, 0] : [(vx / old) * speed + 0, (vy / old) * speed + 0];
}

export function withHeading([vx, vy]: Vector, degrees: number, track: boolean): Vector {
  const speed = Math.hypot(vx, vy);
  if (speed === 0) throw new RangeError("A body at rest has no direction. Type its speed first.");
  if (track && degrees % 180 !== 0) throw new RangeError("On a track the angle is 0° or 180°.");
  return fromPolar(speed, degrees);
}
