import { motionCharts } from "../charts/motion-charts.ts";
import { MOST_BODY_LINES, type Chart, type ChartedRun, type Series } from "../charts/series.ts";
import { bodyLabel } from "../run/bodies.ts";
import { valueAt } from "../run/trace.ts";
import { bodyColor } from "../scene/colors.ts";
import type { BodyRef } from "../store/state.ts";
import type { Noise } from "./assignment.ts";
import { noisyReading } from "./noise.ts";

/** Readings in a whole run. */
const SAMPLES = 100;

/** The line that a noisy sensor would log, as far as the run has got. */
function logged(
  line: Series,
  duration: number,
  read: (t: number, exact: number) => number,
): Series {
  const times = Array.from({ length: SAMPLES + 1 }, (_, i) => (i * duration) / SAMPLES);
  const points = times
    .filter((t) => t <= (line.trace.at(-2) ?? -1))
    .flatMap((t) => [t, read(t, valueAt(line.trace, t) ?? 0)]);
  return { ...line, trace: Float64Array.from(points), measure: undefined };
}

/** The bodies' velocities along x and, off a track, along y. They say nothing of mass at a glance. */
export function velocityCharts(
  runs: readonly ChartedRun[],
  hidden: BodyRef,
  noise: Noise | null,
): Chart[] {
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
        const read = (t: number, exact: number) => noisyReading(noise, body, part, t, exact);
        chart.noise = Math.max(chart.noise, velocity.noise);
        chart.series.push({
          ...(noise ? logged(line, recording.duration, read) : line),
          label: pin ? `${pin.name}: ${bodyLabel(body)}` : bodyLabel(body),
          color: pin ? line.color : bodyColor(scene, body),
        });
      }
    }
    return chart;
  });
}
