// A count of the faces, and what it says about the die.
import { formatCount } from "../../text/readings.ts";

export const MOST_THROWS = 100_000;
export const LARGEST_SEED = 2 ** 32 - 1;

export interface Tally {
  /** How often each face, from 1 to 6, ended on top. */
  faces: number[];
  /** The throws that ended with no face level. They count for nothing in the shares. */
  cocked: number;
}

export const NO_THROWS: Tally = { faces: [0, 0, 0, 0, 0, 0], cocked: 0 };

export function withOutcome({ faces, cocked }: Tally, face: number | null): Tally {
  if (face === null) return { faces, cocked: cocked + 1 };
  return { faces: faces.with(face - 1, faces[face - 1] + 1), cocked };
}

export function addTallies(a: Tally, b: Tally): Tally {
  return { faces: a.faces.map((count, k) => count + b.faces[k]), cocked: a.cocked + b.cocked };
}

export const levelThrows = ({ faces }: Tally) => faces.reduce((sum, count) => sum + count);
export const allThrows = (tally: Tally) => levelThrows(tally) + tally.cocked;

/** Each face's share of the level throws, with its standard error √(p (1 − p) / n), in per cent. */
export function sharesOf(tally: Tally): { share: number; error: number }[] {
  const n = levelThrows(tally) || 1;
  return tally.faces.map((count) => ({
    share: (100 * count) / n,
    error: (100 * Math.sqrt(count * (1 - count / n))) / n,
  }));
}

/** Against a fair die. It has five degrees of freedom. */
export function chiSquare(tally: Tally): number {
  const expected = levelThrows(tally) / 6;
  return tally.faces.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

/** The chance that a fair die's χ² is at least this: 1 − P(5/2, χ²/2), by the series for P. */
export function chanceOf(chi: number): number {
  // The chance is then below the series' rounding.
  if (chi > 80) return 0;
  const x = chi / 2;
  let term = (x ** 2.5 * Math.exp(-x)) / ((15 / 8) * Math.sqrt(Math.PI));
  let below = 0;
  for (let n = 0; n < 200; n++) {
    below += term;
    term *= x / (3.5 + n);
  }
  return Math.max(0, 1 - below);
}

/** The test needs five throws expected on each face. */
const FEWEST = 30;

/** The chi-square test in plain words. */
export function verdictOn(tally: Tally): string {
  if (levelThrows(tally) < FEWEST) {
    return `Too few throws to judge: the test needs ${FEWEST} that end level.`;
  }
  const chi = chiSquare(tally);
  const chance = chanceOf(chi);
  let verdict = "No sign of bias.";
  if (chance < 0.05) verdict = "Suspicious: throw it more often to be sure.";
  if (chance < 0.001) verdict = "This die is not fair.";
  let often = `in ${Math.min(99, Math.round(100 * chance))}% of such trials`;
  if (chance < 0.05)
    often = `in about 1 such trial in ${formatCount(Number((1 / chance).toPrecision(2)))}`;
  if (chance < 1e-6) often = "in less than 1 such trial in a million";
  return `${verdict} A fair die gives counts at least this uneven ${often} (χ²\u00a0=\u00a0${chi.toFixed(1)}, with 5 degrees of freedom).`;
}
