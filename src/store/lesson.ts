// The lesson and the round in progress, as data. src/features/lessons takes students through them.
import type { Setup, Vector } from "../../physics/index.ts";
import { sameFrame, type ReferenceFrame } from "../frames/frame.ts";
import type { Recording } from "../run/recording.ts";
import type { Trace } from "../run/trace.ts";
import type { BodyRef } from "../scene/kinds/index.ts";
import type { Scene } from "../scene/scene.ts";
import type {
  Answer,
  Answers,
  Guess,
  Lesson,
  LessonOpening,
  Session,
  Step,
} from "./lesson-plan.ts";
import type { Creator, Lab } from "./store.ts";

/** A scene as the engine has run it, to its end. */
export interface Run {
  setup: Setup;
  recording: Recording;
}

/** What a step's runs show its answer to be. */
export interface Key {
  /** The answer to a number question, in `unit`. */
  value: number | null;
  unit: string;
  /** The places of a pick's right options. */
  right: number[];
  /** The answer in words. A sketch and a written answer have none. */
  words: string;
  /** The step's texts, with their quantities written out. */
  setting: string;
  ask: string;
  explanation: string;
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

/** One round: what a student makes of one step, and what the engine finds. */
export interface Prediction extends Answer {
  /** The work that it is kept with. */
  workId: string;
  scene: Scene;
  frame: ReferenceFrame;
  /** As this student has it, with any numbers of their own. */
  step: Step;
  pads: Pad[];
  /** Null until the engine has finished. */
  runs: Run[] | null;
  key: Key | null;
  /** What the noisy readings give for a number that is asked for. */
  worked: number[];
  /** Why the engine could not. */
  fault: string | null;
  /** Null unless arrows are asked for and there is an impact to draw them at. */
  impact: FirstImpact | null;
  /** The speeds as the run ended, once it has been played that far: see `speedShares`. */
  finalSpeeds: number[] | null;
  /** The number or option that was last checked, if it was wrong. */
  wrong: number | null;
  /** Whether what the step hid is on show. */
  revealed: boolean;
  /** Whether the run has been played far enough to compare. */
  observed: boolean;
  /** Whether the comparison has been on show long enough for a press to mean going on. */
  settled: boolean;
}

export interface LessonInProgress {
  plan: Lesson;
  mode: LessonOpening["mode"];
  preview: boolean;
  /** It is an assignment's link, and is played on the set-up that the visit shows and keeps. */
  ofLink: boolean;
  /** Homework, once the student has given a name. */
  answers: Answers | null;
  /** The place of the step on show. */
  step: number;
  /** In class, the guess that each step was left with, by its place. */
  guesses: Partial<Record<number, Guess>>;
}

export interface LessonState {
  lesson: LessonInProgress | null;
  prediction: Prediction | null;
  /** The set-up being visited, as it was sent, if it holds an assignment. */
  assigned: Session | null;
  /** Changes the prediction in progress, if there is one. */
  predict: (patch: Partial<Prediction>) => void;
  /** Checks a lesson's JSON and plays it. Resolves to why it was refused, or to null. */
  openLesson: (input: unknown, opening: LessonOpening) => Promise<string | null>;
  /** Forwards is reveal or check, then the result, then the next step. */
  stepLesson: (direction: 1 | -1) => void;
  /** Ends any lesson, and brings back what it put aside. A prediction stays kept with its scene. */
  leaveLesson: () => void;
}

/** False once the scene has been edited, or is watched from another frame. */
export function isOnShow({ prediction, scene, referenceFrame }: Lab): boolean {
  return prediction?.scene === scene && sameFrame(prediction.frame, referenceFrame);
}

/** Homework shows no question until it is known whose numbers to draw. */
export function needsName({ lesson }: Pick<Lab, "lesson">): boolean {
  return lesson?.mode === "homework" && !lesson.ofLink && !lesson.answers;
}

export const createLesson: Creator<LessonState> = (set, get) => ({
  lesson: null,
  prediction: null,
  assigned: null,
  predict(patch) {
    const { prediction } = get();
    if (prediction) set({ prediction: { ...prediction, ...patch } });
  },
  // `watchForLessons` supplies the first of these, and `followLessons` the others.
  openLesson: () => Promise.resolve("Lessons cannot be opened here."),
  stepLesson: () => {},
  leaveLesson: () => {},
});
