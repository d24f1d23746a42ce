import { bodyName, type Impact, type Roster } from "../../../physics/index.ts";

/** An impact as the command line and the library report it. */
export interface ImpactRecord {
  t: number;
  /** `ball:N` or `die:N`, counted from 0. */
  a: string;
  /** Likewise, or `wall:left`, `wall:right`, `wall:bottom` or `wall:top`. */
  b: string;
  /** In N·s. */
  impulse: number;
  /** In s. Only a bumper's touch has one, and `t` is then its end. */
  duration?: number;
}

export function impactRecord(impact: Impact, roster: Roster): ImpactRecord {
  const { t, a, b, impulse, duration } = impact;
  const record = { t, a: bodyName(a, roster), b: bodyName(b, roster), impulse };
  return duration === undefined ? record : { ...record, duration };
}
