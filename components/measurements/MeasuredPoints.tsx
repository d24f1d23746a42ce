import type { LayerProps } from "../../src/charts/plot-frame.ts";

export function MeasuredPoints(_: LayerProps) {
  return null;
}
