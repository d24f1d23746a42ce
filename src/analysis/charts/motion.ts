import {
  bodyLabel,
  type BodyRef,
  BOX,
  exists,
  INNER_KINDS,
  type Motion,
  sameBody,
  turns,
} from "../../scene/kinds/index.ts";
import { angleUnits } from "../../text/rounding.ts";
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
  angle: { title: "Angle", unit: "rad", angular: true, rate: false, channels: ["angle"] },
  spin: { title: "Spin", unit: "rad/s", angular: true, rate: true, channels: ["spin"] },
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
  return [{ ...line, label: name, color: pin ? pinColor(pin) : line.color }];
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
export function motionChart(
  runs: readonly ChartedRun[],
  body: BodyRef,
  quantity: Quantity,
  radians = false,
): Chart {
  const { title, angular, rate, channels } = QUANTITIES[quantity];
  const turn = angleUnits(radians);
  const factor = angular ? turn.perRadian : 1;
  const unit = angular ? turn[rate ? "spin" : "angle"] : QUANTITIES[quantity].unit;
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

/** One component for every body. Where there are too many, only `chief` gets a line. */
export function componentChart(
  runs: readonly ChartedRun[],
  chief: BodyRef,
  quantity: "position" | "velocity",
  axis: "x" | "y",
): Chart {
  const { title, unit, channels } = QUANTITIES[quantity];
  const channel = channels[axis === "x" ? 0 : 1];
  const series = runs.flatMap((run) => {
    const recorded = run.recording.bodies.map(({ body }) => body);
    const few = recorded.length <= MOST_BODY_LINES && (!run.pin || run.pin.showBodies);
    return (few ? recorded : [chief]).flatMap((body) =>
      lineOf(run, body, channel, bodyLabel(body)),
    );
  });
  return { title: `${title}, ${axis}`, unit, series, noise: noiseOf(runs, quantity) };
}

const FIRST = [...INNER_KINDS.toReversed().map((kind) => ({ kind, index: 0 })), BOX];

/** Whose equations and motion are on show: the body last chosen, or else the first. */
export function studiedBody(lab: { setup: Setup; studied: BodyRef | null }): BodyRef | null {
  return [lab.studied, ...FIRST].find((body) => body && exists(lab.setup, body)) ?? null;
}

/** The body whose angle and spin are charted: the studied one if it turns, or else the first that does. */
export function turningBody(lab: { setup: Setup; studied: BodyRef | null }): BodyRef | null {
  const all = [lab.studied, ...FIRST];
  return all.find((body) => body && turns(body) && exists(lab.setup, body)) ?? null;
}
