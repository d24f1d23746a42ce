import Papa from "papaparse";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { blankAnswers } from "../../../src/features/lessons/format/answers.ts";
import { revisionOf, stepFor } from "../../../src/features/lessons/format/own-numbers.ts";
import { readLesson } from "../../../src/features/lessons/format/read-lesson.ts";
import { writeAnswerFile } from "../../../src/features/marking/answer-file.ts";
import { keepEdition, lessonAnswered } from "../../../src/features/marking/editions.ts";
import { lessonHandout } from "../../../src/features/marking/handouts.ts";
import { readHandIns } from "../../../src/features/marking/hand-ins.ts";
import { MARKING_JOBS } from "../../../src/features/marking/mark.ts";
import { markbookCsv, rowsOf } from "../../../src/features/marking/markbook.ts";
import { spreadOf } from "../../../src/features/marking/spread.ts";
import { useLab } from "../../../src/store/store.ts";
import { lessonWith, STEPS } from "./class.ts";

const LESSON = readLesson(lessonWith(STEPS.number, STEPS.pick, STEPS.written));

const massOf = (student, lesson = LESSON) => stepFor(lesson, 0, student).scene.balls[0].mass;
/** m × 2 m/s = (m + 1 kg) v. */
const stuckSpeed = (student) => (2 * massOf(student)) / (massOf(student) + 1);

function fileOf(student, given = [], { lesson = LESSON, name = `${student}.json`, ...other } = {}) {
  const blank = blankAnswers(lesson, student);
  const steps = blank.steps.map((step, place) => ({ ...step, ...given[place] }));
  return new File([writeAnswerFile({ ...blank, steps, ...other })], name);
}

async function mark(files, lesson = LESSON) {
  const { handIns, refused } = await readHandIns(lesson, files);
  const marked = [];
  const report = ({ index, marks }) => marked.push({ ...handIns[index], marks });
  const students = handIns.map(({ answers }) => answers);
  Array.from(MARKING_JOBS.mark({ lesson, students }, { report, now: () => 0 }));
  const causes = Object.fromEntries(refused.map(({ file, cause }) => [file, cause]));
  return { rows: rowsOf(lesson, marked), causes };
}

const counts = (bars) =>
  Object.fromEntries(
    bars.filter(({ count }) => count > 0).map(({ label, count }) => [label, count]),
  );

