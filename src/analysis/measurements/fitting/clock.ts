import { inner } from "../data/curve.ts";
import { coordinatesOf, withRows, type MeasuredRun } from "../data/measured-run.ts";
import { MOST_SEARCHED, samplesOf, usualInterval } from "../data/samples.ts";

/**
 * × the noise: the shortest step that noise cannot make look like none or two. A fault that recurs
 * regularly is believed in steps half as long.
 */
const CLEAR_STEP = 18;
/** × the noise: a step that may be no step at all. */
const STILL_STEP = 4;
/** Mending a clock that is sound can lower the scatter too, but by less than this factor. */
const CLEAR_GAIN = 4;
/** × the steps beside it: how far a step may be from a whole number of them. */
const TOLERANCE = 0.25;
/** Faults at one spacing come from a change of frame rate if there are this many. */
const FEWEST_REGULAR = 3;
/** In rows. From 24 frames a second to 25 is the slightest change that is usual. */
const LONGEST_PERIOD = 25;

/** A video may show a picture twice, or lack one, while its clock ticks evenly. */
export interface Clock {
  /** With gaps in place of the repeats, and each row at the time when its picture was taken. */
  run: MeasuredRun;
  /** The file's times of the pictures that are repeats, and of those that follow a missing one. */
  repeats: number[];
  skips: number[];
  /** Whether any row was given another time. */
  retimed: boolean;
}

const length = (vector: number[]) => Math.hypot(...vector);
const sum = (a: number[], b: number[], times: number) => a.map((each, c) => each + times * b[c]);

/** How far each coordinate moves on the way to each row, scaled to the usual time between rows. */
function stepsOf(run: MeasuredRun): number[][] {
  const { t } = run;
  const columns = coordinatesOf(run).map(({ values }) => values);
  const usual = usualInterval(t);
  return Array.from(t, (time, row) =>
    columns.map((values) => ((values[row] - values[row - 1]) * usual) / (time - t[row - 1])),
  );
}

/**
 * How many pictures each step spans, judged by the steps on each side of it. It is NaN where those
 * are shorter than `least` or unlike each other, as at rest, at an impact or at the top of a flight.
 */
function picturesIn(steps: number[][], least: number): number[] {
  function judged(row: number, back: number, on: number): number {
    const [before, after] = [steps[row - back], steps[row + on]];
    if (!before || !after) return NaN;
    const change = sum(after, before, -1);
    const usual = sum(before, change, back / (back + on));
    if (!(length(usual) > least && length(change) < 0.6 * length(usual))) return NaN;
    const pictures = Math.round(inner(steps[row], usual) / inner(usual, usual));
    const off = length(sum(steps[row], usual, -pictures)) / length(usual);
    return off < TOLERANCE && pictures >= 0 && pictures <= 3 ? pictures : NaN;
  }
  const counts = steps.map((_, row) => judged(row, 1, 1));
  // A picture that stands in for a lost one makes a step of nothing, and then a double one.
  for (let row = 0; row < steps.length - 1; row++) {
    if (judged(row, 1, 2) === 0 && judged(row + 1, 2, 1) === 2) counts.splice(row, 2, 0, 2);
  }
  return counts;
}

const rowsWith = (counts: number[], count: number) =>
  [...counts.keys()].filter((row) => counts[row] === count);

const isSound = (counts: number[]) => counts.every((count) => count === 1 || Number.isNaN(count));

/** The spacing at which these rows recur, if they do so wherever the motion lets it be seen. */
function periodOf(rows: number[], counts: number[]): number | null {
  if (rows.length < FEWEST_REGULAR) return null;
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const period = rows.reduce((common, row) => divisor(row - rows[0], common), 0);
  const isDue = (row: number) => (row - rows[0]) % period === 0;
  const missed = counts.some((count, row) => isDue(row) && count === 1);
  // Single and double steps in turn could as well be half and single ones.
  const shortest = counts[rows[0]] === 0 ? 2 : 3;
  return period >= shortest && period <= LONGEST_PERIOD && !missed ? period : null;
}

