import { dot, type Vector } from "../../../../physics/index.ts";
import {
  accelerationOf,
  countBelow,
  inner,
  positionAt,
  velocityAt,
  type Curve,
} from "../data/curve.ts";
import { coordinatesOf, type MeasuredRun } from "../data/measured-run.ts";
import { angleBetween, minus, size, unit } from "../data/vectors.ts";
import type { CoordinateFit, Windows } from "./window-fit.ts";

export interface BodyAtImpact {
  position: Vector;
  before: Vector;
  after: Vector;
  /** Of the flight before, where it is clear. */
  acceleration: Vector;
}

/** The fitted motions, carried on to the instant at which they meet. */
export interface ImpactMotion {
  t: number;
  /** How far apart each coordinate's curves still are then, in metres. */
  jumps: number[];
  bodies: BodyAtImpact[];
  /** The first body's velocity against the second's, or against the ground. */
  approach: Vector;
  departure: Vector;
}

function meetingTime(fits: CoordinateFit[], { before, after }: Windows): number {
  const reach = Math.min(before[1] - before[0], after[1] - after[0]) / 2;
  let t = (before[1] + after[0]) / 2;
  // Gauss–Newton on the distance between the curves; one step is exact for lines.
  for (let step = 0; step < 8; step++) {
    let [slope, steepness] = [0, 0];
    for (const { curves } of fits) {
      const rate = velocityAt(curves[1], t) - velocityAt(curves[0], t);
      slope += rate * (positionAt(curves[1], t) - positionAt(curves[0], t));
      steepness += rate * rate;
    }
    const last = t;
    if (steepness > 0) t -= slope / steepness;
    t = Math.max(before[1] - reach, Math.min(after[0] + reach, t));
    if (Math.abs(t - last) < 1e-9 * reach) break;
  }
  return t;
}

/** `lags` are how long before and after that instant the velocities are taken, in seconds. */
export function motionAtImpact(
  fits: CoordinateFit[],
  windows: Windows,
  lags = [0, 0],
): ImpactMotion {
  const t = meetingTime(fits, windows);
  const bodies = [...new Set(fits.map(({ body }) => body))].map((body): BodyAtImpact => {
    const vector = (read: (fit: CoordinateFit) => number): Vector => {
      const result: [number, number] = [0, 0];
      for (const fit of fits) if (fit.body === body) result[fit.axis] = read(fit);
      return result;
    };
    return {
      position: vector(({ curves }) => positionAt(curves[0], t)),
      before: vector(({ curves }) => velocityAt(curves[0], t - lags[0])),
      after: vector(({ curves }) => velocityAt(curves[1], t + lags[1])),
      acceleration: vector(({ curves, bent }) => (bent ? accelerationOf(curves[0]) : 0)),
    };
  });
  const relative = (side: "before" | "after") =>
    minus(bodies[0][side], bodies[1]?.[side] ?? [0, 0]);
  const jumps = fits.map(({ curves }) => positionAt(curves[1], t) - positionAt(curves[0], t));
  return { t, jumps, bodies, approach: relative("before"), departure: relative("after") };
}

/** In degrees. Below this a hit counts as head-on, and the marks need not be the centres. */
const HEAD_ON = 6;
/** In degrees. A line between the marks that is further from the impulse is no line of centres. */
const MOST_ASKEW = 25;
/** In degrees. No friction turns the impulse further than this from a wall's normal. */
const STEEPEST_GRIP = 60;

/** Where the normal comes from. A vector is the normal of a wall whose direction is known. */
export type NormalRule = "line of centres" | "change of velocity" | Vector;

const changeOf = ({ approach, departure }: ImpactMotion) => minus(departure, approach);

export function isOblique(motion: ImpactMotion): boolean {
  return 180 - angleBetween(motion.approach, changeOf(motion)) > HEAD_ON;
}

/** The unit normal, towards the first body. */
export function normalOf(motion: ImpactMotion, rule: NormalRule): Vector {
  if (rule === "change of velocity") return unit(changeOf(motion));
  if (rule !== "line of centres") return rule;
  return unit(minus(motion.bodies[0].position, motion.bodies[1].position));
}

export function restitutionOf(motion: ImpactMotion, rule: NormalRule): number {
  const normal = normalOf(motion, rule);
  return -dot(motion.departure, normal) / dot(motion.approach, normal) + 0;
}

/**
 * The normal of a wall that runs at this angle to the x axis, in degrees. If the body cannot have
 * hit that, it is the normal of a wall at right angles, as on a table with four sides.
 */
function wallNormal(motion: ImpactMotion, wall: number): Vector | null {
  const change = changeOf(motion);
  const normals = [90, -90, 0, 180].map((turn): Vector => {
    const angle = ((wall + turn) * Math.PI) / 180;
    // Rounding makes the normal of a wall along an axis exact.
    return [Number(Math.cos(angle).toFixed(12)) + 0, Number(Math.sin(angle).toFixed(12)) + 0];
  });
  const possible = normals.filter(
    (normal) => dot(motion.approach, normal) < 0 && angleBetween(normal, change) < STEEPEST_GRIP,
  );
  return possible.find((normal) => dot(motion.departure, normal) > 0) ?? possible[0] ?? null;
}

