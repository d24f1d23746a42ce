// What a step's runs show its answer to be.
import { bodyLabel } from "../../../scene/kinds/index.ts";
import type { Step } from "../../../store/lesson-plan.ts";
import type { Key, Run } from "../../../store/lesson.ts";
import { fillText, isMet, readExpression, unitOf, valueOf } from "./expressions.ts";
import { firstImpact, velocityInWords, withUnit } from "./findings.ts";

export type { Key };

function answerOf(step: Step, runs: Run[]): Partial<Key> {
  const { question, scene } = step;
  if (question.kind === "number") {
    const [value, unit] = [valueOf(question.answer, step, runs), unitOf(question.answer)];
    return { value, unit, words: withUnit(value, unit) };
  }
  if (question.kind === "pick") {
    const right = question.options.flatMap(({ holds }, place) => {
      const met = Array.isArray(holds) ? holds.every((each) => isMet(each, step, runs)) : holds;
      return met ? [place] : [];
    });
    if (right.length === 0) throw new Error("None of the options fits this run.");
    return { right, words: right.map((place) => question.options[place].label).join("; ") };
  }
  if (question.kind !== "arrows") return {};
  const departures = firstImpact(runs[0])?.departures;
  if (!departures) throw new Error("Arrows need an impact, in a scene of a few bodies.");
  const scale = Math.max(...departures.map(({ velocity }) => Math.hypot(...velocity))) || 1;
  const ways = departures.map(
    ({ body, velocity }) => `${bodyLabel(body, scene)} ${velocityInWords(velocity, scale)}`,
  );
  return { words: ways.join("; ") };
}

/** A mass is known however early the run stops. */
function needsWholeRun({ question }: Step): boolean {
  if (question.kind !== "number") return question.kind === "pick";
  return readExpression(question.answer).terms.some(({ name }) => name !== "mass");
}

/** `runs` are the step's own and then its pins'. Throws an Error that says why there is no answer. */
export function answerKey(step: Step, runs: Run[]): Key {
  const stopped = runs.find(({ recording }) => recording.stopped)?.recording.stopped;
  if (stopped && needsWholeRun(step)) throw new Error(`The run stops early. ${stopped.reason}`);
  const [setting, ask, explanation] = [step.setting, step.question.ask, step.explanation].map(
    (text) => fillText(text, step, runs),
  );
  const none = { value: null, unit: "", right: [], words: "" };
  return { ...none, ...answerOf(step, runs), setting, ask, explanation };
}

/** Lets an answer at the very edge, such as 1.05 for 1 within 5%, count despite rounding. */
const EDGE = 1 + 1e-9;

export function isNear(answer: number, value: number, tolerance: number): boolean {
  return Math.abs(answer - value) <= EDGE * tolerance * Math.abs(value);
}

/** Whether a number or an option is right. Null for no answer, and for the other kinds. */
export function isRight({ question }: Step, key: Key, answer: number | null): boolean | null {
  if (answer === null) return null;
  if (question.kind === "pick") return key.right.includes(answer);
  if (question.kind !== "number" || key.value === null) return null;
  return isNear(answer, key.value, question.tolerance);
}
