import type { Coordinate } from "../measured-run.ts";
import { fitCurve, pointsIn, residualsOf, straightened, type Curve, type Span } from "./curve.ts";
import { roundingNoise } from "./rounding.ts";

/** The spans whose points are fitted, one on each side of an impact. */
export interface Windows {
  before: Span;
  after: Span;
}

/** One coordinate's curves, before and after, and the noise that their errors scale with. */
export interface CoordinateFit {
  body: number;
  axis: 0 | 1;
  curves: Curve[];
  /** Parabolas, not lines. */
  bent: boolean;
  /** One a side. */
  noises: number[];
}

/** In standard errors: a smaller curvature is taken for noise, and lines are fitted. */
const CLEAR_CURVATURE = 3.5;
/** One side's scatter is its own if it is this many times the other's, as when a body is at rest. */
const UNLIKE_SCATTER = 3;
const FEWEST_FOR_SCATTER = 6;
/** × a position: the noise of data that a computer made. */
const ROUNDING = 1e-12;

/**
 * The scatter about the curves. It is widened for few points, so that twice the uncertainty spans
 * 95% as Student's t has it, and for residuals that run in streaks and so say less than their count.
 */
function noiseOf(curves: Curve[], residuals: number[][]): number {
  let [count, squares, products] = [0, 0, 0];
  for (const side of residuals) {
    count += side.length;
    for (let k = 0; k < side.length; k++) {
      squares += side[k] * side[k];
      if (k > 0) products += side[k] * side[k - 1];
    }
  }
  if (squares === 0) return 0;
  const fitted = curves.flatMap(({ sensitivities }) => sensitivities).filter((s) => s > 0).length;
  const freedom = Math.max(1, count - fitted);
  const correlation = Math.min(0.9, products / squares);
  const streaky = correlation > 2 / Math.sqrt(count);
  const streaks = streaky ? (1 + correlation) / (1 - correlation) : 1;
  const student = 1 + 1.25 / freedom + 1.6 / freedom ** 2 + 3 / freedom ** 3;
  return student * Math.sqrt((streaks * squares) / freedom);
}

/** The two sides pool their scatter, unless it plainly differs. */
function noisesOf(curves: Curve[], residuals: number[][]): number[] {
  const own = curves.map((curve, side) => noiseOf([curve], [residuals[side]]));
  const telling = curves.every(({ points }) => points >= FEWEST_FOR_SCATTER);
  if (telling && Math.max(...own) > UNLIKE_SCATTER * Math.min(...own)) return own;
  return own.fill(noiseOf(curves, residuals));
}

/** Lines; or, if `mayBend`, parabolas where gravity or friction clearly bends either side. */
export function fitCoordinate(
  t: Float64Array,
  { body, axis, values }: Coordinate,
  { before, after }: Windows,
  mayBend: boolean,
): CoordinateFit {
  const sides = [before, after].map((span) => pointsIn(t, values, span));
  const least = Math.max(roundingNoise(values), ROUNDING * Math.abs(sides[0].values[0]));
  const withNoise = (curves: Curve[], bent: boolean) => {
    const residuals = curves.map((curve, side) => residualsOf(curve, sides[side]));
    const noises = noisesOf(curves, residuals).map((noise) => Math.max(noise, least));
    return { body, axis, curves, bent, noises };
  };
  const parabolas = withNoise(sides.map(fitCurve), true);
  const isBent = parabolas.curves.some(
    ({ coefficients, sensitivities }, side) =>
      Math.abs(coefficients[2]) > CLEAR_CURVATURE * parabolas.noises[side] * sensitivities[2],
  );
  return mayBend && isBent ? parabolas : withNoise(parabolas.curves.map(straightened), false);
}

export interface Estimate {
  value: number;
  /** One standard deviation. */
  uncertainty: number;
}

/**
 * Gives any function of the fits an uncertainty, by moving each coefficient by its own error. If
 * another method gave `rival`, twice the uncertainty also reaches that.
 */
export function estimator<State>(
  fits: CoordinateFit[],
  stateOf: (fits: CoordinateFit[]) => State,
  rival: State | null,
) {
  const best = stateOf(fits);
  const nudged = fits.flatMap((fit, index) =>
    fit.curves.flatMap((curve, side) =>
      curve.coefficients.map((value, degree) => {
        const moved = value + fit.noises[side] * curve.sensitivities[degree];
        const coefficients = curve.coefficients.with(degree, moved);
        const curves = fit.curves.with(side, { ...curve, coefficients });
        return stateOf(fits.with(index, { ...fit, curves }));
      }),
    ),
  );
  return (read: (state: State) => number): Estimate => {
    const value = read(best);
    const method = rival === null ? 0 : (read(rival) - value) / 2;
    return {
      value,
      uncertainty: Math.hypot(method, ...nudged.map((state) => read(state) - value)),
    };
  };
}
