import { measureScales, type Setup, startLedger } from "../../../physics/index.ts";

/** A change below this share of the scene's energy, such as lifting a resting ball, is not told. */
const NOTICEABLE = 1e-3;

/** What to tell the user if an edit starts the run with more or less than `before` J in bumpers. */
export function storedEnergyNotice(before: number, edited: Setup): string | null {
  const change = startLedger(edited).stored - before;
  if (change === 0) return null;
  const mass = edited.masses.reduce((sum, own) => sum + own, 0);
  if (Math.abs(change) <= (NOTICEABLE * mass * measureScales(edited).speed ** 2) / 2) return null;
  return change > 0
    ? "That edit put energy into a squashed bumper. The energy chart shows it as Stored."
    : "That edit took away energy that a squashed bumper held.";
}
