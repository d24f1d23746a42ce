import type { BodyId } from "../impact.ts";

/** Two bodies whose bumper is squashed, at one instant. */
export interface Touch {
  /** Never a wall. */
  a: BodyId;
  b: BodyId;
  /** How far their outlines overlap, in m. */
  squash: number;
  /** In N. It acts on `a` along the normal, and on `b` against it. */
  force: number;
  /** The unit normal, from `b` towards `a`. */
  nx: number;
  ny: number;
}

/** One point of a touch's force curve. Two at one time are the sides of a jump. */
export interface ForceReading {
  t: number;
  a: BodyId;
  b: BodyId;
  force: number;
  nx: number;
  ny: number;
  /** Since the touch began, in N·s: ∫ F dt, and |∫ F n dt|, which is less if the normal turns. */
  area: number;
  impulse: number;
  /** Whether the touch ends here. */
  last: boolean;
}

export type ForceListener = (reading: ForceReading) => void;
