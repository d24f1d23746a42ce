import { roundToDecimals, roundToFigures } from "../../text/numbers.ts";
import { HIDDEN } from "../visibility/policy.ts";

export interface Axis {
  least: number;
  most: number;
  ticks: number[];
}

/** The least of 1, 2, 2.5 and 5 times a power of ten that is no smaller than `rough`. */
export function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  const factor = [1, 2, 2.5, 5].find((candidate) => candidate * power >= rough * (1 - 1e-9)) ?? 10;
  return tidy(factor * power);
}

function tidy(value: number): number {
  return Number(value.toPrecision(12)) + 0;
}

export function multiples(step: number, from: number, to: number): number[] {
  const first = Math.ceil(from / step - 1e-9);
  const count = Math.floor(to / step + 1e-9) - first + 1;
  return Array.from({ length: count }, (_, i) => tidy((first + i) * step));
}

/**
 * An axis for values from `least` to `most`. It always holds zero, so that heights can be compared
 * and a constant is flat however its last bits wander. Sizes up to `noise` count as zero.
 */
export function valueAxis(least: number, most: number, noise: number, intervals = 4): Axis {
  const rounding = Math.max(noise, 1e-9 * Math.max(-least, most));
  const low = least < -rounding ? least : 0;
  const high = most > rounding ? most : 0;
  if (low === 0 && high === 0) {
    // Nothing to show but zero, on an axis so wide that the noise cannot be seen.
    const reach = noise > 0 ? 10 ** Math.round(Math.log10(noise) + 9) : 1;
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

export function axisUpTo(end: number, intervals = 6): Axis {
  let ticks = multiples(roundStep(end / intervals), 0, end);
  const wide = ticks.some((tick) => formatTick(tick).length > 4);
  if (wide) ticks = multiples(roundStep(end / 3), 0, end);
  return { least: 0, most: end, ticks };
}

/** The power of ten to take out of an axis's ticks so that they fit its margin; usually 0. */
export function tickPower({ ticks }: Axis): number {
  const longest = ticks.includes(0) ? 4 : 5;
  const fits = (tick: number) =>
    Math.abs(tick) < 1e4 && formatTick(Math.abs(tick)).length <= longest;
  if (ticks.every(fits)) return 0;
  return Math.floor(Math.log10(Math.max(...ticks.map(Math.abs))) + 1e-9);
}

function withTrueMinus(text: string): string {
  return text.replace("e+", "e").replaceAll("-", "−");
}

/** As short as the number allows. */
export function formatTick(value: number): string {
  const size = Math.abs(value);
  const plain = size === 0 || (size >= 1e-3 && size < 1e5);
  return withTrueMinus(plain ? String(tidy(value)) : tidy(value).toExponential());
}

/** With about three figures of `scale`, so that a live value keeps its width and hides rounding. */
export function formatValue(value: number, scale: number, extraDigits = 0): string {
  if (Number.isNaN(value)) return HIDDEN;
  const size = roundToFigures(scale, 6);
  const magnitude = Math.floor(Math.log10(size) + 1e-9);
  if (magnitude < -3 || magnitude > 5) {
    const negligible = Math.abs(value) < scale * 10 ** (-4 - extraDigits);
    const rounded = roundToFigures(value, 3 + extraDigits);
    return negligible ? "0" : withTrueMinus(rounded.toExponential(2 + extraDigits));
  }
  const decimals = extraDigits + (size >= 0.5 && size < 1 ? 2 : Math.max(0, 2 - magnitude));
  return withTrueMinus(roundToDecimals(value, decimals).toFixed(decimals));
}

/** To so many significant figures, for a value that is read by itself. */
export function formatFigures(value: number, figures: number): string {
  if (Number.isNaN(value)) return HIDDEN;
  const rounded = roundToFigures(value, figures);
  const size = Math.abs(rounded);
  if (size === 0) return "0";
  if (size < 1e-4 || size >= 1e6) return withTrueMinus(rounded.toExponential(figures - 1));
  return withTrueMinus(size >= 10 ** figures ? String(rounded) : rounded.toPrecision(figures));
}

/** As `formatValue`, but a value far below its scale keeps two figures if two decimals can hold them. */
export function formatReadout(value: number, scale: number, extraDigits = 0): string {
  const [size, whole] = [Math.abs(value), scale].map((number) => roundToFigures(number, 6));
  const dwarfed = whole >= 10 && whole < 1e6 && size >= 0.005 && size < (whole < 100 ? 1 : 10);
  if (!dwarfed) return formatValue(value, scale, extraDigits);
  return formatValue(value, size < 1 ? 1 : 10, extraDigits);
}

/** To two figures however small it is: for errors, whose size is the point. */
export function formatSize(value: number): string {
  return formatTick(roundToFigures(value, 2));
}
