// A lesson and a student's answers, as plain JSON. docs/lessons.md describes both.
import type { Vector } from "../../physics/index.ts";
import type { Noise } from "../analysis/visibility/noise.ts";
import type { Assignment, Lock } from "../assignment/assignment.ts";
import type { SavedPin } from "../run/pins.ts";
import type { Scene } from "../scene/scene.ts";
import type { Lab } from "./store.ts";

type Looks = "view" | "charts" | "referenceFrame" | "pivot" | "timeWindow" | "tab" | "sheetOpen";
type Attention = "selected" | "studied" | "inspected" | "showBodyFrames";
type Playing = "time" | "speed" | "pauseAtImpacts";

/** A pin on the second stage goes by its place among the pins, and not by its id. */
export type Settings = Pick<Lab, "comparison" | Looks | Attention | Playing>;

/** All that a link or the shelf holds. */
export interface Session extends Settings {
  scene: Scene;
  pins: SavedPin[];
  assignment?: Assignment;
  /** A link opens as a prediction, with the outcome hidden. */
  predicting?: boolean;
}

/** Names a quantity of the run, such as "speed ball:0 after", or two joined by +, -, / or %. */
export type Expression = string;

export const RELATIONS = ["less", "same", "more", "different"] as const;

export interface Condition {
  left: Expression;
  is: (typeof RELATIONS)[number];
  right: Expression | number;
}

export interface Option {
  label: string;
  /** Whether it is right: fixed by the teacher, or so if the runs meet every condition. */
  holds: boolean | Condition[];
}

export type Question = { ask: string } & (
  | { kind: "pick"; options: Option[] }
  /** `tolerance` is a share of the answer. */
  | { kind: "number"; answer: Expression; tolerance: number }
  | { kind: "written" }
  | { kind: "arrows" }
  /** `curves` are the keys of pads. */
  | { kind: "sketch"; curves: string[] }
  /** Arrows or any sketch, as the student chooses. */
  | { kind: "open" }
);

/** Where a student's own value is drawn from, in the dial's unit. */
export interface DialRange {
  /** A dial's key, such as "mass ball 0". */
  dial: string;
  from: number;
  to: number;
}

/** A set-up as a link holds it, with a question. Its texts may quote an expression in braces. */
export interface Step extends Settings {
  title: string;
  scene: Scene;
  /** Runs that share the charts, and that an expression can name. */
  pins: SavedPin[];
  /** After the reveal, the histogram of speeds and the pressure stand beside the stage. */
  gasReadings: boolean;
  /** What is about to happen. It must not give the result away. */
  setting: string;
  question: Question;
  /** The run is hidden until the question is answered. Otherwise students play and measure it. */
  predict: boolean;
  locks: Lock[];
  /** The index of the ball whose mass is hidden. */
  hiddenBall: number | null;
  noise: Noise | null;
  ranges: DialRange[];
  explanation: string;
  /** For the teacher. */
  note: string;
}

export interface Lesson {
  format: "impact-lab-lesson";
  version: 1;
  /** Stays the same through every edit. Students' own numbers and their answers go by it. */
  id: string;
  title: string;
  /** The course and the time that it takes. */
  fits: string;
  /** What many students believe, and the lesson confronts. */
  belief: string;
  steps: Step[];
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
  /** A written answer. */
  words?: string;
}

/** A guess as homework keeps it. */
export interface Answer extends Guess {
  /** How often a number or an option was checked. */
  tries: number;
  /** The number or option that was checked first, and so the student's prediction. */
  first: number | null;
  /** It was right, or is of a kind that is handed in unchecked. It can no longer be changed. */
  done: boolean;
}

/** One student's homework. */
export interface Answers {
  format: "impact-lab-answers";
  version: 1;
  /** The lesson's id. */
  lesson: string;
  /** See `revisionOf`. */
  revision: string;
  /** The name or number, as it was typed. */
  student: string;
  /** Each step's options as the student read them, since a reworded lesson keeps its revision. */
  labels?: string[][];
  /** One for each step. */
  steps: Answer[];
}

export interface LessonOpening {
  /** A class follows a teacher, who reveals each result. Homework is worked alone. */
  mode: "class" | "homework";
  /** From 0. */
  step?: number;
  /** A teacher is trying it, so no answer is read from the device or kept on it. */
  preview?: boolean;
}