describe("marks", () => {
  test("each student is held to their own key, whatever their file claims", async () => {
    expect(Math.abs(stuckSpeed("Ada") / stuckSpeed("Cy") - 1)).toBeGreaterThan(0.06);
    const { rows } = await mark([
      fileOf("Ada", [{ answer: stuckSpeed("Ada"), first: 1, tries: 2 }, { answer: 0 }]),
      fileOf("Cy", [
        { answer: stuckSpeed("Ada"), done: true, key: stuckSpeed("Ada"), right: true },
        { answer: 1, done: true },
      ]),
    ]);
    expect(rows.map(({ right, rightFirst, outOf }) => [right, rightFirst, outOf])).toEqual([
      [2, 1, 2],
      [0, 0, 2],
    ]);
    for (const { answers, marks } of rows) {
      expect(marks[0].value).toBeCloseTo(stuckSpeed(answers.student), 12);
      expect(marks[0].numbers).toBe(`Ball 1 mass ${massOf(answers.student)} kg`);
      expect(marks[1].key).toBe("Onwards");
    }
  });

  test("arrows and sketches are judged by the student's own run, and earn no mark", async () => {
    const lesson = readLesson(lessonWith(STEPS.arrows, STEPS.sketch));
    const m = massOf("Ada", lesson);
    // At e = 0.5 the two part at 1 m/s, and share a momentum of 2m.
    const slower = (2 * m - 1) / (m + 1);
    const level = (value) => ({ sketches: { xMomentum: Array(41).fill(value) } });
    const { rows } = await mark(
      [
        fileOf("Ada", [{ arrows: { 0: [slower, 0], 1: [slower + 1, 0] } }, level(2 * m)], {
          lesson,
        }),
        fileOf("ada", [{ arrows: { 0: [-1, 0], 1: [slower + 1, 0] } }, level(m)], { lesson }),
        fileOf("Bo", [], { lesson }),
      ],
      lesson,
    );
    expect(rows[0].outOf).toBe(0);
    const spread = (place) => counts(spreadOf(lesson.steps[place].question, place, rows));
    expect(spread(0)).toEqual({ "Agrees with the run": 1, "Partly agrees": 1, "No answer": 1 });
    expect(spread(1)).toEqual({ "Agrees with the run": 1, Differs: 1, "No answer": 1 });
  });

  test("the spread is of first answers, with numbers placed by each student's key", async () => {
    const ratios = { A: -1, B: 0.5, C: 0.9, D: 1.04, E: 1.06, F: 2, G: 0.96 };
    const files = Object.entries(ratios).map(([name, ratio]) =>
      fileOf(name, [
        { first: ratio * stuckSpeed(name), answer: stuckSpeed(name) },
        { first: ratio < 1 ? 1 : 0, answer: 0 },
        { words: ratio > 1 ? "Momentum." : " " },
      ]),
    );
    const { rows } = await mark([...files, fileOf("H")]);
    const [number, pick, written] = LESSON.steps.map(({ question }, place) =>
      spreadOf(question, place, rows),
    );
    expect(number.map(({ count }) => count)).toEqual([1, 1, 1, 2, 1, 1, 1]);
    expect(pick).toEqual([
      { label: "Onwards", count: 3, right: 3 },
      { label: "Back", count: 4, right: 0 },
      { label: "No answer", count: 1, right: 0 },
    ]);
    expect(counts(written)).toEqual({ Answered: 3, "No answer": 5 });
  });

  test.each([
    [["Back", "Onwards"], "Onwards", 0],
    [["Back", "Forwards"], "Forwards", 0],
    [["Forwards", "Backwards"], "Forwards", 1],
  ])("a pick follows its words when the options become %s", async (labels, chosen, right) => {
    const { question } = STEPS.pick;
    const options = question.options.map((option, at) => ({ ...option, label: labels[at] }));
    const pick = { ...STEPS.pick, question: { ...question, options } };
    const lesson = readLesson(lessonWith(STEPS.number, pick, STEPS.written));
    const [row] = (await mark([fileOf("Ada", [{}, { answer: 0, first: 0 }])], lesson)).rows;
    expect(row).toMatchObject({ right, rightFirst: right });
    expect(labels[row.answers.steps[1].answer]).toBe(chosen);
  });

  test("a step with no key is told, and is not held against the student", async () => {
    const apart = { ...STEPS.number.scene, duration: 0.1 };
    const lesson = readLesson(lessonWith({ ...STEPS.number, scene: apart }, STEPS.pick));
    const [row] = (await mark([fileOf("Ada", [{}, { answer: 0 }], { lesson })], lesson)).rows;
    expect(row.marks[0].fault).toMatch(/Nothing collides/);
    expect([row.right, row.outOf]).toEqual([1, 1]);
  });
});

