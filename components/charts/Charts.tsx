import { useMemo, useState } from "react";
import { axisUpTo } from "../../src/charts/axis.ts";
import { energyChart, needsShares, type EnergyView } from "../../src/charts/energy-chart.ts";
import { impactChart } from "../../src/charts/impact-chart.ts";
import {
  momentumChart,
  type MomentumPart,
  type MomentumView,
} from "../../src/charts/momentum-chart.ts";
import { labelRoom } from "../../src/charts/plot-frame.ts";
import { MOST_BODY_LINES } from "../../src/charts/series.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import { useSceneFocus } from "../use-scene-focus.ts";
import "./charts.css";
import { EnergyPlot, type EnergyUnit } from "./EnergyPlot.tsx";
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

  const [part, setPart] = useState<MomentumPart>("x");
  const [momentumView, setMomentumView] = useState<MomentumView>("bodies");
  const [energyView, setEnergyView] = useState<EnergyView>("bodies");
  const [chosenUnit, setUnit] = useState<EnergyUnit | null>(null);
  useSceneFocus("angular momentum", (wanted) => setPart(wanted ? "angular" : "x"));
  const unlike = useMemo(() => needsShares(runs), [runs]);
  const unit = chosenUnit ?? (unlike ? "share" : "joules");

  const momentum = useMemo(
    () => momentumChart(runs, selected, part, momentumView),
    [runs, selected, part, momentumView],
  );
  const energy = useMemo(
    () => energyChart(runs, selected, energyView, unit === "share"),
    [runs, selected, energyView, unit],
  );
  const impacts = useMemo(() => impactChart(runs), [runs]);
  const shared = { run, times, room: labelRoom([momentum, energy, impacts]) };
  return (
    <div className="charts">
      <MomentumPlot
        {...shared}
        chart={momentum}
        part={part}
        view={momentumView}
        onPart={setPart}
        onView={setMomentumView}
      />
      <EnergyPlot
        {...shared}
        chart={energy}
        unit={unit}
        view={energyView}
        onUnit={setUnit}
        onView={setEnergyView}
      />
      <ImpactPlot {...shared} chart={impacts} />
      <PinBar />
    </div>
  );
}
