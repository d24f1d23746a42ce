import type { ChartedRun } from "../charts/series.ts";
import { valueAt, type Trace } from "../../run/trace.ts";
import { layInScene } from "./in-scene.ts";
import { measuredOf } from "./measured-trace.ts";

/** One coordinate of one body, in the scene's axes and on its clock. All in metres. */
export interface Comparison {
  body: number;
  axis: "x" | "y";
  model: Trace;
  measured: Trace;
  /** Measured less model. */
  residuals: Trace;
}

/** Empty where the run shows no measured points. */
export function compareWithModel(run: ChartedRun): Comparison[] {
  const { bodies, reached } = run.recording;
  if (!layInScene(run.scene)) return [];
  return bodies.flatMap(({ body, traces }) =>
    (["x", "y"] as const).flatMap((axis) => {
      const all = measuredOf(run, axis, body)?.trace ?? new Float64Array();
      // A run that has stopped short says nothing about later points.
      const measured = all.filter((_, at) => all[at - (at % 2)] <= reached);
      if (measured.length === 0) return [];
      const model = traces[axis];
      const residuals = measured.map((value, at) =>
        at % 2 === 0 ? value : value - valueAt(model, measured[at - 1]),
      );
      return { body: body.index, axis, model, measured, residuals };
    }),
  );
}

export function rootMeanSquare(comparisons: Comparison[]): number {
  const values = comparisons.flatMap(({ residuals }) => [...residuals].filter((_, at) => at % 2));
  return Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length);
}
