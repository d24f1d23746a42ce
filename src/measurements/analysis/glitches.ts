import { coordinatesOf, type MeasuredRun } from "../measured-run.ts";
import { surveyRun } from "./survey.ts";

/** × the noise: a step from row to row that is no accident. */
const CLEAR_STEP = 8;
/** × the steps beside it. The corner of a bounce is about as steep as they are. */
const WILD_STEP = 4;

export interface Glitches {
  /** With gaps in their place. */
  run: MeasuredRun;
  /** The times of readings far off the path, and of pictures that a video shows twice. */
  spikes: number[];
  repeats: number[];
}

/** The four steps about a row: two that lead to it and two that lead on. */
function stepsAbout(values: Float64Array, row: number): number[] {
  return [-1, 0, 1, 2].map((k) => values[row + k] - values[row + k - 1]);
}

function isSpike(values: Float64Array, row: number, noise: number): boolean {
  if (!(Math.abs(values[row] - values[row - 1]) > CLEAR_STEP * noise)) return false;
  const [before, out, back, after] = stepsAbout(values, row);
  const usual = Math.max(Math.abs(before), Math.abs(after), CLEAR_STEP * noise);
  return out * back < 0 && Math.min(Math.abs(out), Math.abs(back)) > WILD_STEP * usual;
}

/** A body in full flight stands still for one row, and goes on the same way. */
function pauses(values: Float64Array, row: number, noise: number): boolean {
  const [before, , after] = stepsAbout(values, row);
  return before * after > 0 && Math.min(Math.abs(before), Math.abs(after)) > CLEAR_STEP * noise;
}

/** Finds the single rows that no moving body could have given. */
export function withoutGlitches(measured: MeasuredRun): Glitches {
  const { t } = measured;
  const columns = coordinatesOf(measured).map(({ values }) => values);
  const frozen = (row: number) => columns.every((values) => values[row] === values[row - 1]);
  const blanked = (blanks: (values: Float64Array, row: number) => boolean): MeasuredRun => {
    const blank = (values: Float64Array | null) =>
      values && values.map((value, row) => (blanks(values, row) ? NaN : value));
    const tracks = measured.tracks.map(({ name, x, y }) => ({ name, x: blank(x), y: blank(y) }));
    return { ...measured, tracks };
  };
  // Frequent repeats would pass for noise, and so hide themselves.
  const survey = surveyRun(blanked((_, row) => frozen(row)));
  const noise = survey.noise.map((averaged) => averaged * Math.sqrt(survey.block));
  const rows = [...t.keys()];
  const stalled = rows.filter((row) => frozen(row) && !frozen(row - 1) && !frozen(row + 1));
  const paused = stalled.filter((row) => columns.some((all, c) => pauses(all, row, noise[c])));
  // A video that repeats in full flight does so at a turn too. Slow, rounded data stall by right.
  const repeats = new Set(2 * paused.length > stalled.length ? stalled : paused);
  const isWild = (values: Float64Array, row: number) =>
    isSpike(values, row, noise[columns.indexOf(values)]);
  const spikes = rows.filter((row) => columns.some((values) => isWild(values, row)));
  if (repeats.size + spikes.length === 0) return { run: measured, spikes: [], repeats: [] };
  return {
    run: blanked((values, row) => repeats.has(row) || isWild(values, row)),
    spikes: spikes.map((row) => t[row]),
    repeats: [...repeats].map((row) => t[row]),
  };
}
