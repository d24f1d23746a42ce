import { BALL_STRIDE } from "../world.ts";
import type { SoftScene } from "./scene.ts";

/** A gap closes in one step by at most this share of the smallest radius, or of the smallest gap. */
const STEP_TRAVEL = 0.5;

/** The keys of the bumpers whose gaps are under `reach`, in the order of `listBumpers`. */
function keysWithin({ setup, bumpers }: SoftScene, balls: Float64Array, reach: number): number[] {
  const { radii } = setup;
  const keys: number[] = [];
  for (let a = 0, key = 0; a < radii.length; a++) {
    const [x, y] = [balls[BALL_STRIDE * a], balls[BALL_STRIDE * a + 1]];
    for (let b = a + 1; b < radii.length; b++, key++) {
      const dx = balls[BALL_STRIDE * b] - x;
      const dy = balls[BALL_STRIDE * b + 1] - y;
      const apart = radii[a] + radii[b] + reach;
      if (dx * dx + dy * dy < apart * apart) keys.push(key);
    }
    for (; bumpers[key]?.a === a; key++) {
      if (bumpers[key].measure(balls).squash > -reach) keys.push(key);
    }
  }
  return keys;
}

/** How far a gap may close in the next step, and the bumpers that could then be squashed. */
export function findNeighbours(scene: SoftScene, balls: Float64Array) {
  const reach = STEP_TRAVEL * Math.min(...scene.setup.radii);
  const keys = keysWithin(scene, balls, reach);
  if (keys.length > 0) return { reach, keys };
  let clearance = Infinity;
  for (const bumper of scene.bumpers) {
    clearance = Math.min(clearance, -bumper.measure(balls).squash);
  }
  return { reach: Math.max(reach, STEP_TRAVEL * clearance), keys };
}
