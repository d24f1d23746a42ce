import type { Impact } from "../impact.ts";
import type { Ledger } from "../ledger.ts";
import type { ForceReading } from "./touch.ts";

/** A bumper that is squashed. Its phase, and so its force law, is fixed through a step. */
export interface Squeeze {
  /** Its place in the list of bumpers. */
  key: number;
  phase: "squashing" | "held" | "recovering";
  force: number;
  /** When it began to push; null while it does not, as when it is crushed for good. */
  began: number | null;
  /** Since then: ∫ F dt, and the impulse on its first ball. */
  area: number;
  jx: number;
  jy: number;
}

/** The run between two steps, as plain data. Never mutated. */
export interface SoftMoment {
  clock: number;
  /** As `World.balls`. */
  balls: Float64Array;
  ledger: Ledger;
  /** In the order of their keys. */
  squeezes: Squeeze[];
  /** To be reported, and counted, when the run passes `clock`. */
  impacts: Impact[];
  readings: ForceReading[];
  /** The step that the error allows next. */
  stride: number;
  /** Steps taken since the time `counted`. */
  steps: number;
  counted: number;
}
