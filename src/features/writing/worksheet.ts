// A lesson as it is printed: what a student needs for each step, and nothing that the step hides.
import { TABLE_GRAVITY } from "../../../physics/index.ts";
import { frameTitle } from "../../frames/frame.ts";
import { differences, writeValue } from "../../scene/differences.ts";
import type { Field, FieldTable } from "../../scene/fields/field.ts";
import { describeError } from "../../scene/fields/scene-error.ts";
import { bodyLabel, ITEMS, itemKey, listedItems, withNames } from "../../scene/kinds/index.ts";
import { SCENE_FIELDS } from "../../scene/schema.ts";
import type { Lesson, Step } from "../../store/lesson-plan.ts";
import type { Key, Pad, Run } from "../../store/lesson.ts";
import { HIDDEN } from "../../text/quantities.ts";
import { readExpression, valueOf, writeTerm, type Term } from "../lessons/format/expressions.ts";
import { ballKeptBack, keepingBack } from "../lessons/format/kept-back.ts";
import { answerKey, isNear } from "../lessons/format/key.ts";
import { stepFor, studentKey } from "../lessons/format/own-numbers.ts";
import { termsOf } from "../lessons/format/read-lesson.ts";
import { forStudents } from "../share/link.ts";
import { MOST_LISTED, padsOf } from "./steps.ts";

/** Enough to work an answer well within any tolerance. */
const FIGURES = 4;

/** The numbers of one body, or of the scene. */
export interface Given {
  owner: string;
  values: string[];
}

/** The fields that would tell a quantity outright. */
const TELLING: Partial<Record<Term["name"], string[]>> = {
  mass: ["mass", "masses"],
  speed: ["velocity"],
  vx: ["velocity"],
  vy: ["velocity"],
  x: ["position"],
  y: ["position"],
  spin: ["spin"],
  restitution: ["restitution"],
  gravity: ["gravity"],
};

/** The number that is asked for, if the scene's start would state it. */
function askedOutright(step: Step, runs: Run[]): Term | null {
  const { question } = step;
  if (question.kind !== "number") return null;
  const [term, other] = readExpression(question.answer).terms;
  if (other || term.pin !== undefined) return null;
  if (term.moment !== "before") return !term.moment || term.moment === "start" ? term : null;
  const [start, before] = (["start", "before"] as const).map((moment) =>
    valueOf(writeTerm({ ...term, moment }), step, runs),
  );
  return isNear(start, before, question.tolerance) ? term : null;
}

/** Such as "ball:1 mass", or " gravity" for the scene's own. */
function hiddenFields(step: Step, runs: Run[]): string[] {
  const term = askedOutright(step, runs);
  const owner = term?.body ? itemKey(term.body) : "";
  const asked = ((term && TELLING[term.name]) ?? []).map((key) => `${owner} ${key}`);
  return step.hiddenBall === null ? asked : [...asked, `ball:${step.hiddenBall} mass`];
}

/** How it is computed or drawn, which a student does not need. */
const UNSTATED = new Set(
  "box step method integrator broadPhase leafSize measurement name color look seed changed".split(
    " ",
  ),
);

const isNothing = (value: unknown): boolean =>
  Array.isArray(value) ? value.every(isNothing) : !value;

function valuesOf(record: object, fields: FieldTable, isHidden: (key: string) => boolean) {
  return Object.entries(fields).flatMap(([key, field]) => {
    const value: unknown = Reflect.get(record, key);
    if (field.inert || field.entry || UNSTATED.has(key) || value === undefined) return [];
    if (isHidden(key)) return `${field.name} ${HIDDEN}`;
    if (key === "mass" && "fixed" in record) return [];
    if (typeof value === "boolean") return value ? field.name : [];
    if (isNothing(value) && key === "velocity") return "at rest";
    if (isNothing(value) && !["position", "restitution", "friction"].includes(key)) return [];
    return `${field.name} ${writeValue(field, value, FIGURES)}`;
  });
}

