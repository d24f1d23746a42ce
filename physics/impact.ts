/** A party to an impact: ball i is i, die d is (number of balls) + d, and wall k is −1 − k. */
export type BodyId = number;

/** In the box's own frame. */
export const WALLS = ["left", "right", "bottom", "top"] as const;

export function wallId(wall: number): BodyId {
  return -1 - wall;
}

/** The name that the command line prints: `ball:0`, `die:1` or `wall:left`. */
export function bodyName(id: BodyId, ballCount: number): string {
  if (id < 0) return `wall:${WALLS[-1 - id]}`;
  return id < ballCount ? `ball:${id}` : `die:${id - ballCount}`;
}

export interface Impact {
  t: number;
  /** Never a wall. */
  a: BodyId;
  b: BodyId;
  /** λ, in N·s. `a` gains λ along the normal and `b` loses it. */
  impulse: number;
  /** The unit normal, from `b` towards `a`. */
  nx: number;
  ny: number;
  /** The point of contact. */
  x: number;
  y: number;
  /** In s, for a bumper's touch, which ends at `t`. An impact that takes no time has none. */
  duration?: number;
}

export type ImpactListener = (impact: Impact) => void;
