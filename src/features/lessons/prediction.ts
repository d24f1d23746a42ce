import type { Vector } from "../../../physics/index.ts";
import { sameFrame, type ReferenceFrame } from "../../frames/frame.ts";
import type { Scene } from "../../scene/scene.ts";
import type { BodyRef } from "../../scene/kinds/index.ts";
import type { Lab } from "../../store/store.ts";
import type { Guess } from "./guess.ts";
import type { Question, Run } from "./lesson.ts";
import type { Pad } from "./pads.ts";

/** A body of the first impact: where it is as they meet, and the velocity that it leaves with. */
export interface Departure {
  body: BodyRef;
  at: Vector;
  velocity: Vector;
}

export interface FirstImpact {
  /** An instant at which it is just over. */
  over: number;
  departures: Departure[];
}

/** What a student expects of one scene, and what the engine finds. */
export interface Prediction extends Guess {
  /** The work that it is kept with. */
  workId: string;
  scene: Scene;
  frame: ReferenceFrame;
  /** Null outside a lesson, where the student chooses what to predict. */
  question: Question | null;
  pads: Pad[];
  /** Null until the engine has finished. */
  runs: [Run, ...Run[]] | null;
  /** Why the engine could not. */
  fault: string | null;
  /** Null unless arrows are asked for and there is an impact to draw them at. */
  impact: FirstImpact | null;
  /** The speeds as the run ended, once it has been played that far: see `speedShares`. */
  finalSpeeds: number[] | null;
  /** Whether the run has been played far enough to compare. */
  observed: boolean;
  /** Whether the comparison has been on show long enough for a press to mean going on. */
  settled: boolean;
}

/** False once the scene has been edited, or is watched from another frame. */
export function isOnShow({ prediction, scene, referenceFrame }: Lab): boolean {
  return prediction?.scene === scene && sameFrame(prediction.frame, referenceFrame);
}
