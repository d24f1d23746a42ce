// What a step is until the teacher says otherwise, and what one choice implies for the others.
import { BODY_VALUES, SCENE_LOCKS, type Lock } from "../../assignment/assignment.ts";
import { lockOn, locksEverything } from "../../assignment/locks.ts";
import { startSeenFrom } from "../../frames/frame.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import { INNER_KINDS, KINDS, listedBodies, type BodyRef } from "../../scene/kinds/index.ts";
import type { Scene } from "../../scene/scene.ts";
import {
  RELATIONS,
  type DialRange,
  type Expression,
  type Option,
  type Question,
  type Step,
} from "../../store/lesson-plan.ts";
import { roundToFigures } from "../../text/numbers.ts";
import { describeExpression, writeTerm } from "../lessons/format/expressions.ts";
import { padsFor } from "../lessons/format/pads.ts";
import { stepOf } from "../lessons/format/migrate.ts";
import { termsOf, USUAL_TOLERANCE } from "../lessons/format/read-lesson.ts";
import { keyOf, type Dial } from "../parameters/dials.ts";
import { fromTheStart, type Session } from "../share/session.ts";

export const isSame = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

/** Of each kind. */
export const MOST_LISTED = 24;

/** The bodies that a step's forms offer. */
export function offeredBodies(scene: Scene, kinds = INNER_KINDS): BodyRef[] {
  return listedBodies(scene, kinds).flatMap(([body]) => (body.index < MOST_LISTED ? [body] : []));
}

export function allLocks(scene: Scene): Lock[] {
  const ofBodies = offeredBodies(scene).flatMap((body) =>
    BODY_VALUES.map((at) => lockOn(body, at)),
  );
  return [...SCENE_LOCKS, ...ofBodies];
}

export const isAllLocked = (step: Step): boolean => locksEverything(termsOf(step), step.scene);

/** The curves that a student could be asked to sketch. */
export function padsOf(step: Pick<Step, "scene" | "referenceFrame" | "pivot">) {
  const { scene, referenceFrame, pivot } = step;
  return padsFor(scene, startSeenFrom(referenceFrame, buildSetup(scene)), pivot);
}

/** The second body that can move is most often the one that is struck. */
export function usualAnswer({ scene, hiddenBall }: Step): Expression {
  if (hiddenBall !== null) return `mass ball:${hiddenBall}`;
  const movable = listedBodies(scene, INNER_KINDS).filter(
    ([{ kind }, body]) => KINDS[kind].massOf(body) !== undefined,
  );
  if (movable.length === 0 || scene.gas.length > 0) return "kinetic end";
  const [body] = movable.at(1) ?? movable[0];
  const collides = movable.length > 1 && scene.explosions.length === 0;
  return writeTerm({ name: "speed", body, moment: collides ? "after" : "end" });
}

/** Null if it cannot be read. */
export function inWords(expression: Expression, step: Step): string | null {
  try {
    return describeExpression(expression, step).replace(/^[A-Z](?=[a-z])/, (c) => c.toLowerCase());
  } catch {
    return null;
  }
}

/** The one comparison that decides every option, if they are made that way. */
export function comparisonOf(options: Option[]) {
  const lone = options.map(({ holds }) => Array.isArray(holds) && holds.length === 1 && holds[0]);
  const [first] = lone;
  if (!first) return null;
  const alike = lone.every(
    (each) => each && each.left === first.left && each.right === first.right,
  );
  return alike ? { left: first.left, right: first.right } : null;
}

/** Options that the run decides. Any that the teacher has worded keep their words. */
export function comparingOptions(worded: string[]): Option[] {
  const labels = worded.some(Boolean) ? worded : ["It is less", "It is the same", "It is more"];
  return labels.map((label, place) => ({
    label,
    holds: [{ left: "kinetic end", is: RELATIONS[place] ?? "different", right: "kinetic start" }],
  }));
}

export function tickedOptions(labels = ["", ""]): Option[] {
  return labels.map((label) => ({ label, holds: false }));
}

/** The question in words, as its other choices give it. Null if they give none. */
function usualAsk(step: Step): string | null {
  const { question } = step;
  if (question.kind === "number") {
    const asked = inWords(question.answer, step);
    return asked && `What is the ${asked}?`;
  }
  if (question.kind === "pick") {
    const compared = comparisonOf(question.options);
    if (!compared) return "";
    const { left, right } = compared;
    const [one, other] = [left, right].map((side) =>
      typeof side === "number" ? String(side) : `the ${inWords(side, step)}`,
    );
    return `How does ${one} compare with ${other}?`;
  }
  return {
    written: "Explain what happens.",
    arrows: "Draw each body’s velocity just after the impact.",
    sketch: "Sketch what you expect.",
    open: "What will happen?",
  }[question.kind];
}

