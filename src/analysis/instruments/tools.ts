import type { Vector } from "../../../physics/index.ts";
import { type Noise, toolError } from "../visibility/noise.ts";
import { distance } from "../../scene/edits/placement.ts";
import { formatEntry, formatReading } from "../../scene/edits/readings.ts";
import { toDegrees } from "../../text/rounding.ts";
import type { Lab } from "../../store/store.ts";
import { along, difference, directionOf, fromPolar, turnBetween } from "./geometry.ts";

/** Something on the stage that is dragged by its points. `grid` is the grid's spacing, in m. */
export interface Tool {
  name: string;
  grips: string[];
  isShown: (lab: Lab) => boolean;
  /** Until it is first moved, a tool lies near the `middle` of a stage `size` metres high. */
  points: (lab: Lab, middle: Vector, size: number) => Vector[];
  move: (lab: Lab, points: Vector[]) => void;
  /** The main reading, and any lesser ones. */
  read: (points: Vector[], grid: number, noise?: Noise | null) => string[];
}

function formatAngle(degrees: number): string {
  return `${formatReading(degrees, 100, 1)}°`;
}

export const RULER: Tool = {
  name: "Ruler",
  grips: ["Ruler start", "Ruler end"],
  isShown: ({ view }) => view.ruler,
  points: ({ view }, middle, size) =>
    view.rulerPoints ?? [along(middle, [-0.45, -0.22], size), along(middle, [0, -0.22], size)],
  move: (lab, [start, end]) => lab.setView({ rulerPoints: [start, end] }),
  read(points, grid, noise) {
    const [start, end] = points;
    const decimals = Math.max(0, 2 - Math.floor(Math.log10(grid)));
    const metres = Math.abs(distance(start, end) + toolError(noise, "position", points));
    const length = `${formatReading(metres, grid, decimals)} m`;
    if (distance(start, end) === 0) return [length];
    const direction =
      directionOf(difference(end, start)) + toDegrees(toolError(noise, "angle", points));
    return [length, `at ${formatAngle(direction)}`];
  },
};

export const PROTRACTOR: Tool = {
  name: "Protractor",
  grips: ["Protractor vertex", "Protractor first arm", "Protractor second arm"],
  isShown: ({ view }) => view.protractor,
  points({ view }, middle, size) {
    const vertex = along(middle, [-0.45, 0.03], size);
    const arms = [0, 60].map((degrees) => along(vertex, fromPolar(0.3 * size, degrees)));
    return view.protractorPoints ?? [vertex, ...arms];
  },
  move: (lab, [vertex, a, b]) => lab.setView({ protractorPoints: [vertex, a, b] }),
  read(points, _grid, noise) {
    const turn = turnBetween(points[0], points[1], points[2]);
    const error = toDegrees(toolError(noise, "angle", points));
    return [turn === null ? "No angle" : formatAngle(Math.abs(Math.abs(turn) + error))];
  },
};

/** The angle between two paths, where a protractor on them reads another since one misses its vertex. */
export function pathsReading(points: Vector[], paths: Vector[], noise: Noise | null): string[] {
  const fromOnePoint: Vector[] = [[0, 0], ...paths];
  if (PROTRACTOR.read(points, 1)[0] === PROTRACTOR.read(fromOnePoint, 1)[0]) return [];
  return [`paths: ${PROTRACTOR.read(fromOnePoint, 1, noise)[0]}`];
}

export const PIVOT: Tool = {
  name: "Pivot",
  grips: ["Point about which angular momentum is taken"],
  isShown: ({ view, charts }) => view.angularMomentum || charts.momentumPart === "angular",
  points: ({ pivot }) => [pivot],
  move: (lab, [pivot]) => lab.setPivot(pivot),
  read([point], grid) {
    const rounded = point.map((part) => formatEntry(part, grid));
    return ["L about", `(${rounded.join(", ")}) m`];
  },
};

/** From the bottom up. */
export const TOOLS = [PIVOT, RULER, PROTRACTOR];
