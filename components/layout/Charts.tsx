import { useLab } from "../../src/store/store.ts";
import { useSceneFocus } from "../controls/store-hooks.ts";
import { onDemand } from "../controls/on-demand.tsx";
import { ChartColumn } from "../features/charts/ChartColumn.tsx";

const PredictionSide = onDemand(() => import("../features/lessons/PredictionSide.tsx"));

export function Charts() {
  const predicting = useLab((lab) => lab.prediction !== null);
  const hiddenBall = useLab((lab) => lab.hiddenBall);
  useSceneFocus("angular momentum", (wanted) =>
    useLab.getState().setCharts({ momentumPart: wanted ? "angular" : "x" }),
  );
  // The charts keep what they have drawn for a moment, but not past a change in what is hidden.
  if (!predicting) return <ChartColumn key={hiddenBall} />;
  return <PredictionSide charts={<ChartColumn />} />;
}
