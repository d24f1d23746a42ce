// Takes a class or a student through a lesson's steps, or through one prediction of their own scene.
import { shallow } from "zustand/shallow";
import { LEAVE_FIRST } from "../../assignment/locks.ts";
import { sameFrame } from "../../frames/frame.ts";
import { describeError } from "../../scene/fields/scene-error.ts";
import { onlyMeasurementDiffers } from "../../scene/same-run.ts";
import type { Scene } from "../../scene/scene.ts";
import {
  isLessonAddress,
  lessonFragment,
  pageAddress,
  readLessonFragment,
  readPackedLesson,
} from "../../store/fragment.ts";
import type { Lesson, LessonOpening } from "../../store/lesson-plan.ts";
import {
  isOnShow,
  needsName,
  NO_GUESS,
  PREDICTION,
  type LessonInProgress,
  type Prediction,
} from "../../store/lesson.ts";
import { useLab, type Lab } from "../../store/store.ts";
import { keepNow } from "../share/autosave.ts";
import { unpack } from "../share/packing.ts";
import { captureSession, putAside } from "../share/session.ts";
import { goTo, noteVisit } from "../share/visits.ts";
import { readGuess, type KeptGuess } from "./format/answers.ts";
import { lessonOf, stepOf } from "./format/migrate.ts";
import { readLesson } from "./format/read-lesson.ts";
import { guessOf, isBlank } from "./guess.ts";
import { answersOf, checkAnswer, keepAnswer } from "./homework.ts";
import { isBuiltIn, LESSONS } from "./library/index.ts";
import {
  beginRound,
  endRound,
  fillIn,
  noteObserved,
  putBack,
  reveal,
  skipToResult,
} from "./round.ts";
import { setUpStep } from "./set-up-step.ts";

const { getState: get, setState: set } = useLab;

/** Brings back what a lesson has put aside. */
let bringBack: (() => void) | null = null;
/** Whether the store is being changed from here, and not by the user. */
let arranging = false;
/** The draft that was last written from the round, as against one that came from storage. */
let written: KeptGuess | undefined;
/** An edit starts a prediction afresh, and undoing the edit brings the earlier one back. */
const earlierGuesses = new WeakMap<Scene, Prediction>();
/** The guesses of each lesson that was left unfinished, as by the browser's Back. */
const unfinished = new WeakMap<Lesson, LessonInProgress["guesses"]>();

function arrange(change: () => void): void {
  const nested = arranging;
  arranging = true;
  try {
    change();
  } finally {
    arranging = nested;
  }
  if (!nested) keepGuess();
}

/** Keeps the draft in step with the round, for as long as the scene on show is the round's. */
function keepGuess(): void {
  const lab = get();
  if (lab.prediction?.workId !== lab.workId) return;
  if (lab.lesson?.mode === "homework") return keepAnswer(lab.lesson, lab.prediction);
  const guess = { ...guessOf(lab.prediction), revealed: lab.prediction.revealed };
  const next = lab.lesson || isOnShow(lab) ? guess : undefined;
  if (shallow(next, written)) return;
  written = next;
  lab.setDraft(PREDICTION, next);
}

function showAddress(hash: string): void {
  history.replaceState(history.state, "", pageAddress() + hash);
}

function showStep(lesson: LessonInProgress): void {
  arrange(() => setUpStep(lesson));
  const { plan, step, mode } = lesson;
  // The address of a link that is being visited stays, and with it the way back.
  if (get().visit) return;
  if (isBuiltIn(plan)) showAddress(lessonFragment(plan.id, step, mode));
  else if (readLessonFragment(location.hash)) showAddress("");
}

/** Until a class finishes a lesson, each step keeps the guess that it was left with. */
function rememberGuesses(): void {
  const { lesson, prediction } = get();
  if (lesson?.mode !== "class") return;
  unfinished.set(lesson.plan, {
    ...lesson.guesses,
    [lesson.step]: guessOf(prediction ?? NO_GUESS),
  });
}

