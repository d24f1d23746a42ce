import {
  columnName,
  isPosition,
  layoutOf,
  withBodies,
  withJoined,
  withUnit,
  type ColumnChange,
  type Plan,
} from "../analysis/measurements/columns/plan.ts";
import { proposePlan } from "../analysis/measurements/columns/propose-plan.ts";
import { readNumeral } from "../analysis/measurements/tables/cells.ts";
import {
  counted,
  quoted,
  ReadingError,
  type Table,
} from "../analysis/measurements/tables/table.ts";
import { FRAMES } from "../analysis/measurements/tables/units.ts";
import type { FitOptions } from "./fit-options.ts";
import { InputError } from "./input.ts";

function refuse(cause: string): never {
  throw new ReadingError(cause);
}

function joining(plan: Plan, numbers: number[]): Plan {
  const runs = layoutOf(plan);
  const names = numbers.map((number) => {
    const run =
      runs.at(number) ??
      refuse(
        `--join names run ${number + 1}, but the columns make ${counted(runs.length, "run")}.`,
      );
    if (run.bodies.length > 1) refuse(`--join takes runs of one body, unlike ${quoted(run.name)}.`);
    return run.name;
  });
  return withJoined(plan, names);
}

function choosing(plan: Plan, bodies: number[]): Plan {
  for (const run of layoutOf(plan)) {
    const absent = bodies.find((body) => !run.bodies.includes(body));
    if (absent !== undefined)
      refuse(`--bodies names body ${absent + 1}, but there is none in ${quoted(run.name)}.`);
  }
  return withBodies(plan, bodies);
}

/** A unit that fills no gap is accepted only where the file says the same. */
function measuring(tables: Table[], plan: Plan, of: "position" | "time", unit: string): Plan {
  const filled = withUnit(plan, of, unit);
  if (filled.columns.some((each, k) => each !== plan.columns[k])) return filled;
  const other = plan.columns.find(
    (each) => (of === "time" ? each.role === "time" : isPosition(each)) && each.unit !== unit,
  );
  if (!other) return plan;
  const [flag, example] =
    of === "time" ? ["--time-unit", `t:${unit},x`] : ["--unit", `t,x:${unit}`];
  return refuse(
    `${flag} ${unit} cannot be used, as the unit of ${columnName(tables, other)} is ${other.unit}. ` +
      `To overrule it, use --columns, as in ${example}.`,
  );
}

/** A unit beside each number, as in "12 cm" or "0:01.5", cannot be overruled. */
function checkCellUnits(tables: Table[], plan: Plan, proposed: Plan): void {
  plan.columns.forEach((each, k) => {
    if (each.role === "skip" || each.unit === proposed.columns[k].unit) return;
    const numerals = tables[each.table].columns[each.column].cells.map(readNumeral);
    if (numerals.every((numeral) => !numeral || (numeral.unit && numeral.unit !== each.unit)))
      refuse(
        `The cells of ${columnName(tables, each)} have units, so they cannot be in ${each.unit}.`,
      );
  });
}

/** The reading that the options ask for. An option that cannot be honoured is refused. */
export function planFor(tables: Table[], options: FitOptions): Plan {
  const { columns, join, bodies, unit, timeUnit, rate = null, decimal } = options;
  const proposed = proposePlan(tables);
  const decimalMark = decimal ? (decimal === "point" ? "." : ",") : null;
  let plan: Plan = { ...proposed, rate, decimalMark };
  if (columns) plan = withColumns(tables, plan, columns);
  // Without positions there is a question to answer first.
  if (!plan.columns.some(isPosition)) return plan;
  if (join) plan = joining(plan, join);
  if (bodies) plan = choosing(plan, bodies);
  if (unit) plan = measuring(tables, plan, "position", unit);
  if (timeUnit) {
    if (rate !== null) refuse("--time-unit cannot be used with --rate, which gives the times.");
    if (!plan.columns.some((each) => each.role === "time" && each.unit !== FRAMES))
      refuse("--time-unit cannot be used, as no column holds times. Name one with --columns.");
    plan = measuring(tables, plan, "time", timeUnit);
  }
  checkCellUnits(tables, plan, proposed);
  return plan;
}

/** The entries apply to every table that is wide enough. Each further `t` starts another run. */
function withColumns(tables: Table[], plan: Plan, entries: ColumnChange[]): Plan {
  const needed = entries.findLastIndex(({ role }) => role !== "skip") + 1;
  const widest = Math.max(...tables.map(({ columns }) => columns.length));
  if (needed > widest) {
    throw new InputError(
      `--columns names ${counted(needed, "column")}, but the file has ${widest}.`,
    );
  }
  const coordinates = entries
    .filter(({ role }) => role === "x" || role === "y")
    .map(({ role, body }) => `${role}${body}`);
  const repeats = new Set(coordinates).size < coordinates.length;
  const runs = tables.map((_, table) => {
    const own = plan.columns.filter((each) => each.table === table);
    return own[entries.findIndex(({ role }) => role !== "skip")]?.run ?? own[0].run;
  });
  const columns = plan.columns.map((old) => {
    const fits = tables[old.table].columns.length >= needed;
    const entry = fits ? entries[old.column] : undefined;
    const count = entries.slice(0, old.column + 1).filter(({ role }) => role === "time").length;
    const run = repeats && count > 1 ? `${runs[old.table]} (${count})` : runs[old.table];
    // A table that holds one body of a joined run keeps that body.
    const body = old.apart ? old.body : (entry?.body ?? 0);
    if (entry)
      return { ...old, ...entry, run, body, why: "It is named in --columns.", assumed: false };
    const why = `--columns names ${counted(entries.length, "column")}, so the others were left out.`;
    return { ...old, role: "skip" as const, run, why, assumed: fits };
  });
  return { ...plan, columns };
}
