// A body that its apparatus leaves one way to move, described in that one coordinate.
import type { BodyId, World } from "../../../physics/index.ts";
import type { Motion } from "../../scene/kinds/index.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Rigid, Tie } from "../impacts/rigid.ts";
import type { Subject } from "./mechanics.ts";
import type { Passage } from "./tex.ts";

export interface Coordinate {
  /** "Angle", "Stretch". */
  name: string;
  /** As plain text. */
  symbol: string;
  angular: boolean;
  /** Its value and its rate, from the body's motion in the lab. */
  of: (motion: Motion) => [value: number, rate: number];
}

export interface Value {
  /** In TeX. */
  symbol: string;
  value: number;
  unit: string;
  /** The size that it is likely to reach, beside which a smaller value is rounding. */
  scale?: number;
  /** Whether it would give away a mass. */
  weighed?: boolean;
}

/** What each part of the derivation comes to at one instant. */
export type Values = Record<"coordinate" | "lagrangian" | "motion" | "constraint", Value[]>;

/** Each string of equations is in TeX. */
export interface Reduced {
  coordinate: Coordinate;
  /** A sentence that says what the coordinate is. */
  meaning: string;
  constants: string[];
  kinetic: string;
  potential: string;
  /** The equations of motion, each set with the case in which it holds. */
  laws: { when: string; equations: string[] }[];
  /** Whether friction or damping acts. */
  lossy?: boolean;
  /** What follows from them, such as a period. */
  remarks: Passage[];
  constraint: Passage[];
  /** What it may rest on, and the equations still hold. */
  support?: BodyId;
  /** A sentence if the body has left the motion that the equations describe, and otherwise null. */
  departure: (now: Pick<Snapshot, "world">) => string | null;
  /** `read` is the motion as a student reads it. */
  values: (read: Motion, exact: Motion) => Values;
}

/** The subject with all that is stuck to it, as it lies in `world`. */
export interface Held extends Subject {
  id: BodyId;
  world: World;
  rigid: Rigid;
  ties: Tie[];
  /** Writes a constant that would give away a mass. */
  weighed: (symbol: string, value: number, unit: string) => string;
}

export function energies(kinetic: number, potential: number, scale: number): Value[] {
  return Object.entries({ K: kinetic, U: potential, "K - U": kinetic - potential }).map(
    ([symbol, value]) => ({ symbol, value, unit: " J", scale, weighed: true }),
  );
}
