import type { LayerProps } from "../../src/charts/plot-frame.ts";

export function ChartTable(_: LayerProps) {
  return null;
}
