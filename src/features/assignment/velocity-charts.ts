import { motionCharts } from "../../analysis/charts/motion-charts.ts";
import { MOST_BODY_LINES, type Chart, type ChartedRun } from "../../analysis/charts/series.ts";
import { bodyLabel, bodyColor, type BodyRef } from "../../scene/kinds/index.ts";

/** The bodies' velocities along x and, off a track, along y. They say nothing of mass at a glance. */
export function velocityCharts(runs: readonly ChartedRun[], hidden: BodyRef): Chart[] {
  const parts = runs.every(({ scene }) => scene.track)
    ? (["vx"] as const)
    : (["vx", "vy"] as const);
  return parts.map((part, axis) => {
    const chart: Chart = { title: `Velocity along ${part[1]}`, unit: "m/s", series: [], noise: 0 };
    for (const run of runs) {
      const { scene, recording, pin } = run;
      const recorded = recording.bodies.map(({ body }) => body);
      const few = recorded.length <= MOST_BODY_LINES && (!pin || pin.showBodies);
      for (const body of few ? recorded : [hidden]) {
        const [, velocity] = motionCharts([run], body, "position");
        const line = velocity.series.at(axis);
        if (!line) continue;
        chart.noise = Math.max(chart.noise, velocity.noise);
        chart.series.push({
          ...line,
          label: pin ? `${pin.name}: ${bodyLabel(body)}` : bodyLabel(body),
          color: pin ? line.color : bodyColor(scene, body),
        });
      }
    }
    return chart;
  });
}
