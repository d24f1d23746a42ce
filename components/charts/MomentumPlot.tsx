import { useMemo, useState } from "react";
import {
  momentumChart,
  type MomentumPart,
  type MomentumView,
} from "../../src/charts/momentum-chart.ts";
import { Segmented } from "../controls/Segmented.tsx";
import { Plot, type RunsProps } from "./Plot.tsx";

const PARTS = [
  { value: "x", label: "x" },
  { value: "y", label: "y" },
  { value: "angular", label: "angular", title: "About the origin" },
] as const;

const VIEWS = [
  { value: "bodies", label: "bodies" },
  { value: "ledger", label: "ledger", title: "The impulses that change the total" },
] as const;

export function MomentumPlot({ runs, selected, ...shared }: RunsProps) {
  const [part, setPart] = useState<MomentumPart>("x");
  const [view, setView] = useState<MomentumView>("bodies");
  const chart = useMemo(
    () => momentumChart(runs, selected, part, view),
    [runs, selected, part, view],
  );
  const controls = (
    <>
      <Segmented label="Part of the momentum" value={part} options={PARTS} onChange={setPart} />
      <Segmented label="Momentum view" value={view} options={VIEWS} onChange={setView} />
    </>
  );
  return <Plot name="Momentum chart" chart={chart} controls={controls} {...shared} />;
}
