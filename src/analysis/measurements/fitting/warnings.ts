import { formatNumber, roundToDecimals } from "../../../text/numbers.ts";
import type { Span } from "./curve.ts";
import type { Findings } from "./find-impacts.ts";
import type { Glimpse } from "./glimpses.ts";
import type { Glitches } from "./glitches.ts";
import type { MeasuredImpact } from "./measure-impact.ts";
import { size } from "./vectors.ts";
import type { Verdict } from "./verdict.ts";

/** A fit to fewer points than this is given with a warning. */
const FEW_POINTS = 6;
/** × the bodies' momenta before. Friction on a school track takes up to about this much. */
const MOMENTUM_SLACK = 0.15;
/** Rounding, not a gain of energy. */
const ELASTIC = 1.0005;
/** Two flights of four points. */
const FEWEST_ROWS = 8;

const NO_IMPACT: Partial<Record<Verdict, string>> = {
  launch: "nothing was approaching, as in a launch or an explosion",
  broken: "the path jumps, as when a sensor loses its target or impacts come in quick succession",
  unopposed: "the bodies are not pushed in opposite directions",
  stop: "nothing comes back, as when a hand stops a body",
  push: "far more speed comes out than went in",
  bend: "the body is turned so little that it may be following a bend",
  swing: "the turn is as smooth as that of a spring or a pendulum",
  apart: "the bodies are too far apart to touch",
};

/** A clock that started long ago still needs its hundredths. */
export const at = (t: number): string =>
  `${Math.abs(t) < 10 ? formatNumber(t) : roundToDecimals(t, 2).toFixed(2)} s`;

function pointCount(points: number): string {
  return `${points} ${points === 1 ? "point" : "points"}`;
}

export function describeGlimpses(glimpses: Glimpse[]): string[] {
  const atEnds = glimpses.flatMap(({ t, end }) =>
    end
      ? `There may be an impact near ${at(t)}, but there are too few points ${end.side} it ` +
        `(${pointCount(end.points)}) to give a restitution. Record for longer, or at a higher rate.`
      : [],
  );
  const crowded = glimpses.filter(({ end }) => !end).map(({ t }) => at(t));
  if (crowded.length === 0) return atEnds;
  const times = crowded.slice(0, 3).join(", ") + (crowded.length > 3 ? " and later" : "");
  return [
    `There may be impacts near ${times} that follow each other too closely to be measured: ` +
      `each needs 4 points on both sides. Record at a higher rate.`,
    ...atEnds,
  ];
}

export function describeGlitches(glitches: Glitches): string[] {
  const { spikes, slips, repeats, skips, retimed } = glitches;
  const where = (times: number[]) => `${times.length > 1 ? "the first " : ""}at ${at(times[0])}`;
  const leftOut = (times: number[], fault: string) =>
    times.length === 0 ? [] : `Left out ${pointCount(times.length)} ${fault}, ${where(times)}.`;
  const places = (times: number[]) =>
    `${times.length} ${times.length === 1 ? "place" : "places"}, ${where(times)}`;
  return [
    leftOut(spikes, "far off the path"),
    slips.length > 0 ? `A small jump in the readings was taken out in ${places(slips)}.` : [],
    leftOut(repeats, "where a frame or reading seems to be repeated"),
    skips.length > 0 ? `A frame seems to be missing in ${places(skips)}.` : [],
    retimed ? "The other frames were moved to the times at which they must have been taken." : [],
  ].flat();
}

const middleOf = ({ windows }: MeasuredImpact) => (windows.before[1] + windows.after[0]) / 2;

/** Says where an impact may be hidden by a break in the path, outside the `measured` spans. */
export function describeBreaks({ events }: Findings, measured: Span[]): string[] {
  const time = events
    .filter(({ verdict }) => verdict === "broken")
    .map(middleOf)
    .find((t) => !measured.some(([from, to]) => t >= from && t <= to));
  return time === undefined ? [] : [`Nothing is measured near ${at(time)}: ${NO_IMPACT.broken}.`];
}

/** Why a run has no impact: what its sharpest change of velocity was taken for. */
export function describeAbsence({ survey, events }: Findings): string {
  const rows = survey.t.length;
  if (rows < FEWEST_ROWS) {
    return `There are too few points to find an impact: ${rows} with every position known, where ${FEWEST_ROWS} are needed.`;
  }
  const strength = ({ kicks }: MeasuredImpact) => Math.hypot(...kicks.map(({ value }) => value));
  const [sharpest] = events
    .filter(({ verdict }) => verdict in NO_IMPACT)
    .sort((a, b) => strength(b) - strength(a));
  if (!sharpest) {
    return "No sudden change of velocity, with 4 points on each side of it, stands out from the scatter.";
  }
  return `The velocity changes most near ${at(middleOf(sharpest))}, but ${NO_IMPACT[sharpest.verdict]}.`;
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
  const share = roundToDecimals((100 * change.value) / carried, 0);
  return [`Momentum is not conserved at ${at(t.value)}: it changes by ${share}%. ${fix}`];
}

function oddRestitution({ t, restitution: { value, uncertainty } }: MeasuredImpact): string[] {
  const subject = `The restitution at ${at(t.value)}`;
  if (value <= ELASTIC) return [];
  const cause =
    value - 2 * uncertainty > 1
      ? ". Unless a spring was released, check the fit windows and the scale."
      : ", though by less than twice its uncertainty.";
  return [`${subject} exceeds 1${cause}`];
}

export function warningsAbout(impact: MeasuredImpact, masses: number[] | null): string[] {
  return [...fewPoints(impact), ...momentumLost(impact, masses), ...oddRestitution(impact)];
}
