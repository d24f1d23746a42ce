import { useMemo } from "react";
import { axisUpTo } from "../../src/charts/axis.ts";
import { MOST_BODY_LINES } from "../../src/charts/series.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import "./charts.css";
import { EnergyPlot } from "./EnergyPlot.tsx";
import { ImpactPlot } from "./ImpactPlot.tsx";
import { MomentumPlot } from "./MomentumPlot.tsx";
import { PinBar } from "./PinBar.tsx";
import { useChartedRuns } from "./use-charted-runs.ts";

const NOBODY: Lab["selected"] = [];

/** The charts, on one time axis that is long enough for every run, and the pinned runs. */
export function Charts() {
  const { run, runs } = useChartedRuns();
  // Picking up a ball selects it, and must not redraw charts that show every body anyway.
  const showsAll = runs.every(
    ({ pin, recording }) => pin || recording.bodyCount <= MOST_BODY_LINES,
  );
  const selected = useLab((lab) => (showsAll || lab.selected.length === 0 ? NOBODY : lab.selected));
  const durations = runs.map(({ recording }) => recording.duration);
  const end = useLab((lab) => (runs.length > 0 ? Math.max(...durations) : lab.scene.duration));
  const times = useMemo(() => axisUpTo(end), [end]);
  const shared = { run, runs, selected, times };
  return (
    <div className="charts">
      <MomentumPlot {...shared} />
      <EnergyPlot {...shared} />
      <ImpactPlot {...shared} />
      <PinBar />
    </div>
  );
}
