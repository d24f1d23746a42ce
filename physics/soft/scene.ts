import type { Scales } from "../scales.ts";
import type { Setup } from "../setup.ts";
import { listBumpers, type Bumper } from "./bumpers.ts";
import { ForcedBall } from "./forced-ball.ts";

/** What stays the same through a run with bumpers. */
export interface SoftScene {
  setup: Setup;
  scales: Scales;
  bumpers: Bumper[];
  forced: ForcedBall[];
}

export function softScene(setup: Setup, scales: Scales): SoftScene {
  const forced = [...setup.ballForces].map(([ball, force]) => new ForcedBall(setup, ball, force));
  return { setup, scales, bumpers: listBumpers(setup, scales), forced };
}
