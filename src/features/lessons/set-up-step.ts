// Puts a lesson's step on the stage, without what it hides, and begins its round.
import { DEFAULT_COMPARISON } from "../../run/comparison.ts";
import { describeError } from "../../scene/fields/scene-error.ts";
import type { Step } from "../../store/lesson-plan.ts";
import { needsName, NO_GUESS, type LessonInProgress } from "../../store/lesson.ts";
import { useLab } from "../../store/store.ts";
import { OPENING_VIEW } from "../../store/view.ts";
import { forStudents } from "../share/link.ts";
import { fromTheStart, showSession } from "../share/session.ts";
import { ballKeptBackIn, keepingBack } from "./format/kept-back.ts";
import { stepFor } from "./format/own-numbers.ts";
import { termsOf } from "./format/read-lesson.ts";
import { takeAnswer } from "./homework.ts";
import { beginRound, fillIn, reveal } from "./round.ts";

const { getState: get, setState: set } = useLab;

/** Without the caption, and any title or name that would tell a hidden mass. */
function untelling(step: Step): Step {
  const { scene, pins, comparison } = forStudents({ ...step, assignment: termsOf(step) });
  return { ...step, scene, pins, comparison };
}

function withoutInstruments(step: Step) {
  const view = { ...OPENING_VIEW, camera: step.view.camera };
  return { ...fromTheStart(step), view, pins: [], comparison: DEFAULT_COMPARISON };
}

function show(given: Step, { mode }: LessonInProgress): void {
  const { locks, hiddenBall, noise } = given;
  const hasTerms = mode === "homework" || locks.length > 0 || hiddenBall !== null || noise !== null;
  const step = hasTerms || !given.predict ? untelling(given) : given;
  get().conceal(step.predict);
  get().setAssignment(null);
  showSession(step.predict ? withoutInstruments(step) : step);
  if (hasTerms || !step.predict) get().setAssignment(termsOf(step));
  set({ past: [], future: [], ...(step.predict && { tab: step.tab }) });
  beginRound(step);
}

/** A visit shows its own copy of the scene, which the student may since have changed. */
function beginOnLink(step: Step): void {
  const { scene } = get();
  beginRound(JSON.stringify(scene) === JSON.stringify(step.scene) ? { ...step, scene } : step);
}

export function setUpStep(lesson: LessonInProgress): void {
  const { plan, step: place, answers } = lesson;
  let step = plan.steps[place];
  let fault: string | null = null;
  try {
    if (answers) step = stepFor(plan, place, answers.student);
  } catch (error) {
    fault = describeError(error);
  }
  step = keepingBack(step, ballKeptBackIn(lesson));
  set({ lesson });
  if (lesson.ofLink) beginOnLink(step);
  // Until there are numbers to work with, the teacher's own run is not to be played.
  else show(fault || needsName({ lesson }) ? { ...step, predict: true } : step, lesson);
  get().predict({ fault });
  if (lesson.mode === "class") return fillIn(lesson.guesses[place] ?? NO_GUESS);
  const answer = takeAnswer(lesson);
  fillIn(answer);
  get().predict({ tries: answer.tries, first: answer.first, done: answer.done });
  if (answer.done) reveal();
}
