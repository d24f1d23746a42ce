import { readNumeral } from "../tables/cells.ts";
import { readHeader } from "../tables/header.ts";
import { listed, quoted, type Table } from "../tables/table.ts";
import { FRAMES, isLength, isTime } from "../tables/units.ts";
import { columnName, layoutOf, type Assignment, type Plan, type RunLayout } from "./plan.ts";
import { decimalMarkOf } from "./values.ts";

export type QuestionKind =
  "columns" | "no positions" | "rate" | "bodies" | "decimal mark" | "length unit" | "time unit";

export interface Question {
  kind: QuestionKind;
  text: string;
  /** Whether it must be answered first. If not, `text` says what is assumed meanwhile. */
  blocking: boolean;
}

const MOST_BODIES_NAMED = 12;

const ask = (kind: QuestionKind, text: string, blocking = true): Question => ({
  kind,
  text,
  blocking,
});

function withoutPositions(tables: Table[]): Question {
  const columns = tables.flatMap((table) => table.columns);
  const named = columns.filter(({ header }) => header);
  const names = listed([...new Set(named.map(({ header }) => quoted(header)))]);
  if (tables.every(({ lines }) => lines.length < 2)) {
    return ask(
      "no positions",
      `The file holds a single row${names && ` (${names})`}, and no positions over time.`,
    );
  }
  if (named.length === 0)
    return ask(
      "columns",
      `The file has no header. What is in each of its columns? It has ${tables[0].columns.length}.`,
    );
  const holds = [
    ...new Set(named.map(({ header, unit }) => readHeader(header, unit).holds)),
  ].filter(Boolean);
  if (holds.length === 0)
    return ask(
      "columns",
      `No column is named as a position: the file has ${names}. What is in each?`,
    );
  return ask(
    "no positions",
    `The file holds ${listed(holds)} and no positions. An impact is measured from positions over time.`,
  );
}

function aboutBodies(tables: Table[], run: RunLayout): Question[] {
  const { name, series, bodies } = run;
  const columnsOf = (body: number) =>
    listed(
      series.flatMap(({ position }) =>
        position.body === body ? columnName(tables, position) : [],
      ),
    );
  if (bodies.length > 2) {
    const each = bodies.map((body) => `Body ${body + 1} is in ${columnsOf(body)}.`);
    const shown = each.slice(0, MOST_BODIES_NAMED).join(" ");
    const text = `${quoted(name)} has ${bodies.length} bodies. ${shown} Which one or two should be measured?`;
    return [ask("bodies", text)];
  }
  const axes = bodies.map((body) =>
    series
      .flatMap(({ position }) => (position.body === body ? position.role : []))
      .sort()
      .join(""),
  );
  const doubled = axes.findIndex((each) => /xx|yy/.test(each));
  if (doubled >= 0) {
    const fault = `One body has the same coordinate twice, in ${columnsOf(bodies[doubled])}.`;
    return [ask("columns", `${fault} Which is right?`)];
  }
  if (axes.length === 1 || axes[0] === axes[1]) return [];
  const [one, other] = bodies.map(
    (body, k) => `${listed(axes[k].split(""))} in ${columnsOf(body)}`,
  );
  const has = `One body has ${one}, and the other has ${other}.`;
  return axes.includes("xy")
    ? [ask("columns", `${has} The missing coordinate was taken to be constant.`, false)]
    : [ask("columns", `${has} Along which axis do both move?`)];
}

/** A position with no unit is taken to be like the run's others, or in metres. */
export function usualLength({ series }: RunLayout): string {
  return series.find(({ position }) => position.unit !== null)?.position.unit ?? "m";
}

function aboutUnits(tables: Table[], plan: Plan, run: RunLayout): Question[] {
  const unknown = (kind: QuestionKind, each: Assignment) =>
    ask(
      kind,
      `The unit ${quoted(each.unit!)} of ${columnName(tables, each)} is not known. What is it?`,
    );
  const harmless = "The restitution does not depend on it, but speeds do.";
  return run.series.flatMap(({ position, time }) => {
    const questions: Question[] = [];
    if (position.unit === null) {
      const partly = run.series.some((other) => other.position.unit !== null);
      const text = partly
        ? `No unit is given for ${columnName(tables, position)}, so it was taken to be in ${usualLength(run)} like the others.`
        : `No unit is given for the positions, so metres were assumed. ${harmless}`;
      questions.push(ask("length unit", text, false));
    } else if (!isLength(position.unit)) questions.push(unknown("length unit", position));

    if (plan.rate !== null) return questions;
    const { rate } = tables[position.table];
    if (rate && (!time || time.unit === FRAMES))
      questions.push(ask("rate", `The file's rate of ${rate} a second gives the times.`, false));
    else if (!time)
      questions.push(
        ask("rate", "There is no time column. How many rows were recorded each second?"),
      );
    else if (time.unit === FRAMES)
      questions.push(
        ask("rate", "The file counts frames, not time. How many frames were recorded each second?"),
      );
    else if (time.unit === null)
      questions.push(
        ask("time unit", "No unit is given for the time, so seconds were assumed.", false),
      );
    else if (!isTime(time.unit)) questions.push(unknown("time unit", time));
    return questions;
  });
}

function aboutDecimals(tables: Table[], plan: Plan, { series }: RunLayout): Question[] {
  for (const each of series.flatMap(({ position, time }) =>
    time ? [time, position] : [position],
  )) {
    if (decimalMarkOf(tables, plan, each)) continue;
    const { columns, lines } = tables[each.table];
    const { cells } = columns[each.column];
    const row = cells.findIndex((cell) => readNumeral(cell)?.ambiguous);
    if (row < 0) continue;
    return [
      ask(
        "decimal mark",
        `In ${quoted(cells[row])} on line ${lines[row]}, the mark could be for decimals or for thousands. Which is the decimal mark?`,
      ),
    ];
  }
  return [];
}

export function questionsAboutRun(tables: Table[], plan: Plan, run: RunLayout): Question[] {
  return [
    aboutBodies(tables, run),
    aboutDecimals(tables, plan, run),
    aboutUnits(tables, plan, run),
  ].flat();
}

/** What the plan leaves open, the blocking questions first. Ask again after each change. */
export function questionsAbout(tables: Table[], plan: Plan): Question[] {
  const runs = layoutOf(plan);
  if (runs.length === 0) return [withoutPositions(tables)];
  const all = runs.flatMap((run) => questionsAboutRun(tables, plan, run));
  const distinct = [...new Map(all.map((question) => [question.text, question])).values()];
  return distinct.sort((a, b) => Number(b.blocking) - Number(a.blocking));
}
