// Takes the class through a lesson's steps, or through one prediction of its own scene.
import { shallow } from "zustand/shallow";
import { OPENING_CHARTS } from "../../analysis/charts/column.ts";
import { sameFrame } from "../../frames/frame.ts";
import { DEFAULT_COMPARISON } from "../../run/comparison.ts";
import { loadScene } from "../../scene/load.ts";
import { onlyMeasurementDiffers } from "../../scene/same-run.ts";
import type { Scene } from "../../scene/scene.ts";
import { lessonFragment, pageAddress, readLessonFragment } from "../../store/fragment.ts";
import {
  isOnShow,
  NO_GUESS,
  PREDICTION,
  type LessonInProgress,
  type Prediction,
} from "../../store/lesson.ts";
import { useLab, type Lab } from "../../store/store.ts";
import { OPENING_VIEW, ORIGIN } from "../../store/view.ts";
import { LEAVE_FIRST } from "../../assignment/locks.ts";
import { keepNow } from "../share/autosave.ts";
import { putAside } from "../share/session.ts";
import { noteVisit } from "../share/visits.ts";
import { isBlank, readGuess, type KeptGuess } from "./guess.ts";
import { LESSONS } from "./library/index.ts";
import { beginRound, endRound, fillIn, noteObserved, putBack, skipToResult } from "./round.ts";

const { getState: get, setState: set } = useLab;

/** Brings back what a lesson has put aside. */
let bringBack: (() => void) | null = null;
/** Whether the store is being changed from here, and not by the user. */
let arranging = false;
/** The draft that was last written from the round, as against one that came from storage. */
let written: KeptGuess | undefined;
/** An edit starts a prediction afresh, and undoing the edit brings the earlier one back. */
const earlierGuesses = new WeakMap<Scene, Prediction>();
/** The guesses of each lesson that was left unfinished, as by the browser's Back, by its id. */
const unfinished = new Map<string, LessonInProgress["guesses"]>();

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
  const { arrows, sketches, answer } = lab.prediction;
  const guess = { arrows, sketches, answer, revealed: !lab.concealed };
  const next = lab.lesson || isOnShow(lab) ? guess : undefined;
  if (shallow(next, written)) return;
  written = next;
  lab.setDraft(PREDICTION, next);
}

function showAddress(hash: string): void {
  history.replaceState(history.state, "", pageAddress() + hash);
}

function showStep(lesson: LessonInProgress): void {
  const step = lesson.plan.steps[lesson.step];
  arrange(() => {
    set({ lesson });
    get().conceal(true);
    get().setComparison(DEFAULT_COMPARISON);
    get().showPins([]);
    get().commitScene(loadScene(step.scene), "opened");
    set({
      past: [],
      future: [],
      view: OPENING_VIEW,
      charts: { ...OPENING_CHARTS, ...step.charts },
      timeWindow: step.timeWindow ?? null,
    });
    set({ tab: null, pivot: step.pivot ?? ORIGIN, speed: step.speed ?? 1 });
    const pinned = step.pins?.map(({ scene }) => loadScene(scene).scene);
    beginRound(step.question, pinned);
    fillIn(lesson.guesses[lesson.step] ?? NO_GUESS);
  });
  // The address of a link that is being visited stays, and with it the way back.
  if (!get().visit) showAddress(lessonFragment(lesson.id, lesson.step));
}

function rememberGuesses(): void {
  const { lesson, prediction } = get();
  if (!lesson) return;
  const { arrows, sketches, answer } = prediction ?? NO_GUESS;
  unfinished.set(lesson.id, { ...lesson.guesses, [lesson.step]: { arrows, sketches, answer } });
}

/** Until the lesson is finished, each step keeps the guess that it was left with. */
export function startLesson(id: string, step = 0): void {
  const plan = LESSONS.find((lesson) => lesson.id === id)?.plan;
  const { assignment, notify } = get();
  if (assignment) return notify(LEAVE_FIRST);
  if (!plan?.steps[step]) {
    const missing = plan ? `a step that “${plan.title}” does not have` : "an unknown lesson";
    return notify(`This link is to ${missing}. Choose one from the Lessons menu.`);
  }
  if (!bringBack) {
    keepNow();
    noteVisit();
    bringBack = putAside();
    set({ pauseAtImpacts: false });
  }
  rememberGuesses();
  showStep({ id, plan, step, guesses: unfinished.get(id) ?? {} });
}

/** Outside a lesson, on the scene that is open. */
export function startPrediction(): void {
  arrange(() => beginRound());
}

function leaveLesson(): void {
  rememberGuesses();
  arrange(() => {
    if (get().prediction) endRound();
    written = undefined;
    bringBack?.();
    bringBack = null;
    set({ lesson: null });
  });
  // During a visit, a lesson in the address is one that is about to begin.
  if (!get().visit && readLessonFragment(location.hash)) showAddress("");
}

function revealStep(): void {
  // The instruments and the pinned runs come out only now, since they could tell the result.
  const { lesson } = get();
  const step = lesson?.plan.steps[lesson.step];
  for (const { scene, name } of step?.pins ?? []) get().compareWith(scene, name);
  get().setView(step?.view ?? {});
  get().conceal(false);
  get().play();
}

/** Takes up a prediction that came with a link, from storage or back with undo. */
function takeUpGuess(): void {
  const { drafts, prediction, concealed } = get();
  const kept = drafts[PREDICTION];
  if (prediction && kept === written) return;
  if (kept === undefined) {
    if (!prediction && concealed) endRound();
    return;
  }
  const guess = readGuess(kept);
  arrange(() => {
    if (!prediction) beginRound();
    fillIn(guess);
    if (guess.revealed && get().concealed) revealStep();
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
  if (lesson) {
    leaveLesson();
    unfinished.delete(lesson.id);
    return;
  }
  discardGuess(() => {
    leaveLesson();
    get().setDraft(PREDICTION, undefined);
  });
}

function stepLesson(direction: 1 | -1): void {
  const { lesson, prediction, concealed } = get();
  if (!prediction) return;
  if (direction > 0 && concealed) revealStep();
  else if (direction > 0 && !prediction.settled && !prediction.fault) {
    if (!prediction.observed) skipToResult();
  } else if (lesson?.plan.steps[lesson.step + direction]) {
    startLesson(lesson.id, lesson.step + direction);
  } else if (direction > 0) finish();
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
    beginRound();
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
  if (kept !== undefined && kept !== before.drafts[PREDICTION]) queueMicrotask(takeUpGuess);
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

function showAddressed(): void {
  const addressed = readLessonFragment(location.hash);
  if (addressed) startLesson(addressed.id, addressed.step);
  else if (bringBack) leaveLesson();
}

/** Follows the address and the store, and takes up any prediction that is kept with the scene. */
export function followLessons(): void {
  set({ stepLesson, leaveLesson });
  useLab.subscribe(followRound);
  addEventListener("hashchange", showAddressed);
  showAddressed();
  takeUpGuess();
}
