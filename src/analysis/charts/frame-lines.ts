import { boxKind, hasForces } from "../../scene/edits/scene-edits.ts";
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
export function energyBalance(run: ChartedRun, name: string): string {
  const terms = inertialEnergyLines(run).map(({ label }) => ` + ${label.toLowerCase()}`);
  return `${name} = start + work done${terms.join("")} − dissipated`;
}

/** E − ΩL, where it is worth watching: in the lab, with a box spinning steadily on the spot. */
export function steadySpinLines(run: ChartedRun): Series[] {
  const { box, gravity, explosions } = run.scene;
  const onTheSpot = boxKind(box) === "driven" && box?.velocity.every((part) => part === 0);
  const pushed = explosions.length > 0 || hasForces(run.scene);
  const weightless = gravity.every((part) => part === 0);
  if (!onTheSpot || pushed || !weightless || run.recording.frame.reference.kind !== "lab")
    return [];
  return [totalSeries(run, "jacobi", "E − ΩL", INERTIAL_COLOR)];
}
