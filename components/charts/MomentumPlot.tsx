import type { MomentumPart, MomentumView } from "../../src/charts/momentum-chart.ts";
import { Segmented } from "../controls/Segmented.tsx";
import { Plot, type ChartProps } from "./Plot.tsx";

const PARTS = [
  { value: "x", label: "x" },
  { value: "y", label: "y" },
  { value: "angular", label: "angular", title: "About the origin" },
] as const;

const VIEWS = [
  { value: "bodies", label: "bodies" },
  { value: "ledger", label: "ledger", title: "The impulses that change the total" },
] as const;

interface MomentumPlotProps extends ChartProps {
  part: MomentumPart;
  view: MomentumView;
  onPart: (part: MomentumPart) => void;
  onView: (view: MomentumView) => void;
}

export function MomentumPlot({ part, view, onPart, onView, ...shared }: MomentumPlotProps) {
  const controls = (
    <>
      <Segmented label="Part of the momentum" value={part} options={PARTS} onChange={onPart} />
      <Segmented label="Momentum view" value={view} options={VIEWS} onChange={onView} />
    </>
  );
  return <Plot name="Momentum chart" controls={controls} {...shared} />;
}
