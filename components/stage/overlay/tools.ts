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
import { PIVOT, PROTRACTOR, RULER } from "../core/tools.ts";
import type { Overlay, StageParts } from "../core/stage-context.ts";
import type { PlacedTool } from "../core/instrument-state.ts";
import type { Painter } from "../core/painter.ts";
import { ARC_PIXELS, RULER_PIXELS, rulerSide } from "../core/tool-tags.ts";

type DrawTool = (painter: Painter, placed: PlacedTool, stage: StageParts) => void;

const MOST_TICKS = 600;

// Ticks and arcs are laid out in the plane of motion, so that they are true in perspective too.

const drawRuler: DrawTool = (
  painter,
  { points, pixels: [from, to] },
  { viewpoint: view, palette },
) => {
  const side = rulerSide(from, to);
  const body = [from, to, along(to, side, RULER_PIXELS), along(from, side, RULER_PIXELS)];
  painter.faded(0.8, () => painter.polygon(body, palette.toolSurface, palette.tool, 1));
  const length = distance(points[0], points[1]);
  const step = niceBelow(view.gridSpacing / 5);
  const perGrid = Math.round(view.gridSpacing / step);
  for (let tick = 0; tick * step < length && tick < MOST_TICKS; tick++) {
    const point = along(points[0], difference(points[1], points[0]), (tick * step) / length);
    const at = view.toScreen(...point);
    painter.line([at, along(at, side, tick % perGrid === 0 ? 16 : 8)], palette.tool, 1.25);
  }
  painter.line([from, to], palette.tool, 2);
};

const drawProtractor: DrawTool = (painter, { points, pixels }, { viewpoint: view, palette }) => {
  const [vertex, first, second] = points;
  const turn = turnBetween(vertex, first, second) ?? 0;
  const start = directionOf(difference(first, vertex));
  const at = (degrees: number, radius: number) =>
    view.toScreen(...along(vertex, fromPolar(radius / view.scale, start + degrees)));
  const arc = Array.from({ length: 37 }, (_, i) => at((turn * i) / 36, ARC_PIXELS));
  painter.faded(0.6, () =>
    painter.polygon([pixels[0], ...arc], palette.toolSurface, palette.tool, 1.5),
  );
  for (let degrees = 10; degrees < Math.abs(turn); degrees += 10) {
    const radii = [ARC_PIXELS, ARC_PIXELS - (degrees % 30 === 0 ? 13 : 7)];
    painter.line(
      radii.map((radius) => at(Math.sign(turn) * degrees, radius)),
      palette.tool,
      1.25,
    );
  }
  painter.line([pixels[1], pixels[0], pixels[2]], palette.tool, 2);
};

export const drawTools: Overlay = (painter, _lab, stage) => {
  for (const placed of stage.instruments.shown.getState().tools) {
    const { tool, pixels, tag } = placed;
    if (tool === RULER) drawRuler(painter, placed, stage);
    if (tool === PROTRACTOR) drawProtractor(painter, placed, stage);
    const tagEnds = tag ? [-30, 0, 30].map((across): Vector => along(tag, [across, 0])) : [];
    for (const pixel of [...pixels, ...tagEnds]) painter.reserve(pixel, 16);
  }
};

/** It has no tag to be held by, so its reading goes wherever there is room. */
export const drawPivot: Overlay = (painter, _lab, { instruments, palette }) => {
  const pivot = instruments.shown.getState().tools.find(({ tool }) => tool === PIVOT);
  if (!pivot) return;
  const [at] = pivot.pixels;
  painter.disc(at, 6, palette.toolSurface);
  painter.disc(at, 3, palette.tool);
  painter.label(pivot.readings.join("\n"), at, 17, -Math.PI / 2, palette.tool);
};
