import type { BodyChannel } from "../../run/channels.ts";
import { extent } from "../../run/trace.ts";
import {
  type BodyRef,
  BOX,
  exists,
  INNER_KINDS,
  sameBody,
  turns,
  bodyMass,
  refOf,
} from "../../scene/kinds/index.ts";
import { jointsOn } from "../../scene/kinds/joint.ts";
import { angleUnits } from "../../text/rounding.ts";
import {
  AXIS_COLORS,
  bodyLine,
  energyScale,
  INK,
  lineLabel,
  MOST_BODY_LINES,
  pinColor,
  ROUNDING,
  type Chart,
  type ChartedRun,
  type Series,
} from "./series.ts";
import { isSolid, type Setup } from "../../../physics/index.ts";

const QUANTITIES = {
  position: { title: "Position", unit: "m", angular: false, rate: false, channels: ["x", "y"] },
  velocity: { title: "Velocity", unit: "m/s", angular: false, rate: true, channels: ["vx", "vy"] },
  angle: { title: "Angle", unit: "rad", angular: true, rate: false, channels: ["angle"] },
  spin: { title: "Spin", unit: "rad/s", angular: true, rate: true, channels: ["spin"] },
  ownSpin: {
    title: "Spin, own axes",
    unit: "rad/s",
    angular: true,
    rate: true,
    channels: ["spin"],
  },
} as const;

/** The parts of each in space, where no one angle gives an orientation. */
const SOLID_PARTS = {
  position: { x: "x", y: "y", z: "z" },
  velocity: { vx: "vx", vy: "vy", vz: "vz" },
  angle: {},
  spin: { ωx: "spinX", ωy: "spinY", ωz: "spin" },
  ownSpin: { "ωx′": "ownSpinX", "ωy′": "ownSpinY", "ωz′": "ownSpinZ" },
} as const;

type Channel = BodyChannel;
type Quantity = keyof typeof QUANTITIES;

const SYMBOLS = { x: "x", y: "y", vx: "vx", vy: "vy", angle: "θ", spin: "ω" };

const isVertical = (channel: Channel) => channel === "y" || channel === "vy";

/** No line if the run did not record the body, or if a track holds this coordinate fixed. */
function lineOf(run: ChartedRun, body: BodyRef, channel: Channel, name: string): Series[] {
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
    isSolid(run.scene)
      ? Object.entries<Channel>(SOLID_PARTS[quantity]).flatMap(([symbol, channel], axis) =>
          lineOf(run, body, channel, symbol).map((line) => ({
            ...line,
            factor,
            color: run.pin ? line.color : AXIS_COLORS[axis],
          })),
        )
      : channels.flatMap((channel) =>
          lineOf(run, body, channel, SYMBOLS[channel]).map((line) => {
            const color = isVertical(channel) && !run.pin ? INK : line.color;
            return { ...line, factor, color };
          }),
        ),
  );
  return { title, unit, series, noise: factor * noiseOf(runs, quantity) };
}

const OF_EVERY_BODY = {
  x: { title: "Position, x", channel: "x", quantity: "position" },
  y: { title: "Position, y", channel: "y", quantity: "position" },
  z: { title: "Position, z", channel: "z", quantity: "position" },
  vx: { title: "Velocity, x", channel: "vx", quantity: "velocity" },
  vy: { title: "Velocity, y", channel: "vy", quantity: "velocity" },
  vz: { title: "Velocity, z", channel: "vz", quantity: "velocity" },
  speed: { title: "Speed", channel: "speed", quantity: "velocity" },
  height: { title: "Height", channel: "y", quantity: "position" },
} as const;

export type Component = keyof typeof OF_EVERY_BODY;

/** Clay that is thrown at jointed apparatus. It rises with what it hits, but may have flown lower. */
function isThrownClay({ scene }: ChartedRun, body: BodyRef): boolean {
  const clay = body.kind === "ball" && scene.balls[body.index]?.sticky;
  return Boolean(clay && scene.joints?.length) && jointsOn(scene, body).length === 0;
}

/** One quantity for every body. Where there are too many, only `chief` gets a line. */
export function componentChart(runs: readonly ChartedRun[], chief: BodyRef, of: Component): Chart {
  const { title, channel, quantity } = OF_EVERY_BODY[of];
  const lines = runs.flatMap((run) => {
    const recorded = run.recording.bodies
      .map(({ body }) => body)
      .filter((body) => of !== "height" || !isThrownClay(run, body));
    const few = recorded.length <= MOST_BODY_LINES && (!run.pin || run.pin.showBodies);
    return (few ? recorded : [chief]).flatMap((body) =>
      lineOf(run, body, channel, lineLabel(run, body)),
    );
  });
  const chart = {
    title,
    unit: QUANTITIES[quantity].unit,
    series: lines,
    noise: noiseOf(runs, quantity),
  };
  if (of !== "height") return chart;
  // The lowest of many noisy readings is too low, but the first is exact.
  const noisy = runs.some(({ recording }) => recording.noisy);
  const series = lines.map((line) => ({
    ...line,
    zero: noisy ? line.trace[1] : extent(line.trace)[0],
  }));
  return { ...chart, series, unit: `m above its ${noisy ? "start" : "lowest"}` };
}

type Studying = { setup: Setup; studied: BodyRef | null };

/** The body last chosen, and then those worth studying: a joined one, and the first of each kind. */
function candidates({ setup, studied }: Studying): BodyRef[] {
  const joined = setup.joints.slice(0, 1).map(({ a }) => refOf(setup, a));
  const firsts = INNER_KINDS.toReversed().map((kind) => {
    let index = 0;
    while (exists(setup, { kind, index }) && bodyMass(setup, { kind, index }) === Infinity) index++;
    return { kind, index };
  });
  const movable = joined.filter((body) => bodyMass(setup, body) < Infinity);
  return [...(studied ? [studied] : []), ...movable, ...firsts, BOX].filter((body) =>
    exists(setup, body),
  );
}

/** Whose equations and motion are on show. */
export function studiedBody(lab: Studying): BodyRef | null {
  return candidates(lab).at(0) ?? null;
}

/** The body whose angle and spin are charted. */
export function turningBody(lab: Studying): BodyRef | null {
  return candidates(lab).find((body) => turns(body, lab.setup)) ?? null;
}
