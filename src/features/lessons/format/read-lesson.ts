// Checks all of a lesson before any of it is shown. An error names the step and the field.
import { isSolid } from "../../../../physics/index.ts";
import { ONLY_IN_THE_PLANE } from "../../../assignment/locks.ts";
import { TOLERANCES, type Assignment } from "../../../assignment/assignment.ts";
import { LIMITS } from "../../../scene/fields/limits.ts";
import {
  flag,
  isRecord,
  list,
  number,
  oneOf,
  optional,
  orElse,
  record,
  text,
  wholeNumber,
  type Reader,
} from "../../../scene/fields/readers.ts";
import { describeError, quote, refuse } from "../../../scene/fields/scene-error.ts";
import { buildSetup } from "../../../scene/build-setup.ts";
import { MOST_PINS } from "../../../run/pins.ts";
import {
  RELATIONS,
  type Condition,
  type DialRange,
  type Lesson,
  type Option,
  type Question,
  type Settings,
  type Step,
} from "../../../store/lesson-plan.ts";
import { lock, noise, readAssignment, readSession } from "../../share/read-session.ts";
import { fieldsOf } from "../../share/readers.ts";
import { DEFAULT_SETTINGS } from "../../share/session.ts";
import { checkExpression, quotedIn, readExpression, unitOf, writeTerm } from "./expressions.ts";
import { checkRange } from "./own-numbers.ts";
import { padsFor } from "./pads.ts";

export const LESSON_FORMAT = "impact-lab-lesson";

/** Lengths are in characters. */
export const LESSON_LIMITS = {
  size: 2_000_000,
  steps: 30,
  title: 120,
  text: 2000,
  label: 200,
  options: 8,
  conditions: 4,
  curves: 4,
  ranges: 8,
  student: 80,
};

export const USUAL_TOLERANCE = 0.05;

const finite = number([-Number.MAX_VALUE, Number.MAX_VALUE]);
const title = orElse("", text(LESSON_LIMITS.title));
const prose = orElse("", text(LESSON_LIMITS.text));
const label = text(LESSON_LIMITS.label);

const condition = record<Condition>({
  left: label,
  is: oneOf(...RELATIONS),
  right: (value, field) => (typeof value === "string" ? label : finite)(value, field),
});

const option = record<Option>({
  label,
  holds: orElse(false, (value, field) =>
    (Array.isArray(value) ? list(condition, LESSON_LIMITS.conditions) : flag)(value, field),
  ),
});

type Of<Kind> = Extract<Question, { kind: Kind }>;
const asking = <Kind extends string>(kind: Kind) => ({ kind: () => kind, ask: prose });

const QUESTIONS: { [Kind in Question["kind"]]: Reader<Of<Kind>> } = {
  pick: record<Of<"pick">>({ ...asking("pick"), options: list(option, LESSON_LIMITS.options) }),
  number: record<Of<"number">>({
    ...asking("number"),
    answer: label,
    tolerance: orElse(USUAL_TOLERANCE, number([TOLERANCES.least, TOLERANCES.most])),
  }),
  written: record<Of<"written">>(asking("written")),
  arrows: record<Of<"arrows">>(asking("arrows")),
  sketch: record<Of<"sketch">>({ ...asking("sketch"), curves: list(label, LESSON_LIMITS.curves) }),
  open: record<Of<"open">>(asking("open")),
};

const question: Reader<Question> = (value, field) => {
  const kinds = Object.keys(QUESTIONS) as Question["kind"][];
  return QUESTIONS[oneOf(...kinds)(fieldsOf(value, field).kind, `${field}.kind`)](value, field);
};

function orNone<T>(read: Reader<T>): Reader<T | null> {
  return (value, field) => optional(read)(value, field) ?? null;
}

const teaching = record<Omit<Step, keyof Settings | "scene" | "pins">>({
  title,
  gasReadings: orElse(false, flag),
  setting: prose,
  question,
  predict: orElse(true, flag),
  locks: orElse([], list(lock, 1000)),
  hiddenBall: orNone(wholeNumber([0, LIMITS.balls])),
  noise: orNone(noise),
  ranges: orElse(
    [],
    list(record<DialRange>({ dial: label, from: finite, to: finite }), LESSON_LIMITS.ranges),
  ),
  explanation: prose,
  note: prose,
});

/** What a step locks, hides and adds noise to, as the store takes it. */
export function termsOf({ locks, hiddenBall, noise: errors }: Step): Assignment {
  const mystery = hiddenBall === null ? null : { ball: hiddenBall, tolerance: USUAL_TOLERANCE };
  return { version: 1, question: "", locks, mystery, noise: errors };
}

/** Runs a check, and puts the field's name before its complaint. */
function within(field: string, check: () => void): void {
  try {
    check();
  } catch (error) {
    refuse(field, `cannot be used. ${describeError(error).replace(/\.$/, "")}`);
  }
}

function checkOptions(options: Option[], step: Step): void {
  if (options.length < 2) refuse("question.options", "must list at least two");
  if (options.every(({ holds }) => holds === false)) {
    refuse("question.options", "must include one that can be right");
  }
  options.forEach(({ holds }, place) =>
    within(`question.options[${place}].holds`, () => {
      if (typeof holds === "boolean") return;
      if (holds.length === 0) throw new Error("It lists no condition.");
      for (const { left, right } of holds) {
        checkExpression(left, step);
        if (typeof right === "number") continue;
        checkExpression(right, step);
        if (unitOf(left) !== unitOf(right)) throw new Error("It compares two different units.");
      }
    }),
  );
}

