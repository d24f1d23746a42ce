// Takes the class through a lesson's steps, or through one prediction of its own scene.
import { LEAVE_FIRST } from "../assignment/locks.ts";
import { OPENING } from "../compare/comparison.ts";
import { loadScene } from "../scene/load.ts";
import { useLab } from "../store/store.ts";
import { lessonFragment, readLessonFragment } from "./address.ts";
import type { Lesson } from "./lesson.ts";
import { LESSONS } from "./library.ts";
import { putOwnWorkAside } from "./own-work.ts";
import { isOnShow } from "./prediction.ts";
import { beginRound, endRound, noteObserved, putBack, reveal, skipToResult } from "./round.ts";

const { getState: get, setState: set } = useLab;

/** Brings back what a lesson has put aside. */
let bringBack: (() => void) | null = null;
/** Whether the store is being changed from here, and not by the user. */
let arranging = false;

function arrange(change: () => void): void {
  const nested = arranging;
  arranging = true;
  try {
    change();
  } finally {
    arranging = nested;
  }
}

function showAddress(hash: string): void {
  history.replaceState(history.state, "", location.href.split("#")[0] + hash);
}

function showStep(id: string, plan: Lesson, place: number): void {
  const step = plan.steps[place];
  const { view, charts } = useLab.getInitialState();
  arrange(() => {
    set({ lesson: { id, plan, step: place } });
    get().conceal(true);
    get().setComparison(OPENING);
    get().lendPins();
    get().commitScene(loadScene(step.scene), "opened");
    set({ past: [], future: [], view, charts: { ...charts, ...step.charts } });
    set({ tab: step.tab ?? "Bodies", pivot: step.pivot ?? [0, 0], speed: step.speed ?? 1 });
    beginRound(
      step.question,
      step.pins?.map(({ scene }) => loadScene(scene).scene),
    );
  });
  // The address of a link that is being visited stays, and with it the way back.
  if (!get().visit) showAddress(lessonFragment(id, place));
}

export function startLesson(id: string, step = 0): void {
  const plan = LESSONS.find((lesson) => lesson.id === id)?.plan;
  if (get().assignment) return get().notify(LEAVE_FIRST);
  if (!plan?.steps[step]) {
    const missing = plan ? `a step that “${plan.title}” does not have` : "an unknown lesson";
    return get().notify(`This link is to ${missing}. Choose one from the Lessons menu.`);
  }
  arrange(() => (bringBack ??= putOwnWorkAside()));
  showStep(id, plan, step);
}

/** Outside a lesson, on the scene that is open. */
export function startPrediction(): void {
  arrange(() => beginRound());
}

function leaveLesson(): void {
  arrange(() => {
    if (get().prediction) endRound();
    bringBack?.();
    bringBack = null;
    set({ lesson: null });
  });
  // During a visit, a lesson in the address is one that is about to begin.
  if (!get().visit && readLessonFragment(location.hash)) showAddress("");
}

function stepLesson(direction: 1 | -1): void {
  const { lesson, prediction, concealed } = get();
  if (!prediction) return;
  if (direction > 0 && concealed) {
    // The instruments and the pinned runs come out only now, since they could tell the result.
    const step = lesson?.plan.steps[lesson.step];
    for (const { scene, name } of step?.pins ?? []) get().compareWith(scene, name);
    get().setView(step?.view ?? {});
    reveal();
  } else if (direction > 0 && !prediction.observed && !prediction.fault) skipToResult();
  else if (lesson?.plan.steps[lesson.step + direction]) {
    showStep(lesson.id, lesson.plan, lesson.step + direction);
  } else if (direction > 0) leaveLesson();
}

/** Asks the same question again, with nothing drawn. */
export function predictAgain(): void {
  const { lesson } = get();
  if (lesson) showStep(lesson.id, lesson.plan, lesson.step);
  else startPrediction();
}

export function followLessonAddress(): void {
  const wanted = readLessonFragment(location.hash);
  if (wanted) startLesson(wanted.id, wanted.step);
  else if (bringBack) leaveLesson();
}

function answerEdit(): void {
  const lab = get();
  if (!lab.concealed || isOnShow(lab)) return;
  if (!lab.lesson) return startPrediction();
  arrange(putBack);
  set({ past: [], future: [] });
  lab.notify("The question is about this set-up. You can change it after the reveal.");
}

set({ stepLesson, leaveLesson });

useLab.subscribe((_, before) => {
  const lab = get();
  if (arranging || !lab.prediction) return;
  if (lab.openings !== before.openings) {
    // Opening another scene ends the lesson, and the user's own is then one undo away.
    const { scene, setup, lesson } = lab;
    leaveLesson();
    if (lesson) lab.commitScene({ scene, setup }, "opened");
  } else if (lab.concealed && !isOnShow(lab)) queueMicrotask(answerEdit);
  else noteObserved(lab);
});
