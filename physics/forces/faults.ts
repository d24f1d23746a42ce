import { LimitReached } from "../engine.ts";
import { norm } from "../math.ts";
import type { Loading } from "./loading.ts";

const FRICTION_ADVICE =
  "Sliding friction needs a formula that has a value at rest, such as -2*sign(vx) along a " +
  "line, or -2*vx/max(0.001, sqrt(vx^2+vy^2)) and its like for vy in the plane.";

/** The true cause, if a force divides by a speed that has run out; otherwise null. */
export function frictionFault(name: string, loading: Loading, time: number): LimitReached | null {
  // What is left of the speed would not carry the body a millionth of its size in the time so far.
  const atRest = loading.loads.some(
    ({ force, input }) =>
      force.dividesByVelocity && !(norm(input.vx, input.vy) * time > 1e-6 * loading.body.size),
  );
  if (!atRest) return null;
  return new LimitReached(
    `The force on ${name} divides by its speed, which is now 0. ${FRICTION_ADVICE}`,
  );
}

export function noValue(name: string, loading: Loading, time: number): LimitReached {
  return (
    frictionFault(name, loading, time) ??
    new LimitReached(
      `The force on ${name} has no finite value here. Check its formula for a division by zero, ` +
        `or the root or logarithm of a negative number.`,
    )
  );
}

/** Even the shortest step that the clock can hold was too long. */
export function tooSudden(name: string, loading: Loading, time: number): LimitReached {
  if (!Number.isFinite(loading.peak)) return noValue(name, loading, time);
  return (
    frictionFault(name, loading, time) ??
    new LimitReached(
      `The force on ${name} changes within the clock's last digit, which is too fast to follow. ` +
        `It grows without limit here, or is too brief for so late in the run.`,
    )
  );
}
