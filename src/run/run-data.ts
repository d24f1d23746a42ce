import type { ReferenceFrame } from "../frames/frame.ts";
import type { Scene } from "../scene/scene.ts";
import type { SceneState } from "../store/state.ts";
import type { Frame } from "./player.ts";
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

/** What the store holds about the run of the present scene. */
export interface RunData {
  /** Numbers the runs: it rises with every edit. */
  run: number;
  /** The time of `present`. */
  time: number;
  /** Where the playhead has been sent. `time` follows as soon as that frame is ready. */
  targetTime: number;
  /** As far as the playhead can go: the scene's end, unless the run fell short. */
  end: number;
  /** `present`, the forecast and every recording are given in this frame. */
  referenceFrame: ReferenceFrame;
  present: Frame;
  /** The run that `present` is from. Just after an edit it may be an earlier one. */
  presentRun: number;
  playing: boolean;
  speed: number;
  /** The speed really reached while the clock is slipping; otherwise null. */
  pace: number | null;
  /** Whether the wanted frame is taking a while. */
  seeking: boolean;
  progress: Progress;
  /** The newest recording worth charting. Just after an edit it is of an earlier run. */
  recorded: Recorded | null;
  forecast: Forecast[];
}

export type ReadRun = () => RunData & SceneState;
export type WriteRun = (change: Partial<RunData & SceneState>) => void;