describe("files", () => {
  test("each one that cannot be marked is named with its cause, and the rest are marked", async () => {
    const edition = readLesson(
      lessonWith({ ...STEPS.number, ranges: [] }, STEPS.pick, STEPS.written),
    );
    const whole = await fileOf("Ada").text();
    const { rows, causes } = await mark([
      new File([whole.replaceAll("\n", "\r\n")], "Ada (1).json"),
      fileOf("Ada"),
      new File([whole.slice(0, 200)], "cut"),
      new File([], "empty"),
      new File([whole, " ".repeat(1e6)], "large"),
      new File(["<!doctype html>", " ".repeat(2e6)], "handout"),
      new File(['{"balls": []}'], "scene"),
      fileOf("Bo", [], { lesson: { ...LESSON, id: "other" } }),
      fileOf("Cy", [], { lesson: edition }),
      fileOf("Di", [], { version: 2 }),
      fileOf("Dot", [], { version: "1" }),
      fileOf("Ed", [], { steps: [] }),
      fileOf("Flo", [{}, { answer: 2 }]),
      fileOf("Gus", [{ answer: [1] }]),
      fileOf("Hal", [{ arrows: { 0: [1] } }]),
    ]);
    expect(rows.map(({ file }) => file)).toEqual(["Ada.json"]);
    const saying = (words) => expect.stringMatching(words);
    expect(causes).toEqual({
      "Ada (1).json": "It is a duplicate of Ada.json.",
      cut: saying(/cut short.*Hand in again/),
      empty: saying(/empty/),
      large: saying(/limit of 1 MB/),
      handout: saying(/web page/),
      scene: saying(/not hold a student's answers/),
      "Bo.json": saying(/another lesson/),
      "Cy.json": saying(/another edition/),
      "Di.json": saying(/newer version/),
      "Dot.json": saying(/damaged: its version/),
      "Ed.json": saying(/0 of 3 steps/),
      "Flo.json": saying(/step 2.*no option 3/),
      "Gus.json": saying(/step 1.*not a number/),
      "Hal.json": saying(/step 1.*arrows/),
    });
  });

  test("two different hand-ins under one name stand together, and both are flagged", async () => {
    const files = [
      fileOf("Ada B", [{ answer: 1 }]),
      fileOf("Ada A"),
      fileOf("ada  b"),
      fileOf("Bo"),
    ];
    const { rows } = await mark(files);
    expect(rows.map(({ sharesName }) => sharesName)).toEqual([false, true, true, false]);
  });

  test("a file given again later is a duplicate", async () => {
    const { handIns } = await readHandIns(LESSON, [fileOf("Ada")]);
    const again = await readHandIns(LESSON, [fileOf("Ada"), fileOf("Bo")], handIns);
    expect([again.handIns[0].file, again.refused[0].file]).toEqual(["Bo.json", "Ada.json"]);
  });

  test.each([
    ["1,5", 1.5],
    [" 1.5 m/s", 1.5],
    ["−1,5m/s", -1.5],
    ["1.2e3", 1200],
    ["1.500", 1.5],
    ["1,500", /read as 1.5 or as 1500/],
    ["1.5 km/h", /not a number in m\/s/],
  ])("a number typed as %s is read as in a field", async (answer, expected) => {
    const { handIns, refused } = await readHandIns(LESSON, [fileOf("Ada", [{ answer }])]);
    if (typeof expected === "number") expect(handIns[0].answers.steps[0].answer).toBe(expected);
    else expect(refused[0].cause).toMatch(expected);
  });

  test("the teacher is told if an edition cannot be kept", () => {
    vi.stubGlobal("localStorage", {
      setItem() {
        throw new DOMException("", "QuotaExceededError");
      },
    });
    onTestFinished(() => void vi.unstubAllGlobals());
    keepEdition(lessonHandout(LESSON));
    expect(useLab.getState().notices.at(-1).message).toMatch(/not kept for marking/);
  });

  test("files find the edition that was handed out, after the lesson has been edited", async () => {
    const stored = new Map();
    vi.stubGlobal("localStorage", {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, text) => stored.set(key, text),
    });
    onTestFinished(() => void vi.unstubAllGlobals());
    const edited = readLesson(lessonWith(STEPS.pick));
    const files = [new File(["x"], "stray"), fileOf("Ada")];
    keepEdition(lessonHandout(edited));
    expect(await lessonAnswered(files)).toBeNull();
    keepEdition(lessonHandout(LESSON));
    expect(revisionOf(await lessonAnswered(files, edited))).toBe(revisionOf(LESSON));
    expect(await lessonAnswered(files, LESSON)).toBeNull();
  });
});

describe("the spreadsheet", () => {
  test("keeps a name from becoming a date", async () => {
    const { rows } = await mark(["Jan", "Jan 2"].map((name) => fileOf(name, [{}, {}, {}])));
    const { data } = Papa.parse(markbookCsv(LESSON, rows, false), { skipEmptyLines: true });
    expect(data.slice(1).map(([student]) => student)).toEqual(["Jan", "'Jan 2"]);
  });

  test.each([false, true])(
    "keeps text as text and numbers as numbers (comma: %s)",
    async (comma) => {
      const words = 'It "sticks", so;\n=1+1';
      const { rows } = await mark([
        fileOf("=1+1", [{ answer: -1.5 }, { answer: 1 }, { words: " @SUM(A1)" }]),
        fileOf("007", [{}, {}, { words }]),
        fileOf("20231", [{}, {}, { words: "1-2" }]),
      ]);
      const csv = markbookCsv(LESSON, rows, comma);
      const options = { header: true, skipEmptyLines: true, delimiter: comma ? ";" : "," };
      const { data, errors } = Papa.parse(csv, options);
      expect(errors).toEqual([]);
      expect(data.map((row) => [row.Student, row["Step 3 answer"]])).toEqual([
        ["'=1+1", "' @SUM(A1)"],
        ["'007", words],
        ["20231", "'1-2"],
      ]);
      expect(data[0]).toMatchObject({
        "Step 1 answer (m/s)": comma ? "-1,5" : "-1.5",
        "Step 1 mark": "0",
        "Step 2 answer": "Back",
        "Step 2 key": "Onwards",
      });
      expect(Number(data[0]["Step 1 key (m/s)"].replace(",", "."))).toBeCloseTo(
        stuckSpeed("=1+1"),
        12,
      );
    },
  );
});
