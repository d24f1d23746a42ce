// The worker's side of marking. Every key is worked out again, from the teacher's lesson and a name.
import type { JobContext, Work } from "../../run/jobs.ts";
import { describeError } from "../../scene/fields/scene-error.ts";
import type { Answer, Answers, Lesson, Step } from "../../store/lesson-plan.ts";
import { withUnit } from "../lessons/format/findings.ts";
import { answerKey } from "../lessons/format/key.ts";
import { isAccepted, withNoise, workedValues } from "../lessons/format/noisy-answers.ts";
import { ownNumbers, stepFor } from "../lessons/format/own-numbers.ts";
import { drawingsOf, type Drawing } from "./drawings.ts";
import { keyRunsOf, type KeyRun } from "./key-runs.ts";

/** One student's answer to one step, beside their own key. */
export interface Mark {
  /** The student's own numbers, in words. */
  numbers: string;
  /** The key to a number question. */
  value: number | null;
  /** The key in words. */
  key: string;
  /** Of the last answer and of the first. Null for no answer, and for what earns no mark. */
  right: boolean | null;
  rightFirst: boolean | null;
  drawings: Drawing[];
  /** Why there is no key. */
  fault: string | null;
}

const UNMARKED: Mark = {
  numbers: "",
  value: null,
  key: "",
  right: null,
  rightFirst: null,
  drawings: [],
  fault: null,
};

/** A step's texts may quote any quantity, and a key's runs hold only what its question reads. */
function untold(step: Step): Step {
  return { ...step, setting: "", explanation: "", question: { ...step.question, ask: "" } };
}

function* markStep(step: Step, given: Answer, kept: Map<string, KeyRun>): Work<Partial<Mark>> {
  const { question } = step;
  if (question.kind === "written") return {};
  const runs = yield* keyRunsOf(step, kept);
  const key = answerKey(step, runs);
  if (question.kind !== "number" && question.kind !== "pick") {
    return {
      key: key.words,
      drawings: drawingsOf(step, withNoise(step, runs), runs[0].end, given),
    };
  }
  const worked = workedValues(step, runs);
  const right = isAccepted(step, key, worked, given.answer);
  const rightFirst = isAccepted(step, key, worked, given.first ?? given.answer);
  return { value: key.value, key: key.words, right, rightFirst };
}

function numbersOf(step: Step): string {
  const dials = ownNumbers(step);
  return dials.map(({ label, value, unit }) => `${label} ${withUnit(value, unit)}`).join("; ");
}

export const MARKING_JOBS = {
  /** Reports each student's marks in turn. A step's fault is told, and the others go on. */
  *mark(
    { lesson, students }: { lesson: Lesson; students: Answers[] },
    { report }: JobContext<{ index: number; marks: Mark[] }>,
  ): Work {
    const kept = new Map<string, KeyRun>();
    for (const [index, { student, steps }] of students.entries()) {
      const marks: Mark[] = [];
      for (const [place, given] of steps.entries()) {
        try {
          const step = stepFor(lesson, place, student);
          const found = yield* markStep(untold(step), given, kept);
          marks.push({ ...UNMARKED, numbers: numbersOf(step), ...found });
        } catch (error) {
          marks.push({ ...UNMARKED, fault: describeError(error) });
        }
      }
      report({ index, marks });
      yield;
    }
  },
};