export function goToStep(step: number): void {
  const { lesson } = get();
  if (!lesson?.plan.steps[step]) return;
  rememberGuesses();
  showStep({ ...lesson, step, guesses: unfinished.get(lesson.plan) ?? {} });
}

/** Gives why it cannot begin, or null. */
export function beginLesson(plan: Lesson, opening: LessonOpening): string | null {
  const { mode, step = 0, preview = false } = opening;
  const { assigned, lesson } = get();
  if (assigned) return LEAVE_FIRST;
  if (!plan.steps[step]) return `“${plan.title}” has no step ${step + 1}.`;
  if (!bringBack) {
    keepNow();
    noteVisit();
    bringBack = putAside();
  }
  rememberGuesses();
  const answers = lesson?.plan === plan && lesson.mode === mode ? lesson.answers : null;
  const guesses = unfinished.get(plan) ?? {};
  showStep({ plan, mode, preview, step, guesses, answers, ofLink: false });
  return null;
}

/** Begins a built-in lesson. */
export function startLesson(id: string, step = 0, mode: LessonOpening["mode"] = "class"): void {
  const plan = LESSONS.find((lesson) => lesson.id === id)?.plan;
  const missing = plan ? `a step that “${plan.title}” does not have` : "an unknown lesson";
  const refusal = plan?.steps[step]
    ? beginLesson(plan, { mode, step })
    : `This link is to ${missing}. Choose one from the Lessons menu.`;
  if (refusal) get().notify(refusal);
}

function openLesson(input: unknown, opening: LessonOpening): string | null {
  let plan: Lesson;
  try {
    plan = readLesson(input);
  } catch (error) {
    return `The lesson could not be opened. ${describeError(error)}`;
  }
  // A page that holds a lesson opens it at every load, when the tab has already taken it up again.
  const { lesson } = get();
  const isResumed =
    lesson?.mode === opening.mode &&
    !lesson.preview &&
    !opening.preview &&
    JSON.stringify(lesson.plan) === JSON.stringify(plan);
  if (!isResumed) return beginLesson(plan, opening);
  if (opening.step) goToStep(opening.step);
  return null;
}

/** Takes up this student's homework where they left it. With null, asks for a name again. */
export function nameStudent(student: string | null): void {
  const { lesson } = get();
  if (lesson?.mode !== "homework") return;
  showStep({ ...lesson, answers: student === null ? null : answersOf(lesson, student) });
}

function takeUpAssignment(): void {
  const { assigned, lesson } = get();
  if (!assigned || lesson) return;
  const fresh = { step: 0, guesses: {}, answers: null, preview: false };
  showStep({ ...fresh, plan: lessonOf(assigned), mode: "homework", ofLink: true });
}

/** Outside a lesson, the scene that is open is the one step. */
export function startPrediction(): void {
  arrange(() => beginRound(stepOf({ ...captureSession(get()), pins: [], predicting: true })));
}

function leaveLesson(): void {
  rememberGuesses();
  arrange(() => {
    if (get().prediction || get().concealed) endRound();
    if (get().lesson) get().setAssignment(null);
    written = undefined;
    bringBack?.();
    bringBack = null;
    set({ lesson: null });
  });
  // During a visit, a lesson in the address is one that is about to begin.
  if (!get().visit && isLessonAddress(location.hash)) showAddress("");
}

/** Takes up a prediction that came with a link, from storage or back with undo. */
function takeUpGuess(): void {
  const { drafts, prediction, concealed, assigned } = get();
  if (assigned) return takeUpAssignment();
  const kept = drafts[PREDICTION];
  if (prediction && kept === written) return;
  if (kept === undefined) {
    if (!prediction && concealed) endRound();
    return;
  }
  const guess = readGuess(kept);
  arrange(() => {
    if (!prediction) startPrediction();
    fillIn(guess);
    if (guess.revealed && !get().prediction?.revealed) reveal();
  });
}

/** Throws the guess away by `action`, which can be undone if anything was drawn or typed. */
function discardGuess(action: () => void): void {
  const { prediction, removeUndoably, setDraft } = get();
  if (!prediction || isBlank(prediction) || !isOnShow(get())) return action();
  const kept = { ...written };
  removeUndoably({
    message: "Removed the prediction.",
    remove: action,
    restore: () => setDraft(PREDICTION, { ...kept }),
  });
}

