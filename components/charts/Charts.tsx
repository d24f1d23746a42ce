import { useDeferredValue, useMemo } from "react";
import { energyChart, needsShares } from "../../src/charts/energy-chart.ts";
import { impactChart } from "../../src/charts/impact-chart.ts";
import { momentumChart } from "../../src/charts/momentum-chart.ts";
import { labelRoom } from "../../src/charts/plot-frame.ts";
import { MOST_BODY_LINES } from "../../src/charts/series.ts";
import { timeAxis } from "../../src/charts/time-axis.ts";
import { fitted } from "../../src/charts/time-window.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import { useSceneFocus } from "../use-scene-focus.ts";
import "./charts.css";
import { EnergyPlot } from "./EnergyPlot.tsx";
import { ImpactPlot } from "./ImpactPlot.tsx";
import { MomentumPlot } from "./MomentumPlot.tsx";
import { PinBar } from "./PinBar.tsx";
import { useChartedRuns } from "./use-charted-runs.ts";
import { WindowBar } from "./WindowBar.tsx";
import "./zoom.css";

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
  // A redraw takes longer than a turn of the wheel, so the charts skip to the latest window.
  const timeWindow = useDeferredValue(useLab((lab) => lab.timeWindow));
  const times = useMemo(() => timeAxis(timeWindow, end), [timeWindow, end]);

  const { momentumPart: part, momentumView, energyView, energyUnit } = useLab((lab) => lab.charts);
  const setCharts = useLab((lab) => lab.setCharts);
  useSceneFocus("angular momentum", (wanted) =>
    setCharts({ momentumPart: wanted ? "angular" : "x" }),
  );
  const unlike = useMemo(() => needsShares(runs), [runs]);
  const unit = energyUnit ?? (unlike ? "share" : "joules");

  const momentum = useMemo(
    () => momentumChart(runs, selected, part, momentumView),
    [runs, selected, part, momentumView],
  );
  const energy = useMemo(
    () => energyChart(runs, selected, energyView, unit === "share"),
    [runs, selected, energyView, unit],
  );
  const impacts = useMemo(
    () => impactChart(runs, fitted(timeWindow, end)),
    [runs, timeWindow, end],
  );
  const shared = { run, times, room: labelRoom([momentum, energy, impacts]) };
  return (
    <div className="charts">
      <WindowBar times={times} charts={[momentum, energy]} />
      <MomentumPlot {...shared} chart={momentum} />
      <EnergyPlot {...shared} chart={energy} unit={unit} />
      <ImpactPlot {...shared} chart={impacts} />
      <PinBar />
    </div>
  );
}
