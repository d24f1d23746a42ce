import type { ReferenceFrame } from "../frames/frame.ts";
import type { Capture, ImpactAddress } from "../analysis/impacts/capture.ts";
import type { Scene } from "../scene/scene.ts";
import type { BodyRef } from "../scene/kinds/index.ts";
import type { Keyframe } from "./keyframe-shelf.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Forecast, Recording } from "./recording.ts";

/** A job replaces the one before it in its slot. The job in the slot "run" makes keyframes. */
export type RecorderOrder =
  | {
      type: "record";
      slot: string;
      run: number;
      scene: Scene;
      tracked: BodyRef[];
      frame?: ReferenceFrame;
    }
  | { type: "extend"; slot: string; duration: number }
  | { type: "suspend" | "resume" | "drop"; slot: string };

export type RecorderReport = { slot: string; run: number } & (
  | {
      recording: Recording;
      /** Sent soon for the sake of the forecast; too short to be worth charting. */
      early: boolean;
    }
  | { error: string }
);

export interface KeyframeDelivery {
  run: number;
  keyframe: Keyframe;
}

export interface FrameRequest {
  run: number;
  time: number;
  /** If `time` is slow to reach, any frame later than this one will do for now. */
  settleAfter?: number;
  /** Asks instead for the time of the first impact met in going from `time` to this one. */
  searchTo?: number;
  /** Asks instead for the run on both sides of this impact. */
  capture?: ImpactAddress;
  /** Sent with a run's first request. */
  scene?: Scene;
}

export type FrameReply =
  | { type: "frame"; time: number; frame: Snapshot; partway: boolean }
  | { type: "impact"; time: number | null }
  | { type: "capture"; capture: Capture | null }
  | { type: "on the way" }
  | { type: "error"; error: string };

export function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The paths of a run up to `reached`, sent before anything is recorded for the charts. */
export interface ForecastReport {
  run: number;
  frame: ReferenceFrame;
  reached: number;
  forecast: Forecast[];
}
