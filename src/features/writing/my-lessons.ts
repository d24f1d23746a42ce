// The teacher's lessons on this device. Each has a key of its own, so that damage to one, or a
// second tab's work on another, touches no other.
import { isRecord } from "../../scene/fields/readers.ts";
import type { Lesson } from "../../store/lesson-plan.ts";
import { readStored, removeStored, storedKeys, writeStored } from "../../store/storage.ts";
import { readLesson } from "../lessons/format/read-lesson.ts";

const PREFIX = "my-lesson:";

export const storageKeyOf = (key: string): string => PREFIX + key;

/** What the device had no room for. It lasts as long as the page. */
const unkept = new Map<string, unknown>();

export const isUnkept = (key: string): boolean => unkept.has(key);

export const hasUnkeptLessons = (): boolean => unkept.size > 0;

/** Whatever is kept under the key, sound or not. Undefined if nothing is. */
export function storedLesson(key: string): unknown {
  return unkept.get(key) ?? readStored(storageKeyOf(key));
}

export const titleOf = ({ title }: { title: string }): string => title.trim() || "Untitled lesson";

/** In the order of their titles. Those of one title are told apart by a number. */
export function myLessons(): { key: string; title: string }[] {
  const stored = storedKeys(PREFIX).map((key) => key.slice(PREFIX.length));
  const listed = [...new Set([...stored, ...unkept.keys()])].sort().map((key) => {
    const lesson = storedLesson(key);
    const title = isRecord(lesson) && typeof lesson.title === "string" ? lesson.title : null;
    return { key, title: title === null ? "A damaged lesson" : titleOf({ title }) };
  });
  listed.sort((a, b) => a.title.localeCompare(b.title, "en", { numeric: true }));
  return listed.map(({ key, title }, place) => {
    const earlier = place - listed.findIndex((other) => other.title === title);
    return { key, title: earlier > 0 ? `${title} (${earlier + 1})` : title };
  });
}

/** It may be unfinished. Throws an Error that names the fault. */
export function readMyLesson(key: string): Lesson {
  const stored = storedLesson(key);
  if (stored === undefined) throw new Error("It is no longer on this device.");
  if (typeof stored === "string") throw new Error("What the browser stored is damaged.");
  return readLesson(stored, { unfinished: true });
}

/** False if the device had no room, when the lesson is still listed until the page is closed. */
export function keepLesson(key: string, lesson: unknown): boolean {
  const kept = writeStored(storageKeyOf(key), lesson, { quietly: true });
  if (kept) unkept.delete(key);
  else unkept.set(key, lesson);
  return kept;
}

export function forgetLesson(key: string): void {
  unkept.delete(key);
  removeStored(storageKeyOf(key));
}
