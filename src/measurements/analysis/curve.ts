import { countBefore } from "../../run/trace.ts";

/** From and to, in seconds. Both ends count. */
export type Span = [from: number, to: number];

/**
 * A least-squares parabola in polynomials that are orthogonal over its points: 1, s and
 * s² − skew·s − spread, with s the time from their mean. The coefficients then have independent
 * errors, and dropping the last leaves the least-squares line.
 */
export interface Curve {
  points: number;
  centre: number;
  skew: number;
  spread: number;
  coefficients: number[];
  /** Each coefficient's standard error for unit noise; 0 where the points cannot fix it. */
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

export function pointsIn(t: Float64Array, values: Float64Array, [from, to]: Span): Points {
  const points: Points = { t: [], values: [] };
  for (let row = countBelow(t, from); row < t.length && t[row] <= to; row++) {
    if (Number.isNaN(values[row])) continue;
    points.t.push(t[row]);
    points.values.push(values[row]);
  }
  return points;
}

export function fitCurve({ t, values }: Points): Curve {
  const points = t.length;
  const sum = (term: (s: number, row: number) => number, origin: number) => {
    let total = 0;
    for (let row = 0; row < points; row++) total += term(t[row] - origin, row);
    return total;
  };
  const centre = sum((s) => s, 0) / points;
  const spread = sum((s) => s * s, centre) / points;
  const skew = spread > 0 ? sum((s) => s * s * s, centre) / (points * spread) : 0;
  const basis = [() => 1, (s: number) => s, (s: number) => s * s - skew * s - spread];
  const norms = basis.map((p, degree) =>
    degree < points ? sum((s) => p(s) ** 2, centre) : Infinity,
  );
  const coefficients = basis.map(
    (p, degree) => sum((s, row) => p(s) * (values[row] - values[0]), centre) / norms[degree],
  );
  coefficients[0] += values[0];
  const sensitivities = norms.map((norm) => 1 / Math.sqrt(norm));
  return { points, centre, skew, spread, coefficients, sensitivities };
}

export function straightened(curve: Curve): Curve {
  const { coefficients, sensitivities } = curve;
  return {
    ...curve,
    coefficients: coefficients.with(2, 0),
    sensitivities: sensitivities.with(2, 0),
  };
}

export function positionAt({ coefficients, centre, skew, spread }: Curve, time: number): number {
  const s = time - centre;
  return coefficients[0] + coefficients[1] * s + coefficients[2] * (s * s - skew * s - spread);
}

export function velocityAt({ coefficients, centre, skew }: Curve, time: number): number {
  return coefficients[1] + coefficients[2] * (2 * (time - centre) - skew);
}

export function accelerationOf({ coefficients }: Curve): number {
  return 2 * coefficients[2];
}

export function residualsOf(curve: Curve, { t, values }: Points): number[] {
  return values.map((value, row) => value - positionAt(curve, t[row]));
}
