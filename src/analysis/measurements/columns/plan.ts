import type { DecimalMark } from "../tables/cells.ts";
import { readHeader } from "../tables/header.ts";
import { groupBy, listed, quoted, type Table } from "../tables/table.ts";
import { FRAMES, isLength, isTime } from "../tables/units.ts";

export type Role = "time" | "x" | "y" | "skip";

/** What one column is taken for. */
export interface Assignment {
  /** Indices: `tables[table].columns[column]`. */
  table: number;
  column: number;
  role: Role;
  /** Of a position, from 0. */
  body: number;
  /** Columns with the same name here make one run. A lone time column serves its whole table. */
  run: string;
  /** A key of `LENGTH_UNITS` or `TIME_UNITS`, `FRAMES` or `PIXELS`; null if none is known. */
  unit: string | null;
  /** Of a time column: whether it holds the steps between rows, which are added up. */
  steps?: boolean;
  /** What it was taken for before its run was joined to another. */
  apart?: Pick<Assignment, "run" | "body" | "why" | "assumed">;
  why: string;
  /** Whether `why` is a guess, which is then repeated in the run's notes. */
  assumed: boolean;
}

/** How to turn tables into runs. It is plain JSON, for the user to change. */
export interface Plan {
  /** Every column of every table, in order. */
  columns: Assignment[];
  /** Rows a second. It takes the place of a time column, or counts the frames of one. */
  rate: number | null;
  /** For numbers such as 1,250; null to go by the other numbers. */
  decimalMark: DecimalMark | null;
}

export type ColumnChange = Partial<Pick<Assignment, "role" | "body" | "run" | "unit" | "steps">>;

export const isPosition = ({ role }: Assignment): boolean => role === "x" || role === "y";

/** The plan with the user's choice for `plan.columns[index]`. */
export function withColumn(plan: Plan, index: number, change: ColumnChange): Plan {
  const old = plan.columns[index];
  const isTime = (change.role ?? old.role) === "time";
  const unit = old.role === "skip" || isTime === (old.role === "time") ? old.unit : null;
  const chosen = { ...old, unit, ...change, why: "You chose this.", assumed: false };
  return { ...plan, columns: plan.columns.with(index, chosen) };
}

/** The plan with this unit for every position, or every time, that has no known one. */
export function withUnit(plan: Plan, of: "position" | "time", unit: string): Plan {
  const lacks = (each: Assignment) =>
    of === "time"
      ? each.role === "time" && each.unit !== FRAMES && !isTime(each.unit ?? "")
      : isPosition(each) && !isLength(each.unit ?? "");
  return { ...plan, columns: plan.columns.map((each) => (lacks(each) ? { ...each, unit } : each)) };
}

/** The plan with these runs of one body each as one run, whose bodies are in this order. */
export function withJoined(plan: Plan, runs: string[], name = listed(runs)): Plan {
  const columns = plan.columns.map((each) => {
    const { run, body, why, assumed } = each;
    if (!runs.includes(run)) return each;
    const apart = { run, body, why, assumed };
    const joined = { ...each, run: name, body: runs.indexOf(run), apart };
    const isClock = each.role === "time" && !each.steps;
    return isClock ? { ...joined, why: "It is the time of one body.", assumed: false } : joined;
  });
  return { ...plan, columns };
}

/** The plan with a joined run taken apart again. */
export function withParted(plan: Plan, run: string): Plan {
  const columns = plan.columns.map((each) =>
    each.run === run ? { ...each, ...each.apart, apart: undefined } : each,
  );
  return { ...plan, columns };
}

/** The plan with only these bodies, in this order. */
export function withBodies(plan: Plan, bodies: number[]): Plan {
  const columns = plan.columns.map((each): Assignment => {
    if (!isPosition(each)) return each;
    if (bodies.includes(each.body)) return { ...each, body: bodies.indexOf(each.body) };
    return { ...each, role: "skip", why: "You chose other bodies.", assumed: false };
  });
  return { ...plan, columns };
}

