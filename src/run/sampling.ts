import { type Setup, BALL_STRIDE, RIGID_STRIDE } from "../../physics/index.ts";
import { bodyCount } from "../scene/kinds/index.ts";
import { SMALL_SCENE } from "./bodies.ts";

/** About one sample for each pixel of a chart. */
const FEWEST_SAMPLES = 500;
/** A long run of few bodies is sampled more often, so that no swing falls between samples. */
const FINE_INTERVAL = 0.02;
const MOST_SAMPLES = 30_000;

export function sampleCount(setup: Setup, span: number): number {
  const fine = bodyCount(setup) <= SMALL_SCENE ? Math.ceil(span / FINE_INTERVAL) : 0;
  return Math.min(MOST_SAMPLES, Math.max(FEWEST_SAMPLES, fine));
}

/** A distance typical of the scene, from the origin. */
export function sceneSize({ start, box, radii, dice }: Setup): number {
  let size = box ? Math.max(...box.size) : 0;
  const reach = (states: Float64Array, at: number, own: number) => {
    size = Math.max(size, Math.abs(states[at]) + Math.abs(states[at + 1]) + own);
  };
  radii.forEach((radius, i) => reach(start.balls, BALL_STRIDE * i, radius));
  dice.forEach(({ arm }, i) => reach(start.dice, RIGID_STRIDE * i, arm));
  return size;
}
