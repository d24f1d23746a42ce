import { lazy, Suspense, useDeferredValue, useMemo } from "react";
import { timeAxis } from "../../src/analysis/charts/time-axis.ts";
import { studiedBody } from "../../src/analysis/equations/studied-body.ts";
import { useLab } from "../../src/store/store.ts";
import { useSceneFocus } from "../controls/store-hooks.ts";
import "../plot/charts.css";
import { ConservationPlots } from "./ConservationPlots.tsx";
import { MotionPlots } from "../features/charts/MotionPlots.tsx";
import { PinBar } from "../features/charts/PinBar.tsx";
import { useChartedRuns } from "../plot/use-charted-runs.ts";
import "../plot/zoom.css";

const PredictionSide = lazy(() => import("../features/lessons/PredictionSide.tsx"));

/** The charts, on one time axis that is long enough for every run, and the pinned runs. */
function RunCharts() {
  const { run, runs } = useChartedRuns();
  const durations = runs.map(({ recording }) => recording.duration);
  const end = useLab((lab) => (runs.length > 0 ? Math.max(...durations) : lab.scene.duration));
  // A redraw takes longer than a turn of the wheel, so the charts skip to the latest window.
  const timeWindow = useDeferredValue(useLab((lab) => lab.timeWindow));
  const times = useMemo(() => timeAxis(timeWindow, end), [timeWindow, end]);
  const body = useLab((lab) => (lab.charts.motion ? studiedBody(lab) : null));
  const shared = { run, runs, times };
  return (
    <div className="charts">
      {body ? <MotionPlots {...shared} body={body} /> : <ConservationPlots {...shared} />}
      <PinBar />
    </div>
  );
}

export function Charts() {
  const predicting = useLab((lab) => lab.prediction !== null);
  const hiddenBall = useLab((lab) => lab.hiddenBall);
  useSceneFocus("angular momentum", (wanted) =>
    useLab.getState().setCharts({ momentumPart: wanted ? "angular" : "x" }),
  );
  // The charts keep what they have drawn for a moment, but not past a change in what is hidden.
  if (!predicting) return <RunCharts key={hiddenBall} />;
  return (
    <Suspense>
      <PredictionSide charts={<RunCharts />} />
    </Suspense>
  );
}
