import type { Vector } from "../../../physics/index.ts";
import { along, difference, unitFrom } from "../../../src/analysis/instruments/geometry.ts";
import { clamp } from "./painter.ts";

export const RULER_PIXELS = 24;
export const ARC_PIXELS = 62;
/** Half the width and the height of a tag. */
const HALF: Vector = [52, 22];

/** The side of its edge on which a ruler lies: the lower one, clear of the marks that it measures. */
export function rulerSide(start: Vector, end: Vector): Vector {
  const [x, y] = unitFrom(start, end);
  return x >= 0 ? [-y, x] : [y, -x];
}

/** Moves a tag from a point until its edge is `gap` pixels off. */
function beyond(from: Vector, way: Vector, gap: number): Vector {
  return along(from, way, gap + Math.abs(way[0]) * HALF[0] + Math.abs(way[1]) * HALF[1]);
}

function wantedPlace(pixels: Vector[]): Vector {
  const [first, second, third] = pixels;
  if (pixels.length === 2) {
    const middle = along(first, difference(second, first), 0.5);
    return beyond(middle, rulerSide(first, second), RULER_PIXELS + 2);
  }
  const between = unitFrom([0, 0], along(unitFrom(first, second), unitFrom(first, third)));
  return beyond(first, between, ARC_PIXELS - 4);
}

/** Where the readings of a tool with two or three points go. They never leave the stage. */
export function tagPlace(pixels: Vector[], [width, height]: Vector, top: number): Vector | null {
  if (pixels.length < 2) return null;
  const [x, y] = wantedPlace(pixels);
  return [
    clamp(x || 0, HALF[0] + 30, width - HALF[0] - 30),
    clamp(y || 0, top + HALF[1], height - HALF[1]),
  ];
}
