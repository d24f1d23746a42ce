import { norm } from "../../math/functions.ts";
import type { Impact } from "../../model/impact.ts";
import type { Setup } from "../../model/setup.ts";
import { SLACK_FORCE } from "../../model/tolerances.ts";
import { BALL_STRIDE } from "../../model/world.ts";
import type { Bumper, BumperScene, BumperSnapshot, Compression } from "./bumpers.ts";
import { Equations } from "./equations.ts";

/** A held bumper gives way only once its load has left its range and it has begun to move. */
function nextPhase(
  { phase, force }: Compression,
  bumper: Bumper,
  still: number,
): Compression["phase"] {
  const { squash, rate, stiffness, recovery } = bumper;
  if (phase === "squashing") return rate > 0 ? phase : "held";
  if (phase === "recovering") return rate < 0 ? phase : "held";
  if (rate > still && force >= stiffness * squash) return "squashing";
  return rate < -still && force <= recovery * squash ? "recovering" : phase;
}

function wholeImpact(
  setup: Setup,
  snapshot: BumperSnapshot,
  bumper: Bumper,
  touch: Compression,
): Impact {
  const { a, b, nx, ny, squash } = bumper;
  const impulse = norm(touch.jx, touch.jy);
  const reach = setup.radii[a] - (b < 0 ? squash : squash / 2);
  return {
    t: snapshot.clock,
    a,
    b,
    impulse,
    nx: touch.jx / impulse,
    ny: touch.jy / impulse,
    x: snapshot.balls[BALL_STRIDE * a] - reach * nx,
    y: snapshot.balls[BALL_STRIDE * a + 1] - reach * ny,
    duration: snapshot.clock - touch.began!,
  };
}

/**
 * Completes a snapshot whose compressions are still those of the step before it: gives each bumper its
 * next phase, and notes the forces and the touches that end. `keys` are the bumpers to look at, in
 * rising order. A touch lasts for as long as its bumper pushes.
 */
export function changePhases(
  scene: BumperScene,
  snapshot: BumperSnapshot,
  keys: number[],
): BumperSnapshot {
  const { setup, scales, bumpers } = scene;
  const { clock: t, balls } = snapshot;
  const before = new Map(
    snapshot.compressions.map((compression) => [compression.key, compression]),
  );
  const after = new Map<number, Compression>();
  for (const key of keys) {
    const bumper = bumpers[key].measure(balls);
    if (bumper.squash <= 0) continue;
    const old = before.get(key);
    const moving = bumper.rate > 0 ? "squashing" : "recovering";
    const phase = old ? nextPhase(old, bumper, scales.stillSpeed) : bumper.rate ? moving : "held";
    after.set(key, { key, force: 0, began: null, area: 0, jx: 0, jy: 0, ...old, phase });
  }
  const compressions = [...after.values()];
  if (compressions.length > 0) {
    const equations = new Equations(scene, compressions);
    equations.differentiate(t, balls, new Float64Array(equations.size));
    compressions.forEach((compression, n) => (compression.force = equations.forces[n]));
  }

  const [impacts, readings] = [[...snapshot.impacts], [...snapshot.readings]];
  for (const key of keys) {
    const [old, now] = [before.get(key), after.get(key)];
    if (!old && !now) continue;
    const { a, b, nx, ny, stiffness, squash } = bumpers[key];
    const read = (force: number, { area, jx, jy }: Compression, last = false) =>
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
      if (norm(old.jx, old.jy) > 0) impacts.push(wholeImpact(setup, snapshot, bumpers[key], old));
    }
    if (now) Object.assign(now, { began: pushes ? t : null, area: 0, jx: 0, jy: 0 });
    if (pushes) read(now.force, now);
  }
  return { ...snapshot, compressions, impacts, readings };
}
