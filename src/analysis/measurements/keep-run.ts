import { LIMITS, RANGES } from "../../scene/fields/limits.ts";
import type { SceneMeasurement } from "../../scene/measurement.ts";
import { countBelow, type Span } from "./fitting/curve.ts";
import { findImpacts } from "./fitting/find-impacts.ts";
import type { MeasuredRun } from "./measured-run.ts";
import type { ReadRun } from "./reading/build-runs.ts";

/** The measured times to keep. A null end is left to the data. */
export type Part = [from: number | null, to: number | null];

/** More than any sensor gives, and few enough to drop the last bits of a change of unit. */
const POSITION_FIGURES = 9;
const TIME_FIGURES = 15;

const rounded = (value: number, figures: number) => Number(value.toPrecision(figures)) + 0;
const count = (rows: number) => rows.toLocaleString("en");

/** From the flight before the first impact to the flight after the last. */
function eventfulSpan(run: MeasuredRun): Span {
  const { facesBack, flipped, straight } = findImpacts(run);
  const found = facesBack ? flipped : straight;
  return [found[0]?.flights.before[0] ?? -Infinity, found.at(-1)?.flights.after[1] ?? Infinity];
}

/** All the rows if a scene can hold them; otherwise evenly spaced ones about the impacts. */
function keptRows(run: MeasuredRun, [from, to]: Part): number[] {
  const { t } = run;
  const open = t.length > LIMITS.measuredRows && from === null && to === null;
  const [start, end] = open ? eventfulSpan(run) : [from ?? -Infinity, to ?? Infinity];
  const [first, below] = [start, end].map((time) => countBelow(t, time));
  const rows = Math.max(0, below + Number(t[below] === end) - first);
  const stride = Math.max(1, Math.ceil(rows / LIMITS.measuredRows));
  return Array.from({ length: Math.ceil(rows / stride) }, (_, k) => first + k * stride);
}

function cutNote({ t }: MeasuredRun, rows: number[]): string[] {
  if (rows.length === t.length || rows.length < 2) return [];
  const [from, to] = [rows[0], rows.at(-1)!].map((row) => rounded(t[row], 13));
  const stride = rows[1] - rows[0];
  return [
    `Of ${count(t.length)} rows, ${count(rows.length)} were kept: ` +
      `${stride > 1 ? `one in ${count(stride)}` : "those"} from ${from} s to ${to} s. ` +
      `A scene holds at most ${count(LIMITS.measuredRows)}.`,
  ];
}

/** A run that has been read, in the form in which a scene carries it. */
export function keepRun(read: ReadRun, name: string, part: Part = [null, null]): SceneMeasurement {
  const { run } = read;
  const rows = keptRows(run, part);
  const [lightest, heaviest] = RANGES.mass;
  const masses = read.masses?.every((m) => m >= lightest && m <= heaviest) ? read.masses : null;
  const notes = [
    ...cutNote(run, rows),
    ...(masses ? ["The masses were taken from the file."] : []),
    ...read.notes,
  ];
  const keep = (values: Float64Array) =>
    rows.map((row) => (Number.isNaN(values[row]) ? null : rounded(values[row], POSITION_FIGURES)));
  return {
    name: name.slice(0, LIMITS.titleLength),
    simulated: false,
    notes: notes
      .slice(0, LIMITS.measuredNotes)
      .map((note) => note.slice(0, LIMITS.descriptionLength)),
    t: rows.map((row) => rounded(run.t[row], TIME_FIGURES)),
    bodies: run.tracks.map(({ name: own, x, y }) => ({
      name: own.slice(0, LIMITS.titleLength),
      ...(x && { x: keep(x) }),
      ...(y && { y: keep(y) }),
    })),
    ...(masses && { masses }),
    friction: true,
  };
}
