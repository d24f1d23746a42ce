import { justAfter, type Impact, type Vector } from "../../../../physics/index.ts";
import { happenedBy, readImpacts } from "../../../run/impact-list.ts";
import { valueAt } from "../../../run/trace.ts";
import { idOf, isInner, isInnerId } from "../../../scene/kinds/index.ts";
import type { FirstImpact, Run } from "../../../store/lesson.ts";
import { roundToFigures } from "../../../text/numbers.ts";
import { formatTick } from "../../../text/quantities.ts";
import { toDegrees } from "../../../text/rounding.ts";

/** Differences below this share of a quantity are the integrator's, not the physics'. */
const SAME = 1e-6;
/** What is below this share of the numbers that it came from is only rounding. */
export const ROUNDING = 1e-9;
/** More arrows than this are a chore. */
const MOST_ARROWS = 6;

export function same(a: number, b: number): boolean {
  return Math.abs(a - b) <= SAME * Math.max(Math.abs(a), Math.abs(b));
}

/** A value that is only the integrator's error in a quantity of this size is 0. */
export function orZero(value: number, size: number): number {
  return Math.abs(value) < SAME * Math.abs(size) ? 0 : value;
}

/** Larger, and not by rounding alone. */
export function exceeds(a: number, b: number): boolean {
  return a > b && !same(a, b);
}

/** To three figures, with its unit. Anything below `noise` is 0. */
export function withUnit(value: number, unit: string, noise = 0): string {
  const figures = formatTick(Math.abs(value) < noise ? 0 : roundToFigures(value, 3));
  return ["", "°", "%"].includes(unit) ? figures + unit : `${figures} ${unit}`;
}

export function velocityInWords([vx, vy]: Vector, scale: number): string {
  const speed = Math.hypot(vx, vy);
  if (speed < 1e-6 * scale) return "at rest";
  const degrees = Math.round(toDegrees(Math.atan2(vy, vx)));
  const way = Math.abs(degrees) === 180 ? "to the left" : `at ${withUnit(degrees, "°")}`;
  return `at ${withUnit(speed, "m/s")} ${degrees === 0 ? "to the right" : way}`;
}

/** The first impact between bodies, or failing that on a wall. */
export function firstHit({ setup, recording }: Run): Impact | undefined {
  const all = readImpacts(recording.impacts);
  return all.find(({ b }) => isInnerId(setup, b)) ?? all.at(0);
}

/** The recorder's sample after an impact may itself fall a rounding later than `justAfter`. */
export const overAt = ({ t }: Impact): number => justAfter(justAfter(t));

/** That impact, with all that it sets off at once. */
export function firstImpact(run: Run): FirstImpact | null {
  const { setup, recording } = run;
  const first = firstHit(run);
  if (!first) return null;
  const began = first.t - (first.duration ?? 0);
  const before = began * (1 - SAME);
  const over = overAt(first);
  const together = readImpacts(recording.impacts, 0, happenedBy(recording.impacts, over)).filter(
    ({ t }) => t >= began,
  );
  const struck = new Set([first, ...together].flatMap(({ a, b }) => [a, b]));
  const departures = recording.bodies
    .filter(({ body }) => isInner(body) && struck.has(idOf(setup, body)))
    .map(({ body, traces }) => {
      const at: Vector = [valueAt(traces.x, began), valueAt(traces.y, began)];
      const velocity: Vector = [valueAt(traces.vx, over), valueAt(traces.vy, over)];
      // Of a dead stop, rounding leaves a trace of the speed that the body came with.
      const came = Math.hypot(valueAt(traces.vx, before), valueAt(traces.vy, before));
      if (Math.hypot(...velocity) < ROUNDING * came) velocity.fill(0);
      return { body, at, velocity };
    });
  return departures.length > 0 && departures.length <= MOST_ARROWS ? { over, departures } : null;
}
