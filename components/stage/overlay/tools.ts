import type { Vector } from "../../../physics/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { niceBelow } from "../../../src/text/rounding.ts";
import {
  along,
  difference,
  directionOf,
  fromPolar,
  turnBetween,
} from "../../../src/analysis/instruments/geometry.ts";
import { PIVOT, PROTRACTOR, RULER } from "../../../src/analysis/instruments/tools.ts";
import type { StageParts } from "../stage-context.ts";
import type { PlacedTool } from "./bench.ts";
import type { Overlay, Pen } from "./pen.ts";
import { ARC_PIXELS, RULER_PIXELS, rulerSide } from "./tool-tags.ts";

type DrawTool = (pen: Pen, placed: PlacedTool, stage: StageParts) => void;

const MOST_TICKS = 600;

// Ticks and arcs are laid out in the plane of motion, so that they are true in perspective too.

const drawRuler: DrawTool = (pen, { points, pixels: [from, to] }, { viewpoint: view, palette }) => {
  const side = rulerSide(from, to);
  const body = [from, to, along(to, side, RULER_PIXELS), along(from, side, RULER_PIXELS)];
  pen.faded(0.8, () => pen.polygon(body, palette.toolSurface, palette.tool, 1));
  const length = distance(points[0], points[1]);
  const step = niceBelow(view.gridSpacing / 5);
  const perGrid = Math.round(view.gridSpacing / step);
  for (let tick = 0; tick * step < length && tick < MOST_TICKS; tick++) {
    const point = along(points[0], difference(points[1], points[0]), (tick * step) / length);
    const at = view.toScreen(...point);
    pen.line([at, along(at, side, tick % perGrid === 0 ? 16 : 8)], palette.tool, 1.25);
  }
  pen.line([from, to], palette.tool, 2);
};

const drawProtractor: DrawTool = (pen, { points, pixels }, { viewpoint: view, palette }) => {
  const [vertex, first, second] = points;
  const turn = turnBetween(vertex, first, second) ?? 0;
  const start = directionOf(difference(first, vertex));
  const at = (degrees: number, radius: number) =>
    view.toScreen(...along(vertex, fromPolar(radius / view.scale, start + degrees)));
  const arc = Array.from({ length: 37 }, (_, i) => at((turn * i) / 36, ARC_PIXELS));
  pen.faded(0.6, () => pen.polygon([pixels[0], ...arc], palette.toolSurface, palette.tool, 1.5));
  for (let degrees = 10; degrees < Math.abs(turn); degrees += 10) {
    const radii = [ARC_PIXELS, ARC_PIXELS - (degrees % 30 === 0 ? 13 : 7)];
    pen.line(
      radii.map((radius) => at(Math.sign(turn) * degrees, radius)),
      palette.tool,
      1.25,
    );
  }
  pen.line([pixels[1], pixels[0], pixels[2]], palette.tool, 2);
};

export const drawTools: Overlay = (pen, _lab, stage) => {
  for (const placed of stage.bench.shown.getState().tools) {
    const { tool, pixels, tag } = placed;
    if (tool === RULER) drawRuler(pen, placed, stage);
    if (tool === PROTRACTOR) drawProtractor(pen, placed, stage);
    const tagEnds = tag ? [-30, 0, 30].map((across): Vector => along(tag, [across, 0])) : [];
    for (const pixel of [...pixels, ...tagEnds]) pen.reserve(pixel, 16);
  }
};

/** It has no tag to be held by, so its reading goes wherever there is room. */
export const drawPivot: Overlay = (pen, _lab, { bench, palette }) => {
  const pivot = bench.shown.getState().tools.find(({ tool }) => tool === PIVOT);
  if (!pivot) return;
  const [at] = pivot.pixels;
  pen.disc(at, 6, palette.toolSurface);
  pen.disc(at, 3, palette.tool);
  pen.label(pivot.readings.join("\n"), at, 17, -Math.PI / 2, palette.tool);
};
