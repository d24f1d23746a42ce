import { lazy, Suspense } from "react";
import type { LayerProps } from "../../src/analysis/charts/plot-frame.ts";

const PointLayer = lazy(() => import("./PointLayer.tsx"));

export function MeasuredPoints(layer: LayerProps) {
  const any = layer.chart.series.some(({ measured }) => measured?.trace.length);
  return <Suspense>{any && <PointLayer {...layer} />}</Suspense>;
}
