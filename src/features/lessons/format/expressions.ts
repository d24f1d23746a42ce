// How a lesson names a quantity: "speed ball:0 after", or "pressure / pressure pin:0".
import { largestSize } from "../../../run/trace.ts";
import { quote } from "../../../scene/fields/scene-error.ts";
import { ALL_KINDS, bodyIn, bodyLabel, type BodyRef } from "../../../scene/kinds/index.ts";
import type { Condition, Expression, Step } from "../../../store/lesson-plan.ts";
import type { Run } from "../../../store/lesson.ts";
import { capitalised, likelyWord } from "../../../text/words.ts";
import { exceeds, orZero, same, withUnit } from "./findings.ts";
import { MOMENTS, QUANTITIES, roundingIn, type Moment, type QuantityName } from "./quantities.ts";

/** One quantity of the step's own run, or of a pin's. */
export interface Term {
  name: QuantityName;
  body?: BodyRef;
  moment?: Moment;
  pin?: number;
  prefix?: keyof typeof PREFIXES;
}

/** What an expression is read against. */
export type Subject = Pick<Step, "scene" | "pins" | "pivot">;

const PREFIXES = { kilo: { letter: "k", size: 1000 }, milli: { letter: "m", size: 0.001 } };

const OPERATORS = {
  "+": { words: "plus", unit: undefined, apply: (a: number, b: number) => orZero(a + b, a) },
  "-": { words: "minus", unit: undefined, apply: (a: number, b: number) => orZero(a - b, a) },
  "/": { words: "divided by", unit: "", apply: (a: number, b: number) => a / b },
  "%": { words: "as a percentage of", unit: "%", apply: (a: number, b: number) => (100 * a) / b },
};

const isKeyOf = <Table extends object>(table: Table, key: string): key is keyof Table & string =>
  Object.hasOwn(table, key);

function readTerm(text: string): Term {
  const [name, ...words] = text.trim().split(/\s+/);
  if (!isKeyOf(QUANTITIES, name)) {
    const likely = likelyWord(name, Object.keys(QUANTITIES));
    const hint = likely ? ` The likely one is "${likely}".` : "";
    throw new Error(`There is no quantity ${quote(name)}.${hint}`);
  }
  const term: Term = { name };
  for (const word of words) {
    const [, owner, place] = /^(\w+):(\d{1,6})$/.exec(word) ?? [];
    const kind = ALL_KINDS.find((each) => each === owner);
    if (isKeyOf(MOMENTS, word)) term.moment = word;
    else if (isKeyOf(PREFIXES, word)) term.prefix = word;
    else if (owner === "pin") term.pin = Number(place);
    else if (kind) term.body = { kind, index: Number(place) };
    else throw new Error(`${quote(word)} is not a body, a moment or a pin.`);
  }
  const { timed, ofBody, ofScene } = QUANTITIES[name];
  if (term.body && !ofBody) throw new Error(`"${name}" is of the whole scene, and takes no body.`);
  if (!term.body && !ofScene) throw new Error(`"${name}" needs a body, such as ball:0.`);
  if (term.moment && !timed) throw new Error(`"${name}" has one value, and takes no moment.`);
  if (!term.moment && timed) {
    throw new Error(`"${name}" needs a moment: ${Object.keys(MOMENTS).join(", ")}.`);
  }
  return term;
}

export function writeTerm({ name, body, moment, pin, prefix }: Term): Expression {
  const words = [name, body && `${body.kind}:${body.index}`, moment];
  return [...words, pin !== undefined && `pin:${pin}`, prefix].filter(Boolean).join(" ");
}

function unitOfTerm({ name, prefix }: Term): string {
  return (prefix ? PREFIXES[prefix].letter : "") + QUANTITIES[name].unit;
}

