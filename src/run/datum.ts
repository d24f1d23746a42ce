import { cos, sin } from "../../physics/math.ts";
import { measureBox, measureDie } from "../../physics/measures.ts";
import type { Setup } from "../../physics/setup.ts";
import { BALL_STRIDE, type World } from "../../physics/world.ts";

// A level is −g·r: potential energy a kilogram, which is height whichever way gravity points.

/** The level of the lowest corner of a box that never moves; otherwise null. */
export function floorLevel({ box, gravity: [gx, gy], start }: Setup): number | null {
  const [x, y, angle, vx, vy, spin] = start.box;
  if (!box || box.mass < Infinity || vx !== 0 || vy !== 0 || spin !== 0) return null;
  const along = gx * cos(angle) + gy * sin(angle);
  const across = gy * cos(angle) - gx * sin(angle);
  const depth = (Math.abs(along) * box.size[0] + Math.abs(across) * box.size[1]) / 2;
  return -(gx * x + gy * y) - depth;
}

/** The level of the lowest centre of mass. */
export function lowestLevel(setup: Setup, world: World): number {
  const [gx, gy] = setup.gravity;
  if (gx === 0 && gy === 0) return 0;
  let lowest = Infinity;
  for (let at = 0; at < world.balls.length; at += BALL_STRIDE) {
    lowest = Math.min(lowest, -(gx * world.balls[at] + gy * world.balls[at + 1]));
  }
  const dice = setup.dice.map((_, die) => measureDie(setup, world, die));
  for (const body of [...dice, measureBox(setup, world)]) {
    if (body) lowest = Math.min(lowest, body.potential / body.mass);
  }
  return lowest === Infinity ? 0 : lowest;
}
