import type { MeasuredBody, SceneMeasurement } from "../../scene/measurement.ts";

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A body's path with its unit taken out, to five figures. */
function shapeOf({ x, y }: MeasuredBody): string[] {
  const values = [...(x ?? []), ...(y ?? [])].map((value) => value ?? 0);
  const largest = Math.max(...values.map(Math.abs)) || 1;
  return values.map((value) => (value / largest).toFixed(5));
}

/** Whether two bodies have changed places, going by their paths or else by their names. */
export function isSwapped(
  { bodies: old }: SceneMeasurement,
  { bodies }: SceneMeasurement,
): boolean {
  if (old.length !== 2 || bodies.length !== 2) return false;
  const matches = (read: (body: MeasuredBody) => unknown, order: MeasuredBody[]) =>
    isSame(order.map(read), bodies.map(read));
  if (matches(shapeOf, old)) return false;
  const nameOf = ({ name }: MeasuredBody) => name;
  const reversed = old.toReversed();
  return matches(shapeOf, reversed) || (!matches(nameOf, old) && matches(nameOf, reversed));
}

/**
 * Gives another run or reading of a file what the user has said about the present one. The bodies
 * and the wall are most often the same, and windows hold as long as the times do.
 */
export function withChoicesOf(present: SceneMeasurement, next: SceneMeasurement): SceneMeasurement {
  const { friction, wall, windows, masses } = present;
  if (present.bodies.length !== next.bodies.length) return { ...next, friction };
  const sameRun = present.name === next.name && isSame(present.t, next.t);
  return {
    ...next,
    friction,
    ...(masses && { masses: isSwapped(present, next) ? masses.toReversed() : masses }),
    ...(wall !== undefined && { wall }),
    ...(sameRun && windows && { windows }),
  };
}
