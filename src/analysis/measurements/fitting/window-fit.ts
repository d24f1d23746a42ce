import {
  accelerationOf,
  fitCurve,
  inner,
  pointsIn,
  residualsOf,
  velocityAt,
  type Curve,
  type Points,
  type Span,
} from "../data/curve.ts";
import { coordinatesOf, type Coordinate, type MeasuredRun } from "../data/measured-run.ts";
import { roundingNoise } from "../data/samples.ts";

/** The spans whose points are fitted, one on each side of an impact. */
export interface Windows {
  before: Span;
  after: Span;
  /** The user has seen what is doubtful about this fit, and wants its figures. */
  accepted?: boolean;
}

/**
 * What is fitted. "curves" allow for any friction, gravity or drag that the points leave room for.
 * "clear bends" are lines unless the points plainly bend, which finds a faint impact best.
 */
export type Shape = "lines" | "clear bends" | "curves";

export interface FittedCurve extends Curve {
  /** The standard error of each coefficient. */
  errors: number[];
}

/** One coordinate of one body. Each list has an entry for before and one for after. */
export interface CoordinateFit {
  body: number;
  axis: 0 | 1;
  sides: Points[];
  curves: FittedCurve[];
  noises: number[];
  /** Whether the points plainly bend on either side. */
  bent: boolean;
}

/** Two points give a line but no idea of its error. */
export const FEWEST_FITTED = 3;
/** In standard errors: a term that is plainly there, and one that is more than a hint. */
const CLEAR = 3.5;
const HINTED = 2;
/** The share of a body's speed that friction is expected to take over both windows. */
const USUAL_SLOWING = 0.4;
/** The share of a falling body's weight that drag is expected to be. */
const USUAL_DRAG = 0.05;
/** One side's scatter is its own if it is this many times the other's, as when a body is at rest. */
const UNLIKE_SCATTER = 3;
/** With fewer degrees of freedom than this, a scatter is checked against the other coordinates'. */
const ENOUGH_FREEDOM = 8;
/** With fewer points, the scatter is taken about a parabola, and so holds any higher term. */
const FEWEST_FOR_CUBIC = 10;
/** × a position: the noise of data that a computer made. */
const ROUNDING = 1e-12;

/** What a curve leaves of its points. */
interface Scatter {
  residuals: number[];
  freedom: number;
}

/** About a cubic where there are points to spare, and otherwise about a parabola or a line. */
function scatterAbout(curve: Curve, points: Points): Scatter {
  const degree = curve.points >= FEWEST_FOR_CUBIC ? 3 : Math.min(2, curve.points - 2);
  return { residuals: residualsOf(curve, points, degree), freedom: curve.points - degree - 1 };
}

const freedomOf = (scatters: Scatter[]) => scatters.reduce((sum, each) => sum + each.freedom, 0);

/** Widens a scatter so that twice the uncertainty spans 95%, as Student's t has it. */
export const student = (freedom: number) =>
  1 + 1.25 / freedom + 1.6 / freedom ** 2 + 3 / freedom ** 3;

/** Widened for residuals that run in streaks, and so say less than their count. */
function deviationOf(scatters: Scatter[]): number {
  let [squares, products] = [0, 0];
  for (const { residuals } of scatters) {
    squares += inner(residuals, residuals);
    products += inner(residuals.slice(1), residuals);
  }
  if (squares === 0) return 0;
  const freedom = freedomOf(scatters);
  const correlation = Math.min(0.9, products / squares);
  const streaky = correlation > 2 / Math.sqrt(freedom);
  const streaks = streaky ? (1 + correlation) / (1 - correlation) : 1;
  return Math.sqrt((streaks * squares) / freedom);
}

/** The two sides pool their scatter, unless it plainly differs. */
function noisesOf(own: Scatter[], all: Scatter[]): number[] {
  const noiseOf = (scatters: Scatter[]) => student(freedomOf(scatters)) * deviationOf(scatters);
  if (freedomOf(own) < ENOUGH_FREEDOM) {
    return own.map(() => student(freedomOf(all)) * Math.max(deviationOf(own), deviationOf(all)));
  }
  const apart = own.map((side) => noiseOf([side]));
  const telling = own.every(({ freedom }) => freedom >= ENOUGH_FREEDOM / 2);
  const unlike = Math.max(...apart) > UNLIKE_SCATTER * Math.min(...apart);
  return telling && unlike ? apart : own.map(() => noiseOf(own));
}

/** Cubics with every term as the points give it. Null if a window holds too few. */
export function fitFreely(
  t: Float64Array,
  coordinates: Coordinate[],
  { before, after }: Windows,
): CoordinateFit[] | null {
  const points = coordinates.map(({ values }) =>
    [before, after].map((span) => pointsIn(t, values, span)),
  );
  if (points.flat().some((side) => side.t.length < FEWEST_FITTED)) return null;
  const cubics = points.map((sides) => sides.map((side) => fitCurve(side, 3)));
  const scatters = cubics.map((two, c) => two.map((one, k) => scatterAbout(one, points[c][k])));
  return coordinates.map(({ body, axis, values }, c) => {
    const sides = points[c];
    const least = Math.max(roundingNoise(values), ROUNDING * Math.abs(sides[0].values[0]));
    const noises = noisesOf(scatters[c], scatters.flat()).map((noise) => Math.max(noise, least));
    const curves = cubics[c].map((curve, side) => ({
      ...curve,
      errors: curve.sensitivities.map((each) => (each < Infinity ? each * noises[side] : each)),
    }));
    const bent = curves.some(
      ({ coefficients, errors }) => Math.abs(coefficients[2]) > CLEAR * errors[2],
    );
    return { body, axis, sides, curves, noises, bent };
  });
}

