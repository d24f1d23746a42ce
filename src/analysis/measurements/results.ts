import { roundToDecimals } from "../../text/numbers.ts";
import { coordinatesOf } from "./data/measured-run.ts";
import type { Analysis } from "./fitting/analyse.ts";
import type { Change, MeasuredImpact } from "./fitting/measure-impact.ts";
import type { Estimate } from "./fitting/window-fit.ts";

const MOST_DECIMALS = 6;

/** As in data that were computed and not measured. */
export const isNoiseFree = ({ uncertainty }: Estimate): boolean =>
  roundToDecimals(uncertainty, MOST_DECIMALS) === 0;

/** To the second digit of the uncertainty. One too small to write is left out. */
export function withError(estimate: Estimate): string {
  const { value, uncertainty } = estimate;
  const decimals = Math.max(0, Math.min(MOST_DECIMALS, 1 - Math.floor(Math.log10(uncertainty))));
  const fixed = (number: number) => (roundToDecimals(number, decimals) + 0).toFixed(decimals);
  if (isNoiseFree(estimate)) return fixed(value).replace(/0{1,3}$/, "");
  return `${fixed(value)} ± ${fixed(uncertainty)}`;
}

/** As the screen writes it: with a true minus, and the ± kept with its number. */
export function typeset(estimate: Estimate): string {
  return withError(estimate).replace("-", "−").replace("± ", "±\u00a0");
}

export interface ResultRow extends Change<Estimate> {
  label: string;
  /** "x" or "y", where the run has both. */
  axis: string;
  unit: string;
}

/** What was measured on each side of an impact. Bodies go by their numbers, as on the stage. */
export function resultRows({ run }: Analysis, impact: MeasuredImpact): ResultRow[] {
  const { velocities, momentum, energy } = impact;
  const coordinates = coordinatesOf(run);
  const axes = [...new Set(coordinates.map(({ axis }) => axis))];
  const along = (axis: number, { before, after }: Change<Estimate[]>) => ({
    axis: axes.length > 1 ? "xy"[axis] : "",
    before: before[axis],
    after: after[axis],
  });
  return [
    ...coordinates.map(({ body, axis }) => ({
      label: run.tracks.length > 1 ? `Velocity ${body + 1}` : "Velocity",
      unit: "m/s",
      ...along(axis, velocities[body]),
    })),
    ...(momentum
      ? axes.map((axis) => ({ label: "Momentum", unit: "kg·m/s", ...along(axis, momentum) }))
      : []),
    ...(energy ? [{ label: "Kinetic energy", axis: "", unit: "J", ...energy }] : []),
  ];
}
