// Finds the teacher's own copy of the lesson that answer files name.
import { isRecord } from "../../scene/fields/readers.ts";
import type { Handout } from "../../store/handout.ts";
import type { Answers, Lesson } from "../../store/lesson-plan.ts";
import { readVersioned, writeStored } from "../../store/storage.ts";
import { useLab } from "../../store/store.ts";
import { readAnswers } from "../lessons/format/answers.ts";
import { revisionOf } from "../lessons/format/own-numbers.ts";
import { readLesson } from "../lessons/format/read-lesson.ts";
import { LESSONS } from "../lessons/library/index.ts";
import { unpack } from "../share/packing.ts";
import { myLessons, storedLesson } from "../writing/my-lessons.ts";
import { parseAnswerFile } from "./answer-file.ts";
import { MOST_FILES } from "./hand-ins.ts";

type Edition = Pick<Answers, "lesson" | "revision">;

const NOT_KEPT =
  "This browser's storage is full or blocked, so this edition is not kept for marking. " +
  "Save the lesson as a file before you change it, and open that file to mark.";

export const editionName = ({ lesson, revision }: Edition): string => `${lesson}-${revision}`;

/** Keeps what a class was given, so that it can be marked after the lesson is edited or removed. */
export function keepEdition({ id, code }: Handout): void {
  if (writeStored(`handed-out:${id}`, { version: 1, code }, { quietly: true })) return;
  useLab.getState().notify(NOT_KEPT);
}

/** None if it is damaged or unfinished, and so cannot be what a class was given. */
function ifSound(read: () => unknown): Lesson[] {
  try {
    return [readLesson(read())];
  } catch {
    return [];
  }
}

function findEdition(edition: Edition): Lesson | undefined {
  const isNamed = (lesson: unknown) => isRecord(lesson) && lesson.id === edition.lesson;
  const own = myLessons().map(({ key }) => storedLesson(key));
  const { code } = readVersioned(`handed-out:${editionName(edition)}`);
  return [
    ...own.filter(isNamed).flatMap((lesson) => ifSound(() => lesson)),
    ...LESSONS.filter(isNamed).map(({ plan }) => plan),
    ...ifSound(() => unpack(String(code))),
  ].find((lesson) => revisionOf(lesson) === edition.revision);
}

/** The edition that most of these files answer, of those on this device. It is not `besides`. */
export async function lessonAnswered(files: File[], besides?: Lesson): Promise<Lesson | null> {
  const read = async (file: File) => readAnswers(await parseAnswerFile(file));
  const tally = new Map<string, Edition[]>();
  for (const outcome of await Promise.allSettled(files.slice(0, MOST_FILES).map(read))) {
    if (outcome.status === "rejected") continue;
    const name = editionName(outcome.value);
    tally.set(name, [...(tally.get(name) ?? []), outcome.value]);
  }
  if (besides) tally.delete(editionName({ lesson: besides.id, revision: revisionOf(besides) }));
  for (const [edition] of [...tally.values()].toSorted((a, b) => b.length - a.length)) {
    const found = findEdition(edition);
    if (found) return found;
  }
  return null;
}
