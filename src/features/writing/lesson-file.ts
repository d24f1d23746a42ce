import { isRecord } from "../../scene/fields/readers.ts";
import { parseJson } from "../../scene/json.ts";
import { checkFileSize, decode } from "../../scene/scene-file.ts";
import type { Lesson, Step } from "../../store/lesson-plan.ts";
import { readLesson } from "../lessons/format/read-lesson.ts";
import { DEFAULT_SETTINGS } from "../share/session.ts";
import { isSame } from "./steps.ts";

/** An unfinished lesson opens too, so that it can be finished. Throws an Error that names the fault. */
export function readLessonFile(bytes: Uint8Array): Lesson {
  checkFileSize(bytes.length);
  return readLesson(parseJson(decode(bytes)), { unfinished: true });
}

function unlessUsual(values: object, usual: object): Record<string, unknown> {
  const entries = Object.entries(values);
  return Object.fromEntries(entries.filter(([key, at]) => !isSame(at, Reflect.get(usual, key))));
}

/** Leaves out the settings that the reader fills in, which would be most of the file. */
function brief(step: Step): object {
  const view = unlessUsual(step.view, DEFAULT_SETTINGS.view);
  return unlessUsual({ ...step, view }, { ...DEFAULT_SETTINGS, view: {} });
}

const WIDEST = 100;

/** Whatever fits on a line is written on one. */
function laidOut(value: unknown, indent: string): string {
  const line = JSON.stringify(value);
  const isNested = Array.isArray(value) || isRecord(value);
  if (!isNested || indent.length + line.length <= WIDEST) return line;
  const inner = `${indent}  `;
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const lines = Object.entries(value)
    .filter(([, entry]) => entry !== undefined)
    .map(([key, entry]) => {
      const name = Array.isArray(value) ? "" : `${JSON.stringify(key)}: `;
      return inner + name + laidOut(entry, inner);
    });
  return `${open}\n${lines.join(",\n")}\n${indent}${close}`;
}

export function writeLessonFile(lesson: Lesson): string {
  return `${laidOut({ ...lesson, steps: lesson.steps.map(brief) }, "")}\n`;
}
