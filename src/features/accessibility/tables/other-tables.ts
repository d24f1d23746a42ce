import { justAfter } from "../../../../physics/index.ts";
import { formatTick, formatValue } from "../../../text/quantities.ts";
import { multiples, roundStep } from "../../../text/axis.ts";
import type { ForceChart } from "../../../analysis/charts/force.ts";
import {
  endOf,
  fullLabel,
  largestShown,
  shownAt,
  type Series,
} from "../../../analysis/charts/series.ts";
import { formatCount } from "../../../text/readings.ts";
import type { Speeds } from "../../../run/speeds.ts";
import { countBefore, type Trace } from "../../../run/trace.ts";
import { fourFigures, NO_VALUE, type Table } from "./table.ts";

const INTERVALS = 20;

function peakTime({ trace }: Series): number {
  let peak = 1;
  for (let at = 3; at < trace.length; at += 2) if (trace[at] > trace[peak]) peak = at;
  return trace[peak - 1];
}

/** The touch on show, with a row at each run's peak and end. This run's goes up to `now`. */
export function forceTable(chart: ForceChart, now: number): Table {
  const { series, touches, span, seconds, timeUnit, unit } = chart;
  const began = touches[0]?.touch.began ?? 0;
  const reached = (now - began) / seconds;
  const marked = touches.flatMap(({ lines: [line], touch, pin }) =>
    [
      { t: peakTime(line), event: "Peak" },
      ...(touch.ended ? [{ t: endOf(line), event: "They part" }] : []),
    ]
      .filter(({ t }) => t <= justAfter(span) && (pin || t <= reached))
      .map(({ t, event }) => ({ t, event: pin ? `${pin.name}: ${event}` : event })),
  );
  const round = multiples(roundStep(span / INTERVALS), 0, span).map((t) => ({ t, event: "" }));
  const cell = (line: Series, t: number) =>
    t <= endOf(line) && (line.pin || t <= reached)
      ? formatValue(shownAt(line, t), largestShown(line) || 1, 1)
      : NO_VALUE;
  const rows = [...round, ...marked]
    .toSorted((a, b) => a.t - b.t)
    .filter(({ t }) => series.some((line) => cell(line, t) !== NO_VALUE))
    .map(({ t, event }) => [
      formatValue(t, span, 1),
      ...series.map((line) => cell(line, t)),
      event,
    ]);
  const end = began + Math.min(span * seconds, touches[0]?.touch.duration ?? 0);
  return {
    title: chart.title,
    columns: [
      `Time from first contact (${timeUnit})`,
      ...series.map((line) => `${fullLabel(line)} (${unit})`),
      "Event",
    ],
    wordy: [series.length + 1],
    rows,
    notes: [],
    wholeAt: now < end ? justAfter(end) : undefined,
  };
}

/** The histogram's bars, and the height of its curve at the middle of each. */
export function speedTable({ counts, binWidth, maxwell, beyond }: Speeds, curve: boolean): Table {
  const rows = counts.map((count, bin) => {
    const place = ((bin + 0.5) / counts.length) * (maxwell.length - 1);
    const [below, share] = [Math.floor(place), place % 1];
    const expected = (1 - share) * maxwell[below] + share * maxwell[below + 1];
    return [
      `${formatTick(bin * binWidth)} to ${formatTick((bin + 1) * binWidth)}`,
      formatCount(count),
      ...(curve ? [expected.toFixed(1)] : []),
    ];
  });
  const rest = `${formatTick(counts.length * binWidth)} or more`;
  if (beyond > 0) rows.push([rest, formatCount(beyond), ...(curve ? [NO_VALUE] : [])]);
  const columns = ["Speed (m/s)", "Balls", ...(curve ? ["Maxwell, 2D (balls)"] : [])];
  return { title: "Balls by speed", columns, rows, notes: [] };
}

export interface Separation {
  name: string;
  trace: Trace;
}

/** A separation grows by factors, so it is read as its log axis draws it. */
function separationAt(trace: Trace, t: number): string {
  const next = 2 * countBefore(trace, 2, t);
  if (next === trace.length) return NO_VALUE;
  if (next === 0 || trace[next - 1] === 0) return fourFigures(trace[next + 1]);
  const share = (t - trace[next - 2]) / (trace[next] - trace[next - 2]);
  return fourFigures(trace[next - 1] ** (1 - share) * trace[next + 1] ** share);
}

export function twinTable(lines: Separation[], end: number): Table {
  const times = multiples(roundStep(end / INTERVALS), 0, end);
  return {
    title: "Separation from the twin",
    columns: ["Time (s)", ...lines.map(({ name }) => `${name} (m)`)],
    rows: times.map((t) => [formatTick(t), ...lines.map(({ trace }) => separationAt(trace, t))]),
    notes: [],
  };
}
