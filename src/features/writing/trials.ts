// Tries a step's ranges on made-up students, to show the teacher what their answers would be.
import { describeError } from "../../scene/fields/scene-error.ts";
import type { Step } from "../../store/lesson-plan.ts";
import type { Run } from "../../store/lesson.ts";
import { same, withUnit } from "../lessons/format/findings.ts";
import { answerKey } from "../lessons/format/key.ts";
import { drawn, ownNumbers, type Varied } from "../lessons/format/own-numbers.ts";

const TRIALS = 6;

export function trialsOf(step: Varied): Varied[] {
  if (step.ranges.length === 0) return [];
  return Array.from({ length: TRIALS }, (_, student) => drawn(step, ["trial", String(student)]));
}

function keyOfTrial(step: Step, runs: Run[]) {
  try {
    return answerKey(step, runs);
  } catch (error) {
    const numbers = ownNumbers(step).map(
      ({ name, value, unit }) => `${name} ${withUnit(value, unit)}`,
    );
    throw new Error(`A student with ${numbers.join(", ")} has no answer. ${describeError(error)}`);
  }
}

/** Throws an Error that gives the numbers of a student who would have no answer. */
export function verdictOnTrials(step: Step, trials: (Varied & { runs: Run[] })[]): string {
  const keys = trials.map(({ runs, ...own }) => keyOfTrial({ ...step, ...own }, runs));
  const values = keys.flatMap(({ value }) => value ?? []);
  if (values.length === 0) return "";
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [from, to] = [least, most].map((value) => withUnit(value, keys[0].unit));
  return same(least, most)
    ? `These ranges do not change the answer, which is ${from} for everyone.`
    : `Tried on ${trials.length} students, the answer goes from ${from} to ${to}.`;
}
