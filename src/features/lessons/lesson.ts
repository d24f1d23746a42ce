import type { Setup, Vector } from "../../../physics/index.ts";
import type { Recording } from "../../run/recording.ts";
import type { SceneInput } from "../../scene/scene-input.ts";
import type { ChartChoices } from "../../analysis/charts/definitions.ts";
import type { Tab } from "../../store/panel-slice.ts";
import type { View } from "../../store/view.ts";

/** A scene as the engine has run it, to its end. */
export interface Run {
  setup: Setup;
  recording: Recording;
}

/** Reads something from a step's own run, and then those of its pins. */
export type FromRuns<Value> = (run: Run, ...pinned: Run[]) => Value;

export interface Option {
  label: string;
  /** Whether the runs bear it out. */
  holds: FromRuns<boolean>;
}

export type Question = { ask: string } & (
  | { kind: "arrows" }
  /** `curves` are keys of the pads in pads.ts. */
  | { kind: "sketch"; curves: string[] }
  | { kind: "number"; unit: string; answer: FromRuns<number> }
  | { kind: "choice"; options: Option[] }
);

/** One round of predict, observe, explain. */
export interface Step {
  title: string;
  scene: SceneInput;
  /** Runs that share the charts, once the prediction is made. */
  pins?: { name: string; scene: SceneInput }[];
  view?: Partial<View>;
  charts?: Partial<ChartChoices>;
  tab?: Tab;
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
  steps: Step[];
}
