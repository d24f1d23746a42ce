import type { LayerProps } from "../../src/charts/plot-frame.ts";

export function SketchLayer(_: LayerProps) {
  return null;
}
