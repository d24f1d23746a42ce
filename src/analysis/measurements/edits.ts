import { patched } from "../../scene/edits/scene-edits.ts";
import type { MeasuredBody, SceneMeasurement } from "../../scene/measurement.ts";
import type { Scene } from "../../scene/scene.ts";
import { countBelow } from "./data/curve.ts";
import type { Windows } from "./fitting/window-fit.ts";
import { CAPTION, modelTitle } from "./matching-scene.ts";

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

/** The mass typed for a body that has since been joined by a second, in that body's place. */
export function massOfJoined(
  { bodies: old, masses }: SceneMeasurement,
  { bodies }: SceneMeasurement,
): (number | null)[] | undefined {
  if (!masses || old.length !== 1 || bodies.length !== 2) return undefined;
  const place = bodies.findIndex((body) => isSame(shapeOf(body), shapeOf(old[0])));
  return place < 0 ? undefined : bodies.map((_, body) => (body === place ? masses[0] : null));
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

/** A title that names the measurement follows it. One that the user wrote stays. */
function titleWith({ title, measurement: old }: Scene, next: SceneMeasurement | undefined): string {
  if (!old || old.name === next?.name) return title;
  if (title !== modelTitle(old.name) && title !== old.name) return title;
  return next?.name || modelTitle("a measurement");
}

/** The scene with another measurement, or none. The caption about the rings goes with them. */
export function withMeasurement(scene: Scene, measurement: SceneMeasurement | undefined): Scene {
  const stale = !measurement?.model && scene.description?.startsWith(CAPTION);
  const title = titleWith(scene, measurement);
  return patched(scene, { measurement, title, ...(stale && { description: undefined }) });
}

/** The four edges of a pair of windows, in the order of time. */
export function edgesOf({ before, after }: Windows): number[] {
  return [...before, ...after];
}

export function nearestRow(t: ArrayLike<number>, time: number): number {
  const next = Math.min(countBelow(t, time), t.length - 1);
  return next > 0 && time - t[next - 1] < t[next] - time ? next - 1 : next;
}

const windowsAt = ([a, b, c, d]: number[]): Windows => ({ before: [a, b], after: [c, d] });

/**
 * Moves the edges from `first` to `last` together by so many rows, as far as the edges beside them
 * and the ends of the record allow.
 */
export function moveEdges(
  t: ArrayLike<number>,
  pair: Windows,
  [first, last]: [number, number],
  by: number,
): Windows {
  const edges = edgesOf(pair);
  const rows = edges.map((time) => nearestRow(t, time));
  const least = (rows[first - 1] ?? -1) + 1 - rows[first];
  const most = (rows[last + 1] ?? t.length) - 1 - rows[last];
  const step = Math.max(Math.min(0, least), Math.min(Math.max(0, most), by));
  if (step === 0) return pair;
  return windowsAt(edges.map((time, k) => (k < first || k > last ? time : t[rows[k] + step])));
}

/** A pair in the middle of the longest stretch that has no impact yet. */
export function addedWindows(t: ArrayLike<number>, pairs: Windows[]): Windows {
  const impacts = pairs.map(({ before }) => nearestRow(t, before[1]));
  const marks = [0, ...impacts, t.length - 1].toSorted((a, b) => a - b);
  const lengths = marks.slice(1).map((row, k) => row - marks[k]);
  const longest = lengths.indexOf(Math.max(...lengths));
  const shares = [0.2, 0.45, 0.55, 0.8];
  return windowsAt(shares.map((share) => t[marks[longest] + Math.round(share * lengths[longest])]));
}
