import { coordinatesOf, type MeasuredRun } from "../measured-run.ts";
import { pointsIn } from "./curve.ts";
import type { MeasuredImpact } from "./measure-impact.ts";

/** × the closing speed, and in standard deviations: how far a step may overshoot by chance. */
const OVERSHOOT = 0.35;
const CLEAR = 6;

/**
 * Whether more than one blow lies between the windows, as when a cart is trapped near an end stop.
 * Under a single push each velocity stays between its values before and after.
 */
export function isBurst(run: MeasuredRun, impact: MeasuredImpact): boolean {
  const { windows, encounter, fits, closing } = impact;
  const between: [number, number] = [windows.before[1], windows.after[0]];
  return coordinatesOf(run).some(({ body, axis, values }, index) => {
    const { before, after, acceleration } = encounter.bodies[body];
    const middle = (before[axis] + after[axis]) / 2;
    const falling = Math.abs(acceleration[axis]) * (between[1] - between[0]);
    const reach = Math.abs(after[axis] - middle) + falling + OVERSHOOT * closing.value;
    const noise = Math.max(...fits[index].noises);
    const { t, values: places } = pointsIn(run.t, values, between);
    return t.slice(1).some((time, row) => {
      const step = time - t[row];
      const stray = Math.abs(places[row + 1] - places[row] - middle * step);
      return stray > reach * step + CLEAR * Math.SQRT2 * noise;
    });
  });
}
