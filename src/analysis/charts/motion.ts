import {
  bodyLabel,
  type BodyRef,
  BOX,
  exists,
  INNER_KINDS,
  type Motion,
  sameBody,
} from "../../scene/kinds/index.ts";
import { toDegrees } from "../../text/rounding.ts";
import {
  bodyLine,
  energyScale,
  INK,
  MOST_BODY_LINES,
  pinColor,
  ROUNDING,
  type Chart,
  type ChartedRun,
  type Series,
} from "./series.ts";
import type { Setup } from "../../../physics/index.ts";

const QUANTITIES = {
  position: { title: "Position", unit: "m", angular: false, rate: false, channels: ["x", "y"] },
  velocity: { title: "Velocity", unit: "m/s", angular: false, rate: true, channels: ["vx", "vy"] },
  angle: { title: "Angle", unit: "degrees", angular: true, rate: false, channels: ["angle"] },
  spin: { title: "Spin", unit: "°/s", angular: true, rate: true, channels: ["spin"] },
} as const;

type Quantity = keyof typeof QUANTITIES;

const SYMBOLS = { x: "x", y: "y", vx: "vx", vy: "vy", angle: "θ", spin: "ω" };

const isVertical = (channel: keyof Motion) => channel === "y" || channel === "vy";

/** No line if the run did not record the body, or if a track holds this coordinate fixed. */
function lineOf(run: ChartedRun, body: BodyRef, channel: keyof Motion, name: string): Series[] {
  const { scene, recording, pin } = run;
  const record = recording.bodies.find((other) => sameBody(other.body, body));
  if (!record || (scene.track && isVertical(channel))) return [];
  const line = bodyLine(run, record, channel);
  if (!pin) return [{ ...line, label: name }];
  return [{ ...line, label: `${pin.name}: ${name}`, color: pinColor(pin) }];
}

/** The size of rounding errors in a quantity, in SI units. */
function noiseOf(runs: readonly ChartedRun[], quantity: Quantity): number {
  const { angular, rate } = QUANTITIES[quantity];
  const sizes = runs.map(({ recording }) => {
    const length = rate ? Math.sqrt((2 * energyScale(recording)) / recording.mass) : recording.size;
    return (angular ? length / recording.size : length) || 0;
  });
  return ROUNDING * Math.max(0, ...sizes);
}

/** One body's coordinates or their rates, in every run that has recorded it. */
export function motionChart(runs: readonly ChartedRun[], body: BodyRef, quantity: Quantity): Chart {
  const { title, unit, angular, channels } = QUANTITIES[quantity];
  const factor = angular ? toDegrees(1) : 1;
  const series = runs.flatMap((run) =>
    channels.flatMap((channel) =>
      lineOf(run, body, channel, SYMBOLS[channel]).map((line) => {
        const color = isVertical(channel) && !run.pin ? INK : line.color;
        return { ...line, factor, color };
      }),
    ),
  );
  return { title, unit, series, noise: factor * noiseOf(runs, quantity) };
}

/** One component of every body's velocity. Where there are too many, only `chief` gets a line. */
export function velocityChart(runs: readonly ChartedRun[], chief: BodyRef, axis: "x" | "y"): Chart {
  const series = runs.flatMap((run) => {
    const recorded = run.recording.bodies.map(({ body }) => body);
    const few = recorded.length <= MOST_BODY_LINES && (!run.pin || run.pin.showBodies);
    return (few ? recorded : [chief]).flatMap((body) =>
      lineOf(run, body, `v${axis}`, bodyLabel(body)),
    );
  });
  return { title: `Velocity along ${axis}`, unit: "m/s", series, noise: noiseOf(runs, "velocity") };
}

const FIRST = [...INNER_KINDS.toReversed().map((kind) => ({ kind, index: 0 })), BOX];

/** Whose equations and motion are on show: the body last chosen, or else the first. */
export function studiedBody(lab: { setup: Setup; studied: BodyRef | null }): BodyRef | null {
  return [lab.studied, ...FIRST].find((body) => body && exists(lab.setup, body)) ?? null;
}
