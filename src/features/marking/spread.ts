// How a class's predictions are spread. A prediction is the first answer, before any was checked.
import type { Answer, Question } from "../../store/lesson-plan.ts";
import { ROUNDING } from "../lessons/format/findings.ts";
import type { Drawing } from "./drawings.ts";
import type { Mark } from "./mark.ts";
import type { Marked } from "./markbook.ts";

export interface Bar {
  label: string;
  count: number;
  /** How many of those were right. With their own numbers, an option can be right for only some. */
  right: number;
}

const NONE = "No answer";
const SIZES = {
  sign: "The wrong sign",
  half: "Half the key or less",
  small: "Too small",
  right: "Right",
  large: "Too large",
  twice: "Twice the key or more",
};
const DRAWN = { agrees: "Agrees with the run", partly: "Partly agrees", differs: "Differs" };
const WRITTEN = "Answered";

/** Each student has their own key, so a number is placed by its ratio to that. */
function sizeOf(answer: number, key: number): string {
  if (key === 0) return answer < 0 ? SIZES.small : SIZES.large;
  const ratio = answer / key;
  if (ratio < 0) return SIZES.sign;
  if (ratio < 1) return ratio <= 0.5 + ROUNDING ? SIZES.half : SIZES.small;
  return ratio >= 2 - ROUNDING ? SIZES.twice : SIZES.large;
}

function agreementOf(drawings: Drawing[]): string {
  if (drawings.every(({ agrees }) => agrees === null)) return NONE;
  if (drawings.every(({ agrees }) => agrees)) return DRAWN.agrees;
  return drawings.some(({ agrees }) => agrees) ? DRAWN.partly : DRAWN.differs;
}

/** A question's bars, and the place among them of one student's prediction. */
function scaleOf(question: Question): [string[], (given: Answer, mark: Mark) => number] {
  if (question.kind === "pick") {
    const labels = [...question.options.map(({ label }) => label), NONE];
    return [labels, ({ first, answer }) => first ?? answer ?? labels.length - 1];
  }
  if (question.kind === "written") return [[WRITTEN, NONE], ({ words }) => (words?.trim() ? 0 : 1)];
  if (question.kind !== "number") {
    const labels = [...Object.values(DRAWN), NONE];
    return [labels, (_, { drawings }) => labels.indexOf(agreementOf(drawings))];
  }
  const labels = [...Object.values(SIZES), NONE];
  function labelOf({ first, answer }: Answer, { value, rightFirst }: Mark): string {
    const predicted = first ?? answer;
    if (predicted === null || value === null) return NONE;
    return rightFirst ? SIZES.right : sizeOf(predicted, value);
  }
  return [labels, (given, mark) => labels.indexOf(labelOf(given, mark))];
}

/** Of the step at `place`. A student for whom it has no key is left out. */
export function spreadOf(question: Question, place: number, marked: Marked[]): Bar[] {
  const [labels, placeOf] = scaleOf(question);
  const bars = labels.map((label) => ({ label, count: 0, right: 0 }));
  for (const { answers, marks } of marked) {
    const mark = marks[place];
    if (mark.fault) continue;
    const bar = bars[placeOf(answers.steps[place], mark)];
    bar.count++;
    if (mark.rightFirst || agreementOf(mark.drawings) === DRAWN.agrees) bar.right++;
  }
  return bars;
}

/** The class's drawings of each arrow or curve, to be laid over one another. */
export function overlaysOf(place: number, marked: Marked[]): Drawing[][] {
  const all = marked.flatMap(({ marks }) => marks[place].drawings);
  const titles = new Set(all.map(({ title }) => title));
  return [...titles].map((title) => all.filter((drawing) => drawing.title === title));
}
