import { bodyName, type Impact } from "../../physics/impact.ts";

/** An impact as the command line and the library report it. */
export interface ImpactRecord {
  t: number;
  /** `ball:N` or `die:N`, counted from 0. */
  a: string;
  /** Likewise, or `wall:left`, `wall:right`, `wall:bottom` or `wall:top`. */
  b: string;
  /** In N·s. */
  impulse: number;
}

export function impactRecord({ t, a, b, impulse }: Impact, ballCount: number): ImpactRecord {
  return { t, a: bodyName(a, ballCount), b: bodyName(b, ballCount), impulse };
}
