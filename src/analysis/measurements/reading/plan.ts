import type { DecimalMark } from "./cells.ts";
import type { Table } from "./table.ts";
import { FRAMES, isLength, isTime } from "./units.ts";
import { listed, quoted } from "./wording.ts";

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
