import type { MeasuredRun } from "../data/measured-run.ts";
import { lineList, listed, quoted, ReadingError, type Table } from "../tables/table.ts";
import { FRAMES, PIXELS } from "../tables/units.ts";
import {
  bodyName,
  columnName,
  layoutOf,
  type Assignment,
  type Plan,
  type RunLayout,
  type Series,
} from "./plan.ts";
import { questionsAbout, questionsAboutRun, usualLength } from "./questions.ts";
import { addedUp, resampled, timelinesOf, type Timeline } from "./timeline.ts";
import { valuesOf } from "./values.ts";

export interface ReadRun {
  run: MeasuredRun;
  /** Those with a time and at least one position. */
  rows: number;
  /** In kg, one a body, if the file gives them. */
  masses: number[] | null;
  /** Everything that was assumed, repaired or left out. */
  notes: string[];
}

function timesOf(
  tables: Table[],
  plan: Plan,
  { position, time }: Series,
  notes: string[],
): Float64Array {
  const { lines, origin, rate: stated } = tables[position.table];
  const rate = plan.rate ?? stated!;
  if (time && (plan.rate === null || time.unit === FRAMES)) {
    const values = valuesOf(tables, plan, time, time.unit ?? "s", notes);
    const times = time.steps ? addedUp(values, lines) : values;
    return time.unit === FRAMES ? times.map((frame) => frame / rate) : times;
  }
  if (time) {
    const name = columnName(tables, time);
    if (origin !== undefined)
      throw new ReadingError(`A rate cannot replace ${name}, which pairs the bodies' rows.`);
    notes.push(`The rate of ${rate} rows a second was used in place of ${name}.`);
  }
  return Float64Array.from(lines, (_, row) => row / rate);
}

/** Gaps before a column's first value and after its last are only ragged ends. */
function gapNotes(
  tables: Table[],
  position: Assignment,
  values: Float64Array,
  times: Float64Array,
): string[] {
  const { lines } = tables[position.table];
  const isKnown = (value: number) => !Number.isNaN(value);
  const [first, last] = [values.findIndex(isKnown), values.findLastIndex(isKnown)];
  if (first < 0) throw new ReadingError(`There are no numbers in ${columnName(tables, position)}.`);
  const gaps = lines.filter(
    (_, row) => row > first && row < last && !isKnown(values[row]) && isKnown(times[row]),
  );
  const untimed = lines.filter((_, row) => isKnown(values[row]) && !isKnown(times[row]));
  return [
    ...(gaps.length > 0
      ? [`There is no position in ${columnName(tables, position)} on ${lineList(gaps)}.`]
      : []),
    ...(untimed.length > 0 ? [`Left out ${lineList(untimed)}, where there is no time.`] : []),
  ];
}

/** × the distance between rows two or more apart, which for one body is the longer of the two. */
const ZIGZAG = 2;
const MOST_TAKING_TURNS = 4;

/** Whether the rows leap between the paths of several bodies, as a table with no id column may. */
function takesTurns(columns: Float64Array[]): boolean {
  const travel = (lag: number) => {
    let sum = 0;
    for (const values of columns) {
      for (let row = MOST_TAKING_TURNS; row < values.length; row++)
        sum += Math.abs(values[row] - values[row - lag]) || 0;
    }
    return sum;
  };
  if (columns[0].length < 3 * MOST_TAKING_TURNS) return false;
  const lags = Array.from({ length: MOST_TAKING_TURNS - 1 }, (_, k) => k + 2);
  return travel(1) > ZIGZAG * Math.min(...lags.map(travel));
}

