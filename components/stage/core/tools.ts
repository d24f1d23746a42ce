import { isAbout } from "../../../src/analysis/charts/column.ts";
import type { Vector } from "../../../physics/index.ts";
import { along, fromPolar } from "../../../src/analysis/instruments/geometry.ts";
import { readProtractor, readRuler } from "../../../src/analysis/instruments/readings.ts";
import type { Noise } from "../../../src/analysis/visibility/noise.ts";
import { formatEntry } from "../../../src/text/readings.ts";
import type { Lab } from "../../../src/store/store.ts";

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

export const RULER: Tool = {
  name: "Ruler",
  grips: ["Ruler start", "Ruler end"],
  isShown: ({ view }) => view.ruler,
  points: ({ view }, middle, size) =>
    view.rulerPoints ?? [along(middle, [-0.45, -0.22], size), along(middle, [0, -0.22], size)],
  move: (lab, [start, end]) => lab.setView({ rulerPoints: [start, end] }),
  read: readRuler,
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
  read: (points, _grid, noise) => [readProtractor(points, noise)],
};

export const PIVOT: Tool = {
  name: "Pivot",
  grips: ["Point about which angular momentum is taken"],
  isShown: ({ view, charts }) =>
    view.angularMomentum || charts.column.some((place) => isAbout(place, "pivot")),
  points: ({ pivot }) => [pivot],
  move: (lab, [pivot]) => lab.setPivot(pivot),
  read([point], grid) {
    const rounded = point.map((part) => formatEntry(part, grid));
    return ["L about", `(${rounded.join(", ")}) m`];
  },
};

/** From the bottom up. */
export const TOOLS = [PIVOT, RULER, PROTRACTOR];
