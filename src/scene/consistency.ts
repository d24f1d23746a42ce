import { isSolid, norm } from "../../physics/index.ts";
import { countBalls } from "./kinds/gas.ts";
import { LIMITS, RANGES } from "./fields/limits.ts";
import { refuse } from "./fields/scene-error.ts";
import type { Scene } from "./scene.ts";
import {
  ballsTurn,
  countsIn,
  ITEMS,
  kindBesidesBalls,
  KINDS,
  listedItems,
  type ItemPatch,
  hasContactFriction,
  bodiesIn,
} from "./kinds/index.ts";
import { bodyNamed, JOINT } from "./kinds/joint.ts";
import { isZeroForce } from "./kinds/kind.ts";
import { RAMP } from "./kinds/ramp.ts";
import { checkTrack } from "./track.ts";

function checkForces(scene: Scene): void {
  const { balls, box } = scene;
  const twisted = balls.findIndex((ball) => !isZeroForce(ball.force?.torque));
  if (twisted >= 0 && !ballsTurn(scene)) {
    const problem = "must be 0: a ball has no spin, unless it is given";
    refuse(`balls[${twisted}].force.torque`, `${problem} an inertiaRatio`, `${problem} I / mr²`);
  }
  if (!box || box.mass !== undefined) return;
  const needsMass = "needs a box with a mass: without one the box is infinitely heavy";
  if (box.inertia !== undefined) refuse("box.inertia", needsMass);
  if (!Object.values(box.force ?? {}).every(isZeroForce)) refuse("box.force", needsMass);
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

function checkStaticFriction({ friction = 0, staticFriction }: ItemPatch, path: string): void {
  if (staticFriction === undefined || staticFriction >= friction) return;
  const problem = `must be at least the sliding friction, ${friction}, not ${staticFriction}`;
  refuse(`${path}staticFriction`, problem);
}

function checkMaterials(scene: Scene): void {
  checkStaticFriction({ friction: scene.friction, staticFriction: scene.staticFriction }, "");
  for (const [{ kind, index }, item] of listedItems(scene)) {
    const path = ITEMS[kind].path(index);
    checkStaticFriction(item, `${path}.`);
    if ("sticky" in item && item.sticky && item.fixed)
      refuse(`${path}.sticky`, "works only on a body that can move: give it a large mass instead");
  }
}

function checkRamps(scene: Scene): void {
  RAMP.listed(scene).forEach(({ from, to }, index) => {
    if (norm(to[0] - from[0], to[1] - from[1]) >= RANGES.length[0]) return;
    refuse(`ramps[${index}]`, "starts and ends at one point: move its ends apart");
  });
}

function checkJointEnds(scene: Scene): void {
  const counts = { ...countsIn(scene), box: scene.box ? 1 : 0 };
  JOINT.listed(scene).forEach((joint, number) => {
    for (const end of ["a", "b"] as const) {
      const key = joint[end];
      if (!key) continue;
      const { kind, index } = bodyNamed(key);
      if (index < counts[kind]) continue;
      const { noun, plural } = KINDS[kind];
      const there = `${counts[kind]} ${counts[kind] === 1 ? noun : plural}, counted from 0`;
      const problem = `is "${key}", but the scene has ${counts[kind] > 0 ? there : `no ${noun}`}`;
      refuse(`joints[${number}].${end}`, problem, "is not in the scene");
    }
    if (joint.a === joint.b) refuse(`joints[${number}]`, "joins a body to itself");
  });
}

/** The first thing in the scene that only instant, exact impacts can follow, as a plural or a mass noun. */
export function apparatusIn(scene: Scene): string | undefined {
  if (scene.version === 1) return undefined;
  const bodies: ItemPatch[] = [...scene.balls, ...scene.dice];
  const found = {
    blocks: scene.blocks,
    ramps: scene.ramps,
    joints: scene.joints,
    friction: scene.table?.friction || hasContactFriction(scene),
    "balls that spin": ballsTurn(scene),
    "fixed balls": bodies.some(({ fixed }) => fixed),
    "sticky balls": bodies.some(({ sticky }) => sticky),
    "a body's own restitution": bodies.some(({ restitution }) => restitution !== undefined),
  };
  return Object.entries(found).find(([, present]) => present)?.[0];
}

function checkMethod(scene: Scene): void {
  const apparatus = apparatusIn(scene);
  if (!apparatus) return;
  if (scene.bumper) refuse("bumper", `does not work with ${apparatus}: make impacts instant`);
  if (scene.method !== "exact") {
    refuse("method", `must be exact: the fixed step does not work with ${apparatus}`);
  }
  if (scene.integrator !== "rk4") {
    refuse("integrator", `must be RK4: Euler's method does not work with ${apparatus}`);
  }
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
function checkIndices(
  field: string,
  indices: number[],
  count: number,
  seen: Set<number>,
  ofAnyKind = false,
): void {
  const counted = `${count} ${ofAnyKind ? "bodies" : "balls"}`;
  if (indices.length < 2) refuse(field, "must list at least two balls");
  for (const index of indices) {
    if (index >= count) {
      refuse(
        field,
        `lists index ${index}, but there are ${counted}, counted from 0`,
        `lists Ball ${index + 1}, but there are ${counted}`,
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

/** `stuck` counts through the balls, then the dice, and then the blocks. */
function checkNoneFixed(scene: Scene, field: string, group: number[]): void {
  const firstBlock = countBalls(scene) + scene.dice.length;
  for (const id of group) {
    const body = id < firstBlock ? scene.balls[id] : scene.blocks?.[id - firstBlock];
    if (body?.fixed) refuse(field, "holds a fixed body, to which nothing sticks: use two pins");
  }
}

/** Refuses fields that are each valid but do not go together. */
export function checkConsistency(scene: Scene): void {
  if (isSolid(scene) && bodiesIn(scene) > LIMITS.solids) {
    const has = `has ${bodiesIn(scene)} balls and blocks`;
    refuse("", `${has}, and the limit in three dimensions is ${LIMITS.solids}`);
  }
  checkForces(scene);
  checkDice(scene);
  checkGases(scene);
  checkMaterials(scene);
  checkRamps(scene);
  checkJointEnds(scene);
  if (scene.track) checkTrack(scene);
  checkMethod(scene);
  const obstacle = scene.bumper && bumperObstacle(scene);
  if (obstacle) refuse("bumper", `${obstacle}, or do without bumpers`);
  const count = countBalls(scene);
  const bodies = bodiesIn(scene);
  const stuck = new Set<number>();
  scene.stuck.forEach((group, index) => {
    checkIndices(`stuck[${index}]`, group, bodies, stuck, bodies > count);
    checkNoneFixed(scene, `stuck[${index}]`, group);
  });
  scene.explosions.forEach(({ balls }, index) => {
    if (balls) checkIndices(`explosions[${index}].balls`, balls, count, new Set());
  });
}
