import { fitCurve, positionAt, velocityAt } from "../data/curve.ts";
import { lastDigitOf, median } from "../data/samples.ts";
import { lineList, ReadingError } from "../tables/table.ts";

/** × the last digit. Rounding moves a time by a half, and the fitted line is not exact. */
const MOST_ROUNDING = 0.65;
/** × the step. Rounding finer than this does no harm. */
const HARMLESS = 2e-3;

/**
 * Evenly spaced times, if these are such times rounded; else null. `rows` are their places in the
 * table, which show where a row was left out.
 */
function unrounded(t: number[], rows: number[]): { t: number[]; rate: number } | null {
  const digit = lastDigitOf(t);
  if (!digit || t.length < 8) return null;
  const steps = t.slice(1).map((time, k) => time - t[k]);
  const usual = median(steps);
  const coarse = usual < 3.5 * digit;
  // A dropped sample, or a short last step, would pass for rounding.
  if (steps.filter((step) => Math.abs(step - usual) > digit / 2).length < 3) return null;
  let count = 0;
  const ticks = coarse ? rows : [0, ...steps.map((step) => (count += Math.round(step / usual)))];
  const line = fitCurve({ t: ticks, values: t }, 1);
  const even = ticks.map((tick) => positionAt(line, tick));
  const worst = even.reduce((most, time, k) => Math.max(most, Math.abs(time - t[k])), 0);
  const step = velocityAt(line, 0);
  const rounded = step > 0 && worst > HARMLESS * step && worst <= MOST_ROUNDING * digit;
  return rounded ? { t: even, rate: 1 / step } : null;
}

/** Rows of a table with strictly rising times. */
export interface Timeline {
  rows: number[];
  t: number[];
}

/** A shorter stretch after the time falls back is a slip, and no new run. */
const SHORTEST_RUN = 8;
/** Of the rows. More repeated times than this are not an accident. */
const MOST_REPEATS = 0.1;

function stretchesOf(rows: number[], times: Float64Array, lines: number[]): number[][] {
  const starts = [0];
  for (let k = 1; k < rows.length; k++) if (times[rows[k]] < times[rows[k - 1]]) starts.push(k);
  const stretches = starts.map((start, k) => rows.slice(start, starts[k + 1]));
  const bad = starts.findIndex((start, k) => {
    if (k === 0) return false;
    const [before, now] = [stretches[k - 1], stretches[k]];
    const restarts = times[rows[start]] < times[before[before.length >> 2]];
    return (
      !restarts ||
      Math.min(before.length, now.length) < SHORTEST_RUN ||
      (now.length > 1 && times[now[1]] > times[before.at(-1)!])
    );
  });
  if (bad < 0) return stretches;
  const [before, after] = [rows[starts[bad] - 1], rows[starts[bad]]];
  throw new ReadingError(
    `The time goes back from ${times[before]} s on line ${lines[before]} to ${times[after]} s on line ${lines[after]}. Correct it, or sort the rows by time.`,
  );
}

function timelineOf(
  all: number[],
  times: Float64Array,
  lines: number[],
  notes: string[],
): Timeline {
  const even = unrounded(
    all.map((row) => times[row]),
    all,
  );
  const rises = even?.t.every((time, k) => k === 0 || time > even.t[k - 1]);
  if (even && rises) {
    notes.push(
      `The times are rounded, so they were rebuilt at ${Number(even.rate.toPrecision(4))} samples a second.`,
    );
    return { rows: all, t: even.t };
  }
  const repeats = (k: number) => times[all[k]] === times[all[k - 1]];
  const repeated = all.filter((_, k) => repeats(k)).map((row) => lines[row]);
  if (repeated.length > Math.max(1, MOST_REPEATS * all.length)) {
    throw new ReadingError(
      `The time repeats on ${lineList(repeated)}. Give each body its own columns or an id, or export the time with more digits.`,
    );
  }
  if (repeated.length > 0) notes.push(`Left out ${lineList(repeated)}, where the time repeats.`);
  const rows = all.filter((_, k) => !repeats(k));
  return { rows, t: rows.map((row) => times[row]) };
}

/** The rows that have a time, as one timeline, or several if the time starts again. */
export function timelinesOf(times: Float64Array, lines: number[], notes: string[]): Timeline[] {
  const rows: number[] = [];
  for (let row = 0; row < times.length; row++) if (!Number.isNaN(times[row])) rows.push(row);
  const falls =
    times[rows[0]] > times[rows.at(-1)!] &&
    rows.every((row, k) => k === 0 || times[row] <= times[rows[k - 1]]);
  if (falls) notes.push("The rows run backwards in time, so they were read from the bottom.");
  const stretches = stretchesOf(falls ? rows.reverse() : rows, times, lines);
  if (stretches.length > 1) {
    const starts = stretches.slice(1).map(([row]) => lines[row]);
    notes.push(`The time starts again on ${lineList(starts)}, so each part was taken for a run.`);
  }
  return stretches.map((stretch) => timelineOf(stretch, times, lines, notes));
}

/** Times from the steps between rows. Steps that end a row early each lead to the next row. */
export function addedUp(steps: Float64Array, lines: number[]): Float64Array {
  const last = steps.findLastIndex((step) => !Number.isNaN(step));
  const lead = Number(last === steps.length - 2 && !Number.isNaN(steps[0]));
  const times = new Float64Array(steps.length).fill(NaN).fill(0, 0, 1);
  for (let row = 1; row <= last + lead; row++) {
    if (!(steps[row - lead] >= 0))
      throw new ReadingError(`The time step on line ${lines[row - lead]} is missing or negative.`);
    times[row] = times[row - 1] + steps[row - lead];
  }
  return times;
}

/** × the usual step. Across a longer gap the body was not seen, and may have been hit. */
const LONGEST_GAP = 1.75;
/** × the step: times this close are the same instant. */
const SAME_INSTANT = 0.05;

/** Values that were taken at the times `from`, at the times `to`. */
export function resampled(values: Float64Array, from: number[], to: number[]) {
  let [at, between] = [0, 0];
  const usual = median(from.slice(1).map((time, k) => time - from[k]));
  const result = Float64Array.from(to, (time) => {
    while (at < from.length - 2 && from[at + 1] <= time) at++;
    const near = [at, at + 1].find((k) => Math.abs(time - from[k]) < SAME_INSTANT * usual);
    if (near !== undefined) return values[near];
    const step = from[at + 1] - from[at];
    const share = (time - from[at]) / step;
    if (!(share > 0 && share < 1) || step > LONGEST_GAP * usual) return NaN;
    between++;
    return values[at] + share * (values[at + 1] - values[at]);
  });
  return { values: result, interpolated: between > 0 };
}
