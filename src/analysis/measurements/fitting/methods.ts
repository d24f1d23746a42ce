import type { Vector } from "../../../../physics/index.ts";
import type { MeasuredRun } from "../measured-run.ts";
import { accelerationOf, countBelow } from "./curve.ts";
import type { MeasuredImpact } from "./measure-impact.ts";
import type { Windows } from "./window-fit.ts";

/** In seconds, and in points if that is longer: a window in which friction does little. */
const SHORT_WINDOW = 0.3;
const SHORT_POINTS = 6;
/** × the closing speed. A speed that changes more than this in a short window needs parabolas. */
const MOST_DRIFT = 0.15;

/**
 * Whether an impact can be measured as a class would, by lines close to it, if the user asks.
 * That is for two bodies and weak friction; a bouncing ball or a steep slope gets curves.
 */
export function suitsLines({ fits, kicks, closing }: MeasuredImpact): boolean {
  const curves = fits.flatMap((fit) => fit.curves);
  const drift = SHORT_WINDOW * Math.max(...curves.map((curve) => Math.abs(accelerationOf(curve))));
  return kicks.length === 2 && fits.some(({ bent }) => bent) && drift < MOST_DRIFT * closing.value;
}

/** The parts of two flights that are nearest their impact. */
export function shortened({ t }: MeasuredRun, { before, after }: Windows): Windows {
  const last = countBelow(t, before[1]);
  const first = countBelow(t, after[0]);
  const from = Math.min(before[1] - SHORT_WINDOW, t[last - SHORT_POINTS + 1] ?? -Infinity);
  const to = Math.max(after[0] + SHORT_WINDOW, t[first + SHORT_POINTS - 1] ?? Infinity);
  return {
    before: [Math.max(before[0], from), before[1]],
    after: [after[0], Math.min(after[1], to)],
  };
}

/** Whether a lone body is drawn back to the surface in both flights. Friction does so in one. */
export function isDrawnBack({ fits, normal }: MeasuredImpact): boolean {
  const pulls = [0, 1].map((side) =>
    fits.reduce((sum, { axis, curves }) => sum - normal[axis] * accelerationOf(curves[side]), 0),
  );
  return Math.min(...pulls) > Math.max(...pulls) / 4;
}

/** Of a lone body, from both its flights, each weighted by how well it fixes a curvature. */
export function steadyAcceleration({ fits }: MeasuredImpact): Vector {
  const [x, y] = [0, 1].map((axis) => {
    const curves = fits.find((fit) => fit.axis === axis && fit.bent)?.curves ?? [];
    const weights = curves.map(({ sensitivities }) => sensitivities[2] ** -2);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return curves.reduce((sum, curve, k) => sum + (weights[k] / total) * accelerationOf(curve), 0);
  });
  return [x, y];
}
