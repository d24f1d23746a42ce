import type { Vector } from "../../physics/setup.ts";
import { sameFrame, type ReferenceFrame } from "../frames/frame.ts";
import type { Scene } from "../scene/scene.ts";
import type { BodyRef } from "../store/state.ts";
import type { Lab } from "../store/store.ts";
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

/** A value at each of a pad's evenly spaced stations, or null where nothing is drawn. */
export type Sketch = (number | null)[];

/** What a student expects of one scene, and what the engine finds. */
export interface Prediction {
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
  /** By place in `impact.departures`. */
  arrows: Partial<Record<number, Vector>>;
  /** By the pad's key. */
  sketches: Partial<Record<string, Sketch>>;
  /** A number, or the place of an option. */
  answer: number | null;
  /** The speeds as the run ended, once it has been played that far: see `speedShares`. */
  finalSpeeds: number[] | null;
  /** Whether the run has been played far enough to compare. */
  observed: boolean;
}

/** False once the scene has been edited, or is watched from another frame. */
export function isOnShow({ prediction, scene, referenceFrame }: Lab): boolean {
  return prediction?.scene === scene && sameFrame(prediction.frame, referenceFrame);
}
