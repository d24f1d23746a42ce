import { partyLabel } from "../../scene/kinds/index.ts";
import { formatValue } from "../../text/quantities.ts";
import { REACH } from "./impact-pick.ts";
import type { PlotFrame } from "./plot-frame.ts";
import { endOf, fullLabel, INK, pinColor, shownAt, type Chart } from "./series.ts";
import { formatInstant } from "./time-axis.ts";

export interface TooltipRow {
  label: string;
  color: string;
  value: string;
}

const MOST_STEMS = 6;

/** What a chart reads at time `t`. This run says nothing beyond the playhead, as its lines do. */
export function tooltipRows(chart: Chart, frame: PlotFrame, t: number, now: number): TooltipRow[] {
  const lines = chart.series
    .filter((line) => t <= endOf(line) && (line.pin || t <= now))
    .map((line) => ({
      label: fullLabel(line),
      color: line.color,
      value: `${line.thinned ? "≈ " : ""}${frame.format(line, shownAt(line, t), 1)}`,
    }));
  const distance = (time: number) => Math.abs(frame.x(time) - frame.x(t));
  const stems = (chart.stems ?? [])
    .flatMap(({ impacts, ...run }) => impacts.map((impact) => ({ ...impact, ...run })))
    .filter((stem) => distance(stem.t) <= REACH && (stem.pin || stem.t < now))
    .toSorted((a, b) => distance(a.t) - distance(b.t))
    .slice(0, MOST_STEMS)
    .toSorted((a, b) => a.t - b.t)
    .map(({ t: end, duration = 0, a, b, impulse, ballCount, pin }) => {
      const at = Math.max(0, end - duration);
      const parties = `${partyLabel(a, ballCount)} and ${partyLabel(b, ballCount)}`;
      return {
        label: `${pin ? `${pin.name}: ` : ""}${parties}, ${formatInstant(at, frame.times, 1)} s`,
        color: pin ? pinColor(pin) : INK,
        value: formatValue(impulse, impulse || 1, 1),
      };
    });
  return [...lines, ...stems];
}
