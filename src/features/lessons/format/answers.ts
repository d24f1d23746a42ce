// Reads back what a student has answered, from the device or from a file.
import type { Vector } from "../../../../physics/index.ts";
import { isRecord, list, text } from "../../../scene/fields/readers.ts";
import type { Answer, Answers, Guess, Lesson, Sketch } from "../../../store/lesson-plan.ts";
import { revisionOf, studentKey } from "./own-numbers.ts";
import { LESSON_LIMITS } from "./read-lesson.ts";

export const ANSWERS_FORMAT = "impact-lab-answers";

/** A guess as it is kept in the drafts. */
export interface KeptGuess extends Guess {
  revealed: boolean;
}

const isNumber = (value: unknown): value is number => Number.isFinite(value);
const isVector = (value: unknown): value is Vector =>
  Array.isArray(value) && value.length === 2 && value.every(isNumber);
const isSketch = (value: unknown): value is Sketch =>
  Array.isArray(value) && value.some(isNumber) && value.every((at) => at === null || isNumber(at));

function soundOnes<Value>(stored: unknown, isSound: (value: unknown) => value is Value) {
  const entries = Object.entries(isRecord(stored) ? stored : {});
  return Object.fromEntries(entries.filter((entry): entry is [string, Value] => isSound(entry[1])));
}

/** Whatever is sound in a stored guess. One that cannot be read at all is still unrevealed. */
export function readGuess(stored: unknown): KeptGuess {
  const { arrows, sketches, answer, words, revealed } = isRecord(stored) ? stored : {};
  return {
    arrows: soundOnes(arrows, isVector),
    sketches: soundOnes(sketches, isSketch),
    answer: isNumber(answer) ? answer : null,
    ...(typeof words === "string" && { words: words.slice(0, LESSON_LIMITS.text) }),
    revealed: revealed === true,
  };
}

export function readAnswer(stored: unknown): Answer {
  const { revealed: _, ...guess } = readGuess(stored);
  const { tries, first, done } = isRecord(stored) ? stored : {};
  return {
    ...guess,
    tries: isNumber(tries) ? Math.max(0, Math.floor(tries)) : 0,
    first: isNumber(first) ? first : null,
    done: done === true,
  };
}

const labelsOf = ({ steps }: Lesson): string[][] =>
  steps.map(({ question }) =>
    question.kind === "pick" ? question.options.map(({ label }) => label) : [],
  );

/** Where each option is now. One that was reworded takes the next place that no other has taken. */
function placesAmong(now: string[], earlier: string[]): number[] {
  const free = now.flatMap((label, place) => (earlier.includes(label) ? [] : place));
  return earlier.map((label, place) => {
    if (now[place] === label) return place;
    return now.includes(label) ? now.indexOf(label) : (free.shift() ?? place);
  });
}

/** A pick stays with the words that were chosen, if the teacher has since moved them. */
export function followingLabels(answers: Answers, lesson: Lesson): Answers {
  const { labels: earlier } = answers;
  if (!earlier) return answers;
  const labels = labelsOf(lesson);
  const steps = answers.steps.map((given, step) => {
    const places = placesAmong(labels[step] ?? [], earlier[step] ?? []);
    const [answer, first] = [given.answer, given.first].map((place) =>
      place === null ? null : (places[place] ?? place),
    );
    return { ...given, answer, first, done: given.done && answer === given.answer };
  });
  return { ...answers, labels, steps };
}

export function blankAnswers(lesson: Lesson, student: string): Answers {
  return {
    format: ANSWERS_FORMAT,
    version: 1,
    lesson: lesson.id,
    revision: revisionOf(lesson),
    student,
    labels: labelsOf(lesson),
    steps: lesson.steps.map(() => readAnswer({})),
  };
}

const readLabels = list(
  list(text(LESSON_LIMITS.label), LESSON_LIMITS.options),
  LESSON_LIMITS.steps,
);

/** Throws an Error that names the fault. Whether they are of the right lesson is not checked. */
export function readAnswers(input: unknown): Answers {
  if (!isRecord(input) || input.format !== ANSWERS_FORMAT) {
    throw new Error("It does not hold a student's answers.");
  }
  if (Number(input.version) > 1) throw new Error("It was made by a newer version of Impact Lab.");
  if (input.version !== 1) throw new Error("It is damaged: its version must be the number 1.");
  if (typeof input.student !== "string") throw new Error("It names no student.");
  const student = text(LESSON_LIMITS.student)(input.student, "student");
  if (studentKey(student) === "") throw new Error("It names no student.");
  return {
    format: ANSWERS_FORMAT,
    version: 1,
    lesson: text(LESSON_LIMITS.label)(input.lesson, "lesson"),
    revision: text(LESSON_LIMITS.label)(input.revision, "revision"),
    student,
    ...(input.labels !== undefined && { labels: readLabels(input.labels, "labels") }),
    steps: list(readAnswer, LESSON_LIMITS.steps)(input.steps, "steps"),
  };
}
