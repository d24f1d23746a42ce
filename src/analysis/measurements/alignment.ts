import type { Vector } from "../../../physics/index.ts";
import { minus } from "./fitting/vectors.ts";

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

export function toMeasured(
  { origins, xAxis: [c, s] }: Alignment,
  body: number,
  [x, y]: Vector,
): Vector {
  return [origins[body][0] + c * x - s * y, origins[body][1] + s * x + c * y];
}