function checkCurves(curves: string[], { scene, pivot }: Step): void {
  const keys = padsFor(scene, buildSetup(scene), pivot).map(({ key }) => key);
  if (curves.length > 0 && curves.every((curve) => keys.includes(curve))) return;
  refuse("question.curves", `must list some of this scene's: ${keys.map(quote).join(", ")}`);
}

/** A text that students read before they answer must quote neither the answer nor a hidden mass. */
function checkTellsNothing(expression: string, { question: asked, hiddenBall }: Step): void {
  const read = readExpression(expression);
  const answer = asked.kind === "number" && readExpression(asked.answer);
  const isHidden = read.terms.some(
    ({ name, body }) => name === "mass" && body?.kind === "ball" && body.index === hiddenBall,
  );
  const written = ({ terms }: typeof read) => terms.map(writeTerm).join();
  const isAnswer = answer && answer.operator === read.operator && written(answer) === written(read);
  if (isHidden || isAnswer) throw new Error(`{${expression}} would give the answer away.`);
}

/** Throws unless its question, texts and terms fit its scene and each other. */
export function checkStep(step: Step): void {
  const { question: asked, predict, hiddenBall } = step;
  if (asked.kind === "number") within("question.answer", () => checkExpression(asked.answer, step));
  if (asked.kind === "pick") checkOptions(asked.options, step);
  if (asked.kind === "sketch") checkCurves(asked.curves, step);
  if (!predict && ["arrows", "sketch", "open"].includes(asked.kind)) {
    refuse("question", "asks for a drawing, so the run must be hidden until it is answered");
  }
  if (predict && hiddenBall !== null) {
    refuse("hiddenBall", "needs a run that students can play, so predict must be false");
  }
  const texts = { setting: step.setting, "question.ask": asked.ask, explanation: step.explanation };
  for (const [field, words] of Object.entries(texts)) {
    for (const expression of quotedIn(words)) {
      within(field, () => {
        checkExpression(expression, step);
        if (field !== "explanation") checkTellsNothing(expression, step);
      });
    }
  }
  step.ranges.forEach((range, place) => within(`ranges[${place}]`, () => checkRange(range, step)));
  try {
    readAssignment(termsOf(step), step.scene);
  } catch (error) {
    throw new Error(describeError(error).replace("The assignment cannot be read. ", ""));
  }
}

const OF_SESSION = new Set(["scene", "pins", ...Object.keys(DEFAULT_SETTINGS)]);

/** Fills in the defaults. Throws an Error that names the field. */
export function readStep(input: unknown, { unfinished = false } = {}): Step {
  if (!isRecord(input)) throw new Error(`It must be an object, not ${quote(input)}.`);
  const part = (ofSession: boolean) =>
    Object.fromEntries(Object.entries(input).filter(([key]) => OF_SESSION.has(key) === ofSession));
  list((pin) => pin, MOST_PINS)(input.pins ?? [], "pins");
  const session = readSession(part(true));
  if (isSolid(session.scene)) throw new Error(ONLY_IN_THE_PLANE);
  const step = { ...session, ...teaching(part(false), "") };
  if (!unfinished) checkStep(step);
  return step;
}

function numberedStep(input: unknown, place: number, unfinished: boolean): Step {
  try {
    return readStep(input, { unfinished });
  } catch (error) {
    // The readers call whatever is at the top "the scene".
    const fault = describeError(error).replace(/^The scene (?=has an unknown key.*)/, "It ");
    throw new Error(`Step ${place + 1}: ${fault}`);
  }
}

const heading = record<Omit<Lesson, "steps"> & { steps: unknown[] }>({
  format: () => LESSON_FORMAT,
  version: (value, field) =>
    value === 1 ? 1 : refuse(field, `is ${quote(value)}, and this Impact Lab reads version 1`),
  id: (value, field) =>
    typeof value === "string" && /^[\w-]{1,60}$/.test(value)
      ? value
      : refuse(field, "must be 1 to 60 letters, digits or hyphens"),
  title,
  fits: prose,
  belief: prose,
  steps: list((step) => step, LESSON_LIMITS.steps),
});

export const isLesson = (input: unknown): boolean =>
  isRecord(input) && input.format === LESSON_FORMAT;

/**
 * Fills in the defaults. Throws an Error that names the step and the field. The editor takes an
 * `unfinished` lesson, whose steps need not pass `checkStep`.
 */
export function readLesson(input: unknown, { unfinished = false } = {}): Lesson {
  if (!isRecord(input) || !isLesson(input)) throw new Error("It is not an Impact Lab lesson.");
  if (Number(input.version) > 1) throw new Error("It was made by a newer version of Impact Lab.");
  if (JSON.stringify(input).length > LESSON_LIMITS.size) {
    const limit = LESSON_LIMITS.size.toLocaleString("en");
    throw new Error(`It is larger than the limit of ${limit} characters.`);
  }
  let lesson;
  try {
    lesson = heading(input, "");
  } catch (error) {
    throw new Error(describeError(error).replace(/^The scene/, "The lesson"));
  }
  if (lesson.steps.length === 0) throw new Error("It has no steps.");
  return {
    ...lesson,
    steps: lesson.steps.map((step, place) => numberedStep(step, place, unfinished)),
  };
}
