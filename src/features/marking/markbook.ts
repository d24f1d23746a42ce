// The class's table, and the same as a spreadsheet.
import type { Answer, Lesson, Question } from "../../store/lesson-plan.ts";
import { csvLine } from "../export/csv.ts";
import { unitOf } from "../lessons/format/expressions.ts";
import { studentKey } from "../lessons/format/own-numbers.ts";
import type { HandIn } from "./hand-ins.ts";
import type { Mark } from "./mark.ts";

export interface Marked extends HandIn {
  marks: Mark[];
}

export interface Row extends Marked {
  right: number;
  rightFirst: number;
  /** A step that has no key for this student is not held against them. */
  outOf: number;
  /** Another hand-in, with other answers, has the same name. */
  sharesName: boolean;
}

/** A drawing is judged only for talking over, and words are for the teacher to read. */
export const earnsMark = ({ kind }: Question): boolean => kind === "number" || kind === "pick";

/** In the order of the names, so that two hand-ins under one name stand together. */
export function rowsOf({ steps }: Lesson, marked: Marked[]): Row[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const sorted = marked
    .map((each) => ({ each, name: studentKey(each.answers.student) }))
    .toSorted((a, b) => compare(a.name, b.name) || compare(a.each.file, b.each.file));
  const counts = new Map<string, number>();
  for (const { name } of sorted) counts.set(name, (counts.get(name) ?? 0) + 1);
  return sorted.map(({ each, name }) => ({
    ...each,
    right: each.marks.filter(({ right }) => right).length,
    rightFirst: each.marks.filter(({ rightFirst }) => rightFirst).length,
    outOf: each.marks.filter(({ fault }, at) => !fault && earnsMark(steps[at].question)).length,
    sharesName: counts.get(name) !== 1,
  }));
}

/** A number, or an option's label. Null for no answer. */
export function chosenIn(question: Question, answer: number | null): string | number | null {
  return question.kind === "pick" && answer !== null ? question.options[answer].label : answer;
}

/** Words that a spreadsheet converts, such as the name "Jan 2". */
const CONVERTED =
  /^((true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[\s.,/-]*\d[\d\s,/-]*$)/iu;

/**
 * A spreadsheet takes "=1+1" for a formula, "007" for 7 and "1-2" for a date, even in quotes. So a
 * text gets an apostrophe unless it begins with a letter, or is a number that would be left alone.
 */
function textCell(text: string): string {
  const isPlain = /^(\p{L}|[1-9]\d{0,10}$|$)/u.test(text) && !CONVERTED.test(text);
  return `"${isPlain ? "" : "'"}${text.replaceAll('"', '""')}"`;
}

type Cell = string | number | null;
type Column = [header: string, read: (given: Answer, mark: Mark) => Cell];

const score = (right: boolean | null, { fault }: Mark) => (fault ? null : Number(right));

function columnsOf(question: Question): Column[] {
  if (question.kind === "written") return [["answer", ({ words }) => words ?? null]];
  if (!earnsMark(question)) {
    return [
      ["answer", (_, { drawings }) => drawings.map(({ words }) => words).join(" ")],
      ["key", (_, { key, fault }) => fault ?? key],
      ["drawings that agree", (_, { drawings }) => drawings.filter(({ agrees }) => agrees).length],
    ];
  }
  const unit = question.kind === "number" && unitOf(question.answer);
  const inUnit = unit ? ` (${unit})` : "";
  return [
    [`answer${inUnit}`, ({ answer }) => chosenIn(question, answer)],
    [`key${inUnit}`, (_, { value, key, fault }) => fault ?? value ?? key],
    ["mark", (_, mark) => score(mark.right, mark)],
    [`first answer${inUnit}`, ({ first, answer }) => chosenIn(question, first ?? answer)],
    ["first mark", (_, mark) => score(mark.rightFirst, mark)],
    ["tries", ({ tries }) => tries],
  ];
}

const HEADERS = ["Student", "File", "Note", "Marks", "Marks at the first try", "Out of"];

/** It begins with a byte order mark, without which Excel misreads accents. */
export function markbookCsv({ steps }: Lesson, rows: Row[], decimalComma: boolean): string {
  const columns = steps.flatMap(({ question, ranges }, place) => {
    const own: Column[] = ranges.length > 0 ? [["numbers", (_, { numbers }) => numbers]] : [];
    return [...own, ...columnsOf(question)].map(([header, read]) => ({ place, header, read }));
  });
  const lines: Cell[][] = [
    [...HEADERS, ...columns.map(({ place, header }) => `Step ${place + 1} ${header}`)],
    ...rows.map(({ answers, file, sharesName, right, rightFirst, outOf, marks }) => [
      answers.student,
      file,
      sharesName ? "Another hand-in has this name" : "",
      right,
      rightFirst,
      outOf,
      ...columns.map(({ place, read }) => read(answers.steps[place], marks[place])),
    ]),
  ];
  const written = (cell: Cell) => (typeof cell === "string" ? textCell(cell) : (cell ?? NaN));
  return `\uFEFF${lines.map((cells) => csvLine(cells.map(written), decimalComma)).join("")}`;
}
