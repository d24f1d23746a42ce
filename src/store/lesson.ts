// The lesson and the prediction in progress, as data. src/features/lessons takes the class through them.
import type { SceneInput } from "../scene/scene.ts";
import type { Setup, Vector } from "../../physics/index.ts";
import type { ChartChoices } from "../analysis/charts/column.ts";
import type { TimeWindow } from "../analysis/charts/time-window.ts";
import { sameFrame, type ReferenceFrame } from "../frames/frame.ts";
import type { Recording } from "../run/recording.ts";
import type { Trace } from "../run/trace.ts";
import type { BodyRef } from "../scene/kinds/index.ts";
import type { Scene } from "../scene/scene.ts";
import type { LessonOpening } from "./lesson-plan.ts";
import type { Creator, Lab } from "./store.ts";
import type { View } from "./view.ts";

/** A scene as the engine has run it, to its end. */
export interface Run {
  setup: Setup;
  recording: Recording;
}

/** Reads something from a step's own run, and then those of its pins. */
type FromRuns<Value> = (run: Run, ...pinned: Run[]) => Value;

export interface Option {
  label: string;
  /** Whether the runs bear it out. */
  holds: FromRuns<boolean>;
}

export type Question = { ask: string } & (
  | { kind: "arrows" }
  /** `curves` are the keys of pads. */
  | { kind: "sketch"; curves: string[] }
  | { kind: "number"; unit: string; answer: FromRuns<number> }
  | { kind: "choice"; options: Option[] }
);

/** One round of predict, observe, explain. */
export interface LessonStep {
  title: string;
  scene: SceneInput;
  /** Runs that share the charts, once the prediction is made. */
  pins?: { name: string; scene: SceneInput }[];
  view?: Partial<View>;
  charts?: Partial<ChartChoices>;
  timeWindow?: TimeWindow;
  /** After the reveal, the histogram of speeds and the pressure stand beside the stage. */
  gasReadings?: boolean;
  pivot?: Vector;
  speed?: number;
  /** What is about to happen. It must not give the result away. */
  setting: string;
  question: Question;
  explain: FromRuns<string>;
  /** For the teacher. */
  note: string;
}

export interface Lesson {
  /** Its place in the menu. */
  order: number;
  title: string;
  /** The course and the time that it takes. */
  fits: string;
  /** What many students believe, and the lesson confronts. */
  belief: string;
  steps: LessonStep[];
}

/** Empty axes to sketch on. Their ranges follow from the scene's start alone, and so tell nothing. */
export interface Pad {
  key: string;
  kind: "history" | "force" | "speeds";
  title: string;
  unit: string;
  least: number;
  most: number;
  /** The horizontal axis runs from 0 to `end`. */
  across: { name: string; unit: string; end: number };
  /** Where along that axis a sketch has its values. */
  stations: number[];
  /** The value at the first station, where the scene already shows it. */
  start: number | null;
  /** What really happens, in the pad's units. The speeds are not recorded, and have none. */
  trace: ((run: Run) => Trace) | null;
}

/** A value at each of a pad's stations, or null where nothing is drawn. */
export type Sketch = (number | null)[];

/** What a student has drawn, typed or chosen. */
export interface Guess {
  /** By place in the first impact's departures. */
  arrows: Partial<Record<number, Vector>>;
  /** By the pad's key. */
  sketches: Partial<Record<string, Sketch>>;
  /** A number, or the place of an option. */
  answer: number | null;
}

/** The draft that keeps a guess with its scene. While it is there, a round is in progress. */
export const PREDICTION = "prediction";
/** Under this key a tab stores its place in a lesson. */
export const LESSON_KEY = "lesson";
export const NO_GUESS: Guess = { arrows: {}, sketches: {}, answer: null };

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

export interface LessonInProgress {
  id: string;
  plan: Lesson;
  /** The place of the step on show. */
  step: number;
  /** The guess that each step was left with, by its place. */
  guesses: Partial<Record<number, Guess>>;
}

export interface LessonState {
  lesson: LessonInProgress | null;
  prediction: Prediction | null;
  /** Changes the prediction in progress, if there is one. */
  predict: (patch: Partial<Prediction>) => void;
  /** Checks a lesson's JSON and plays it. Resolves to why it was refused, or to null. */
  openLesson: (input: unknown, opening: LessonOpening) => Promise<string | null>;
  /** Forwards is reveal, then the result, then the next step. */
  stepLesson: (direction: 1 | -1) => void;
  /** Ends any lesson, and brings back what it put aside. A prediction stays kept with its scene. */
  leaveLesson: () => void;
}

/** False once the scene has been edited, or is watched from another frame. */
export function isOnShow({ prediction, scene, referenceFrame }: Lab): boolean {
  return prediction?.scene === scene && sameFrame(prediction.frame, referenceFrame);
}

export const createLesson: Creator<LessonState> = (set, get) => ({
  lesson: null,
  prediction: null,
  predict(patch) {
    const { prediction } = get();
    if (prediction) set({ prediction: { ...prediction, ...patch } });
  },
  // `watchForLessons` supplies the first of these, and `followLessons` the others.
  openLesson: () => Promise.resolve("Lessons cannot be opened here."),
  stepLesson: () => {},
  leaveLesson: () => {},
});
