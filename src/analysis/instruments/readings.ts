// What the ruler and the protractor read.
import type { Vector } from "../../../physics/index.ts";
import { type Noise, toolError } from "../visibility/noise.ts";
import { distance } from "../../scene/edits/placement.ts";
import { formatReading } from "../../text/readings.ts";
import { toDegrees } from "../../text/rounding.ts";
import { roundToFigures } from "../../text/numbers.ts";
import type { Landmark } from "./landmarks.ts";
import { difference, directionOf, turnBetween } from "./geometry.ts";

function formatAngle(degrees: number): string {
  return `${formatReading(degrees, 100, 1)}°`;
}

/** `grid` is the spacing of the stage's grid, in m, which sets the number of decimals. */
export function readRuler(points: Vector[], grid: number, noise?: Noise | null): string[] {
  const [start, end] = points;
  const decimals = Math.max(0, 2 - Math.floor(Math.log10(grid)));
  const metres = Math.abs(distance(start, end) + toolError(noise, "position", points));
  const length = `${formatReading(metres, grid, decimals)} m`;
  if (distance(start, end) === 0) return [length];
  const error = toDegrees(toolError(noise, "angle", points));
  return [length, `at ${formatAngle(directionOf(difference(end, start)) + error)}`];
}

/** The first point is the vertex. */
export function readProtractor(points: Vector[], noise?: Noise | null): string {
  const turn = turnBetween(points[0], points[1], points[2]);
  const error = toDegrees(toolError(noise, "angle", points));
  return turn === null ? "No angle" : formatAngle(Math.abs(Math.abs(turn) + error));
}

/** The angle between two paths, if it is not the protractor's because one misses the vertex. */
export function pathsReading(points: Vector[], paths: Vector[], noise: Noise | null): string[] {
  const fromOnePoint: Vector[] = [[0, 0], ...paths];
  if (readProtractor(points) === readProtractor(fromOnePoint)) return [];
  return [`paths: ${readProtractor(fromOnePoint, noise)}`];
}

export function formatSeconds(seconds: number): string {
  return `${roundToFigures(seconds, 4)} s`;
}

/** The name of a place that holds these landmarks; null if it holds none. */
export function describePlace(here: Landmark[]): string | null {
  const mark = here.find(({ kind }) => kind === "impact") ?? here.at(-1);
  if (!mark) return null;
  if (mark.kind === "contact") return "Point of contact";
  return `${mark.name ?? mark.owner} at ${mark.kind === "impact" ? "impact" : formatSeconds(mark.t)}`;
}

/** The time that one body took between two places; null unless it was at each just once. */
export function timeBetween(first: Landmark[], second: Landmark[]): number | null {
  const spans = first.flatMap((a) =>
    second.filter((b) => a.owner && a.owner === b.owner).map((b) => Math.abs(b.t - a.t)),
  );
  const agreed = spans[0] > 0 && spans.every((span) => Math.abs(span - spans[0]) < 1e-9 * span);
  return agreed ? spans[0] : null;
}
