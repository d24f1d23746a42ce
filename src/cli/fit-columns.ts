import type { ColumnChange, Plan } from "../analysis/measurements/reading/plan.ts";
import type { Table } from "../analysis/measurements/reading/table.ts";
import { FRAMES, isLength, isTime, unitSymbol } from "../analysis/measurements/reading/units.ts";
import { counted, quoted } from "../analysis/measurements/reading/wording.ts";
import { InputError } from "./input-error.ts";

const NAME = /^(t|time|dt|frame|[xy][12]?)(?:\s*[:([]\s*([^)\]]+)[)\]]?)?$/i;

function readEntry(entry: string): ColumnChange {
  if (/^(|-|_|skip)$/i.test(entry)) return { role: "skip" };
  const [, written, spelled] = NAME.exec(entry) ?? [];
  if (!written) {
    throw new InputError(
      `--columns takes t, dt, frame, x1, y1, x2, y2, or _ to skip a column, not ${quoted(entry)}.`,
    );
  }
  const name = written.toLowerCase();
  if (name === "frame" && spelled) throw new InputError("In --columns, a frame takes no unit.");
  if (name === "frame") return { role: "time", unit: FRAMES, steps: false };
  const role = name.startsWith("x") ? "x" : name.startsWith("y") ? "y" : "time";
  const change = { role, body: name.endsWith("2") ? 1 : 0, steps: name === "dt" } as const;
  if (!spelled) return change;
  const unit = unitSymbol(spelled);
  if ((role === "time" ? isTime : isLength)(unit)) return { ...change, unit };
  throw new InputError(
    `In --columns, ${quoted(spelled)} is not a unit of ${role === "time" ? "time" : "length"}.`,
  );
}

/** `t,x1:cm,_,x2:cm`: an entry a column, from the left. */
export function readColumns(text: string): ColumnChange[] {
  const entries = text.split(",").map((entry) => readEntry(entry.trim()));
  if (entries.some(({ role }) => role === "x" || role === "y")) return entries;
  throw new InputError("--columns must name a position, as in t,x1,x2.");
}

/** The entries apply to every table that is wide enough. Each further `t` starts another run. */
export function withColumns(tables: Table[], plan: Plan, entries: ColumnChange[]): Plan {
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
