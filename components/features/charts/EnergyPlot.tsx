import { otherMethods } from "../../../src/run/other-methods.ts";
import type { EnergyUnit } from "../../../src/store/chart-slice.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Icon } from "../../controls/Icon.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { Plot, type ChartProps } from "../../plot/Plot.tsx";

const UNITS = [
  { value: "joules", label: "J", title: "In joules" },
  { value: "share", label: "%", title: "As a share of each run’s starting energy" },
] as const;

const VIEWS = [
  { value: "bodies", label: "bodies" },
  { value: "ledger", label: "ledger", title: "Where the energy came from and went" },
  { value: "error", label: "error", title: "What the ledger cannot account for" },
] as const;

function MethodButtons() {
  const scene = useLab((lab) => lab.scene);
  const compareWith = useLab((lab) => lab.compareWith);
  return otherMethods(scene).map(({ label, name, input }) => (
    <Button
      key={label}
      small
      aria-label={`Compare with this scene by ${label}`}
      title={`Compare with this scene by ${label}`}
      onClick={() => compareWith(input, name)}
    >
      <Icon name="plus" />
      {label}
    </Button>
  ));
}

export function EnergyPlot({ unit, ...shared }: ChartProps & { unit: EnergyUnit }) {
  const view = useLab((lab) => lab.charts.energyView);
  const setCharts = useLab((lab) => lab.setCharts);
  const controls = (
    <>
      <Segmented
        label="Energy unit"
        value={unit}
        options={UNITS}
        onChange={(energyUnit) => setCharts({ energyUnit })}
      />
      <Segmented
        label="Energy view"
        value={view}
        options={VIEWS}
        onChange={(energyView) => setCharts({ energyView })}
      />
    </>
  );
  const footer = view === "error" && <MethodButtons />;
  return <Plot name="Energy chart" controls={controls} footer={footer} {...shared} />;
}
