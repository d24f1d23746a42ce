// What a comparison is set to and what it found, as plain data. features/compare does the work.
import type { BodyRef, ItemRef, Motion } from "../scene/kinds/index.ts";
import type { Scene } from "../scene/scene.ts";
import type { Pin } from "./pins.ts";
import type { SweepRange } from "../scene/fields/field.ts";

/** The kinds of parameter, by what they belong to. A ramp or a joint counts as a body. */
export const PARAMETERS = {
  scene: [
    "restitution",
    "offset",
    "stiffness",
    "gravity",
    "explosion",
    "step",
    "motor",
    "shaking",
    "friction",
    "table",
  ],
  body: [
    "mass",
    "speed",
    "spin",
    "tip",
    "load",
    "inertia ratio",
    "own restitution",
    "own friction",
    "spring stiffness",
    "damping",
    "length",
  ],

  gas: ["count", "gas speed"],
} as const;

/** What a sweep or a slider varies. */
export type Parameter =
  | { kind: (typeof PARAMETERS.scene)[number] }
  | { kind: (typeof PARAMETERS.body)[number]; body: ItemRef }
  | { kind: (typeof PARAMETERS.gas)[number]; gas: number };

/** What a sweep plots. */
export const OUTCOME_NAMES = [
  "lost",
  "kinetic",
  "speed",
  "vx",
  "vy",
  "angle",
  "impulse",
  "duration",
  "spin",
  "impacts",
] as const;

export type OutcomeName = (typeof OUTCOME_NAMES)[number];

export const MOST_SWEEP_RUNS = 8;

export interface Sweep extends SweepRange {
  parameter: Parameter;
  outcome: OutcomeName;
  /** When the outcome is read. */
  moment: "first impact" | "end";
}

/** The run on the second stage. */
export type Beside =
  { kind: "pin"; id: number } | { kind: "sweep"; index: number } | { kind: "twin" };

export interface Comparison {
  /** A sweep or a twin is computed, and is on the charts, for as long as it is the mode. */
  mode: "runs" | "sweep" | "twin";
  beside: Beside | null;
  sweep: Sweep;
  /** How far from the present run its twin starts, in metres. */
  twinGap: number;
}

export const DEFAULT_COMPARISON: Comparison = {
  mode: "runs",
  beside: null,
  sweep: {
    parameter: { kind: "restitution" },
    from: 0,
    to: 1,
    count: 5,
    spacing: "steps",
    outcome: "lost",
    moment: "first impact",
  },
  twinGap: 1e-6,
};

/** One run of a sweep, at the time when its outcome is read. */
export interface SweepReading {
  /** Null if that time never came, and then `remark` says why. */
  t: number | null;
  remark: string;
  /** The first impact between two bodies, or of a lone body on a wall. It begins at `t`. */
  impact: { t: number; impulse: number; duration: number; pair: [Motion, Motion] | null } | null;
  /** In the first impact alone, or in the whole run. */
  lost: number;
  kinetic: number;
  /** The root-mean-square speed then or at the start, against which rest is judged. */
  speedScale: number;
  /** The kinetic energy of that motion. */
  energyScale: number;
  /** A distance typical of the scene, which turns a spin into a speed. */
  size: number;
  impactCount: number;
  bodies: { body: BodyRef; motion: Motion }[];
}

/** One value of a sweep. Until it has a `reading` or an `error`, it is being computed. */
export interface SweepRun {
  value: number;
  /** Such as "e = 0.5". */
  name: string;
  /** Known to be valid once there is a reading. */
  scene: Scene;
  reading: SweepReading | null;
  error: string | null;
}

/** How far a run and its twin are apart, over time. */
export interface Separation {
  /** t, distance pairs. */
  trace: number[];
  /** The smallest ball's radius or die's arm: at this distance the two plainly differ. */
  bodySize: number;
  complete: boolean;
  /** Why the trace ends early, if it does. */
  stopped: string | null;
}

/** The present run and its twin, or a pinned run and its own. */
export interface TwinPair {
  pinId: number | null;
  separation: Separation | null;
  error: string | null;
}

export interface ComparisonResults {
  /** The settings that these results are of. Just after a change they are the earlier ones. */
  of: Pick<Comparison, "mode" | "sweep" | "twinGap"> | null;
  /** Whether they are of an earlier scene or earlier settings. */
  stale: boolean;
  /** Why nothing could be computed. */
  fault: string | null;
  sweepRuns: SweepRun[];
  twinPairs: TwinPair[];
  /** The sweep's valid runs or the twin, as the charts take them. They are never stored. */
  charted: Pin[];
}

export const NO_RESULTS: ComparisonResults = {
  of: null,
  stale: false,
  fault: null,
  sweepRuns: [],
  twinPairs: [],
  charted: [],
};