/** One term, or two with their operator. Throws an Error that names the fault. */
export function readExpression(expression: Expression) {
  const [first, sign = "", second, ...more] = expression.split(/ ([-+/%]) /);
  if (more.length > 0) throw new Error("At most two quantities can be joined.");
  const operator = isKeyOf(OPERATORS, sign) ? OPERATORS[sign] : undefined;
  const terms = (operator ? [first, second] : [first]).map(readTerm);
  if (new Set(terms.map(unitOfTerm)).size > 1) {
    throw new Error("Only quantities with the same unit can be joined.");
  }
  return { terms, operator };
}

/** Throws unless it can be read, and the step has every body and pin that it names. */
export function checkExpression(expression: Expression, { scene, pins }: Subject): void {
  for (const { body, pin } of readExpression(expression).terms) {
    const named = pin === undefined ? scene : pins.at(pin)?.scene;
    if (!named) throw new Error(`The step has no pin:${pin}.`);
    if (body && !bodyIn(named, body)) {
      throw new Error(`The scene does not list ${bodyLabel(body)}.`);
    }
  }
}

export function unitOf(expression: Expression): string {
  const { terms, operator } = readExpression(expression);
  return operator?.unit ?? unitOfTerm(terms[0]);
}

/** "Speed of Ball 1 just after the first impact". */
export function describeExpression(expression: Expression, { scene, pins }: Subject): string {
  const { terms, operator } = readExpression(expression);
  const phrases = terms.map(({ name, body, moment, pin }) => {
    const { words, ofBody } = QUANTITIES[name];
    const what = body ? `${words} of ${bodyLabel(body, scene)}` : ofBody ? `total ${words}` : words;
    const where = pin !== undefined && `in “${pins.at(pin)?.name}”`;
    return [what, moment && MOMENTS[moment].words, where].filter(Boolean).join(" ");
  });
  return capitalised(phrases.join(`, ${operator?.words} `));
}

function valueOfTerm(term: Term, { pivot }: Subject, runs: Run[]): number {
  const { name, body, moment = "end", pin = -1, prefix } = term;
  const run = runs[pin + 1];
  const { ofBody, ofScene } = QUANTITIES[name];
  const reading = (body ? ofBody?.(run, body, pivot) : ofScene?.(run, pivot)) ?? NaN;
  const value =
    typeof reading === "number"
      ? reading
      : orZero(MOMENTS[moment].read(reading, run), largestSize(reading));
  if (Math.abs(value) < roundingIn(run, name, body)) return 0;
  return value / (prefix ? PREFIXES[prefix].size : 1);
}

/** `runs` are the step's own and then its pins'. Throws an Error that says why there is no value. */
export function valueOf(expression: Expression, step: Subject, runs: Run[]): number {
  const { terms, operator } = readExpression(expression);
  const [first, second] = terms.map((term) => valueOfTerm(term, step, runs));
  const value = operator ? operator.apply(first, second) : first;
  if (Number.isFinite(value)) return value;
  throw new Error(`${describeExpression(expression, step)} has no value in this run.`);
}

const TESTS: Record<Condition["is"], (left: number, right: number) => boolean> = {
  less: (left, right) => exceeds(right, left),
  same,
  more: exceeds,
  different: (left, right) => !same(left, right),
};

export function isMet({ left, is, right }: Condition, step: Subject, runs: Run[]): boolean {
  const other = typeof right === "number" ? right : valueOf(right, step, runs);
  return TESTS[is](valueOf(left, step, runs), other);
}

const QUOTED = /\{([^{}]*)\}/g;

export function quotedIn(text: string): Expression[] {
  return Array.from(text.matchAll(QUOTED), ([, expression]) => expression);
}

/** A text with each quantity in braces written out, or as "…" until there are `runs`. */
export function fillText(text: string, step: Subject, runs: Run[] | null): string {
  return text.replace(QUOTED, (_, expression: Expression) =>
    runs ? withUnit(valueOf(expression, step, runs), unitOf(expression)) : "…",
  );
}
