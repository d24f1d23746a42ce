import { formatSize } from "../../text/quantities.ts";
import type { Axis } from "../../text/axis.ts";
import { roundToFigures } from "../../text/numbers.ts";
import type { Separation } from "../../run/comparison.ts";

export interface Growth {
  /** When the two first differ by a body's size; null if they never do. */
  partedAt: number | null;
  /** The greatest separation until then, over that at the start. */
  factor: number;
  /** Seconds for each tenfold growth, from a straight line fitted on the log axis; null if slow. */
  tenfold: number | null;
}

/** Regular motion drifts apart in proportion to time, which gives a few decades at most. */
const LEAST_DECADES = 3;

/** The least-squares line through the points, and the sum of the squares that it leaves. */
function fit(xs: number[], ys: number[]): { slope: number; residual: number } {
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / xs.length;
  const [x0, y0] = [mean(xs), mean(ys)];
  const slope =
    mean(xs.map((x, i) => (x - x0) * (ys[i] - y0))) / mean(xs.map((x) => (x - x0) ** 2));
  return { slope, residual: mean(xs.map((x, i) => (ys[i] - y0 - slope * (x - x0)) ** 2)) };
}

export function growthOf({ trace, bodySize }: Separation): Growth {
  const times: number[] = [];
  const decades: number[] = [];
  let most = 0;
  for (let at = 0; at < trace.length && most < bodySize; at += 2) {
    most = Math.max(most, trace[at + 1]);
    // Until an impact tells them apart, the two keep their distance whatever the scene.
    if (most < 2 * trace[1]) continue;
    times.push(trace[at]);
    decades.push(Math.log10(most));
  }
  const factor = most / trace[1];
  const partedAt = most >= bodySize ? (times.at(-1) ?? 0) : null;
  if (factor < 10 ** LEAST_DECADES || times.length < 3) return { partedAt, factor, tenfold: null };
  // Exponential growth is straight against t, and a power of time is straight against log t.
  const since = times.map((t) => Math.log10(t - times[0] + trace[2]));
  const line = fit(times, decades);
  const exponential = line.residual < fit(since, decades).residual;
  return { partedAt, factor, tenfold: exponential ? 1 / line.slope : null };
}

export function describeGrowth(separation: Separation): string {
  if (separation.trace.length < 4) return separation.stopped ?? "";
  const { partedAt, factor, tenfold } = growthOf(separation);
  const rounded = roundToFigures(factor, 2).toLocaleString("en");
  let pace = `The gap grows to ${rounded} times its size, with no steady climb on the log axis.`;
  if (factor < 1.05) pace = "The gap never grows.";
  if (tenfold)
    pace = `The gap grows tenfold about every ${formatSize(tenfold)} s, a mark of chaos.`;
  const end =
    partedAt === null
      ? "The two stay within a body’s size of each other."
      : `By ${formatSize(partedAt)} s the two are a body’s size apart.`;
  const stopped = separation.stopped ? ` A run stopped early. ${separation.stopped}` : "";
  return `${pace} ${end}${stopped}`;
}

/** Whole decades, up to a metre at least, so that slow growth looks slow beside chaos. */
export function separationAxis(traces: number[][]): Axis {
  const starts = traces.flatMap((trace) => trace.slice(1, 2));
  const distances = traces.flatMap((trace) => trace.filter((_, at) => at % 2 === 1));
  const low = Math.round(Math.log10(starts.length > 0 ? Math.min(...starts) : 1e-6)) - 1;
  const high = Math.ceil(Math.log10(Math.max(1, ...distances)));
  const step = high - low > 11 ? 3 : 1;
  const powers = Array.from({ length: high - low + 1 }, (_, i) => low + i);
  const ticks = powers.filter((power) => power % step === 0).map((power) => Number(`1e${power}`));
  return { least: Number(`1e${low}`), most: Number(`1e${high}`), ticks };
}
