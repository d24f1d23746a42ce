// Sorts a class's files into those that can be marked and those that cannot.
import { describeError } from "../../scene/fields/scene-error.ts";
import type { Answers, Lesson } from "../../store/lesson-plan.ts";
import { studentKey } from "../lessons/format/own-numbers.ts";
import { answerReader, parseAnswerFile } from "./answer-file.ts";

export const MOST_FILES = 2000;

export interface HandIn {
  file: string;
  answers: Answers;
}

export interface Refused {
  file: string;
  cause: string;
}

/** A folder, or a file that has since been moved, fails as it is read. */
const causeOf = (error: unknown) =>
  error instanceof DOMException
    ? "It could not be read. If it is a folder, give the files in it."
    : describeError(error);

const contentOf = ({ student, steps }: Answers) => JSON.stringify([studentKey(student), steps]);

/** Gives only what these files add to `earlier`. Two hand-ins that differ are both kept. */
export async function readHandIns(lesson: Lesson, files: File[], earlier: HandIn[] = []) {
  const read = answerReader(lesson);
  const known = new Map(earlier.map(({ file, answers }) => [contentOf(answers), file]));
  const [handIns, refused]: [HandIn[], Refused[]] = [[], []];
  const room = MOST_FILES - earlier.length;
  if (files.length > room) {
    const cause = `At most ${MOST_FILES} files are marked together. Mark one class at a time.`;
    return { handIns, refused: [{ file: `${files.length} files`, cause }] };
  }
  // A copy's name is longer than its original's, as in "answers (1).json".
  const inOrder = files.toSorted((a, b) => a.name.length - b.name.length);
  const parsed = await Promise.allSettled(inOrder.map(parseAnswerFile));
  for (const [place, outcome] of parsed.entries()) {
    const file = inOrder[place].name;
    try {
      if (outcome.status === "rejected") throw outcome.reason;
      const answers = read(outcome.value);
      const original = known.get(contentOf(answers));
      if (original !== undefined) throw new Error(`It is a duplicate of ${original}.`);
      known.set(contentOf(answers), file);
      handIns.push({ file, answers });
    } catch (error) {
      refused.push({ file, cause: causeOf(error) });
    }
  }
  return { handIns, refused };
}
