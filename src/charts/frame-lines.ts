import { boxKind } from "../editing/scene-edits.ts";
import { frameMotion } from "../frames/wording.ts";
import type { Recording } from "../run/recording.ts";
import { largestSize } from "../run/trace.ts";
import {
  energyScale,
  largestShown,
  ROUNDING,
  totalSeries,
  type ChartedRun,
  type Series,
} from "./series.ts";

export const INERTIAL_COLOR = "#8a3fb8";

/** What an accelerating or turning frame adds to the energy ledger. */
export function inertialEnergyLines(run: ChartedRun): Series[] {
  return [
    totalSeries(run, "inertialWork", "Inertial work", INERTIAL_COLOR),
    totalSeries(run, "turningGravity", "Gravity turning", "#a3365f"),
  ].filter((line) => largestShown(line) > ROUNDING * energyScale(run.recording));
}

/** The sum that the energy ledger checks, without a full stop. */
export function energyBalance(run: ChartedRun): string {
  const terms = inertialEnergyLines(run).map(({ label }) => ` + ${label.toLowerCase()}`);
  return `Total = start + work done${terms.join("")} − dissipated`;
}

/** Said beside an error that is more than rounding: a frame's books are summed from samples. */
export function samplingCaveat(
  recording: Recording,
  error = largestSize(recording.totals.energyError),
  scale = energyScale(recording),
): string {
  const matters = frameMotion(recording.frame) && error > ROUNDING * scale;
  return matters ? "It includes this frame’s sampling." : "";
}

/** E − ΩL, where it is worth watching: in the lab, with a box spinning steadily on the spot. */
export function steadySpinLines(run: ChartedRun): Series[] {
  const { box, gravity, balls, dice, explosions } = run.scene;
  const onTheSpot = boxKind(box) === "driven" && box?.velocity.every((part) => part === 0);
  const pushed = explosions.length > 0 || [...balls, ...dice].some((body) => body.force);
  const weightless = gravity.every((part) => part === 0);
  if (!onTheSpot || pushed || !weightless || run.recording.frame.reference.kind !== "lab")
    return [];
  return [totalSeries(run, "jacobi", "E − ΩL", INERTIAL_COLOR)];
}
