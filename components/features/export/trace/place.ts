import type { Box } from "../../../../src/features/export/drawing.ts";

/** What an element takes from those around it. */
export interface Place {
  /** The point of the window that is the drawing's top left. */
  origin: [x: number, y: number];
  opacity: number;
  clip: Box | null;
}

export function boxOf({ left, top, right, bottom }: DOMRect, { origin: [x, y] }: Place): Box {
  const near = (pixels: number) => Math.round(100 * pixels) / 100;
  return [near(left - x), near(top - y), near(right - x), near(bottom - y)];
}