/** As a message names it: `column 3 ("Position")`. */
export function columnName(
  tables: Table[],
  { table, column }: Pick<Assignment, "table" | "column">,
): string {
  const { name, columns } = tables[table];
  const { header } = columns[column];
  const place = tables.length > 1 && name ? ` of ${quoted(name)}` : "";
  return `column ${column + 1}${header ? ` (${quoted(header)})` : ""}${place}`;
}

/** The time column that a position is listed with: to its left, unless times come last. */
export function timeBeside<Time>(
  times: Time[],
  columnOf: (time: Time) => number,
  column: number,
  timesLead: boolean,
): Time {
  const found = timesLead
    ? times.findLast((time) => columnOf(time) < column)
    : times.find((time) => columnOf(time) > column);
  return found ?? times.at(timesLead ? 0 : -1)!;
}

/** A position column and the time column that goes with it, if there is one. */
export interface Series {
  position: Assignment;
  time: Assignment | null;
}

export interface RunLayout {
  name: string;
  series: Series[];
  /** The numbers of its bodies, in order. */
  bodies: number[];
}

/** By their numbers, if their names differ in nothing else; otherwise as they come in the file. */
export function inNumberOrder<Item>(items: Item[], nameOf: (item: Item) => string): Item[] {
  const stems = new Set(items.map((item) => nameOf(item).replace(/\d+/g, "").trim()));
  if (stems.size > 1) return items;
  return items.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), "en", { numeric: true }));
}

/** The runs that a plan describes. */
export function layoutOf({ columns }: Plan): RunLayout[] {
  const timesIn = groupBy(
    columns.filter(({ role }) => role === "time"),
    ({ table }) => table,
  );
  const runs = [...groupBy(columns.filter(isPosition), ({ run }) => run)].map(
    ([name, positions]) => {
      const series = positions.map((position) => {
        const all = timesIn.get(position.table) ?? [];
        const times = all.length === 1 ? all : all.filter(({ run }) => run === name);
        const timesLead = times[0]?.column < positions[0].column;
        const time =
          times.length > 0
            ? timeBeside(times, ({ column }) => column, position.column, timesLead)
            : null;
        return { position, time };
      });
      const bodies = [...new Set(positions.map(({ body }) => body))].sort((a, b) => a - b);
      return { name, series, bodies };
    },
  );
  return inNumberOrder(runs, ({ name }) => name);
}

/** Its name in the file, or else "Body 2". */
export function bodyName(tables: Table[], { series, bodies }: RunLayout, body: number): string {
  const nameOf = (wanted: number) => {
    const { table, column } = series.find(({ position }) => position.body === wanted)!.position;
    const { header, group } = tables[table].columns[column];
    const { kind, tag, label } = readHeader(header);
    // All of an unknown name is its tag, which for a lone body names the quantity.
    const isName = /\p{L}{2}/u.test(tag) && (kind !== "length" || bodies.length > 1);
    const lettered = /^[a-z]$/.test(tag) ? `Body ${tag.toUpperCase()}` : "";
    return [group, isName ? tag : "", label, tables[table].name, lettered];
  };
  const names = bodies.map(nameOf);
  const telling = [0, 1, 2, 3, 4].find((k) => {
    const distinct = new Set(names.map((each) => each[k]).filter(Boolean));
    return distinct.size === bodies.length && (bodies.length > 1 || k < 2);
  });
  const index = bodies.indexOf(body);
  return telling === undefined ? `Body ${index + 1}` : names[index][telling];
}

const ORDERS = ["t x", "t x1 x2", "t x y", "t x1 y1 x2 y2", "t x1 x2 y1 y2"];

/** The usual ways to lay out this many columns, each with the plan that reads them so. */
export function usualOrders(plan: Plan): { label: string; plan: Plan }[] {
  return ORDERS.map((order) => order.split(" "))
    .filter((names) => names.length === plan.columns.length)
    .map((names) => ({
      label: names.join(", "),
      plan: names.reduce((sofar, [letter, body = "1"], index) => {
        const role = letter === "x" || letter === "y" ? letter : "time";
        return withColumn(sofar, index, { role, body: Number(body) - 1 });
      }, plan),
    }));
}
