import type { Recording } from "../run/recording.ts";
import { largestSize } from "../run/trace.ts";
import type { BodyRef } from "../store/state.ts";
import {
  bodySeries,
  describeLeftOver,
  energyScale,
  ERROR_COLOR,
  largestShown,
  ROUNDING,
  totalSeries,
  VISIBLE_ERROR,
  type Chart,
  type ChartedRun,
} from "./series.ts";

export type MomentumPart = "x" | "y" | "angular";
export type MomentumView = "bodies" | "ledger";

/** The momentum of all the mass moving together with all the energy, which no total exceeds. */
function momentumScale(recording: Recording, part: MomentumPart): number {
  const linear = Math.sqrt(2 * recording.mass * energyScale(recording));
  return part === "angular" ? linear * recording.size : linear;
}

function ledger(run: ChartedRun, part: MomentumPart) {
  const scale = momentumScale(run.recording, part);
  const causes = [
    totalSeries(run, `${part}Walls`, "Walls", "#0072b2"),
    totalSeries(run, `${part}Gravity`, "Gravity", "#007a5a"),
    totalSeries(run, `${part}Forces`, "Forces", "#c85200"),
  ].filter((cause) => largestShown(cause) > ROUNDING * scale);
  const error = totalSeries(run, `${part}Error`, "Error", ERROR_COLOR);
  const leftOver = largestSize(error.trace);

  let why = "Only these outside impulses change the total.";
  if (causes.length === 0) why = "No impulse from outside, so the total holds.";
  if (causes[0]?.label === "Walls") why = "Walls push from outside, changing the total.";
  return {
    lines: leftOver > VISIBLE_ERROR * scale ? [...causes, error] : causes,
    note: `${why} ${describeLeftOver(leftOver)}.`,
  };
}

export function momentumChart(
  runs: readonly ChartedRun[],
  selected: readonly BodyRef[],
  part: MomentumPart,
  view: MomentumView,
): Chart {
  const unit = part === "angular" ? "kg·m²/s" : "kg·m/s";
  const scale = Math.max(0, ...runs.map(({ recording }) => momentumScale(recording, part)));
  const chart: Chart = { title: "Momentum", unit, series: [], noise: ROUNDING * scale };
  for (const run of runs) {
    chart.series.push(totalSeries(run, `${part}Momentum`, "Total"));
    if (view === "bodies" && (!run.pin || run.pin.showBodies)) {
      chart.series.push(...bodySeries(run, `${part}Momentum`, run.pin ? [] : selected));
    }
    if (view === "ledger" && !run.pin) {
      const { lines, note } = ledger(run, part);
      chart.series.push(...lines);
      chart.note = note;
    }
  }
  return chart;
}
