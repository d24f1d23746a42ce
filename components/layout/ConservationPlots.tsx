import { lazy, Suspense, useDeferredValue, useMemo } from "react";
import { energyChart, needsShares } from "../../src/analysis/charts/energy-chart.ts";
import { impactChart } from "../../src/analysis/charts/impact-chart.ts";
import { momentumChart } from "../../src/analysis/charts/momentum-chart.ts";
import { labelRoom } from "../../src/analysis/charts/plot-frame.ts";
import { MOST_BODY_LINES } from "../../src/analysis/charts/series.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import { EnergyPlot } from "../features/charts/EnergyPlot.tsx";
import { ImpactPlot } from "../features/charts/ImpactPlot.tsx";
import { MomentumPlot } from "../features/charts/MomentumPlot.tsx";
import type { PlotsProps } from "../plot/Plot.tsx";
import { WindowBar } from "../plot/WindowBar.tsx";

const ForcePlot = lazy(() => import("../features/charts/ForcePlot.tsx"));
const MysteryPlots = lazy(() => import("../features/assignment/MysteryPlots.tsx"));

const NOBODY: Lab["selected"] = [];

/** Momentum, energy and the impacts that change them, unless they would give a mass away. */
export function ConservationPlots(props: PlotsProps) {
  const hidden = useLab((lab) => lab.hiddenBall);
  if (hidden === null) return <Conserved {...props} />;
  return (
    <Suspense>
      <MysteryPlots {...props} ball={hidden} />
    </Suspense>
  );
}

function Conserved({ run, runs, times }: PlotsProps) {
  // Picking up a ball selects it, and must not redraw charts that show every body anyway.
  const showsAll = runs.every(
    ({ pin, recording }) => pin || recording.bodyCount <= MOST_BODY_LINES,
  );
  const selected = useLab((lab) => (showsAll || lab.selected.length === 0 ? NOBODY : lab.selected));
  const { momentumPart: part, momentumView, energyView, energyUnit } = useLab((lab) => lab.charts);
  const pivot = useDeferredValue(useLab((lab) => lab.pivot));
  const unlike = useMemo(() => needsShares(runs), [runs]);
  const unit = energyUnit ?? (unlike ? "share" : "joules");

  const momentum = useMemo(
    () => momentumChart(runs, selected, part, momentumView, pivot),
    [runs, selected, part, momentumView, pivot],
  );
  const energy = useMemo(
    () => energyChart(runs, selected, energyView, unit === "share"),
    [runs, selected, energyView, unit],
  );
  const impacts = useMemo(
    () => impactChart(runs, times.whole === undefined ? null : [times.least, times.most]),
    [runs, times],
  );
  const shared = { run, times, room: labelRoom([momentum, energy, impacts]) };
  return (
    <>
      <WindowBar times={times} charts={[momentum, energy]} />
      <MomentumPlot {...shared} chart={momentum} />
      <EnergyPlot {...shared} chart={energy} unit={unit} />
      {runs[0]?.scene.bumper && !runs[0].pin ? (
        <Suspense>
          <ForcePlot runs={runs} />
        </Suspense>
      ) : (
        <ImpactPlot {...shared} chart={impacts} />
      )}
    </>
  );
}
