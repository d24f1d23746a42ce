import { useMemo } from "react";
import { velocityCharts } from "../../../src/features/assignment/velocity-charts.ts";
import { labelRoom } from "../../../src/analysis/charts/plot-frame.ts";
import { HIDDEN } from "../../../src/text/quantities.ts";
import { Plot, type PlotsProps } from "../../plot/Plot.tsx";
import { WindowBar } from "../../plot/WindowBar.tsx";
import "./assignment.css";

/** What takes the place of momentum, energy and impulses while a ball's mass is hidden. */
export default function MysteryPlots({ run, runs, times, ball }: PlotsProps & { ball: number }) {
  const charts = useMemo(() => velocityCharts(runs, { kind: "ball", index: ball }), [runs, ball]);
  const shared = { run, times, room: labelRoom(charts) };
  return (
    <>
      <p className="card mystery-note">
        <strong>Momentum {HIDDEN}</strong> <strong>Energy {HIDDEN}</strong>{" "}
        <strong>Impulses {HIDDEN}</strong>
        <span>They would give Ball {ball + 1}’s mass away.</span>
      </p>
      <WindowBar times={times} charts={charts} />
      {charts.map((chart) => (
        <Plot key={chart.title} name={`${chart.title} chart`} chart={chart} {...shared} />
      ))}
    </>
  );
}
