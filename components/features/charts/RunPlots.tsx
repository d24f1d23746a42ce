import { useMemo } from "react";
import { partOfRun, separated } from "../../../src/analysis/charts/compared.ts";
import { presentName } from "../../../src/analysis/charts/pin-names.ts";
import { type Chart, type ChartedRun, pinColor } from "../../../src/analysis/charts/series.ts";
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

/** One quantity as a small chart for each run, each under the run's name and value. */
export function RunPlots({ chart, drawn, runs, times, run, marks, ...legend }: RunPlotsProps) {
  const ownName = useLab(presentName);
  const plots = useMemo(
    () =>
      separated(drawn, runs, times).map((plot) => ({
        ...plot,
        listed: { ...partOfRun(chart, plot.run), alone: true },
      })),
    [chart, drawn, runs, times],
  );
  return (
    <div className="run-plots">
      {plots.map(({ run: { pin }, listed, ...plot }) => {
        const name = pin?.name ?? ownName;
        const named = listed.series.some(({ main }) => main) || (pin && listed.stems);
        return (
          <div key={pin?.id ?? 0} className="run-plot" role="group" aria-label={name}>
            <div className="run-heading">
              {!named && <strong style={pin && { color: themed(pinColor(pin)) }}>{name}</strong>}
              <Legend {...legend} chart={listed} run={run} />
            </div>
            <Plot {...plot} run={run} marks={pin ? undefined : marks} />
          </div>
        );
      })}
    </div>
  );
}
