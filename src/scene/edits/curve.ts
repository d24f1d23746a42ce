import { sin, type Vector } from "../../../physics/index.ts";
import { rotate } from "./placement.ts";

/** A ramp, a wall or a block's side. Its tangent turns anticlockwise through `bend`. */
export interface Curve {
  from: Vector;
  to: Vector;
  bend: number;
}

/** The point a share of the way along. */
export function pointAt({ from, to, bend }: Curve, share: number): Vector {
  if (share === 1) return to;
  // A part of an arc has the chord 2R sin(turn / 2), along the tangent at its middle.
  const chord = bend === 0 ? share : sin((bend * share) / 2) / sin(bend / 2);
  const [x, y] = rotate([to[0] - from[0], to[1] - from[1]], (bend * (share - 1)) / 2);
  return [from[0] + chord * x, from[1] + chord * y];
}

/** A ramp's ends and points between them. */
export function pointsOfRamp(ramp: Curve): Vector[] {
  return [0, 1, 2, 3, 4, 5, 6, 7, 8].map((eighths) => pointAt(ramp, eighths / 8));
}
