import { shownName } from "../../run/pin-names.ts";
import { sweepStyle, TWIN_STYLE, type Pin } from "../../run/pins.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Lab } from "../../store/store.ts";
import type { Sweep, SweepRun } from "./sweep.ts";
import type { Separation } from "./twin.ts";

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

/** The present run and its twin, or a pinned run and its own. */
export interface TwinPair {
  pinId: number | null;
  separation: Separation | null;
  error: string | null;
}

export interface Results {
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

export const OPENING: Comparison = {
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

export const NO_RESULTS: Results = {
  of: null,
  stale: false,
  fault: null,
  sweepRuns: [],
  twinPairs: [],
  charted: [],
};

export interface OtherRun {
  name: string;
  /** Its place in PIN_STYLES. */
  style: number;
  /** Null while it is being made, or if it cannot be, and then `trouble` says why. */
  scene: Scene | null;
  trouble: string | null;
}

export function otherRun(lab: {
  comparison: Comparison;
  compared: Results;
  pins: Pin[];
  scene: Scene;
  concealed: boolean;
  hiddenBall: Lab["hiddenBall"];
}): OtherRun | null {
  const { beside, sweep } = lab.comparison;
  const { sweepRuns, twinPairs, charted, fault, of } = lab.compared;
  if (!beside || lab.concealed) return null;
  if (beside.kind === "pin") {
    const pin = lab.pins.find(({ id }) => id === beside.id);
    if (!pin) return null;
    const { style, scene, error } = pin;
    return { name: shownName(pin, lab), style, scene, trouble: error };
  }
  if (beside.kind === "twin") {
    const scene = (of?.mode === "twin" && charted.at(0)?.scene) || null;
    return { name: "Twin", style: TWIN_STYLE, scene, trouble: twinPairs.at(0)?.error ?? fault };
  }
  const run = sweepRuns.at(beside.index);
  return {
    name: run?.name ?? "Sweep",
    style: sweepStyle(beside.index, sweep.count),
    scene: run?.reading ? run.scene : null,
    trouble: run?.error ?? fault,
  };
}
