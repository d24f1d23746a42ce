import { fitCurve, inner, residualsOf } from "./curve.ts";
import type { Survey } from "./survey.ts";
import { FEWEST_FITTED } from "./window-fit.ts";

/** In rows: the longest line on each side of a corner, and the most places that are tried. */
const LONGEST = 64;
const MOST_CUTS = 300;

/** A place where the paths may turn sharply. All are rows of the survey. */
export interface Corner {
  first: number;
  /** The first row after the turn. */
  cut: number;
  last: number;
  /** How much lower χ² is for a line on each side than for one parabola through both. */
  gain: number;
}

function misfitOf({ t, series, noise }: Survey, from: number, to: number, degree: number): number {
  const times = [...t.subarray(from, to)];
  return series.reduce((sum, values, c) => {
    const points = { t: times, values: [...values.subarray(from, to)] };
    const residuals = residualsOf(fitCurve(points, degree), points);
    return sum + inner(residuals, residuals) / noise[c] ** 2;
  }, 0);
}

/**
 * The sharpest corner whose cut is between these rows. It finds an impact that is too faint to pay
 * for a new parabola, since stretches of every length are tried.
 */
export function sharpestCorner(survey: Survey, from: number, to: number): Corner | null {
  const rows = survey.t.length;
  const [earliest, latest] = [Math.max(from, FEWEST_FITTED), Math.min(to, rows - FEWEST_FITTED)];
  let best: Corner | null = null;
  for (let half = FEWEST_FITTED; half <= Math.min(rows, LONGEST); half = Math.ceil(1.5 * half)) {
    const stride = Math.ceil(Math.max(half / 8, (latest - earliest) / MOST_CUTS));
    if (stride > half) continue;
    for (let cut = earliest; cut <= latest; cut += stride) {
      const [first, end] = [Math.max(0, cut - half), Math.min(rows, cut + half)];
      const lines = misfitOf(survey, first, cut, 1) + misfitOf(survey, cut, end, 1);
      // Where lines do not fit either, some other event lies within the stretch.
      const excess = Math.max(0, lines - 2 * survey.series.length * (end - first - 4));
      const gain = misfitOf(survey, first, end, 2) - lines - 4 * excess;
      if (!best || gain > best.gain) best = { first, cut, last: end - 1, gain };
    }
  }
  return best;
}
