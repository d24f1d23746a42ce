import type { ForceListener, ImpactListener, Load } from "../model/impact.ts";
import type { Ledger } from "../model/ledger.ts";
import { SAME_INSTANT } from "../model/tolerances.ts";
import type { World } from "../model/world.ts";

/** Why an advance ended: at its target, at an impact, out of effort, or at a stated limit. */
export type Progress = "arrived" | "impact" | "exhausted" | "stopped";

/** The options of one call to `advanceTo`. An engine spends `effort` as it works; a unit is about one ball impact. */
export interface Advance {
  effort: number;
  pauseAtImpact: boolean;
  pauseInTouch?: boolean;
  onImpact: ImpactListener | null;
  onForce?: ForceListener | null;
}

/** The whole state at one time, as one engine hands it to another. */
export interface Handover {
  time: number;
  world: World;
  ledger: Ledger;
}

/** One way of moving the bodies. However the calls to `advanceTo` are cut, the bits are the same. */
export interface Engine<Saved> {
  time: number;
  /** Throws `LimitReached`. */
  advanceTo(target: number, advance: Advance): Exclude<Progress, "stopped">;
  readWorld(into: World): void;
  /** The balls' x0, y0, x1, y1, …, where that is quicker than reading the whole world. */
  readPositions?(into: Float64Array): void;
  readLedger(): Ledger;
  /** The lasting forces at `time`, for an engine that has any. */
  readLoads?(): Load[];
  save(): Saved;
}

/** Events before this time have happened when the clock reads `t`; the rest have not. */
export function horizon(t: number): number {
  return t - SAME_INSTANT * t;
}

/** A time at which an impact at `t` has happened, and no body has measurably moved. */
export function justAfter(t: number): number {
  return t + 3 * SAME_INSTANT * t + Number.MIN_VALUE;
}
