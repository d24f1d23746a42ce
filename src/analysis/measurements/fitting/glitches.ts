import { countBelow } from "../data/curve.ts";
import { coordinatesOf, withRows, type MeasuredRun } from "../data/measured-run.ts";
import { MOST_SEARCHED, samplesOf, type Samples } from "../data/samples.ts";
import { withTrueClock, type Clock } from "./clock.ts";
import { findSegments } from "./flights.ts";

/** × the noise: a step from row to row that is no accident. */
const CLEAR_STEP = 8;
/** × the steps beside it. The corner of a bounce is about as steep as they are. */
const WILD_STEP = 4;
/** In rows: the longest that a tracker or a sensor is taken to lose its target. */
const LONGEST_STRAY = 12;
/** × the noise: the least and the most by which a reading is taken to slip. */
const SLIP = [6, 30];
/** The steps on each side of a slip, which show the speed. */
const BESIDE_SLIP = [-3, -2, -1, 1, 2, 3];

export interface Glitches extends Clock {
  /** The times of readings far off the path. The run has gaps in their place. */
  spikes: number[];
  /** The times at which a reading slips to a new level. The run has them taken out. */
  slips: number[];
}

/** The rows between a leap off the path and a leap back to it. */
function strayRows(values: Float64Array, noise: number): number[] {
  const seen = [...values.keys()].filter((row) => !Number.isNaN(values[row]));
  const step = (k: number) => (values[seen[k]] - values[seen[k - 1]]) / (seen[k] - seen[k - 1]);
  const isWild = (k: number, beside: number[]) =>
    Math.abs(step(k)) > WILD_STEP * Math.max(CLEAR_STEP * noise, ...beside.map(Math.abs));
  const strays: number[] = [];
  for (let out = 2; out < seen.length - 2; out++) {
    if (!isWild(out, [step(out - 1)])) continue;
    for (let back = out + 1; back <= out + LONGEST_STRAY && back < seen.length - 1; back++) {
      const beside = [step(out - 1), step(back + 1)];
      if (!(step(out) * step(back) < 0 && isWild(out, beside) && isWild(back, beside))) continue;
      strays.push(...seen.slice(out, back));
      out = back;
      break;
    }
  }
  return strays;
}

/**
 * An echo that returns a wavelength late, or a tracker that shifts its mark, makes a reading slip
 * while the speed stays as it was. A curve through such a slip has the wrong slope at its ends.
 */
function slipAt({ t, series, noise }: Samples, c: number, row: number): number {
  const step = (to: number) =>
    ((series[c][to] - series[c][to - 1]) * (t[row] - t[row - 1])) / (t[to] - t[to - 1]);
  const beside = BESIDE_SLIP.map((offset) => step(row + offset));
  const usual = beside.reduce((sum, each) => sum + each, 0) / beside.length;
  const slip = step(row) - usual;
  const steady = beside.every((each) => Math.abs(each - usual) < Math.abs(slip) / 3);
  const [least, most] = SLIP.map((times) => times * noise[c]);
  return steady && Math.abs(slip) > least && Math.abs(slip) < most ? slip : 0;
}

/** Only a slip that has ended a segment is taken out, since smaller ones may be noise. */
function withoutSlips(run: MeasuredRun): Pick<Glitches, "run" | "slips"> {
  if (run.t.length > MOST_SEARCHED) return { run, slips: [] };
  const samples = samplesOf(run);
  const mended = withRows(run, () => true);
  const slips = new Set<number>();
  for (const { first } of findSegments(samples)) {
    const time = samples.t[first];
    coordinatesOf(mended).forEach(({ values }, c) => {
      const slip = slipAt(samples, c, first);
      if (slip === 0) return;
      slips.add(time);
      for (let row = countBelow(run.t, time); row < values.length; row++) values[row] -= slip;
    });
  }
  return { run: mended, slips: [...slips] };
}

/** Leaves out the readings that no moving body could have given, and mends the clock. */
export function withoutGlitches(measured: MeasuredRun): Glitches {
  const { noise, block } = samplesOf(measured);
  const strays = measured.tracks.map(() => new Set<number>());
  coordinatesOf(measured).forEach(({ body, values }, c) => {
    for (const row of strayRows(values, noise[c] * Math.sqrt(block))) strays[body].add(row);
  });
  const rows = [...measured.t.keys()].filter((row) => strays.some((each) => each.has(row)));
  const kept = withRows(measured, (row, body) => !strays[body].has(row));
  const clock = withTrueClock(kept);
  return { ...clock, ...withoutSlips(clock.run), spikes: rows.map((row) => measured.t[row]) };
}
