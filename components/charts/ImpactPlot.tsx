import { useMemo } from "react";
import { impactChart } from "../../src/charts/impact-chart.ts";
import type { Lab } from "../../src/store/store.ts";
import { Plot, type RunsProps } from "./Plot.tsx";
import { useReadout } from "./use-readout.ts";

const selectCount = (lab: Lab) => lab.present.ledger.impactCount;

function ImpactCount() {
  return (
    <span className="impact-count">
      <b>{useReadout(selectCount).toLocaleString("en")}</b> so far
    </span>
  );
}

export function ImpactPlot({ runs, times, run }: RunsProps) {
  const chart = useMemo(() => impactChart(runs), [runs]);
  const controls = (
    <>
      {chart.stems && (
        <span className="stem-key">
          <i className="stem-key-round" /> bodies <i /> wall
        </span>
      )}
      <ImpactCount />
    </>
  );
  return <Plot name="Impact chart" chart={chart} controls={controls} times={times} run={run} />;
}
