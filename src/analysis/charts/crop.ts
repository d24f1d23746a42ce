import { countBefore, valueAt, type Trace } from "../../run/trace.ts";
import type { Chart, Series } from "./series.ts";
import type { TimeAxis, TimeWindow } from "./time-window.ts";

function pointsIn(trace: Trace, [from, to]: TimeWindow): Trace {
  return trace.subarray(2 * countBefore(trace, 2, from), 2 * countBefore(trace, 2, to));
}

/** The part of a trace within a window, with a point on each edge that it crosses. */
export function cropTrace(trace: Trace, [from, to]: TimeWindow): Trace {
  const start = Math.max(from, trace[0]);
  const end = Math.min(to, trace[trace.length - 2]);
  if (!(start <= end)) return new Float64Array(0);
  const inside = pointsIn(trace, [start, end]);
  const cropped = new Float64Array(inside.length + 4);
  cropped.set([start, valueAt(trace, start)]);
  cropped.set(inside, 2);
  cropped.set([end, valueAt(trace, end)], inside.length + 2);
  return cropped;
}

/** What a window shows of a chart. Between far-apart samples a line counts as thinned. */
export function cropChart(chart: Chart, window: TimeWindow): Chart {
  const [from, to] = window;
  return {
    ...chart,
    series: chart.series
      .map((line) => ({
        ...line,
        trace: cropTrace(line.trace, window),
        measured: line.measured && {
          ...line.measured,
          trace: pointsIn(line.measured.trace, window),
        },
        thinned: line.thinned || sparsePoints(line, window, chart.noise).length > 0,
      }))
      .filter(({ trace }) => trace.length > 0),
    stems: chart.stems?.map((stems) => ({
      ...stems,
      impacts: stems.impacts.filter(({ t }) => t >= from && t <= to),
    })),
  };
}

export function partOnAxis(chart: Chart, { least, most, whole }: TimeAxis): Chart {
  return whole === undefined ? chart : cropChart(chart, [least, most]);
}

/** A sloping stretch longer than this share of the window is visibly a straight line. */
const LONGEST_GUESS = 1 / 30;

/**
 * The recorded points, as t and value, at the ends of each stretch of a line that is too long to
 * pass for a curve. A level stretch hides nothing, and neither does an upright step.
 */
export function sparsePoints({ trace, factor }: Series, [from, to]: TimeWindow, noise: number) {
  const ends = new Set<number>();
  const first = 2 * Math.max(1, countBefore(trace, 2, from));
  for (let at = first; at < trace.length && trace[at - 2] < to; at += 2) {
    const long = trace[at] - trace[at - 2] > LONGEST_GUESS * (to - from);
    const slopes = Math.abs((trace[at + 1] - trace[at - 1]) * factor) > noise;
    if (long && slopes) ends.add(at - 2).add(at);
  }
  return [...ends].map((at) => ({ t: trace[at], value: trace[at + 1] }));
}

/** A warning for a window that is zoomed in further than the recording's samples allow. */
export function resolutionNote(charts: readonly Chart[], window: TimeWindow): string | null {
  const coarse = charts.flatMap(({ series, noise }) =>
    series.filter((line) => sparsePoints(line, window, noise).length > 0),
  );
  if (coarse.length === 0) return null;
  return coarse.some(({ thinned }) => thinned)
    ? "Only the highs and lows of this run were kept. Shorten it for more detail."
    : "Close up, lines only join the recorded values, shown as dots.";
}