/** The direction of the wall that would give this bounce with no friction, from −90° to 90°. */
export function smoothWall(motion: ImpactMotion): number {
  const [x, y] = changeOf(motion);
  return (Math.atan(-x / y) * 180) / Math.PI;
}

/** The normal of a wall along whichever axis is nearer to the smooth wall. */
export function axisNormal(motion: ImpactMotion): Vector {
  const [x, y] = changeOf(motion);
  return Math.abs(x) > Math.abs(y) ? [Math.sign(x), 0] : [0, Math.sign(y)];
}

/** Friction turns the impulse, so the line of centres or the wall is taken where it is known. */
export function normalRule(motion: ImpactMotion, wall: number | null): NormalRule {
  if (motion.bodies.length < 2) {
    return (wall === null ? null : wallNormal(motion, wall)) ?? "change of velocity";
  }
  const askew = angleBetween(normalOf(motion, "line of centres"), changeOf(motion));
  return isOblique(motion) && askew <= MOST_ASKEW ? "line of centres" : "change of velocity";
}

/** The share of its change of velocity after which a contact is nearly over. */
const NEARLY_OVER = 0.95;

/** The last row before the bodies push each other, and the first after. It lies between the windows. */
export function contactRows(
  run: MeasuredRun,
  fits: CoordinateFit[],
  windows: Windows,
  middle: number,
): [begun: number, ended: number] | null {
  const { t } = run;
  const columns = coordinatesOf(run).map(({ values }) => values);
  const kick = fits.map(
    ({ curves }) => velocityAt(curves[1], middle) - velocityAt(curves[0], middle),
  );
  const isPushed = (row: number, side: number) => {
    const [step, when] = [t[row + 1] - t[row], (t[row] + t[row + 1]) / 2];
    const excess = columns.map(
      (values, c) =>
        (values[row + 1] - values[row]) / step - velocityAt(fits[c].curves[side], when),
    );
    // A step that was not seen may be part of the contact.
    return !((side === 0 ? 1 : -1) * inner(excess, kick) <= (1 - NEARLY_OVER) * inner(kick, kick));
  };
  const [last, next, first] = [windows.before[1], middle, windows.after[0]].map((time) =>
    countBelow(t, time),
  );
  if (next <= last || next > first) return null;
  let [begun, ended] = [next - 1, next];
  while (begun > last && isPushed(begun - 1, 0)) begun--;
  while (ended < first && isPushed(ended, 1)) ended++;
  return [begun, ended];
}

// What may have happened between the windows and left no trace in them. Each function gives the
// encounter as it would then be, for the uncertainties to allow for.

/**
 * One of two bodies that lies still after the impact may have slid to rest before the window began.
 * Under friction a, a slide of length d takes a speed of √(2ad), and d is at most what the curves
 * miss each other by, with the noise.
 */
export function briefSlides(
  fits: CoordinateFit[],
  motion: ImpactMotion,
  { before, after }: Windows,
) {
  const { bodies, jumps, approach, departure } = motion;
  if (bodies.length < 2) return [];
  const slowing = (body: number, side: number) =>
    Math.hypot(
      ...fits.map((f) => (f.body === body && f.bent ? accelerationOf(f.curves[side]) : 0)),
    );
  const friction = Math.max(...[0, 1].flatMap((body) => [slowing(body, 0), slowing(body, 1)]));
  const slide = Math.hypot(...jumps, ...fits.map(({ noises }) => noises[1] / 2));
  const speed = Math.sqrt(2 * friction * slide);
  const [x, y] = unit(minus(departure, approach));
  const extra: Vector = [speed * x, speed * y];
  return bodies.flatMap((state, body): ImpactMotion | [] => {
    const slow = size(state.after) < speed + friction * (after[0] - before[1]);
    if (!slow || slowing(body, 1) > friction / 2) return [];
    const slid = bodies.with(body, { ...state, after: minus(state.after, extra) });
    return { ...motion, bodies: slid, departure: minus(slid[0].after, slid[1].after) };
  });
}

/** A video that drops frames elsewhere may have dropped one, `interval` long, at the impact. */
export function afterLostFrame(fits: CoordinateFit[], windows: Windows, interval: number) {
  const delayed = <Fitted extends Curve>(curve: Fitted): Fitted => ({
    ...curve,
    shifts: curve.shifts.map((shift) => shift + interval / 2),
  });
  const later = fits.map((fit) => ({ ...fit, curves: [fit.curves[0], delayed(fit.curves[1])] }));
  return motionAtImpact(later, windows);
}
