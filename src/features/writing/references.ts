// A step names bodies and pins by their numbers, which change when an earlier one is removed.
import { bodyId, bodyRef } from "../../../physics/index.ts";
import { lockedValue } from "../../assignment/assignment.ts";
import { lockOn } from "../../assignment/locks.ts";
import { renumbered, type Shift } from "../../scene/edits/renumbering.ts";
import { bodyIn, countsIn, ITEM_KINDS, type ItemRef } from "../../scene/kinds/index.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Expression, Question, Step } from "../../store/lesson-plan.ts";
import { dialNamed } from "../lessons/format/own-numbers.ts";
import { allLocks, isAllLocked, isSame, usualAnswer } from "./steps.ts";

/** Stands for the number of what is gone, so that no other body or pin is taken for it. */
export const REMOVED = "removed";

type Rename = (expression: Expression) => Expression;

const inText = (text: string, rename: Rename) =>
  text.replace(/\{([^{}]*)\}/g, (_, expression: Expression) => `{${rename(expression)}}`);

function inQuestion(given: Question, rename: Rename): Question {
  const question = { ...given, ask: inText(given.ask, rename) };
  if (question.kind === "number") return { ...question, answer: rename(question.answer) };
  if (question.kind !== "pick") return question;
  const options = question.options.map(({ label, holds }) => ({
    label,
    holds:
      typeof holds === "boolean"
        ? holds
        : holds.map(({ left, is, right }) => ({
            left: rename(left),
            is,
            right: typeof right === "number" ? right : rename(right),
          })),
  }));
  return { ...question, options };
}

/** `rename` is given one quantity at a time. */
function renamed(step: Step, rename: Rename): Step {
  const byTerm: Rename = (expression) =>
    expression
      .split(/( [-+/%] )/)
      .map(rename)
      .join("");
  return {
    ...step,
    setting: inText(step.setting, byTerm),
    question: inQuestion(step.question, byTerm),
    explanation: inText(step.explanation, byTerm),
  };
}

export function withoutPin(step: Step, place: number): Step {
  const after = (pin: number) => (pin === place ? REMOVED : pin - Number(pin > place));
  const followed = renamed(step, (term) =>
    term.replace(/pin:(\d+)/, (_, pin) => `pin:${after(Number(pin))}`),
  );
  return { ...followed, pins: step.pins.toSpliced(place, 1) };
}

/** Puts each "ball:1" or "ball 1" at its new number. */
function following(text: string, shifts: Shift[]): string {
  return text.replace(/\b(\w+)([: ])(\d+)\b/g, (whole, name, mark, index) => {
    const kind = ITEM_KINDS.find((each) => each === name);
    if (!kind) return whole;
    const item: ItemRef = { kind, index: Number(index) };
    return `${kind}${mark}${renumbered(item, shifts) ?? REMOVED}`;
  });
}

/** A curve's key ends in its body's place among all the bodies, from 1. */
function curvesAfter(curves: string[], before: Scene, after: Scene, shifts: Shift[]): string[] {
  const [was, now] = [countsIn(before), countsIn(after)];
  return curves.map((curve) =>
    curve.replace(/\d+$/, (number) => {
      const body = bodyRef(Number(number) - 1, was);
      const index = renumbered(body, shifts);
      return index === null ? REMOVED : String(bodyId({ ...body, index }, now) + 1);
    }),
  );
}

/**
 * The step with another scene, which `shifts` led to. Locks, ranges and a hidden mass go with their
 * body. A question or a text keeps a mark in its place, for the teacher to mend.
 */
export function withScene(step: Step, scene: Scene, shifts: Shift[]): Step {
  // A pin's scene keeps its own numbering.
  const followed = renamed(step, (term) => (/pin:/.test(term) ? term : following(term, shifts)));
  const locks = step.locks.flatMap((lock) => {
    const locked = lockedValue(lock);
    if (!locked) return [lock];
    const index = renumbered(locked.body, shifts);
    const body = index === null ? null : { ...locked.body, index };
    return body && bodyIn(scene, body) ? [lockOn(body, locked.value)] : [];
  });
  const hidden =
    step.hiddenBall === null ? null : renumbered({ kind: "ball", index: step.hiddenBall }, shifts);
  const after: Step = {
    ...followed,
    scene,
    locks: isAllLocked(step) && locks.length !== allLocks(scene).length ? allLocks(scene) : locks,
    hiddenBall: hidden !== null && hidden < scene.balls.length ? hidden : null,
    ranges: step.ranges
      .map((range) => ({ ...range, dial: following(range.dial, shifts) }))
      .filter(({ dial }) => !dial.endsWith(REMOVED)),
  };
  const { question } = after;
  if (question.kind !== "sketch") return after;
  const curves = curvesAfter(question.curves, step.scene, scene, shifts);
  return { ...after, question: { ...question, curves } };
}

/** The step with a scene that has nothing to do with its last. An answer not yet chosen follows. */
export function withOtherScene(step: Step, scene: Scene): Step {
  const fitted = withScene(step, scene, []);
  const after = { ...fitted, ranges: fitted.ranges.filter(({ dial }) => dialNamed(scene, dial)) };
  const { question } = step;
  if (question.kind !== "number" || question.answer !== usualAnswer(step)) return after;
  return { ...after, question: { ...question, answer: usualAnswer(after) } };
}

const NAMING = ["setting", "question", "explanation", "locks", "hiddenBall", "ranges"] as const;

/** After a change of scene is undone, whatever the teacher has left alone since is as before it. */
export function restored(now: Step, followed: Step, change: { before: Step; after: Step }): Step {
  const untouched = NAMING.filter((key) => isSame(now[key], change.after[key]));
  return { ...followed, ...Object.fromEntries(untouched.map((key) => [key, change.before[key]])) };
}
