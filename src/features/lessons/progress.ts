// A lesson in progress outlives a reload. Its step is in the address, except during a visit to a
// link, whose address stays; so the tab keeps the step too, with the guesses and drafts made in it.
import { describeError } from "../../scene/fields/scene-error.ts";
import { isRecord } from "../../scene/fields/readers.ts";
import { LESSON_KEY } from "../../store/lesson.ts";
import { readStored, readVersioned, writeStored } from "../../store/storage.ts";
import { useLab } from "../../store/store.ts";
import { pinsMade } from "../share/autosave.ts";
import { beginLesson, followLessons, nameStudent, startLesson } from "./course.ts";
import { readGuess } from "./format/answers.ts";
import { readLesson } from "./format/read-lesson.ts";
import { isBuiltIn } from "./library/index.ts";

/** The tab's lesson itself, unless it is built in. */
const PLAN_KEY = "lesson-plan";
const IN_TAB = { inTab: true };

const { getState: get, setState: set } = useLab;

function resume(): void {
  const kept = readVersioned(LESSON_KEY, IN_TAB);
  const { id, step, drafts, guesses, edited, address, student } = kept;
  const sound = typeof id === "string" && typeof step === "number" && isRecord(drafts);
  if (!sound || address !== location.hash) return;
  const mode = kept.mode === "homework" ? "homework" : "class";
  if (kept.opened === true) beginLesson(readLesson(readStored(PLAN_KEY, IN_TAB)), { mode, step });
  // Outside a visit, the address has started a built-in lesson.
  else if (get().visit) startLesson(id, step, mode);
  const { lesson, notify } = get();
  if (lesson?.plan.id !== id || lesson.step !== step) return;
  if (mode === "homework") return typeof student === "string" ? nameStudent(student) : undefined;
  const stored = Object.entries(isRecord(guesses) ? guesses : {});
  const read = stored.map(([place, guess]) => [place, readGuess(guess)]);
  set({ drafts, lesson: { ...lesson, guesses: Object.fromEntries(read) } });
  // A reload sets the step up afresh.
  if (edited === true) notify("Your changes to this step are at the top of the list of scenes.");
}

/** A link keeps its own assignment, and a preview is not taken up again. */
function lessonToKeep() {
  const { lesson } = get();
  return lesson && !lesson.ofLink && !lesson.preview ? lesson : null;
}

function note(): void {
  const { drafts, scene, prediction, assignment } = get();
  const lesson = lessonToKeep();
  const progress = lesson && {
    id: lesson.plan.id,
    opened: !isBuiltIn(lesson.plan),
    mode: lesson.mode,
    student: lesson.answers?.student,
    step: lesson.step,
    guesses: lesson.guesses,
    drafts,
    edited: !assignment && (scene !== prediction?.scene || pinsMade(get()).length > 0),
    address: location.hash,
  };
  writeStored(LESSON_KEY, { version: 1, ...progress }, { ...IN_TAB, quietly: !lesson });
}

function notePlan(): void {
  const plan = lessonToKeep()?.plan;
  writeStored(PLAN_KEY, plan && !isBuiltIn(plan) ? plan : null, { ...IN_TAB, quietly: true });
}

/** Takes up the lesson that this tab was in, and notes it from then on. */
export function keepLessonProgress(): void {
  followLessons();
  try {
    resume();
  } catch (error) {
    get().notify(`Your lesson could not be reopened. ${describeError(error)}`);
  }
  useLab.subscribe((now, before) => {
    const worked = (["drafts", "scene", "pins"] as const).some((key) => now[key] !== before[key]);
    if (now.lesson?.plan !== before.lesson?.plan) notePlan();
    if (now.lesson !== before.lesson || (now.lesson && worked)) queueMicrotask(note);
  });
}
