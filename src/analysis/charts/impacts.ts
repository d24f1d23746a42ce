import { happenedBy, listedCount, MOST_MARKED, readImpacts } from "../../run/impact-list.ts";
import type { Recording } from "../../run/recording.ts";
import { valueAt, type Trace } from "../../run/trace.ts";
import { totalSeries, type Chart, type ChartedRun } from "./series.ts";
import type { TimeWindow } from "./time-window.ts";

const MOST_SPANS = 60;
/** A span with fewer impacts than this would give the rate of one chance impact, not of the run. */
const FEWEST_IN_A_SPAN = 10;

/** Impacts a second, as a staircase over equal spans of time. Its area is the count. */
function impactRate(recording: Recording): Trace {
  const { totals, duration, reached, complete, impactCount } = recording;
  const spans = Math.max(1, Math.floor(impactCount / FEWEST_IN_A_SPAN));
  const width = Math.max(duration / MOST_SPANS, reached / spans);
  const points: number[] = [];
  for (let bin = 0; (bin + 1e-6) * width < reached; bin++) {
    const from = bin * width;
    const to = Math.min(reached, (bin + 1) * width);
    // A span that has barely begun would be all noise.
    if (!complete && bin > 0 && to - from < width / 2) break;
    const rate =
      (valueAt(totals.impactCount, to) - valueAt(totals.impactCount, from)) / (to - from);
    points.push(from, rate, to, rate);
  }
  return Float64Array.from(points.length > 0 ? points : [0, 0]);
}

/** The range of listed impacts in a window, or null if there are too many for a stem each. */
function marked({ impacts, impactCount }: Recording, window: TimeWindow | null) {
  const listed = listedCount(impacts);
  const [first, last] = window ? window.map((t) => happenedBy(impacts, t)) : [0, listed];
  const unlisted = last === listed && impactCount > listed;
  return unlisted || last - first > MOST_MARKED ? null : [first, last];
}

/** A stem for each impact, or a rate for every run once any has too many to tell apart. */
export function impactChart(runs: readonly ChartedRun[], window: TimeWindow | null = null): Chart {
  const places = runs.map(({ recording }) => marked(recording, window));
  if (places.includes(null)) {
    const series = runs.map((run) => ({
      ...totalSeries(run, "impactCount", "Rate"),
      trace: impactRate(run.recording),
      measure: undefined,
      thinned: false,
    }));
    return { title: "Impacts", unit: "per second", series, noise: 0 };
  }
  const stems = runs.map(({ recording: { impacts, roster }, pin }, index) => ({
    impacts: readImpacts(impacts, places[index]?.[0], places[index]?.[1]),
    roster,
    pin,
  }));
  return { title: "Impacts", unit: "impulse, N·s", series: [], stems, noise: 0 };
}