/** Ends a lesson or a prediction for good. */
export function finish(): void {
  const { lesson } = get();
  if (lesson?.ofLink) return goTo(null);
  if (lesson) {
    leaveLesson();
    unfinished.delete(lesson.plan);
    return;
  }
  discardGuess(() => {
    leaveLesson();
    get().setDraft(PREDICTION, undefined);
  });
}

function stepLesson(direction: 1 | -1): void {
  const { lesson, prediction } = get();
  if (!prediction || needsName(get())) return;
  const { revealed, observed, settled, fault } = prediction;
  const isHomework = lesson?.mode === "homework";
  if (direction > 0 && !revealed) {
    if (isHomework) void checkAnswer();
    else reveal();
  } else if (direction > 0 && !settled && !fault) {
    if (!observed) skipToResult();
  } else if (lesson?.plan.steps[lesson.step + direction]) goToStep(lesson.step + direction);
  // Homework stays open at its end, to be handed in.
  else if (direction > 0 && !isHomework) finish();
}

/** Asks the same question again, with nothing drawn. */
export function predictAgain(): void {
  const { lesson } = get();
  if (!lesson) return discardGuess(startPrediction);
  const guesses = { ...lesson.guesses, [lesson.step]: NO_GUESS };
  discardGuess(() => showStep({ ...lesson, guesses }));
}

function predictEditedScene({ prediction, scene, referenceFrame }: Lab): void {
  if (prediction && !isBlank(prediction)) earlierGuesses.set(prediction.scene, prediction);
  const earlier = earlierGuesses.get(scene);
  arrange(() => {
    startPrediction();
    if (earlier && sameFrame(earlier.frame, referenceFrame)) fillIn(earlier);
  });
}

function answerEdit(): void {
  const lab = get();
  if (!lab.concealed || isOnShow(lab)) return;
  if (!lab.lesson) return predictEditedScene(lab);
  arrange(putBack);
  set({ past: [], future: [] });
  lab.notify("The question is about this set-up. You can change it after the reveal.");
}

function followRound(lab: Lab, before: Lab): void {
  const kept = lab.drafts[PREDICTION];
  // The round waits until the rest of its session is on show.
  const isNew = kept !== undefined && kept !== before.drafts[PREDICTION];
  if (isNew || lab.assigned !== before.assigned) queueMicrotask(takeUpGuess);
  if (arranging || !lab.prediction) return;
  const { scene, setup, lesson, prediction } = lab;
  if (lab.sceneEpoch !== before.sceneEpoch) {
    // Opening another scene ends the lesson, and the user's own is then one undo away.
    leaveLesson();
    if (lesson) lab.commitScene({ scene, setup }, "opened");
  } else if (scene !== before.scene && onlyMeasurementDiffers(prediction.scene, scene)) {
    lab.predict({ scene });
  } else if (lab.concealed && !isOnShow(lab)) queueMicrotask(answerEdit);
  else {
    keepGuess();
    noteObserved(lab);
  }
}

function openPacked(code: string): void {
  let refusal;
  try {
    refusal = openLesson(unpack(code), { mode: "homework" });
  } catch (error) {
    refusal = `This link could not be opened. ${describeError(error)}`;
  }
  if (refusal) get().notify(refusal);
}

function showAddressed(): void {
  const packed = readPackedLesson(location.hash);
  const addressed = readLessonFragment(location.hash);
  if (addressed) startLesson(addressed.id, addressed.step, addressed.mode);
  else if (packed !== null) openPacked(packed);
  else if (bringBack) leaveLesson();
}

/** Follows the address and the store, and takes up any prediction that is kept with the scene. */
export function followLessons(): void {
  set({ stepLesson, leaveLesson });
  set({ openLesson: (input, opening) => Promise.resolve(openLesson(input, opening)) });
  useLab.subscribe(followRound);
  addEventListener("hashchange", showAddressed);
  showAddressed();
  takeUpGuess();
}
