import { countBefore } from "../../../run/trace.ts";

/** From and to, in seconds. Both ends count. */
export type Span = [from: number, to: number];

/**
 * A least-squares polynomial, as a sum of terms that are orthogonal over its points: p₀ = 1 and
 * pₖ₊₁ = (t − shiftₖ) pₖ − ratioₖ pₖ₋₁ (Forsythe's recurrence). The coefficients then have
 * independent errors, and dropping the last leaves the best fit of the next lower degree.
 */
export interface Curve {
  points: number;
  shifts: number[];
  ratios: number[];
  coefficients: number[];
  /** Each coefficient's standard error for unit noise. It is infinite if there are too few points. */
  sensitivities: number[];
}

export interface Points {
  t: number[];
  values: number[];
}

/** How many times are below `time`. */
export function countBelow(t: ArrayLike<number>, time: number): number {
  return countBefore(t, 1, time);
}

/** Of a span whose ends are times of the list. */
export function rowsIn(t: ArrayLike<number>, [from, to]: Span): number {
  return countBelow(t, to) - countBelow(t, from) + 1;
}

export function pointsIn(t: Float64Array, values: Float64Array, [from, to]: Span): Points {
  const points: Points = { t: [], values: [] };
  for (let row = countBelow(t, from); row < t.length && t[row] <= to; row++) {
    if (Number.isNaN(values[row])) continue;
    points.t.push(t[row]);
    points.values.push(values[row]);
  }
  return points;
}

export function inner(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let k = 0; k < a.length; k++) sum += a[k] * b[k];
  return sum;
}

export function fitCurve({ t, values }: Points, degree = 2): Curve {
  const points = t.length;
  const curve: Curve = { points, shifts: [], ratios: [], coefficients: [], sensitivities: [] };
  const [lower, term] = [t.map(() => 0), t.map(() => 1)];
  let lowerNorm = Infinity;
  for (let k = 0; k <= degree; k++) {
    let [norm, moment, projection] = [0, 0, 0];
    // Counting from the first point keeps the digits of a late clock or a distant origin.
    for (let row = 0; row < points && k < points; row++) {
      norm += term[row] * term[row];
      moment += term[row] * term[row] * (t[row] - t[0]);
      projection += term[row] * (values[row] - values[0]);
    }
    const [shift, ratio] = norm > 0 ? [moment / norm, norm / lowerNorm] : [0, 0];
    curve.coefficients.push(norm > 0 ? projection / norm : 0);
    curve.sensitivities.push(1 / Math.sqrt(norm));
    curve.shifts.push(t[0] + shift);
    curve.ratios.push(ratio);
    for (let row = 0; row < points; row++) {
      const higher = (t[row] - t[0] - shift) * term[row] - ratio * lower[row];
      lower[row] = term[row];
      term[row] = higher;
    }
    lowerNorm = norm;
  }
  curve.coefficients[0] += values[0];
  return curve;
}

/** The position and the velocity that the terms up to `degree` give. */
function stateAt({ coefficients, shifts, ratios }: Curve, time: number, degree: number) {
  let position = 0;
  let velocity = 0;
  let term = 1;
  let slope = 0;
  let lower = 0;
  let lowerSlope = 0;
  for (let k = 0; k < coefficients.length && k <= degree; k++) {
    position += coefficients[k] * term;
    velocity += coefficients[k] * slope;
    const higherSlope = term + (time - shifts[k]) * slope - ratios[k] * lowerSlope;
    const higher = (time - shifts[k]) * term - ratios[k] * lower;
    lower = term;
    term = higher;
    lowerSlope = slope;
    slope = higherSlope;
  }
  return { position, velocity };
}

export function positionAt(curve: Curve, time: number, degree = Infinity): number {
  return stateAt(curve, time, degree).position;
}

export function velocityAt(curve: Curve, time: number, degree = Infinity): number {
  return stateAt(curve, time, degree).velocity;
}

/** Averaged over the curve's points. */
export function accelerationOf({ coefficients }: Curve): number {
  return 2 * coefficients[2];
}

export function residualsOf(curve: Curve, { t, values }: Points, degree = Infinity): number[] {
  return values.map((value, row) => value - positionAt(curve, t[row], degree));
}
