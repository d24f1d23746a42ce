import type { ImpactListener } from "./impact.ts";
import type { Ledger } from "./ledger.ts";
import type { ForceListener } from "./soft/touch.ts";
import { ROUNDED_PLACE, SAME_INSTANT } from "./tolerances.ts";
import type { World } from "./world.ts";

/** Why an advance ended: at its target, at an impact, out of effort, or at a stated limit. */
export type Progress = "arrived" | "impact" | "exhausted" | "stopped";

/** One call's terms. An engine spends `effort` as it works; a unit is about one ball impact. */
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
  /** "lasting" asks for the stepped engine to take over at `time`. Throws `LimitReached`. */
  advanceTo(target: number, advance: Advance): Exclude<Progress, "stopped"> | "lasting";
  readWorld(into: World): void;
  /** The balls' x0, y0, x1, y1, … */
  readPositions(into: Float64Array): void;
  readLedger(): Ledger;
  save(): Saved;
}

/** The run cannot go on. The engine is left at the last instant that it could reach. */
export class LimitReached extends Error {}

/** Stops the run at an impact of a body of this size, if numbers can no longer say where it is. */
export function checkPlace(size: number, distance: number, speed: number, t: number): void {
  if (Number.EPSILON * (distance + speed * t) <= ROUNDED_PLACE * size) return;
  throw new LimitReached(
    "Bodies meet so far from the origin, or so late, that their size is lost in the last digit " +
      "of their position or of the time. Make them larger, or start them closer to the origin.",
  );
}

/** Events before this time have happened when the clock reads `t`; the rest have not. */
export function horizon(t: number): number {
  return t - SAME_INSTANT * t;
}

/** A time at which an impact at `t` has happened, and no body has measurably moved. */
export function justAfter(t: number): number {
  return t + 3 * SAME_INSTANT * t + Number.MIN_VALUE;
}
