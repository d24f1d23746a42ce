import { addressOf, happenedBy, MOST_MARKED, readImpacts } from "../../run/impact-list.ts";
import { justAfter } from "../../../physics/index.ts";
import { valueAt } from "../../run/trace.ts";
import type { PlotFrame } from "./plot-frame.ts";
import type { Chart } from "./series.ts";

/** How near the pointer an impact must be, in pixels. */
export const REACH = 12;

function stepsAt({ series, noise }: Chart, t: number, duration: number): boolean {
  const jump = (trace: Float64Array) =>
    valueAt(trace, justAfter(justAfter(t))) - valueAt(trace, (t - duration) * (1 - 1e-12));
  return series.some(({ pin, trace, factor }) => !pin && Math.abs(jump(trace) * factor) > noise);
}

/** The place in `list` of the impact whose stem or step is drawn at a pixel, if there is one. */
export function pickImpact(
  list: Float64Array,
  { chart, frame }: { chart: Chart; frame: PlotFrame },
  [x, y]: [number, number],
  now: number,
): number | null {
  if (x < frame.left - REACH || x > frame.right + REACH) return null;
  const first = happenedBy(list, frame.timeAt(x - REACH));
  let last = happenedBy(list, Math.min(now, frame.timeAt(x + REACH)));
  // A touch is listed by its end, but its ramp is drawn all the way from its start.
  const happened = chart.stems ? last : happenedBy(list, now);
  while (last < happened && frame.x(addressOf(list, last).start) < x + REACH) last++;
  if (last - first > MOST_MARKED) return null;
  let best: { index: number; distance: number } | null = null;
  for (const [place, { t, impulse, duration = 0 }] of readImpacts(list, first, last).entries()) {
    if (!chart.stems && !stepsAt(chart, t, duration)) continue;
    // Height counts for little, but tells apart the stems of one instant.
    const above = chart.stems ? Math.abs(frame.y(impulse) - y) : 0;
    const from = frame.x(chart.stems ? t : t - duration);
    const distance = Math.max(0, from - x, x - frame.x(t)) + 0.05 * above;
    if (!best || distance < best.distance) best = { index: first + place, distance };
  }
  return best?.index ?? null;
}
