import { useMemo } from "react";
import { partOfRun, separated } from "../../../src/analysis/charts/compared.ts";
import { presentName } from "../../../src/analysis/charts/pin-names.ts";
import { type Chart, type ChartedRun, pinColor } from "../../../src/analysis/charts/series.ts";
import type { TimeAxis } from "../../../src/analysis/charts/time-window.ts";
import { useLab } from "../../../src/store/store.ts";
import { themed } from "../../../src/text/contrast.ts";
import { Legend, type LegendProps } from "../../plot/Legend.tsx";
import { Plot, type PlotProps } from "../../plot/Plot.tsx";
import "./run-plots.css";

interface RunPlotsProps extends PlotProps, LegendProps {
  /** `chart` without its hidden curves. */
  drawn: Chart;
  runs: readonly ChartedRun[];
}

/** More than this stand in two columns. */
const MOST_STACKED = 3;

/** Every other tick, for a plot of half the width. */
function sparser(times: TimeAxis): TimeAxis {
  return times.ticks.length > 4
    ? { ...times, ticks: times.ticks.filter((_, k) => k % 2 === 0) }
    : times;
}

/** One quantity as a small chart for each run, each under the run's name and value. */
export default function RunPlots({
  chart,
  drawn,
  runs,
  times,
  run,
  marks,
  ...legend
}: RunPlotsProps) {
  const ownName = useLab(presentName);
  const plots = useMemo(
    () =>
      separated(drawn, runs, times).map((plot) => ({
        ...plot,
        times: runs.length > MOST_STACKED ? sparser(plot.times) : plot.times,
        listed: { ...partOfRun(chart, plot.run), alone: true },
      })),
    [chart, drawn, runs, times],
  );
  return (
    <div className="run-plots" data-stacked={runs.length <= MOST_STACKED}>
      {plots.map(({ run: { pin }, listed, ...plot }, place) => {
        const name = pin?.name ?? ownName;
        const named = listed.series.some(({ main }) => main) || (pin && listed.stems);
        return (
          <div
            key={pin?.id ?? 0}
            className="run-plot"
            role="group"
            aria-label={name}
            data-shares-times={plots.at(place + 1)?.times.most === plot.times.most}
          >
            <header className="run-heading">
              {!named && <strong style={pin && { color: themed(pinColor(pin)) }}>{name}</strong>}
              <Legend {...legend} chart={listed} run={run} />
            </header>
            <Plot {...plot} run={run} marks={pin ? undefined : marks} />
          </div>
        );
      })}
    </div>
  );
}
