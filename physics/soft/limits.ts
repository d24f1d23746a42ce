import { LimitReached } from "../engine.ts";
import { frictionFault, tooSudden } from "../forces/faults.ts";
import { LEAST_SQUASH, SOFT_STEP_LIMIT, SPEED_LIMIT } from "../tolerances.ts";
import type { SoftMoment } from "./moment.ts";
import type { SoftScene } from "./scene.ts";

const SOFTEN = "Soften the bumpers, or let impacts take no time.";

/** Stops a run that cannot go on from this moment. `speed` is that of its fastest ball. */
export function checkLimits(scene: SoftScene, moment: SoftMoment, speed: number): void {
  const { setup, scales, bumpers } = scene;
  if (speed > SPEED_LIMIT) {
    throw new LimitReached("A ball's speed passed the limit of 3e8 m/s, the speed of light.");
  }
  for (const { key, phase } of moment.squeezes) {
    const bumper = bumpers[key].measure(moment.balls);
    if (bumper.squash >= bumper.deepest && phase === "squashing") {
      throw new LimitReached(
        `The bumper between ${bumper.describe()} is too soft: it is squashed as far as a ball's ` +
          `centre. Make it stiffer, or the impact slower.`,
      );
    }
    const typical = Math.max(scales.speed, speed) * Math.sqrt(bumper.mass / bumper.stiffness);
    if (setup.ballForces.size === 0 && scales.speed > 0 && typical < LEAST_SQUASH * scales.extent) {
      throw new LimitReached(
        `The bumper between ${bumper.describe()} is too stiff to follow: it would give by less ` +
          `than ${LEAST_SQUASH} of the scene's size. ${SOFTEN}`,
      );
    }
  }
  if (moment.steps > SOFT_STEP_LIMIT) {
    for (const { name, loading } of scene.forced) {
      const fault = frictionFault(name, loading, moment.clock);
      if (fault) throw fault;
    }
    const advice = setup.ballForces.size > 0 ? `Check the forces. ${SOFTEN}` : SOFTEN;
    throw new LimitReached(
      `The motion is too fast to follow: it passed the limit of ` +
        `${SOFT_STEP_LIMIT.toLocaleString("en")} steps while a ball moves its radius. ${advice}`,
    );
  }
}

/** The step has shrunk to the clock's last digits. `ball` is the one that erred most. */
export function stepTooShort({ forced }: SoftScene, ball: number, clock: number): LimitReached {
  const its = forced.find((one) => one.ball === ball);
  if (its) return tooSudden(its.name, its.loading, clock);
  return new LimitReached(
    `A touch is too brief for the clock to follow this late in the run. ${SOFTEN}`,
  );
}