function assumptions(tables: Table[], plan: Plan, layout: RunLayout): string[] {
  const used = layout.series.flatMap(({ position, time }) =>
    time ? [position, time] : [position],
  );
  const unused = tables.filter(
    (_, table) =>
      !plan.columns.some(
        (each) => each.table === table && (each.role === "x" || each.role === "y"),
      ),
  );
  const places = unused.map(({ name, lines }) =>
    name ? quoted(name) : `the table on line ${lines[0]}`,
  );
  const joined = [...new Set(used.flatMap(({ apart }) => (apart ? quoted(apart.run) : [])))];
  return [
    ...(joined.length > 1
      ? [`${listed(joined)} were taken for bodies in one run, on one clock.`]
      : []),
    ...used.flatMap(({ table }) => tables[table].notes),
    ...(places.length > 0 ? [`No positions were found in ${listed(places)}.`] : []),
    ...plan.columns
      .filter((each) => each.assumed && (each.run === layout.name || used.includes(each)))
      .map(({ why }) => why),
    ...questionsAboutRun(tables, plan, layout).map(({ text }) => text),
    ...(used.some(({ unit }) => unit === PIXELS)
      ? [
          "Positions are in pixels, each taken for a metre. The restitution holds, but speeds do not.",
        ]
      : []),
  ];
}

function readRun(tables: Table[], plan: Plan, layout: RunLayout): ReadRun[] {
  const notes = assumptions(tables, plan, layout);
  const clocks = new Map<Assignment | number, { times: Float64Array; parts: Timeline[] }>();
  const columns = layout.series.map((series) => {
    const { position, time } = series;
    const key = time ?? position.table;
    if (!clocks.has(key)) {
      const times = timesOf(tables, plan, series, notes);
      clocks.set(key, { times, parts: timelinesOf(times, tables[position.table].lines, notes) });
    }
    const { times, parts } = clocks.get(key)!;
    const values = valuesOf(tables, plan, position, position.unit ?? usualLength(layout), notes);
    notes.push(...gapNotes(tables, position, values, times));
    return { position, values, parts };
  });
  const [{ parts }] = columns;
  if (columns.some((column) => column.parts.length !== parts.length)) {
    throw new ReadingError(
      `In ${quoted(layout.name)}, one time column starts again where the other does not.`,
    );
  }
  const masses = layout.bodies.flatMap((body) => {
    const { table, column } = columns.find(({ position }) => position.body === body)!.position;
    return tables[table].columns[column].mass ?? [];
  });

  return parts.map(({ t }, part) => {
    const aligned = columns.map(({ position, values, parts: own }) => {
      const taken = Float64Array.from(own[part].rows, (row) => values[row]);
      if (own === parts) return taken;
      const moved = resampled(taken, own[part].t, t);
      if (moved.values.every(Number.isNaN))
        throw new ReadingError(
          `The times of ${columnName(tables, position)} do not overlap those of the first body.`,
        );
      if (moved.interpolated)
        notes.push(
          `The positions in ${columnName(tables, position)} were interpolated to the first body's times.`,
        );
      return moved.values;
    });
    if (takesTurns(aligned)) {
      throw new ReadingError(
        `The rows of ${quoted(layout.name)} seem to be of several bodies in turn. Give each body its own columns, or add a column "id" that names the body of each row.`,
      );
    }
    const kept = [...t.keys()].filter((row) =>
      aligned.some((values) => !Number.isNaN(values[row])),
    );
    const pick = (all?: ArrayLike<number>) =>
      all ? Float64Array.from(kept, (row) => all[row]) : null;
    const tracks = layout.bodies.map((body) => {
      const [x, y] = ["x", "y"].map((role) =>
        pick(
          aligned[
            columns.findIndex(({ position }) => position.body === body && position.role === role)
          ],
        ),
      );
      return { name: bodyName(tables, layout, body), x, y };
    });
    const name = parts.length > 1 ? `${layout.name}, part ${part + 1}` : layout.name;
    return {
      run: { name, t: pick(t)!, tracks },
      rows: kept.length,
      masses: masses.length === tracks.length ? masses : null,
      notes: [...new Set(notes)],
    };
  });
}

/** The runs, in SI units. It throws a `ReadingError` if a blocking question is open. */
export function buildRuns(tables: Table[], plan: Plan): ReadRun[] {
  const open = questionsAbout(tables, plan).find(({ blocking }) => blocking);
  if (open) throw new ReadingError(open.text);
  if (plan.rate !== null && !(plan.rate > 0 && plan.rate < Infinity))
    throw new ReadingError("The rate must be a positive number.");
  return layoutOf(plan).flatMap((layout) => readRun(tables, plan, layout));
}
