import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { readLesson } from "../../src/features/lessons/format/read-lesson.ts";
import { answerReader } from "../../src/features/marking/answer-file.ts";
import { lessonAnswered } from "../../src/features/marking/editions.ts";

const textOf = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const written = textOf("answers-1.json");

test("a version 1 answer file opens whole, as the edition of the lesson that it answers", () => {
  const read = answerReader(readLesson(JSON.parse(textOf("answers-lesson-1.json"))));
  expect(read(JSON.parse(written))).toEqual(JSON.parse(written));
});

test("a version 1 record of what was handed out is found by its answers", async (context) => {
  const stored = JSON.parse(textOf("handed-out-1.json"));
  vi.stubGlobal("localStorage", { getItem: (key) => JSON.stringify(stored[key]) ?? null });
  context.onTestFinished(() => void vi.unstubAllGlobals());
  const lesson = await lessonAnswered([new File([written], "answers.json")]);
  expect(lesson.steps).toHaveLength(5);
});

test("an answer file that lists its options keeps the words that were picked", () => {
  const lesson = readLesson(JSON.parse(textOf("answers-lesson-1.json")));
  const given = JSON.parse(textOf("answers-1-labels.json"));
  const { answer } = answerReader(lesson)(given).steps[1];
  expect(lesson.steps[1].question.options[answer].label).toBe(
    given.labels[1][given.steps[1].answer],
  );
});
