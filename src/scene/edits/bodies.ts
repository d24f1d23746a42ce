import {
  type BodyId,
  type Setup,
  BALL_STRIDE,
  RIGID_STRIDE,
  type World,
} from "../../../physics/index.ts";
import type { BodyRef } from "../../store/state.ts";

export const BOX: BodyRef = { kind: "box", index: 0 };

/** One body's state. A ball's angle and spin are 0. */
export interface Motion {
  x: number;
  y: number;
  angle: number;
  vx: number;
  vy: number;
  spin: number;
}

export function motionOf(world: World, { kind, index }: BodyRef): Motion {
  if (kind === "ball") {
    const [x, y, vx, vy] = world.balls.subarray(BALL_STRIDE * index, BALL_STRIDE * (index + 1));
    return { x, y, angle: 0, vx, vy, spin: 0 };
  }
  const from = RIGID_STRIDE * index;
  const states = kind === "die" ? world.dice : world.box;
  const [x, y, angle, vx, vy, spin] = states.subarray(from, from + RIGID_STRIDE);
  return { x, y, angle, vx, vy, spin };
}

/** The radius of the smallest circle about a body's position that holds it at any angle. */
export function reachOf(setup: Setup, { kind, index }: BodyRef): number {
  if (kind === "ball") return setup.radii[index];
  if (kind === "die") return setup.dice[index].arm + setup.dice[index].tipRadius;
  return setup.box ? Math.hypot(...setup.box.size) / 2 : 0;
}

/** Balls and dice; the box is not counted. */
export function bodyCount(setup: Setup): number {
  return setup.radii.length + setup.dice.length;
}

export function refOf(setup: Setup, id: BodyId): BodyRef {
  const balls = setup.radii.length;
  return id < balls ? { kind: "ball", index: id } : { kind: "die", index: id - balls };
}

export function idOf(setup: Setup, { kind, index }: BodyRef): BodyId {
  return kind === "ball" ? index : setup.radii.length + index;
}

export function allBodies(setup: Setup): BodyRef[] {
  return Array.from({ length: bodyCount(setup) }, (_, id) => refOf(setup, id));
}

export function exists(setup: Setup, { kind, index }: BodyRef): boolean {
  if (kind === "box") return setup.box !== null;
  return index < (kind === "ball" ? setup.radii : setup.dice).length;
}

export function sameBody(a: BodyRef, b: BodyRef): boolean {
  return a.kind === b.kind && a.index === b.index;
}
