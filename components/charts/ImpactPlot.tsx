import type { Lab } from "../../src/store/store.ts";
import { Plot, type ChartProps } from "./Plot.tsx";
import { useReadout } from "./use-readout.ts";

const selectCount = (lab: Lab) => lab.present.ledger.impactCount;

function ImpactCount() {
  return (
    <span className="impact-count">
      <b>{useReadout(selectCount).toLocaleString("en")}</b> so far
    </span>
  );
}

export function ImpactPlot(props: ChartProps) {
  const controls = (
    <>
      {props.chart.stems && (
        <span className="stem-key">
          <i className="stem-key-round" /> bodies <i /> wall
        </span>
      )}
      <ImpactCount />
    </>
  );
  return <Plot name="Impact chart" controls={controls} {...props} />;
}
