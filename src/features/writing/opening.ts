// The ways into the editor.
import type { SavedPin } from "../../run/pins.ts";
import { describeError } from "../../scene/fields/scene-error.ts";
import { newId } from "../../store/document.ts";
import type { Lesson } from "../../store/lesson-plan.ts";
import { readVersioned, setAside } from "../../store/storage.ts";
import { useLab } from "../../store/store.ts";
import { WRITING_KEY } from "../../store/writing.ts";
import { LESSON_FORMAT, readLesson } from "../lessons/format/read-lesson.ts";
import { captureSession } from "../share/session.ts";
import { clearStage, startWriting } from "./editor.ts";
import { faultOf } from "./faults.ts";
import { pinsBeforeReload } from "./keeping.ts";
import { readLessonFile } from "./lesson-file.ts";
import {
  forgetLesson,
  isUnkept,
  keepLesson,
  myLessons,
  readMyLesson,
  storedLesson,
  titleOf,
} from "./my-lessons.ts";
import { isSame, newStep } from "./steps.ts";

const { getState: get } = useLab;

/** A later key sorts after an earlier one, so the first of two versions keeps its plain title. */
const newKey = () => `${Date.now()}-${newId()}`;

/** Its first step is what is on the stage. It is kept from its first change on. */
export function newLesson(title = "New lesson"): void {
  if (!clearStage()) return;
  const lab = get();
  const step = newStep({ ...captureSession(lab), assignment: lab.assignmentDraft ?? undefined });
  const heading = { format: LESSON_FORMAT, version: 1, id: newId(), fits: "", belief: "" } as const;
  try {
    const lesson = readLesson({ ...heading, title, steps: [step] }, { unfinished: true });
    startWriting({ key: newKey(), lesson, place: 0, unkept: false });
  } catch (error) {
    lab.notify(`This scene cannot begin a lesson. ${describeError(error)}`);
  }
}

function keepAndOpen(lesson: Lesson): void {
  const key = newKey();
  startWriting({ key, lesson, place: 0, unkept: !keepLesson(key, lesson) });
}

/** A copy has its own id, so that no answer to the original is taken for one to it. */
export function copyLesson(original: Lesson): void {
  if (clearStage()) keepAndOpen({ ...original, id: newId() });
}

/** What cannot be read is kept for the teacher to download, as a scene is. */
function reportDamage(key: string, error: unknown): void {
  const stored = storedLesson(key);
  const message = `That lesson could not be opened. ${describeError(error)}`;
  function putAway() {
    if (!setAside(stored)) return;
    forgetLesson(key);
    get().notify("You can download what was stored from the list of scenes.");
  }
  get().notify(message, stored === undefined ? undefined : { label: "Set it aside", run: putAway });
}

export function openMyLesson(key: string, place = 0, pins?: SavedPin[]): void {
  if (get().writing?.key === key) return get().leaveLesson();
  let lesson;
  try {
    lesson = readMyLesson(key);
  } catch (error) {
    return reportDamage(key, error);
  }
  if (!clearStage()) return undefined;
  const unkept = isUnkept(key);
  return startWriting({ key, lesson, place: place in lesson.steps ? place : 0, unkept }, pins);
}

function isKeptAs(key: string, lesson: Lesson): boolean {
  try {
    return isSame(readMyLesson(key), lesson);
  } catch {
    return false;
  }
}

/** It replaces no lesson on the device. Throws an Error that says why it cannot be opened. */
export function openLessonFile(bytes: Uint8Array): void {
  const lesson = readLessonFile(bytes);
  if (!clearStage()) return;
  const kept = myLessons().find(({ key }) => isKeptAs(key, lesson));
  if (kept) openMyLesson(kept.key);
  else keepAndOpen(lesson);
  const place = lesson.steps.findIndex(faultOf);
  if (place >= 0) get().notify(`Step ${place + 1} needs mending. ${faultOf(lesson.steps[place])}`);
}

function reopen(key: string, place: number, held: unknown): void {
  const pins = pinsBeforeReload();
  if (held === undefined) return openMyLesson(key, place, pins);
  try {
    const lesson = readLesson(held, { unfinished: true });
    if (clearStage()) startWriting({ key, lesson, place: 0, unkept: false }, pins);
  } catch (error) {
    get().notify(`Your lesson could not be reopened. ${describeError(error)}`);
  }
  return undefined;
}

/** Opens the lesson that this tab was writing before a reload, once any that is being played ends. */
export function reopenLesson(): void {
  const { key, place, address, lesson, unkept } = readVersioned(WRITING_KEY, { inTab: true });
  if (typeof key !== "string" || typeof place !== "number") return;
  if (unkept === true) keepLesson(key, lesson);
  if (address !== location.hash) return;
  const open = () => reopen(key, place, unkept === true ? undefined : lesson);
  if (!get().lesson) return open();
  const stop = useLab.subscribe((now) => {
    if (now.lesson) return;
    stop();
    queueMicrotask(() => !get().writing && address === location.hash && open());
  });
}

/** Takes the lesson that is being written off the device, as a step that can be undone. */
export function removeLesson(): void {
  const { writing, stopWriting, removeUndoably } = get();
  if (!writing) return;
  stopWriting();
  const { key, lesson } = writing;
  const stored = storedLesson(key) ?? lesson;
  removeUndoably({
    message: `Removed the lesson “${titleOf(lesson)}”.`,
    remove: () => forgetLesson(key),
    restore: () => void keepLesson(key, stored),
  });
}