/** A question that the teacher has not reworded follows its answer, and its bodies' names. */
export function withFittingAsk(before: Step, after: Step): Step {
  const { ask } = after.question;
  if (ask !== before.question.ask || ask !== usualAsk(before)) return after;
  const fitting = usualAsk(after) ?? ask;
  return fitting === ask ? after : { ...after, question: { ...after.question, ask: fitting } };
}

const QUESTIONS: { [Kind in Question["kind"]]: (step: Step) => Question & { kind: Kind } } = {
  number: (step) => ({
    kind: "number",
    ask: "",
    answer: usualAnswer(step),
    tolerance: USUAL_TOLERANCE,
  }),
  pick: () => ({ kind: "pick", ask: "", options: tickedOptions() }),
  written: () => ({ kind: "written", ask: "" }),
  arrows: () => ({ kind: "arrows", ask: "" }),
  sketch(step) {
    const keys = padsOf(step).map(({ key }) => key);
    const curve = ["speeds", "kinetic"].find((key) => keys.includes(key)) ?? keys[0];
    return { kind: "sketch", ask: "", curves: [curve] };
  },
  open: () => ({ kind: "open", ask: "" }),
};

export function usualQuestion(kind: Question["kind"], step: Step): Question {
  const question = QUESTIONS[kind](step);
  return { ...question, ask: usualAsk({ ...step, question }) ?? "" };
}

export const isDrawn = ({ kind }: Question): boolean => ["arrows", "sketch", "open"].includes(kind);

/** Keeps the teacher's own wording. A drawing is a prediction, so it hides the run and no mass. */
export function withQuestion(step: Step, other: Question): Step {
  const { ask } = step.question;
  const question = ask === usualAsk(step) || ask === "" ? other : { ...other, ask };
  return { ...step, question, ...(isDrawn(question) && { predict: true, hiddenBall: null }) };
}

/** Students who play the run could change its answer, so they begin with everything locked. */
export function withPredict(step: Step, predict: boolean): Step {
  if (predict) return { ...step, predict, hiddenBall: null };
  return { ...step, predict, locks: step.locks.length > 0 ? step.locks : allLocks(step.scene) };
}

/** A number question whose answer the teacher has not chosen asks for the hidden mass. */
export function withHiddenBall(step: Step, hiddenBall: number | null): Step {
  const hiding = { ...(hiddenBall === null ? step : withPredict(step, false)), hiddenBall };
  const { question } = step;
  if (question.kind !== "number" || question.answer !== usualAnswer(step)) return hiding;
  return { ...hiding, question: { ...question, answer: usualAnswer(hiding) } };
}

/** A new step hides a mass that one of the `others` hides, and draws it from the same range. */
export function hidingAsIn(others: Step[], step: Step): Step {
  for (const { hiddenBall, scene, ranges } of others) {
    if (hiddenBall === null) continue;
    const ball = step.scene.balls.at(hiddenBall);
    if (!ball || ball.mass !== scene.balls.at(hiddenBall)?.mass) continue;
    const shared = ranges.filter(({ dial }) => dial === `mass ball ${hiddenBall}`);
    return { ...withPredict(step, false), hiddenBall, ranges: shared };
  }
  return step;
}

/** How far a student's own value may be from the teacher's, until the teacher sets the range. */
const USUAL_SPREAD = 0.25;
/** A speed after an impact changes little with a mass, and a neighbour's answer must seldom do. */
const MASS_FACTOR = 2;

export function usualRange({ parameter, value, usual, whole }: Dial): DialRange {
  const dial = keyOf(parameter);
  const reach = USUAL_SPREAD * (Math.abs(value) || usual.to - usual.from);
  const isMass = parameter.kind === "mass";
  const ends = (
    isMass ? [value / MASS_FACTOR, value * MASS_FACTOR] : [value - reach, value + reach]
  )
    .map((end) => Math.min(Math.max(end, Math.min(usual.from, value)), Math.max(usual.to, value)))
    .map((end) => (whole ? Math.round(end) : roundToFigures(end, 2)));
  return { dial, from: ends[0], to: ends[1] };
}

/**
 * A step of what is on the stage, with no pins. An assignment that was drafted on the scene gives
 * it its words and terms.
 */
export function newStep(session: Session): Step {
  const attention = { selected: [], tab: null, sheetOpen: true };
  const comparison = withoutPinBeside(session.comparison);
  const step = stepOf({ ...fromTheStart(session), ...attention, comparison, pins: [] });
  if (session.assignment) return step;
  return { ...step, predict: true, question: usualQuestion("number", step) };
}

/** The pin on the second stage may not be one that goes along. */
export function withoutPinBeside(comparison: Step["comparison"]): Step["comparison"] {
  return comparison.beside?.kind === "pin" ? { ...comparison, beside: null } : comparison;
}
