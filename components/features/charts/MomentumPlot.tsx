import { useLab } from "../../../src/store/store.ts";
import { Segmented } from "../../controls/Segmented.tsx";
import { PivotFields } from "../frames/PivotFields.tsx";
import { Plot, type ChartProps } from "../../plot/Plot.tsx";

const PARTS = [
  { value: "x", label: "x" },
  { value: "y", label: "y" },
  { value: "angular", label: "angular", title: "About a point that you choose" },
] as const;

const VIEWS = [
  { value: "bodies", label: "bodies" },
  { value: "ledger", label: "ledger", title: "The impulses that change the total" },
] as const;

export function MomentumPlot(shared: ChartProps) {
  const { momentumPart: part, momentumView: view } = useLab((lab) => lab.charts);
  const setCharts = useLab((lab) => lab.setCharts);
  const controls = (
    <>
      <Segmented
        label="Part of the momentum"
        value={part}
        options={PARTS}
        onChange={(momentumPart) => setCharts({ momentumPart })}
      />
      <Segmented
        label="Momentum view"
        value={view}
        options={VIEWS}
        onChange={(momentumView) => setCharts({ momentumView })}
      />
    </>
  );
  const footer = part === "angular" && <PivotFields />;
  return <Plot name="Momentum chart" controls={controls} footer={footer} {...shared} />;
}
