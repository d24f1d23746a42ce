// A lesson in progress outlives a reload. Its step is in the address, except during a visit to a
// link, whose address stays; so the tab keeps the step too, with the guesses and drafts made in it.
import { isRecord } from "../../scene/fields/readers.ts";
import { LESSON_KEY } from "../../store/lesson.ts";
import { readVersioned, writeStored } from "../../store/storage.ts";
import { useLab } from "../../store/store.ts";
import { pinsMade } from "../share/autosave.ts";
import { followLessons, startLesson } from "./course.ts";
import { readGuess } from "./guess.ts";

const { getState: get, setState: set } = useLab;

function resume(): void {
  const { id, step, drafts, guesses, edited, address } = readVersioned(LESSON_KEY, { inTab: true });
  const sound = typeof id === "string" && typeof step === "number" && isRecord(drafts);
  if (!sound || address !== location.hash) return;
  // Outside a visit, the address has started the lesson.
  if (get().visit) startLesson(id, step);
  const { lesson, notify } = get();
  if (lesson?.id !== id || lesson.step !== step) return;
  const stored = Object.entries(isRecord(guesses) ? guesses : {});
  const read = stored.map(([place, guess]) => [place, readGuess(guess)]);
  set({ drafts, lesson: { ...lesson, guesses: Object.fromEntries(read) } });
  // A reload sets the step up afresh.
  if (edited === true) notify("Your changes to this step are at the top of the list of scenes.");
}

function note(): void {
  const { lesson, drafts, scene, prediction } = get();
  const progress = lesson && {
    id: lesson.id,
    step: lesson.step,
    guesses: lesson.guesses,
    drafts,
    edited: scene !== prediction?.scene || pinsMade(get()).length > 0,
    address: location.hash,
  };
  writeStored(LESSON_KEY, { version: 1, ...progress }, { inTab: true, quietly: !lesson });
}

/** Takes up the lesson that this tab was in, and notes it from then on. */
export function keepLessonProgress(): void {
  followLessons();
  resume();
  useLab.subscribe((now, before) => {
    const worked = (["drafts", "scene", "pins"] as const).some((key) => now[key] !== before[key]);
    if (now.lesson !== before.lesson || (now.lesson && worked)) queueMicrotask(note);
  });
}
