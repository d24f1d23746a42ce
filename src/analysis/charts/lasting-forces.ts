// The forces that last: each joint's tension, and all that holds one body.
import type { FORCE_CHANNELS } from "../../run/channels.ts";
import { largestSize } from "../../run/trace.ts";
import { type BodyRef, KINDS, sameBody } from "../../scene/kinds/index.ts";
import {
  bodyLine,
  type Chart,
  type ChartedRun,
  lineLabel,
  lineOf,
  MOST_BODY_LINES,
  pinColor,
  ROUNDING,
  type Series,
} from "./series.ts";

const FORCES: [keyof typeof FORCE_CHANNELS, label: string, color: string][] = [
  ["normalForce", "Normal", "#0072b2"],
  ["frictionForce", "Friction", "#c85200"],
  ["jointForce", "Joints", "#007a5a"],
  ["springForce", "Springs", "#a3365f"],
];

/** In N: a force that is rounding beside the scene's weight. */
function noiseOf(runs: readonly ChartedRun[]): number {
  return ROUNDING * Math.max(0, ...runs.map(({ recording }) => recording.weight));
}

export function tensionChart(runs: readonly ChartedRun[]): Chart {
  const { palette } = KINDS.ball;
  const series = runs.flatMap((run) =>
    run.recording.tensions.slice(0, MOST_BODY_LINES).map(({ joint, trace }, place): Series => ({
      ...lineOf(run, trace, ({ world }) => world.tensions[joint]),
      label: lineLabel(run, { kind: "joint", index: joint }),
      color: run.pin ? pinColor(run.pin) : palette[place % palette.length],
    })),
  );
  const more = runs.some(({ recording }) => recording.tensions.length > MOST_BODY_LINES);
  const note = more ? `Only the first ${MOST_BODY_LINES} joints are drawn.` : undefined;
  return { title: "Tension", unit: "N", series, noise: noiseOf(runs), note };
}

/** The size of the net force of each kind on one body. An impact takes no time, and has none. */
export function lastingForceChart(runs: readonly ChartedRun[], body: BodyRef): Chart {
  const noise = noiseOf(runs);
  const series = runs.flatMap((run) => {
    const record = run.recording.bodies.find((other) => sameBody(other.body, body));
    if (!record) return [];
    const felt = FORCES.filter(([channel]) => largestSize(record.traces[channel]) > noise);
    return (felt.length > 0 ? felt : FORCES.slice(0, 1)).map(([channel, label, color]) => ({
      ...bodyLine(run, record, channel),
      label,
      color: run.pin ? pinColor(run.pin) : color,
    }));
  });
  return { title: "Lasting forces", unit: "N", series, noise };
}
