import type { Vector } from "../../../physics/index.ts";
import { countBefore } from "../../run/trace.ts";
import type { SceneMeasurement } from "../../scene/measurement.ts";
import type { Scene } from "../../scene/scene.ts";
import { runOf, type MeasuredRun } from "./data/measured-run.ts";
import { minus } from "./data/vectors.ts";
import { withoutGlitches } from "./fitting/glitches.ts";

/** How a measurement lies over a scene. It applies to the run as analysed, after any flip. */
export interface Alignment {
  /** The measured time at which the scene starts. */
  start: number;
  /** For each body, the measured point that is the scene's origin: sensors have their own zeros. */
  origins: Vector[];
  /** The scene's x axis, as a unit vector in the measured axes. */
  xAxis: Vector;
}

/** A measured velocity or direction in the scene's axes. */
export function turnToScene({ xAxis: [c, s] }: Pick<Alignment, "xAxis">, [x, y]: Vector): Vector {
  return [c * x + s * y, c * y - s * x];
}

export function toScene(alignment: Alignment, body: number, measured: Vector): Vector {
  return turnToScene(alignment, minus(measured, alignment.origins[body]));
}

/** A measurement on its scene's clock and in the lab's axes. */
export interface Overlay {
  /** In seconds into the run. The rows before it starts are there too. */
  t: Float64Array;
  /** For each body, a place a row, with NaN where it was not seen. */
  places: Vector[][];
  /** For each body, whether anything was measured along the scene's x and y. */
  axes: boolean[][];
  impacts: number[];
}

/** By the list of times, which every edit of a scene hands on as it is. */
const mended = new WeakMap<number[], MeasuredRun>();

/** The run as it was fitted, so that repeated or lost frames do not shift it against its model. */
function mendedRun(measurement: SceneMeasurement): MeasuredRun {
  const run = mended.get(measurement.t) ?? withoutGlitches(runOf(measurement)).run;
  mended.set(measurement.t, run);
  return run;
}

const overlay = new WeakMap<Scene, Overlay>();

/** Null unless the scene was built to match its measurement, and still has a ball for each body. */
export function overlayOf(scene: Scene): Overlay | null {
  const { measurement } = scene;
  if (!measurement?.model || scene.balls.length < measurement.bodies.length) return null;
  const { bodies, flipped, model } = measurement;
  if (!overlay.has(scene)) {
    const { t, tracks } = mendedRun(measurement);
    // An edit in mid-run moves the start, and adds what it cut off to `startTime`.
    const intoRun = (time: number) => time - model.start - scene.startTime;
    const places = tracks.map(({ x, y }, body) => {
      const sign = flipped && body === 1 ? -1 : 1;
      const read = (values: typeof x, row: number) => (values ? sign * values[row] : 0);
      return Array.from(t, (_, row) => toScene(model, body, [read(x, row), read(y, row)]));
    });
    const axes = bodies.map(({ x, y }) =>
      turnToScene(model, [x ? 1 : 0, y ? 1 : 0]).map((part) => Boolean(part || (x && y))),
    );
    const impacts = model.impacts.map(intoRun);
    overlay.set(scene, { t: Float64Array.from(t, intoRun), places, axes, impacts });
  }
  return overlay.get(scene)!;
}

/** Between the two nearest rows; NaN outside the record, and where the body was not seen. */
export function placeAt({ t, places }: Overlay, body: number, time: number): Vector {
  const next = countBefore(t, 1, time);
  if (t[next] === time) return places[body][next];
  if (next === 0 || next === t.length) return [NaN, NaN];
  const share = (time - t[next - 1]) / (t[next] - t[next - 1]);
  const [[x0, y0], [x1, y1]] = [places[body][next - 1], places[body][next]];
  return [x0 + share * (x1 - x0), y0 + share * (y1 - y0)];
}
