import type { Vector } from "../../../physics/setup.ts";
import { formatNumber } from "../../scene/numbers.ts";
import { isOblique } from "./encounter.ts";
import type { Glimpse } from "./glimpses.ts";
import type { Glitches } from "./glitches.ts";
import type { MeasuredImpact } from "./measure-impact.ts";
import { angleBetween, size } from "./vectors.ts";

/** A fit to fewer points than this is given with a warning. */
const FEW_POINTS = 6;
/** × the bodies' momenta before. Friction on a school track takes up to about this much. */
const MOMENTUM_SLACK = 0.15;
/** Rounding, not a gain of energy. */
const ELASTIC = 1.0005;
/** In degrees. A surface further off the axes than this is worth a word. */
const MOST_TILT = 3;
const AXES: Vector[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** A clock that started long ago still needs its hundredths. */
export const at = (t: number): string => `${Math.abs(t) < 10 ? formatNumber(t) : t.toFixed(2)} s`;

function pointCount(points: number): string {
  return `${points} ${points === 1 ? "point" : "points"}`;
}

export function describeGlimpse({ t, side, points }: Glimpse): string {
  return (
    `There may be an impact near ${at(t)}, but there are too few points ${side} it ` +
    `(${pointCount(points)}) to give a restitution. Record for longer, or at a higher rate.`
  );
}

export function describeGlitches({ spikes, repeats }: Glitches): string[] {
  const leftOut = (times: number[], fault: string) =>
    times.length === 0
      ? []
      : `Left out ${pointCount(times.length)} ${fault}, ` +
        `${times.length > 1 ? "the first " : ""}at ${at(times[0])}.`;
  return [
    leftOut(spikes, "far off the path"),
    leftOut(repeats, "where a frame or reading seems to be repeated"),
  ].flat();
}

function fewPoints({ t, points }: MeasuredImpact): string[] {
  return (["before", "after"] as const)
    .filter((side) => points[side] < FEW_POINTS)
    .map(
      (side) =>
        `There are too few points ${side} the impact at ${at(t.value)} for a firm result ` +
        `(${pointCount(points[side])}).`,
    );
}

function momentumLost(impact: MeasuredImpact, masses: number[] | null): string[] {
  const { t, momentumChange: change, massRatio, encounter } = impact;
  if (!masses || !change || !massRatio) return [];
  const carried = encounter.bodies.reduce(
    (sum, { before }, k) => sum + masses[k] * size(before),
    0,
  );
  if (change.value <= Math.max(MOMENTUM_SLACK * carried, 2 * change.uncertainty)) return [];
  const fix =
    massRatio.value > 0
      ? `Check the masses and the scale: the motion suggests m1/m2 = ` +
        `${formatNumber(massRatio.value)}, not ${formatNumber(masses[0] / masses[1])}.`
      : `Both bodies are pushed the same way: check which way the sensors face.`;
  const share = ((100 * change.value) / carried).toFixed(0);
  return [`Momentum is not conserved at ${at(t.value)}: it changes by ${share}%. ${fix}`];
}

function oddRestitution({ t, restitution: { value, uncertainty } }: MeasuredImpact): string[] {
  const subject = `The restitution at ${at(t.value)}`;
  if (value < -Math.max(0.03, 3 * uncertainty)) {
    return [`${subject} is below 0: the bodies are still closing in the window after it.`];
  }
  if (value <= ELASTIC) return [];
  const cause =
    value - 2 * uncertainty > 1
      ? ". Unless a spring was released, check the fit windows and the scale."
      : ", though by less than twice its uncertainty.";
  return [`${subject} exceeds 1${cause}`];
}

function surfaceTaken({ t, normal, normalRule, kicks, encounter }: MeasuredImpact): string[] {
  const subject = `At ${at(t.value)} the surface was taken to be`;
  if (normalRule === "level floor")
    return [`${subject} a level floor whose friction slows the body. A slope would look the same.`];
  const tilt = Math.min(...AXES.map((axis) => angleBetween(normal, axis)));
  const glances = kicks.length === 1 && isOblique(encounter);
  return glances && tilt > MOST_TILT
    ? [`${subject} smooth, and so ${tilt.toFixed(0)}° off the axes. Friction would look the same.`]
    : [];
}

export function describeBurst({ t }: MeasuredImpact): string {
  return (
    `More than one blow seems to lie between the windows at ${at(t.value)}, so the restitution ` +
    `is not that of one impact. Move the windows, or record at a higher rate.`
  );
}

export function warningsAbout(impact: MeasuredImpact, masses: number[] | null): string[] {
  return [
    ...fewPoints(impact),
    ...momentumLost(impact, masses),
    ...oddRestitution(impact),
    ...surfaceTaken(impact),
  ];
}
