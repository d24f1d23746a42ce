// The file that a student hands in. It holds their answers, and neither a key nor a mark.
import { isRecord } from "../../scene/fields/readers.ts";
import { describeError, quote } from "../../scene/fields/scene-error.ts";
import { parseJson } from "../../scene/json.ts";
import { decode } from "../../scene/scene-file.ts";
import type { Answer, Answers, Lesson, Question } from "../../store/lesson-plan.ts";
import { readTyped } from "../../text/numbers.ts";
import { followingLabels, readAnswers } from "../lessons/format/answers.ts";
import { unitOf } from "../lessons/format/expressions.ts";
import { revisionOf } from "../lessons/format/own-numbers.ts";
import { LESSON_LIMITS } from "../lessons/format/read-lesson.ts";

/** Thirty steps of the longest written answers, or of every sketch, take well under this. */
export const MOST_ANSWER_BYTES = 1_000_000;

/** A title for `download`, which cuts it at 60 characters. The name comes first, for sorting. */
export function answerFileTitle({ student }: Answers, { title }: Lesson): string {
  return `${student.slice(0, 26)} ${title.slice(0, 25)} answers`;
}

/** A line a field, and a line a step. */
export function writeAnswerFile({ steps, ...heading }: Answers): string {
  const fields = Object.entries(heading).map(
    ([key, value]) => `"${key}": ${JSON.stringify(value)}`,
  );
  const lines = steps.map((step) => `    ${JSON.stringify(step)}`);
  return `{\n  ${fields.join(",\n  ")},\n  "steps": [\n${lines.join(",\n")}\n  ]\n}\n`;
}

/** What students hand in by mistake, known by how it begins. */
const MISTAKES: [start: RegExp, cause: string][] = [
  [/^\s*<!doctype html/i, "It is a web page, perhaps the handout. Ask for the file from Hand in."],
  [/^PK/, "It is a zip archive or an office document. Unpack an archive, and give its files."],
  [/^%PDF/, "It is a PDF. Ask for the file from Hand in."],
];

/** The file's JSON. Throws an Error that gives the cause. */
export async function parseAnswerFile(file: Blob): Promise<unknown> {
  const head = await file.slice(0, MOST_ANSWER_BYTES).arrayBuffer();
  const text = decode(new Uint8Array(head));
  const mistake = MISTAKES.find(([start]) => start.test(text));
  if (mistake) throw new Error(mistake[1]);
  if (file.size > MOST_ANSWER_BYTES) throw new Error("It is larger than the limit of 1 MB.");
  try {
    return parseJson(text);
  } catch {
    // Nobody types this file, so advice on its syntax would help no one.
    const cause = text.trim() === "" ? "empty" : "cut short or damaged";
    throw new Error(`It is ${cause}. Ask the student to press Hand in again.`);
  }
}

/** Hand in writes a number. One that was typed into the file is read as a field would read it. */
function readNumber(given: unknown, question: Question): number | null {
  if (given === null || Number.isFinite(given)) return given as number | null;
  if (typeof given !== "string") throw new Error(`${quote(given)} is not a number.`);
  const unit = question.kind === "number" ? unitOf(question.answer) : "";
  // The student's country is not known, so a number must read the same in either convention.
  const [english, german] = ["en", "de"].map((locale) => readTyped(given, { unit, locale }));
  if (typeof english === "string") throw new Error(`${quote(given)} is not a number in ${unit}.`);
  if (typeof german === "number" && german !== english) {
    throw new Error(`${quote(given)} can be read as ${german} or as ${english}.`);
  }
  return english;
}

const sizeOf = (value: unknown) => (isRecord(value) ? Object.keys(value).length : NaN);

/** `readAnswers` passes over what is unsound, which here would cost a mark unnoticed. */
function checkedAnswer(given: unknown, read: Answer, question: Question): Answer {
  if (!isRecord(given)) throw new Error("It holds no answer.");
  const [answer, first] = (["answer", "first"] as const).map((field) => {
    if (given[field] === undefined) throw new Error(`"${field}" is missing.`);
    const value = readNumber(given[field], question);
    if (value === null || question.kind !== "pick" || value in question.options) return value;
    throw new Error(`The question has no option ${value + 1}.`);
  });
  for (const field of ["arrows", "sketches"] as const) {
    if (sizeOf(given[field]) !== sizeOf(read[field])) throw new Error(`Its ${field} are unsound.`);
  }
  if (given.tries !== read.tries) throw new Error("Its count of tries is unsound.");
  if (given.words !== read.words) {
    throw new Error(`Its words are not a text of up to ${LESSON_LIMITS.text} characters.`);
  }
  return { ...read, answer, first };
}

/** Makes a reader of one lesson's answers, which throws an Error that gives the cause. */
export function answerReader(lesson: Lesson): (input: unknown) => Answers {
  const revision = revisionOf(lesson);
  return (input) => {
    const answers = readAnswers(input);
    const whose = `It holds the answers of ${quote(answers.student)} to`;
    if (answers.lesson !== lesson.id) throw new Error(`${whose} another lesson.`);
    if (answers.revision !== revision) {
      throw new Error(
        `${whose} another edition of this lesson, whose scenes, ranges or questions differ.`,
      );
    }
    const [has, wanted] = [answers.steps.length, lesson.steps.length];
    if (has !== wanted) throw new Error(`It is damaged: it has ${has} of ${wanted} steps.`);
    const given = (input as { steps: unknown[] }).steps;
    const steps = lesson.steps.map(({ question }, place) => {
      try {
        return checkedAnswer(given[place], answers.steps[place], question);
      } catch (error) {
        throw new Error(`It is damaged at step ${place + 1}. ${describeError(error)}`);
      }
    });
    return followingLabels({ ...answers, steps }, lesson);
  };
}
