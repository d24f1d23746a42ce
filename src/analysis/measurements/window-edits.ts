import { countBelow } from "./fitting/curve.ts";
import type { Windows } from "./fitting/window-fit.ts";

/** The four edges of a pair of windows, in the order of time. */
export function edgesOf({ before, after }: Windows): number[] {
  return [...before, ...after];
}

export function nearestRow(t: ArrayLike<number>, time: number): number {
  const next = Math.min(countBelow(t, time), t.length - 1);
  return next > 0 && time - t[next - 1] < t[next] - time ? next - 1 : next;
}

const windowsAt = ([a, b, c, d]: number[]): Windows => ({ before: [a, b], after: [c, d] });

/**
 * Moves the edges from `first` to `last` together by so many rows, as far as the edges beside them
 * and the ends of the record allow.
 */
export function moveEdges(
  t: ArrayLike<number>,
  pair: Windows,
  [first, last]: [number, number],
  by: number,
): Windows {
  const edges = edgesOf(pair);
  const rows = edges.map((time) => nearestRow(t, time));
  const least = (rows[first - 1] ?? -1) + 1 - rows[first];
  const most = (rows[last + 1] ?? t.length) - 1 - rows[last];
  const step = Math.max(Math.min(0, least), Math.min(Math.max(0, most), by));
  if (step === 0) return pair;
  return windowsAt(edges.map((time, k) => (k < first || k > last ? time : t[rows[k] + step])));
}

/** A pair in the middle of the longest stretch that has no impact yet. */
export function addedWindows(t: ArrayLike<number>, pairs: Windows[]): Windows {
  const impacts = pairs.map(({ before }) => nearestRow(t, before[1]));
  const marks = [0, ...impacts, t.length - 1].toSorted((a, b) => a - b);
  const lengths = marks.slice(1).map((row, k) => row - marks[k]);
  const longest = lengths.indexOf(Math.max(...lengths));
  const shares = [0.2, 0.45, 0.55, 0.8];
  return windowsAt(shares.map((share) => t[marks[longest] + Math.round(share * lengths[longest])]));
}
