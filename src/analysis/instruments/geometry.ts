import type { Vector, Measures, AnyVector } from "../../../physics/index.ts";
import { toDegrees, toRadians } from "../../text/rounding.ts";
import { angularMomentumAbout } from "../../frames/frame.ts";

export function difference([ax, ay]: Vector, [bx, by]: Vector): Vector {
  return [ax - bx, ay - by];
}

/** `from`, moved on by `share` times `step`. */
export function along([x, y]: Vector, [dx, dy]: Vector, share = 1): Vector {
  return [x + share * dx, y + share * dy];
}

/** The way from one point to another; +x if they are the same. */
export function unitFrom(from: Vector, to: Vector): Vector {
  const [x, y] = difference(to, from);
  const length = Math.hypot(x, y);
  return length > 0 ? [x / length, y / length] : [1, 0];
}

/** Degrees anticlockwise from +x, above −180 and up to 180; 0 for no vector at all. */
export function directionOf([x, y]: Vector): number {
  // Adding 0 turns −0 into 0, which atan2 tells apart.
  const degrees = toDegrees(Math.atan2(y + 0, x + 0));
  return degrees < -180 + 1e-9 ? 180 : degrees;
}

/** Along an axis the other part is exactly 0, not the 6e-17 of cos(π/2). */
export function fromPolar(size: number, degrees: number): Vector {
  const angle = toRadians(degrees % 360);
  const exact = (part: number) => (degrees % 90 === 0 ? Math.round(part) : part);
  return [size * exact(Math.cos(angle)) + 0, size * exact(Math.sin(angle)) + 0];
}

/** Degrees from the first arm to the second, the shorter way round; null if one has no length. */
export function turnBetween(vertex: Vector, first: Vector, second: Vector): number | null {
  const [ax, ay] = difference(first, vertex);
  const [bx, by] = difference(second, vertex);
  if ((ax === 0 && ay === 0) || (bx === 0 && by === 0)) return null;
  return directionOf([ax * bx + ay * by, ax * by - ay * bx]);
}

/** Null where there is no mass. */
export function centreOf({ mass, momentX, momentY }: Measures): Vector | null {
  return mass > 0 ? [momentX / mass, momentY / mass] : null;
}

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
export function withSpeed<V extends AnyVector>(velocity: V, speed: number): V {
  if (speed < 0) throw new RangeError("A speed cannot be negative. Change the angle instead.");
  const old = Math.hypot(...velocity);
  return (old === 0 ? velocity.with(0, speed) : velocity.map((v) => (v / old) * speed + 0)) as V;
}

export function withHeading([vx, vy]: AnyVector, degrees: number, track: boolean): AnyVector {
  const speed = Math.hypot(vx, vy);
  if (speed === 0) throw new RangeError("A body at rest has no direction. Type its speed first.");
  if (track && degrees % 180 !== 0) throw new RangeError("On a track the angle is 0° or 180°.");
  return fromPolar(speed, degrees);
}
