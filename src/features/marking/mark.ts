// The worker's side of marking. Every key is worked out again, from the teacher's lesson and a name.
import { copyWorld, type World } from "../../../physics/index.ts";
import { startSeenFrom, type ReferenceFrame } from "../../frames/frame.ts";
import type { JobContext, Work } from "../../run/jobs.ts";
import { Recorder } from "../../run/recorder.ts";
import { trackedBodies } from "../../run/recording.ts";
import { EFFORT } from "../../run/replay.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import { describeError } from "../../scene/fields/scene-error.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Answer, Answers, Lesson, Step } from "../../store/lesson-plan.ts";
import type { Run } from "../../store/lesson.ts";
import { withUnit } from "../lessons/format/findings.ts";
import { answerKey } from "../lessons/format/key.ts";
import { isAccepted, withNoise, workedValues } from "../lessons/format/noisy-answers.ts";
import { ownNumbers, stepFor } from "../lessons/format/own-numbers.ts";
import { drawingsOf, type Drawing } from "./drawings.ts";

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

type EndedRun = Run & { end: World };

/** Enough for one student's steps and pins, beside those that the whole class shares. */
const MOST_KEPT_RUNS = 64;

/** As the player records it, so that the key is the one that the student was checked against. */
function* record(scene: Scene, frame: ReferenceFrame): Work<EndedRun> {
  const setup = buildSetup(scene);
  const tracked = scene.gas.length > 0 ? [] : trackedBodies(setup, []);
  const recorder = new Recorder(setup, scene.duration, tracked, frame);
  for (; !recorder.complete; yield) recorder.work(EFFORT);
  const end = copyWorld(recorder.simulation.world());
  return { setup: startSeenFrom(frame, setup), recording: recorder.read(), end };
}

/** `kept` holds the latest runs, so that a scene that students or steps share is run once. */
function* runsOf(step: Step, kept: Map<string, EndedRun>): Work<EndedRun[]> {
  const runs = [];
  for (const { scene } of [step, ...step.pins]) {
    const name = JSON.stringify([scene, step.referenceFrame]);
    const run = kept.get(name) ?? (yield* record(scene, step.referenceFrame));
    kept.delete(name);
    kept.set(name, run);
    if (kept.size > MOST_KEPT_RUNS) kept.delete(kept.keys().next().value!);
    runs.push(run);
  }
  return runs;
}

function* markStep(step: Step, given: Answer, kept: Map<string, EndedRun>): Work<Partial<Mark>> {
  const { question } = step;
  if (question.kind === "written") return {};
  const runs = yield* runsOf(step, kept);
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
    const kept = new Map<string, EndedRun>();
    for (const [index, { student, steps }] of students.entries()) {
      const marks: Mark[] = [];
      for (const [place, given] of steps.entries()) {
        try {
          const step = stepFor(lesson, place, student);
          const found = yield* markStep(step, given, kept);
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
