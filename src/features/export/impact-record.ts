import { bodyName, type Impact } from "../../../physics/index.ts";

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

export function impactRecord(impact: Impact, ballCount: number): ImpactRecord {
  const { t, a, b, impulse, duration } = impact;
  const record = { t, a: bodyName(a, ballCount), b: bodyName(b, ballCount), impulse };
  return duration === undefined ? record : { ...record, duration };
}
