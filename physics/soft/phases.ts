import type { Impact } from "../impact.ts";
import { norm } from "../math.ts";
import type { Setup } from "../setup.ts";
import { SLACK_FORCE } from "../tolerances.ts";
import { BALL_STRIDE } from "../world.ts";
import type { Bumper } from "./bumpers.ts";
import { Equations } from "./equations.ts";
import type { SoftMoment, Squeeze } from "./moment.ts";
import type { SoftScene } from "./scene.ts";

/** A held bumper gives way only once its load has left its range and it has begun to move. */
function nextPhase({ phase, force }: Squeeze, bumper: Bumper, still: number): Squeeze["phase"] {
  const { squash, rate, stiffness, recovery } = bumper;
  if (phase === "squashing") return rate > 0 ? phase : "held";
  if (phase === "recovering") return rate < 0 ? phase : "held";
  if (rate > still && force >= stiffness * squash) return "squashing";
  return rate < -still && force <= recovery * squash ? "recovering" : phase;
}

function wholeImpact(setup: Setup, moment: SoftMoment, bumper: Bumper, touch: Squeeze): Impact {
  const { a, b, nx, ny, squash } = bumper;
  const impulse = norm(touch.jx, touch.jy);
  const reach = setup.radii[a] - (b < 0 ? squash : squash / 2);
  return {
    t: moment.clock,
    a,
    b,
    impulse,
    nx: touch.jx / impulse,
    ny: touch.jy / impulse,
    x: moment.balls[BALL_STRIDE * a] - reach * nx,
    y: moment.balls[BALL_STRIDE * a + 1] - reach * ny,
    duration: moment.clock - touch.began!,
  };
}

/**
 * Completes a moment whose squeezes are still those of the step before it: gives each bumper its
 * next phase, and notes the forces and the touches that end. `keys` are the bumpers to look at, in
 * rising order. A touch lasts for as long as its bumper pushes.
 */
export function changePhases(scene: SoftScene, moment: SoftMoment, keys: number[]): SoftMoment {
  const { setup, scales, bumpers } = scene;
  const { clock: t, balls } = moment;
  const before = new Map(moment.squeezes.map((squeeze) => [squeeze.key, squeeze]));
  const after = new Map<number, Squeeze>();
  for (const key of keys) {
    const bumper = bumpers[key].measure(balls);
    if (bumper.squash <= 0) continue;
    const old = before.get(key);
    const moving = bumper.rate > 0 ? "squashing" : "recovering";
    const phase = old ? nextPhase(old, bumper, scales.stillSpeed) : bumper.rate ? moving : "held";
    after.set(key, { key, force: 0, began: null, area: 0, jx: 0, jy: 0, ...old, phase });
  }
  const squeezes = [...after.values()];
  if (squeezes.length > 0) {
    const equations = new Equations(scene, squeezes);
    equations.differentiate(t, balls, new Float64Array(equations.size));
    squeezes.forEach((squeeze, n) => (squeeze.force = equations.forces[n]));
  }

  const [impacts, readings] = [[...moment.impacts], [...moment.readings]];
  for (const key of keys) {
    const [old, now] = [before.get(key), after.get(key)];
    if (!old && !now) continue;
    const { a, b, nx, ny, stiffness, squash } = bumpers[key];
    const read = (force: number, { area, jx, jy }: Squeeze, last = false) =>
      readings.push({ t, a, b, force, nx, ny, area, impulse: norm(jx, jy), last });
    const pushes = now && now.force > SLACK_FORCE * stiffness * squash;
    if (old && old.began !== null) {
      const force = Math.max(0, old.force);
      if (now) read(force, old);
      if (pushes) {
        if (now.force !== force) read(now.force, old);
        continue;
      }
      read(0, old, true);
      if (norm(old.jx, old.jy) > 0) impacts.push(wholeImpact(setup, moment, bumpers[key], old));
    }
    if (now) Object.assign(now, { began: pushes ? t : null, area: 0, jx: 0, jy: 0 });
    if (pushes) read(now.force, now);
  }
  return { ...moment, squeezes, impacts, readings };
}