/** Settles the steps that could not be judged, by what the video does in the others. */
function completed(counts: number[], isStill: (row: number) => boolean) {
  const [repeats, doubles] = [rowsWith(counts, 0), rowsWith(counts, 2)];
  const standsIn = 2 * repeats.filter((row) => counts[row + 1] === 2).length > repeats.length;
  const [faults, fault] = repeats.length > 0 ? [repeats, 0] : [doubles, 2];
  const period = periodOf(faults, counts);
  const pictures = counts.map((count, row) => {
    if (!Number.isNaN(count) || row === 0) return count;
    if (period) return (row - faults[0]) % period === 0 ? fault : NaN;
    // A video that repeats in full flight does so at a turn too.
    const stalls = isStill(row) && !isStill(row - 1) && !isStill(row + 1);
    return repeats.length > 0 && stalls ? 0 : NaN;
  });
  const rest = (row: number) => (standsIn && pictures[row - 1] === 0 ? 2 : 1);
  return {
    pictures: pictures.map((count, row) => (Number.isNaN(count) ? rest(row) : count)),
    converted: period !== null && !standsIn ? (period - 1 + fault) / period : 1,
  };
}

/** `converted` is how many pictures were taken for each row, if the frame rate was changed. */
function retime(run: MeasuredRun, pictures: number[], converted: number): MeasuredRun {
  const t = run.t.slice();
  let late = 0;
  for (let row = 1; row < t.length; row++) {
    late += (pictures[row] / converted - 1) * (run.t[row] - run.t[row - 1]);
    t[row] += late;
  }
  // A repeat keeps its row, which needs a time between its neighbours'.
  for (let row = t.length - 1; row > 0; row--) {
    if (pictures[row] === 0) t[row] = (t[row] + (t[row + 1] ?? 2 * t[row] - t[0])) / 2;
  }
  return withRows({ ...run, t }, (row) => pictures[row] !== 0);
}

export function withTrueClock(run: MeasuredRun): Clock {
  const unchanged = { run, repeats: [], skips: [], retimed: false };
  if (run.t.length > MOST_SEARCHED) return unchanged;
  const steps = stepsOf(run);
  const noiseOf = (reading: MeasuredRun) => length(samplesOf(reading).noise);
  const suspected = picturesIn(steps, 0);
  if (isSound(suspected)) return unchanged;
  // Frequent faults would pass for noise, and so hide themselves.
  const roughly = suspected.map((count) => (Number.isNaN(count) ? 1 : count));
  const [asRead, mended] = [run, retime(run, roughly, 1)].map(noiseOf);
  const noise = Math.min(asRead, mended);
  const faint = picturesIn(steps, (CLEAR_STEP / 2) * noise);
  const isRegular = [0, 2].some((count) => periodOf(rowsWith(faint, count), faint) !== null);
  const least = CLEAR_STEP * (CLEAR_GAIN * mended < asRead ? mended : asRead);
  const counts = isRegular ? faint : picturesIn(steps, least);
  if (isSound(counts)) return unchanged;

  const isStill = (row: number) => row < steps.length && length(steps[row]) < STILL_STEP * noise;
  const { pictures, converted } = completed(counts, isStill);
  const timesOf = (is: (row: number) => boolean) => [...run.t].filter((_, row) => is(row));
  const skips = timesOf((row) => pictures[row] > 1 && pictures[row - 1] !== 0);
  const inserted = timesOf((row) => pictures[row] === 0 && pictures[row + 1] === 1);
  const retimed = skips.length + inserted.length > 0;
  return {
    run: retimed ? retime(run, pictures, converted) : withRows(run, (row) => pictures[row] !== 0),
    repeats: timesOf((row) => pictures[row] === 0),
    skips,
    retimed,
  };
}
