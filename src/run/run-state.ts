import { createLedger, createWorld, zeroMeasures, type Setup } from "../../physics/index.ts";
import type { ItemRef } from "../scene/kinds/index.ts";
import { LAB, type ReferenceFrame } from "../frames/frame.ts";
import type { Scene } from "../scene/scene.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Forecast, Recording } from "./recording.ts";

export interface Progress {
  state: "computing" | "done" | "stopped" | "cancelled" | "failed";
  reached: number;
  /** Why the run stopped or failed. */
  reason: string;
}

export interface Recorded {
  run: number;
  scene: Scene;
  recording: Recording;
  /** Whether more is on its way, of the totals or of a body that is being followed. */
  streaming: boolean;
}

/** A scene, its run, and where in that run the playhead is. Each stage has one. */
export interface RunState {
  scene: Scene;
  /** `scene` as the engine takes it. Its balls include those of every gas. */
  setup: Setup;
  /** In a big scene, only these bodies have curves and paths of their own. */
  selected: ItemRef[];
  /** Numbers the runs: it rises with every edit. */
  run: number;
  /** The time of `present`. */
  time: number;
  /** Where the playhead has been sent. `time` follows as soon as its snapshot is ready. */
  targetTime: number;
  /** As far as the playhead can go: the scene's end, unless the run fell short. */
  end: number;
  /** `present`, the forecast and every recording are given in this frame. */
  referenceFrame: ReferenceFrame;
  /** Always has the bodies of `setup`. Replaced often in play: read it outside React renders. */
  present: Snapshot;
  /** The run that `present` is from. Just after an edit it may be an earlier one. */
  presentRun: number;
  playing: boolean;
  speed: number;
  /** The speed really reached while the clock is slipping; otherwise null. */
  achievedSpeed: number | null;
  /** Whether the snapshot at `targetTime` is taking a while. */
  seeking: boolean;
  progress: Progress;
  /** The newest recording worth charting. Just after an edit it is of an earlier run. */
  recorded: Recorded | null;
  forecast: Forecast[];
}

export type ReadRun = () => RunState;
export type WriteRun = (change: Partial<RunState>) => void;

/** The state before any scene has been started. */
export const NO_RUN: Omit<RunState, "scene" | "setup" | "selected"> = {
  run: 0,
  time: 0,
  targetTime: 0,
  end: 0,
  referenceFrame: LAB,
  present: {
    world: createWorld(),
    ledger: createLedger(),
    totals: zeroMeasures(),
    start: zeroMeasures(),
    speeds: null,
    touches: [],
    loads: [],
  },
  presentRun: 0,
  playing: false,
  speed: 1,
  achievedSpeed: null,
  seeking: false,
  progress: { state: "computing", reached: 0, reason: "" },
  recorded: null,
  forecast: [],
};