export function givensOf(step: Step, runs: Run[]): Given[] {
  const { scene, referenceFrame } = step;
  const hidden = hiddenFields(step, runs);
  const of = (owner: string) => (key: string) => hidden.includes(`${owner} ${key}`);
  const items = listedItems(scene)
    .filter(([{ index }]) => index < MOST_LISTED)
    .map(([item, record]) => ({
      owner: bodyLabel(item, scene),
      values: valuesOf(record, ITEMS[item.kind].fields, of(itemKey(item))),
    }));
  const entries = (["gas", "explosions"] as const).flatMap((key) => {
    const { entry, of: fields = {} }: Field = SCENE_FIELDS[key];
    return scene[key].map((record, place) => ({
      owner: `${entry} ${place + 1}`,
      values: valuesOf(record, fields, () => false),
    }));
  });
  const world = valuesOf(scene, SCENE_FIELDS, of(""));
  if (scene.table) world.push(`g ${TABLE_GRAVITY} m/s², into the page`);
  const frame = referenceFrame.kind !== "lab" && frameTitle(referenceFrame, scene);
  const seen = frame
    ? [{ owner: frame, values: ["answer in this frame; the numbers above are in the lab’s"] }]
    : [];
  // How a pinned run differs could tell what is hidden.
  const pins = step.pins.map((pin) => ({
    owner: `Compared with “${pin.name}”`,
    values:
      hidden.length > 0
        ? []
        : differences(pin.scene, scene).list.map(({ what, here }) => `${what} ${here}`),
  }));
  return [...items, ...entries, { owner: "Scene", values: world }, ...pins, ...seen]
    .filter(({ values }) => values.length > 0)
    .map(({ owner, values }) => ({
      owner,
      values: values.map((value) => withNames(value, scene)),
    }));
}

export interface PrintedStep {
  step: Step;
  runs: Run[];
  key: Key;
  givens: Given[];
  pads: Pad[];
}

export interface Worksheet {
  /** Empty for a sheet with the teacher's numbers, on which students write their names. */
  student: string;
  steps: PrintedStep[];
}

export const MOST_SHEETS = 60;

/** One a line. With none, there is one sheet for everyone. Throws if there are too many. */
export function studentsIn(typed: string): string[] {
  const names = typed.split("\n").map((line) => line.trim());
  const distinct = new Map(names.map((name) => [studentKey(name), name]));
  distinct.delete("");
  if (distinct.size > MOST_SHEETS) throw new Error(`Print up to ${MOST_SHEETS} names at a time.`);
  return distinct.size > 0 ? [...distinct.values()] : [""];
}

async function printedStep(own: Step, run: (step: Step) => Promise<Run[]>): Promise<PrintedStep> {
  const { scene, pins } = forStudents({ ...own, assignment: termsOf(own) });
  const step = { ...own, scene, pins };
  const { question } = step;
  const runs = await run(own);
  const curves = question.kind === "sketch" ? question.curves : [];
  const pads = curves.length > 0 ? padsOf(step).filter(({ key }) => curves.includes(key)) : [];
  return { step, runs, key: answerKey(step, runs), givens: givensOf(step, runs), pads };
}

/** `run` gives a step's own run and then its pins'. Throws an Error that names the step. */
export async function worksheetsOf(
  lesson: Lesson,
  students: string[],
  run: (step: Step) => Promise<Run[]>,
): Promise<Worksheet[]> {
  /** A step with no ranges is the same for everyone, and is run once. */
  const common = new Map<string, PrintedStep>();
  const sheets = [];
  for (const student of students) {
    const steps = [];
    for (const [place, step] of lesson.steps.entries()) {
      try {
        const own = student && step.ranges.length > 0 ? stepFor(lesson, place, student) : step;
        const ball = ballKeptBack(lesson, place, student);
        const key = `${place} ${ball}`;
        // An explanation is printed only with the key.
        const given = { ...keepingBack(own, ball), explanation: own.explanation };
        const printed = common.get(key) ?? (await printedStep(given, run));
        if (own === step) common.set(key, printed);
        steps.push(printed);
      } catch (error) {
        const whose = student && ` for ${student}`;
        throw new Error(`Step ${place + 1} has no answer${whose}. ${describeError(error)}`);
      }
    }
    sheets.push({ student, steps });
  }
  return sheets;
}
