import { fitCurve, inner, residualsOf } from "./curve.ts";
import { coordinatesOf, type MeasuredRun } from "./measured-run.ts";

/** A body that moves by whole digits only by design changes its step less often than this. */
const FEWEST_FLICKERS = 2;

/** The coarsest power of ten of which every value is a multiple. Gaps do not count. */
export function lastDigitOf(values: number[] | Float64Array): number | undefined {
  const isOff = (digits: number) => Math.abs(digits - Math.round(digits)) >= 1e-4;
  return [1, 0.1, 0.01, 1e-3, 1e-4, 1e-5].find(
    (digit) => !values.some((value) => isOff(value / digit)),
  );
}

/** How often the step from row to row changes by one digit and at once changes back. */
function flickersIn(values: Float64Array, digit: number): number {
  const step = (row: number) => Math.round((values[row] - values[row - 1]) / digit);
  let flickers = 0;
  for (let row = 2; row < values.length - 1; row++) {
    if (step(row - 1) === step(row + 1) && Math.abs(step(row) - step(row - 1)) === 1) flickers++;
  }
  return flickers;
}

const known = new WeakMap<Float64Array, number>();

/**
 * The standard deviation that rounding gives these positions: a digit over √12. The scatter need
 * not show it, since rounded points may lie exactly on a line of the wrong slope.
 */
export function roundingNoise(values: Float64Array): number {
  if (!known.has(values)) {
    const digit = lastDigitOf(values);
    const rounded = digit && flickersIn(values, digit) >= FEWEST_FLICKERS;
    known.set(values, rounded ? digit / Math.sqrt(12) : 0);
  }
  return known.get(values)!;
}

/** A longer record is averaged in blocks for the search. The fits use every row. */
export const MOST_SEARCHED = 10_000;
/** × the range of the motion. Real flights are not parabolas to better than this. */
const LEAST_NOISE = 5e-4;
/** In a record of fewer rows, one impact disturbs so many that their median is no measure of noise. */
const FEW_ROWS = 24;
/** The median of |z| for a standard normal z. */
const MEDIAN_DEVIATE = 0.6745;

/** The rows in which every coordinate is known, prepared for the search for impacts. */
export interface Samples {
  t: Float64Array;
  /** In the order of `coordinatesOf`. */
  series: Float64Array[];
  /** How far each may stray from a parabola by chance, in metres. */
  noise: number[];
  /** How many of the record's rows each of these averages. */
  block: number;
}

export function median(values: number[]): number {
  return Float64Array.from(values).sort()[values.length >> 1] ?? 0;
}

export function usualInterval(t: Float64Array): number {
  return median([...t.subarray(1)].map((time, row) => time - t[row]));
}

/** From how far each point lies off the cubic through its four neighbours; rest is left out. */
export function scatterOf(t: ArrayLike<number>, values: ArrayLike<number>): number {
  const misses: number[] = [];
  for (let row = 2; row < t.length - 2; row++) {
    const others = [row - 2, row - 1, row + 1, row + 2];
    if (others.every((other) => values[other] === values[row])) continue;
    const weights = others.map((j) =>
      others.reduce(
        (weight, k) => (k === j ? weight : (weight * (t[row] - t[k])) / (t[j] - t[k])),
        1,
      ),
    );
    const miss = others.reduce((sum, j, k) => sum + weights[k] * (values[j] - values[row]), 0);
    misses.push(Math.abs(miss) / Math.hypot(1, ...weights));
  }
  return median(misses) / MEDIAN_DEVIATE;
}

/** The scatter of each coordinate about two parabolas, with the record cut where they fit best. */
function scatterAboutBestCut(t: Float64Array, series: Float64Array[]): number[] {
  const squares = (values: Float64Array, from: number, to?: number) => {
    const points = { t: [...t.subarray(from, to)], values: [...values.subarray(from, to)] };
    const residuals = residualsOf(fitCurve(points), points);
    return inner(residuals, residuals);
  };
  const freedom = t.length - 6;
  let best = series.map(() => Infinity);
  for (let cut = 4; cut <= t.length - 4; cut++) {
    const left = series.map((values) => (squares(values, 0, cut) + squares(values, cut)) / freedom);
    if (Math.hypot(...left) < Math.hypot(...best)) best = left;
  }
  // So few points may lie close to a curve by chance, which the other coordinates show.
  const mean = best.reduce((sum, variance) => sum + variance, 0) / best.length;
  return best.map((variance) => Math.sqrt(Math.max(variance, mean)));
}

/** Of the middle nine tenths of the values, so that a wild reading does not count. */
function rangeOf(values: Float64Array): number {
  const sorted = values.toSorted();
  const cut = Math.floor(sorted.length / 20);
  return sorted[sorted.length - 1 - cut] - sorted[cut];
}

export function samplesOf(run: MeasuredRun): Samples {
  const columns = coordinatesOf(run).map(({ values }) => values);
  const rows = [...run.t.keys()].filter((row) => columns.every((all) => !Number.isNaN(all[row])));
  const block = Math.max(1, Math.ceil(rows.length / MOST_SEARCHED));
  const average = (all: Float64Array) =>
    Float64Array.from({ length: Math.floor(rows.length / block) }, (_, k) => {
      let sum = 0;
      for (let member = k * block; member < (k + 1) * block; member++) sum += all[rows[member]];
      return sum / block;
    });
  const t = average(run.t);
  const series = columns.map(average);
  const least = LEAST_NOISE * Math.max(...series.map(rangeOf)) || Number.EPSILON;
  const scatters = t.length < FEW_ROWS ? scatterAboutBestCut(t, series) : [];
  const noise = series.map((values, c) => {
    const scatter = Number.isFinite(scatters[c])
      ? Math.min(scatters[c], Math.max(...series.map((each) => scatterOf(t, each))))
      : scatterOf(t, values);
    return Math.max(least, scatter, roundingNoise(columns[c]));
  });
  return { t, series, noise, block };
}
