import {
  motionOf,
  sameBody,
  type Motion,
  bodyColor,
  type BodyRef,
} from "../../scene/kinds/index.ts";
import { toDegrees } from "../../text/rounding.ts";
import { measuredOf } from "../measurements/measured-trace.ts";
import {
  energyScale,
  INK,
  pinColor,
  ROUNDING,
  type Chart,
  type ChartedRun,
  type Series,
} from "./series.ts";

const DEGREES = toDegrees(1);

export type MotionPart = "position" | "angle";

const PLOTS = {
  position: [
    { title: "Position", unit: "m", factor: 1, rate: false, channels: ["x", "y"] },
    { title: "Velocity", unit: "m/s", factor: 1, rate: true, channels: ["vx", "vy"] },
  ],
  angle: [
    { title: "Angle", unit: "degrees", factor: DEGREES, rate: false, channels: ["angle"] },
    { title: "Spin", unit: "°/s", factor: DEGREES, rate: true, channels: ["spin"] },
  ],
} as const;

const LABELS = { x: "x", y: "y", vx: "vx", vy: "vy", angle: "θ", spin: "ω" };

function lineOf(run: ChartedRun, body: BodyRef, channel: keyof Motion, factor: number): Series[] {
  const { scene, recording, pin } = run;
  const record = recording.bodies.find((other) => sameBody(other.body, body));
  const upward = channel === "y" || channel === "vy";
  if (!record || (upward && scene.track)) return [];
  const live = upward ? INK : bodyColor(scene, body);
  return [
    {
      label: pin ? `${pin.name}: ${LABELS[channel]}` : LABELS[channel],
      color: pin ? pinColor(pin) : live,
      main: false,
      pin,
      trace: record.traces[channel],
      impacts: recording.totals.impactCount,
      zero: 0,
      factor,
      measured: measuredOf(run, channel, body),
      thinned: recording.thinned,
      measure: pin || recording.noisy ? undefined : ({ world }) => motionOf(world, body)[channel],
    },
  ];
}

/** What rounding in a length, an angle or the rate of either is judged against. */
function typical({ recording }: ChartedRun, angular: boolean, rate: boolean): number {
  const length = rate ? Math.sqrt((2 * energyScale(recording)) / recording.mass) : recording.size;
  return (angular ? length / recording.size : length) || 0;
}

/** A body's coordinates and their rates, in every run that has recorded it. A ball has no angle. */
export function motionCharts(
  runs: readonly ChartedRun[],
  body: BodyRef,
  part: MotionPart,
): Chart[] {
  return PLOTS[body.kind === "ball" ? "position" : part].map(
    ({ channels, factor, rate, ...name }) => ({
      ...name,
      series: runs.flatMap((run) =>
        channels.flatMap((channel) => lineOf(run, body, channel, factor)),
      ),
      noise:
        ROUNDING * factor * Math.max(0, ...runs.map((run) => typical(run, factor !== 1, rate))),
    }),
  );
}
