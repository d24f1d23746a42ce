import { formatNumber, roundToDecimals } from "../../../text/numbers.ts";
import { countBelow, type Span } from "../data/curve.ts";
import { coordinatesOf, type MeasuredRun } from "../data/measured-run.ts";
import type { Samples } from "../data/samples.ts";
import { size } from "../data/vectors.ts";
import type { Category } from "./classify.ts";
import type { Findings } from "./find-impacts.ts";
import type { Flight } from "./flights.ts";
import type { Glitches } from "./glitches.ts";
import type { MeasuredImpact } from "./measure-impact.ts";

/** Past this many rows, what follows the last flight is a lost target, not a short flight. */
const MOST_LOOSE_ROWS = 8;
/** × the noise: the least step from row to row that shows a body to be moving. */
const CLEAR_STEP = 5;

/** An impact so near an end of the record, or another impact, that it cannot be measured. */
export interface Unmeasurable {
  t: number;
  /** The end of the record that it is near, and how many points lie that way. */
  end?: { side: "before" | "after"; points: number };
}

/**
 * Whether every body's step out of a row differs from its step in, as it would after a hit.
 * `flying` is the velocity of the nearest flight, which the steps must be in keeping with.
 */
function looksHit(
  run: MeasuredRun,
  { t, series, noise }: Samples,
  row: number,
  flying: number[] | undefined,
): boolean {
  const rates = (from: number) =>
    series.map((values) => (values[from + 1] - values[from]) / (t[from + 1] - t[from]));
  const [before, after] = [rates(row - 1), rates(row)];
  const speeds = [before, after].map((velocity) => Math.hypot(...velocity));
  const [slower, faster] = [Math.min(...speeds), Math.max(...speeds)];
  const coordinates = coordinatesOf(run);
  const kicks = run.tracks.map((_, body) =>
    Math.hypot(...coordinates.map((c, k) => (c.body === body ? after[k] - before[k] : 0))),
  );
  const moving = slower * (t[row + 1] - t[row]) > CLEAR_STEP * Math.hypot(...noise);
  // A lone body must turn back, and each of two must change by a quarter of the speed.
  const turned = kicks.every((kick) => kick > faster / kicks.length ** 2);
  return moving && turned && faster < 4 * Math.min(slower, flying ? Math.hypot(...flying) : slower);
}

/** Looks in the rows that belong to no flight, and to none of the `measured` spans. */
export function findUnmeasurable(
  run: MeasuredRun,
  samples: Samples,
  flights: Flight[],
  measured: Span[],
): Unmeasurable[] {
  const { t } = samples;
  const last = t.length - 1;
  const head = flights.length > 0 ? countBelow(t, flights[0].span[0]) : 0;
  const tail = flights.length > 0 ? countBelow(t, flights.at(-1)!.span[1]) : 1;
  const loose = (from: number, to: number) =>
    to - from > MOST_LOOSE_ROWS ? [] : Array.from({ length: to - from }, (_, k) => from + k);
  const early = loose(1, head + 1).findLast((row) =>
    looksHit(run, samples, row, flights[0]?.startVelocity),
  );
  const late = loose(tail, last).find((row) =>
    looksHit(run, samples, row, flights.at(-1)?.endVelocity),
  );
  const found: Unmeasurable[] = [];
  if (early !== undefined) found.push({ t: t[early], end: { side: "before", points: early } });
  flights.slice(1).forEach(({ span, startVelocity }, k) => {
    const [from, to] = [flights[k].span[1], span[0]].map((time) => countBelow(t, time));
    if (to - from < 2) return;
    const flying = [flights[k].endVelocity, startVelocity];
    const rows = Array.from({ length: to - from + 1 }, (_, each) => from + each);
    const hit = rows.find((row) => flying.some((v) => looksHit(run, samples, row, v)));
    if (hit !== undefined) found.push({ t: t[hit] });
  });
  if (late !== undefined) found.push({ t: t[late], end: { side: "after", points: last - late } });
  return found.filter(({ t: time }) => !measured.some(([a, b]) => time >= a && time <= b));
}

/** A fit to fewer points than this is given with a warning. */
const FEW_POINTS = 6;
/** × the bodies' momenta before. Friction on a school track takes up to about this much. */
const MOMENTUM_SLACK = 0.15;
/** Rounding, not a gain of energy. */
const ELASTIC = 1.0005;
/** Two flights of four points. */
const FEWEST_ROWS = 8;

const NO_IMPACT: Partial<Record<Category, string>> = {
  launch: "nothing was approaching, as in a launch or an explosion",
  broken: "the path jumps, as when a sensor loses its target or impacts come in quick succession",
  unopposed: "the bodies are not pushed in opposite directions",
  stop: "nothing comes back, as when a hand stops a body",
  push: "far more speed comes out than went in",
  bend: "the body is turned so little that it may be following a bend",
  oscillation: "the turn is as smooth as that of a spring or a pendulum",
  apart: "the bodies are too far apart to touch",
};

/** A clock that started long ago still needs its hundredths. */
export const at = (t: number): string =>
  `${Math.abs(t) < 10 ? formatNumber(t) : roundToDecimals(t, 2).toFixed(2)} s`;

function pointCount(points: number): string {
  return `${points} ${points === 1 ? "point" : "points"}`;
}

export function describeUnmeasurable(found: Unmeasurable[]): string[] {
  const atEnds = found.flatMap(({ t, end }) =>
    end
      ? `There may be an impact near ${at(t)}, but there are too few points ${end.side} it ` +
        `(${pointCount(end.points)}) to give a restitution. Record for longer, or at a higher rate.`
      : [],
  );
  const crowded = found.filter(({ end }) => !end).map(({ t }) => at(t));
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
    .filter(({ category }) => category === "broken")
    .map(middleOf)
    .find((t) => !measured.some(([from, to]) => t >= from && t <= to));
  return time === undefined ? [] : [`Nothing is measured near ${at(time)}: ${NO_IMPACT.broken}.`];
}

/** Why a run has no impact: what its sharpest change of velocity was taken for. */
export function describeAbsence({ samples, events }: Findings): string {
  const rows = samples.t.length;
  if (rows < FEWEST_ROWS) {
    return `There are too few points to find an impact: ${rows} with every position known, where ${FEWEST_ROWS} are needed.`;
  }
  const strength = ({ kicks }: MeasuredImpact) => Math.hypot(...kicks.map(({ value }) => value));
  const [sharpest] = events
    .filter(({ category }) => category in NO_IMPACT)
    .sort((a, b) => strength(b) - strength(a));
  if (!sharpest) {
    return "No sudden change of velocity, with 4 points on each side of it, stands out from the scatter.";
  }
  return `The velocity changes most near ${at(middleOf(sharpest))}, but ${NO_IMPACT[sharpest.category]}.`;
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
  const { t, momentumChange: change, massRatio, motion } = impact;
  if (!masses || !change || !massRatio) return [];
  const carried = motion.bodies.reduce((sum, { before }, k) => sum + masses[k] * size(before), 0);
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
