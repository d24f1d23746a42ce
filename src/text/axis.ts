import { formatTick, tidy } from "./quantities.ts";

export interface Axis {
  least: number;
  most: number;
  ticks: number[];
  logarithmic?: boolean;
  /** Writes a tick's number. The default is `formatTick`. */
  format?: (tick: number) => string;
}

/** The least of 1, 2, 2.5 and 5 times a power of ten that is no smaller than `rough`. */
export function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  const factor = [1, 2, 2.5, 5].find((candidate) => candidate * power >= rough * (1 - 1e-9)) ?? 10;
  return tidy(factor * power);
}

export function multiples(step: number, from: number, to: number): number[] {
  const first = Math.ceil(from / step - 1e-9);
  const count = Math.floor(to / step + 1e-9) - first + 1;
  return Array.from({ length: count }, (_, i) => tidy((first + i) * step));
}

/** What a body from rest has gained just after the start is this small, and too small to divide. */
const UNDERFLOW = 1e-250;

/**
 * An axis for values from `least` to `most`. It always holds zero, so that heights can be compared
 * and a constant is flat however its last bits wander. Sizes up to `noise` count as zero.
 */
export function valueAxis(least: number, most: number, noise: number, intervals = 4): Axis {
  const rounding = Math.max(noise, 1e-9 * Math.max(-least, most), UNDERFLOW);
  const low = least < -rounding ? least : 0;
  const high = most > rounding ? most : 0;
  if (low === 0 && high === 0) {
    // Nothing to show but zero, on an axis so wide that the noise cannot be seen.
    const reach = noise > UNDERFLOW ? 10 ** Math.round(Math.log10(noise) + 9) : 1;
    return { least: -reach, most: reach, ticks: [-reach, 0, reach].map(tidy) };
  }
  const step = roundStep((high - low) / (intervals + 0.5));
  // An end goes out to its next tick unless that would leave much of an interval empty.
  const outTo = (size: number) => {
    const tick = tidy(Math.ceil(size / step - 1e-6) * step);
    return tick - size > 0.35 * step ? size + 0.08 * step : tick;
  };
  const ends = { least: 0 - outTo(-low), most: outTo(high) };
  return { ...ends, ticks: multiples(step, ends.least, ends.most) };
}

/** Below this share of its size, a change is left to look as small as it is. */
const LEAST_MAGNIFIED = 0.01;

/** An axis that leaves out zero to show a change, or null where `valueAxis` serves as well. */
export function closeAxis(least: number, most: number, noise: number, intervals = 4): Axis | null {
  const range = most - least;
  const size = Math.max(-least, most);
  if (!(range > Math.max(noise, LEAST_MAGNIFIED * size)) || range > size / 2) return null;
  const ends = { least: least - 0.08 * range, most: most + 0.08 * range };
  const step = roundStep(range / (intervals + 0.5));
  return { ...ends, ticks: multiples(step, ends.least, ends.most) };
}

/** An axis with exactly these ends, and round ticks between them. */
export function axisBetween(least: number, most: number, intervals: number): Axis {
  return { least, most, ticks: multiples(roundStep((most - least) / intervals), least, most) };
}

/** An axis from zero, with fewer ticks if their numbers are long. */
export function axisUpTo(end: number, intervals = 6): Axis {
  const axis = axisBetween(0, end, intervals);
  return axis.ticks.some((tick) => formatTick(tick).length > 4) ? axisBetween(0, end, 3) : axis;
}

/** The power of ten to take out of an axis's ticks so that they fit its margin; usually 0. */
export function tickPower({ ticks }: Axis): number {
  const longest = ticks.includes(0) ? 4 : 5;
  const fits = (tick: number) =>
    Math.abs(tick) < 1e4 && formatTick(Math.abs(tick)).length <= longest;
  if (ticks.every(fits)) return 0;
  return Math.floor(Math.log10(Math.max(...ticks.map(Math.abs))) + 1e-9);
}
