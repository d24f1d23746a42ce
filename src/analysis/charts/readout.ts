import { type Setup, justAfter } from "../../../physics/index.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { countBefore, type Trace, valueAt } from "../../run/trace.ts";
import {
  endOf,
  shown,
  shownAt,
  type Series,
  fullLabel,
  INK,
  pinColor,
  type Chart,
} from "./series.ts";
import { bodyOrWallLabel } from "../../scene/kinds/index.ts";
import { formatValue } from "../../text/quantities.ts";
import type { ChartArea } from "./plot-area.ts";
import { formatInstant } from "./time-window.ts";
import { addressOf, happenedBy, MOST_MARKED, readImpacts } from "../../run/impact-list.ts";

/** A change below this share of a value does not show in its label. */
const UNSEEN = 1e-4;

/** The values of the samples on either side of `t`; none if `t` is itself a sample's instant. */
function around(trace: Trace, t: number): number[] {
  const next = 2 * countBefore(trace, 2, t);
  const between = t > justAfter(trace[next - 2]) && justAfter(t) < trace[next];
  return between ? [trace[next - 1], trace[next + 1]] : [];
}

/** In a crowd, or late in a long run, an impact's step is spread between two samples. */
function isSmeared({ trace, impacts }: Series, t: number): boolean {
  const [first, last] = impacts ? around(impacts, t) : [];
  const [from, to] = around(trace, t);
  return last > first && Math.abs(to - from) > UNSEEN * Math.abs(from);
}

/**
 * A line's value at the playhead, or null if the line does not reach that far. Pinned
 * lines are read there too, so that a chart's legend is for one instant. Give `live` if the
 * playhead's snapshot is of the charted run.
 */
export function readout(line: Series, time: number, live?: { present: Snapshot; setup: Setup }) {
  if (live && line.measure)
    return { value: shown(line, line.measure(live.present, live.setup)), exact: true };
  if (time > justAfter(endOf(line))) return null;
  return { value: shownAt(line, time), exact: !line.thinned && !isSmeared(line, time) };
}

/** How near the pointer an impact must be, in pixels. */
const REACH = 12;
/** A tooltip lists at most this many impacts. */
const MOST_STEMS = 6;

/** What a chart reads at time `t`. The present run has no values beyond the playhead. */
export function tooltipRows(chart: Chart, area: ChartArea, t: number, now: number) {
  const lines = chart.series
    .filter((line) => t <= endOf(line) && (line.pin || chart.alone || t <= now))
    .map((line) => ({
      label: fullLabel(line),
      color: line.color,
      value: `${line.thinned ? "≈ " : ""}${area.format(line, shownAt(line, t), 1)}`,
    }));
  const distance = (time: number) => Math.abs(area.x(time) - area.x(t));
  const stems = (chart.stems ?? [])
    .flatMap(({ impacts, ...run }) => impacts.map((impact) => ({ ...impact, ...run })))
    .filter((stem) => distance(stem.t) <= REACH && (stem.pin || stem.t < now))
    .toSorted((a, b) => distance(a.t) - distance(b.t))
    .slice(0, MOST_STEMS)
    .toSorted((a, b) => a.t - b.t)
    .map(({ t: end, duration = 0, a, b, impulse, roster, pin }) => {
      const at = Math.max(0, end - duration);
      const pair = `${bodyOrWallLabel(a, roster)} and ${bodyOrWallLabel(b, roster)}`;
      return {
        label: `${pin ? `${pin.name}: ` : ""}${pair}, ${formatInstant(at, area.xAxis, 1)} s`,
        color: pin ? pinColor(pin) : INK,
        value: formatValue(impulse, impulse || 1, 1),
      };
    });
  return [...lines, ...stems];
}

/** Whether a line of the present run jumps in an impact that ends at `t`. */
function stepsAt({ series, noise }: Chart, t: number, duration: number): boolean {
  const jump = (trace: Float64Array) =>
    valueAt(trace, justAfter(justAfter(t))) - valueAt(trace, (t - duration) * (1 - 1e-12));
  return series.some(({ pin, trace, factor }) => !pin && Math.abs(jump(trace) * factor) > noise);
}

/** The place in `list` of the impact whose stem or step is drawn at a pixel, if there is one. */
export function pickImpact(
  list: Float64Array,
  chart: Chart,
  area: ChartArea,
  [x, y]: [number, number],
  now: number,
): number | null {
  if (x < area.left - REACH || x > area.right + REACH) return null;
  const first = happenedBy(list, area.timeAt(x - REACH));
  let last = happenedBy(list, Math.min(now, area.timeAt(x + REACH)));
  // A touch is listed by its end, but its ramp is drawn all the way from its start.
  const happened = chart.stems ? last : happenedBy(list, now);
  while (last < happened && area.x(addressOf(list, last).start) < x + REACH) last++;
  if (last - first > MOST_MARKED) return null;
  let best: { index: number; distance: number } | null = null;
  for (const [place, { t, impulse, duration = 0 }] of readImpacts(list, first, last).entries()) {
    if (!chart.stems && !stepsAt(chart, t, duration)) continue;
    // Height counts for little, but tells apart the stems of one instant.
    const above = chart.stems ? Math.abs(area.y(impulse) - y) : 0;
    const from = area.x(chart.stems ? t : t - duration);
    const distance = Math.max(0, from - x, x - area.x(t)) + 0.05 * above;
    if (!best || distance < best.distance) best = { index: first + place, distance };
  }
  return best?.index ?? null;
}