function cutTo(curve: FittedCurve, degree: number): FittedCurve {
  const cut = (terms: number[]) => terms.map((term, k) => (k > degree ? 0 : term));
  return { ...curve, coefficients: cut(curve.coefficients), errors: cut(curve.errors) };
}

/** How far a term stands out beyond so many of its standard errors. */
function evidenceFor({ coefficients, errors }: FittedCurve, degree: number, beyond: number) {
  return Math.sqrt(Math.max(0, coefficients[degree] ** 2 - (beyond * errors[degree]) ** 2));
}

/**
 * Weighs a term against the size that it is expected to have, by Bayes' rule for normal errors. A
 * term that the points fix well is kept. One that they cannot fix is left out, and its expected size
 * becomes its error, so friction that hides in the noise is still in the uncertainty. So is what the
 * points hint at beyond that size, which may as well be a flaw of the sensor as a force.
 */
function weighed(curve: FittedCurve, degree: number, expected: number): FittedCurve {
  const { coefficients, errors } = curve;
  if (errors[degree] === 0) return curve;
  const error = 1 / Math.hypot(1 / expected, 1 / errors[degree]);
  const weight = (error / errors[degree]) ** 2;
  const inScatter = degree > 2 && curve.points < FEWEST_FOR_CUBIC;
  const leftOut = inScatter ? 0 : (1 - weight) * evidenceFor(curve, degree, HINTED);
  return {
    ...curve,
    coefficients: coefficients.with(degree, weight * coefficients[degree]),
    errors: errors.with(degree, Math.hypot(error, leftOut)),
  };
}

/** `fits` are those of one body. */
function withUsualForces(fits: CoordinateFit[], { before, after }: Windows): CoordinateFit[] {
  const speedAt = (time: number, side: number) =>
    Math.hypot(...fits.map(({ curves, bent }) => velocityAt(curves[side], time, bent ? 2 : 1)));
  const speed = Math.max(speedAt(before[1], 0), speedAt(after[0], 1));
  const friction = (USUAL_SLOWING * speed) / (after[1] - before[0]);
  const parabolas = fits.map(({ curves }) => {
    // A force that shows on one side of the impact may well act on the other.
    const bend = Math.hypot(friction / 2, ...curves.map((curve) => evidenceFor(curve, 2, CLEAR)));
    return curves.map((curve) => weighed(curve, 2, bend));
  });
  const accelerations = parabolas.map((curves) => curves.map(accelerationOf));
  // What is the same on both sides is gravity or a slope, which is steady.
  const unsteady = Math.hypot(...accelerations.map(([first, second]) => second - first));
  const jerks = [before, after].map(([from, to], side) => {
    const whole = Math.hypot(...accelerations.map((both) => both[side]));
    // Drag d, which goes as v², changes at 2da / v under an acceleration a. A turn is much the same.
    const drag = Math.min(whole, unsteady + USUAL_DRAG * whole);
    return whole * Math.min((2 * drag) / speed || 0, 1 / (to - from));
  });
  return fits.map((fit, c) => ({
    ...fit,
    curves: parabolas[c].map((curve, side) => weighed(curve, 3, jerks[side] / 6)),
  }));
}

/** In the order of `coordinatesOf`. Null if a window holds too few points. */
export function fitWindows(run: MeasuredRun, windows: Windows, shape: Shape) {
  const fits = fitFreely(run.t, coordinatesOf(run), windows);
  if (!fits) return null;
  if (shape === "curves") {
    const ofBody = (body: number) => fits.filter((fit) => fit.body === body);
    return run.tracks.flatMap((_, body) => withUsualForces(ofBody(body), windows));
  }
  return fits.map((fit): CoordinateFit => {
    const bent = shape === "clear bends" && fit.bent;
    return { ...fit, bent, curves: fit.curves.map((curve) => cutTo(curve, bent ? 2 : 1)) };
  });
}

export interface Estimate {
  value: number;
  /** One standard deviation. */
  uncertainty: number;
}

/**
 * Gives any function of the fits an uncertainty, by moving each coefficient by its own error. It
 * also reaches each of the `alternatives`, which are other readings of the same points.
 */
export function estimator<State>(
  fits: CoordinateFit[],
  stateOf: (fits: CoordinateFit[]) => State,
  alternatives: State[],
) {
  const best = stateOf(fits);
  const nudged = fits.flatMap((fit, index) =>
    fit.curves.flatMap((curve, side) =>
      curve.errors.flatMap((error, degree) => {
        if (error === 0) return [];
        const coefficients = curve.coefficients.with(degree, curve.coefficients[degree] + error);
        const curves = fit.curves.with(side, { ...curve, coefficients });
        return [stateOf(fits.with(index, { ...fit, curves }))];
      }),
    ),
  );
  const others = [...alternatives, ...nudged];
  return (read: (state: State) => number): Estimate => {
    const value = read(best);
    return { value, uncertainty: Math.hypot(...others.map((state) => read(state) - value)) };
  };
}
