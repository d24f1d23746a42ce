import type { Vector } from "../../../../physics/index.ts";
import { accelerationOf, type Curve } from "./curve.ts";
import { encounterOf, type Encounter } from "./encounter.ts";
import { minus, size, unit } from "./vectors.ts";
import type { CoordinateFit, Windows } from "./window-fit.ts";

// What may have happened between the windows and left no trace in them. Each function gives the
// encounter as it would then be, for the uncertainties to allow for.

/**
 * One of two bodies that lies still after the impact may have slid to rest before the window began.
 * Under friction a, a slide of length d takes a speed of √(2ad), and d is at most what the curves
 * miss each other by, with the noise.
 */
export function briefSlides(
  fits: CoordinateFit[],
  encounter: Encounter,
  { before, after }: Windows,
) {
  const { bodies, jumps, approach, departure } = encounter;
  if (bodies.length < 2) return [];
  const slowing = (body: number, side: number) =>
    Math.hypot(
      ...fits.map((f) => (f.body === body && f.bent ? accelerationOf(f.curves[side]) : 0)),
    );
  const friction = Math.max(...[0, 1].flatMap((body) => [slowing(body, 0), slowing(body, 1)]));
  const slide = Math.hypot(...jumps, ...fits.map(({ noises }) => noises[1] / 2));
  const speed = Math.sqrt(2 * friction * slide);
  const [x, y] = unit(minus(departure, approach));
  const extra: Vector = [speed * x, speed * y];
  return bodies.flatMap((state, body): Encounter | [] => {
    const slow = size(state.after) < speed + friction * (after[0] - before[1]);
    if (!slow || slowing(body, 1) > friction / 2) return [];
    const slid = bodies.with(body, { ...state, after: minus(state.after, extra) });
    return { ...encounter, bodies: slid, departure: minus(slid[0].after, slid[1].after) };
  });
}

/** A video that drops frames elsewhere may have dropped one, `interval` long, at the impact. */
export function afterLostFrame(fits: CoordinateFit[], windows: Windows, interval: number) {
  const delayed = <Fitted extends Curve>(curve: Fitted): Fitted => ({
    ...curve,
    shifts: curve.shifts.map((shift) => shift + interval / 2),
  });
  const later = fits.map((fit) => ({ ...fit, curves: [fit.curves[0], delayed(fit.curves[1])] }));
  return encounterOf(later, windows);
}
