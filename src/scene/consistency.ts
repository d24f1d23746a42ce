import { countBalls } from "./kinds/gas.ts";
import { LIMITS } from "./fields/limits.ts";
import { refuse } from "./fields/scene-error.ts";
import type { Scene } from "./scene.ts";
import type { SceneForce } from "./kinds/kind.ts";
import { parseNumber } from "../text/numbers.ts";
import { kindBesidesBalls, KINDS } from "./kinds/index.ts";

function isZero(part: SceneForce["x"] = 0): boolean {
  return typeof part === "number" ? part === 0 : part.trim() === "" || parseNumber(part) === 0;
}

function checkForces({ balls, box }: Scene): void {
  const twisted = balls.findIndex((ball) => !isZero(ball.force?.torque));
  if (twisted >= 0) refuse(`balls[${twisted}].force.torque`, "must be 0: a ball has no spin");
  if (!box || box.mass !== undefined) return;
  const needsMass = "needs a box with a mass: without one the box is infinitely heavy";
  if (box.inertia !== undefined) refuse("box.inertia", needsMass);
  if (!Object.values(box.force ?? {}).every(isZero)) refuse("box.force", needsMass);
}

function checkDice({ dice }: Scene): void {
  dice.forEach(({ arm, tipRadius }, index) => {
    const field = `dice[${index}].tipRadius`;
    if (tipRadius === 0 && dice.length > 1) {
      refuse(field, "may be 0 only for a lone die: bare points would pass through each other");
    }
    if (tipRadius > arm) refuse(field, `must be at most the arm, ${arm}, not ${tipRadius}`);
  });
}

function checkGases(scene: Scene): void {
  const count = countBalls(scene);
  if (count > LIMITS.balls) {
    const [made, limit] = [count, LIMITS.balls].map((n) => n.toLocaleString("en"));
    refuse("gas", `brings the scene to ${made} balls, and the limit is ${limit}`);
  }
  const loose = scene.box ? -1 : scene.gas.findIndex((gas) => !gas.region);
  if (loose >= 0) refuse(`gas[${loose}]`, "needs a region, or a box to fill");
}

function checkTrack(scene: Scene): void {
  const { balls, gas, box } = scene;
  const other = kindBesidesBalls(scene);
  if (other) refuse("track", `holds only balls: remove the ${KINDS[other].plural}, or turn it off`);
  if (gas.length > 0) refuse("track", "holds only listed balls: remove the gas, or turn it off");
  balls.forEach(({ position, velocity }, index) => {
    const y = balls[0].position[1];
    if (position[1] !== y) {
      refuse(`balls[${index}].position`, `must have y = ${y} on a track, as ball 1 does`);
    }
    if (velocity[1] !== 0) refuse(`balls[${index}].velocity`, "must have no y part on a track");
  });
  if (!box) return;
  if (box.mass !== undefined)
    refuse(
      "box.mass",
      "must be left out on a track",
      "must be infinite on a track: make the box Fixed",
    );
  if (box.angle !== 0) refuse("box.angle", "must be 0 on a track");
  if (box.spin !== 0) refuse("box.spin", "must be 0 on a track");
  if (box.velocity[1] !== 0) refuse("box.velocity", "must have no y part on a track");
}

/** Why this scene cannot have bumpers, as the end of a sentence about them; null if it can. */
function bumperObstacle(scene: Scene): string | null {
  const { box } = scene;
  const other = kindBesidesBalls(scene);
  if (other) return `works only for balls: remove the ${KINDS[other].plural}`;
  if (box && (box.mass !== undefined || box.spin !== 0 || box.velocity.some((v) => v !== 0))) {
    return "needs walls that stay still: make the box fixed";
  }
  if (scene.stuck.length > 0 || (scene.stick && scene.restitution === 0)) {
    return "cannot pull, so balls cannot stick: let them slip";
  }
  if (scene.method !== "exact") return "needs the exact method: leave the fixed step";
  if (scene.integrator !== "rk4") return "cannot be followed by Euler's method: choose RK4";
  const [count, most] = [countBalls(scene), LIMITS.ballsWithBumpers];
  return count > most ? `works for at most ${most} balls: remove ${count - most}` : null;
}

/** Each index must name a ball, and one that is not yet in `seen`. */
function checkIndices(field: string, indices: number[], count: number, seen: Set<number>): void {
  if (indices.length < 2) refuse(field, "must list at least two balls");
  for (const index of indices) {
    if (index >= count) {
      refuse(
        field,
        `lists index ${index}, but there are ${count} balls, counted from 0`,
        `lists Ball ${index + 1}, but there are ${count} balls`,
      );
    }
    if (seen.has(index)) {
      refuse(
        field,
        `lists ball ${index + 1} (index ${index}) a second time`,
        `lists Ball ${index + 1} a second time`,
      );
    }
    seen.add(index);
  }
}

/** Refuses fields that are each valid but do not go together. */
export function checkConsistency(scene: Scene): void {
  checkForces(scene);
  checkDice(scene);
  checkGases(scene);
  if (scene.track) checkTrack(scene);
  const obstacle = scene.bumper && bumperObstacle(scene);
  if (obstacle) refuse("bumper", `${obstacle}, or do without bumpers`);
  const count = countBalls(scene);
  const stuck = new Set<number>();
  scene.stuck.forEach((group, index) => checkIndices(`stuck[${index}]`, group, count, stuck));
  scene.explosions.forEach(({ balls }, index) => {
    if (balls) checkIndices(`explosions[${index}].balls`, balls, count, new Set());
  });
}
