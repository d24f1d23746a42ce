// What keeps a step from being given to students, in the words of the editor's form.
import { describeError } from "../../scene/fields/scene-error.ts";
import type { Step } from "../../store/lesson-plan.ts";
import { quotedIn } from "../lessons/format/expressions.ts";
import { dialNamed } from "../lessons/format/own-numbers.ts";
import { checkStep } from "../lessons/format/read-lesson.ts";
import { leakIn } from "./hidden-mass.ts";
import { REMOVED } from "./references.ts";

const isGone = (named: unknown) => new RegExp(`[: ]${REMOVED}\\b`).test(JSON.stringify(named));

function namesWhatIsGone({ question, setting, explanation }: Step): string | null {
  const asked = {
    answer: question.kind === "number" && question.answer,
    options: question.kind === "pick" && question.options.map(({ holds }) => holds),
    curves: question.kind === "sketch" && question.curves,
  };
  const gone = "a body or a pinned run that has been removed";
  if (isGone(asked)) return `The question is about ${gone}. Choose another, or undo.`;
  const quoted = [setting, question.ask, explanation].flatMap(quotedIn).find(isGone);
  return quoted === undefined ? null : `{${quoted}} quotes ${gone}. Delete it, or undo.`;
}

function unfinishedOptions({ question }: Step): string | null {
  if (question.kind !== "pick") return null;
  const blank = question.options.findIndex(({ label }) => label.trim() === "");
  if (blank >= 0) return `Option ${blank + 1} is blank.`;
  return question.options.every(({ holds }) => holds === false) ? "Tick the right option." : null;
}

const FIELDS: [RegExp, (place: number, step: Step) => string][] = [
  [/^question\.answer/, () => "The answer"],
  [/^question\.ask/, () => "The question"],
  [/^question\.options\[(\d+)\]\.holds/, (place) => `Option ${place + 1}`],
  [/^question\.curves.*/, () => "Choose a curve that this scene has."],
  [/^setting/, () => "The introduction"],
  [/^explanation/, () => "The explanation"],
  [
    /^ranges\[(\d+)\]/,
    (place, { scene, ranges }) =>
      `The range of ${dialNamed(scene, ranges[place].dial)?.name ?? `number ${place + 1}`}`,
  ],
];

function refusalOf(step: Step): string | null {
  try {
    checkStep(step);
    return null;
  } catch (error) {
    return FIELDS.reduce(
      (message, [field, name]) => message.replace(field, (_, place) => name(Number(place), step)),
      describeError(error),
    );
  }
}

const known = new WeakMap<Step, string | null>();

/** Null if the step is finished. Whether its run has an answer takes the engine to tell. */
export function faultOf(step: Step): string | null {
  if (!known.has(step)) {
    known.set(step, namesWhatIsGone(step) ?? unfinishedOptions(step) ?? refusalOf(step));
  }
  return known.get(step) ?? null;
}

/** As `faultOf`, and also if the step would give away what another of the `steps` hides. */
export const faultAmong = (steps: Step[], step: Step): string | null =>
  faultOf(step) ?? leakIn(step, steps);
