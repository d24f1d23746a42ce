import { bodyName, type Impact, type Roster } from "../../../physics/index.ts";

/** An impact as the command line and the library report it. */
export interface ImpactRecord {
  t: number;
  /** `ball:N`, `die:N` or `block:N`, counted from 0. */
  a: string;
  /** Likewise, or `ramp:N`, `joint:N`, `wall:left`, `wall:right`, `wall:bottom`, `wall:top`, `wall:back` or `wall:front`. */
  b: string;
  /** Along the normal, in N·s. */
  impulse: number;
  /** Across the normal, in N·s, with the sign of its push on `a` a quarter turn anticlockwise from it. In space it is a size. */
  friction?: number;
  /** In s. Only a bumper's touch has one, and `t` is then its end. */
  duration?: number;
}

export function impactRecord(impact: Impact, roster: Roster): ImpactRecord {
  const { t, a, b, impulse, friction, duration } = impact;
  const record = { t, a: bodyName(a, roster), b: bodyName(b, roster), impulse };
  return {
    ...record,
    ...(friction !== undefined && { friction }),
    ...(duration !== undefined && { duration }),
  };
}
