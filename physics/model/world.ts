import type { Vector } from "../math/functions.ts";
import { type SolidState, turnAbout } from "../math/space.ts";
import type { BodyState } from "../math/transform.ts";

/** Each ball takes four numbers: x, y, vx, vy. */
export const BALL_STRIDE = 4;
/** Each ball that can turn takes two more: angle, spin. */
export const TURN_STRIDE = 2;
/** Each die and block, and the box, takes six numbers: x, y, angle, vx, vy, spin. */
export const RIGID_STRIDE = 6;
/** In space each body takes eight more: z, vz, the spin's x and y, and the quaternion. */
const SOLID_STRIDE = 8;

/**
 * Every body's state at one instant, in the world frame. A die's is that of its crossing. Outside
 * the engine only `stuck` and `tensions` are read directly; the other arrays are reached through the functions below.
 */
export interface World {
  balls: Float64Array;
  /** Empty unless `Setup.ballsTurn`. */
  turns: Float64Array;
  dice: Float64Array;
  /** Of each block's position, which need not be its centre of mass. */
  blocks: Float64Array;
  /** All zeros in open space. */
  box: Float64Array;
  /** Of the box, the balls and then the blocks. Null in the plane. In space every angle is 0. */
  solid: Float64Array | null;
  /** In N, one for each joint. It is negative for a push. */
  tensions: Float64Array;
  /** Groups of bodies that are stuck together, by `BodyId`. */
  stuck: number[][];
}

export function createWorld(
  { ball = 0, die = 0, block = 0, joint = 0 } = {},
  ballsTurn = false,
  dimensions = 2,
): World {
  const solid = dimensions === 3 ? new Float64Array(SOLID_STRIDE * (1 + ball + block)) : null;
  if (solid) for (let w = SOLID_STRIDE - 1; w < solid.length; w += SOLID_STRIDE) solid[w] = 1;
  return {
    balls: new Float64Array(BALL_STRIDE * ball),
    turns: new Float64Array(ballsTurn ? TURN_STRIDE * ball : 0),
    dice: new Float64Array(RIGID_STRIDE * die),
    blocks: new Float64Array(RIGID_STRIDE * block),
    box: new Float64Array(RIGID_STRIDE),
    solid,
    tensions: new Float64Array(joint),
    stuck: [],
  };
}

export function copyWorld(world: World): World {
  const { balls, turns, dice, blocks, box, solid, tensions, stuck } = world;
  return {
    balls: balls.slice(),
    turns: turns.slice(),
    dice: dice.slice(),
    blocks: blocks.slice(),
    box: box.slice(),
    solid: solid && solid.slice(),
    tensions: tensions.slice(),
    stuck: stuck.map((group) => [...group]),
  };
}

export type BodyKind = "ball" | "die" | "block" | "box";

const BALL_FIELDS = ["x", "y", "vx", "vy"] as const;
const RIGID_FIELDS = ["x", "y", "angle", "vx", "vy", "spin"] as const;
const STORAGE = {
  ball: { array: "balls", fields: BALL_FIELDS },
  die: { array: "dice", fields: RIGID_FIELDS },
  block: { array: "blocks", fields: RIGID_FIELDS },
  box: { array: "box", fields: RIGID_FIELDS },
} as const satisfies Record<BodyKind, unknown>;

/** There is always one box: in open space it stands still at the origin, and `Setup.box` is null. */
export function countOf(world: World, kind: BodyKind): number {
  const { array, fields } = STORAGE[kind];
  return world[array].length / fields.length;
}

/** In space it gives the x and y parts of the motion, and the z part of the spin. */
export function stateOf(world: World, kind: BodyKind, index = 0): BodyState {
  const { array, fields } = STORAGE[kind];
  const n = world[array];
  const at = fields.length * index;
  if (fields === BALL_FIELDS) {
    const turning = world.turns.length > 0;
    const angle = turning ? world.turns[TURN_STRIDE * index] : 0;
    const spin = turning ? world.turns[TURN_STRIDE * index + 1] : 0;
    return { x: n[at], y: n[at + 1], angle, vx: n[at + 2], vy: n[at + 3], spin };
  }
  return {
    x: n[at],
    y: n[at + 1],
    angle: n[at + 2],
    vx: n[at + 3],
    vy: n[at + 4],
    spin: n[at + 5],
  };
}

/** Sets the numbers that are given, and leaves the rest. */
export function setState(world: World, kind: BodyKind, index: number, state: Partial<BodyState>) {
  const { array, fields } = STORAGE[kind];
  for (let k = 0; k < fields.length; k++) {
    const value = state[fields[k]];
    if (value !== undefined) world[array][fields.length * index + k] = value;
  }
  if (fields !== BALL_FIELDS || world.turns.length === 0) return;
  if (state.angle !== undefined) world.turns[TURN_STRIDE * index] = state.angle;
  if (state.spin !== undefined) world.turns[TURN_STRIDE * index + 1] = state.spin;
}

function solidPlace(world: World, kind: BodyKind, index: number): number {
  if (kind === "box") return 0;
  return SOLID_STRIDE * (1 + index + (kind === "ball" ? 0 : countOf(world, "ball")));
}

/** A body of the plane lies in z = 0, and turns about z. */
export function solidStateOf(world: World, kind: BodyKind, index = 0): SolidState {
  const { x, y, angle, vx, vy, spin } = stateOf(world, kind, index);
  const at = solidPlace(world, kind, index);
  const more = world.solid?.subarray(at) ?? [0, 0, 0, 0, ...turnAbout([0, 0, 1], angle)];
  return {
    position: [x, y, more[0]],
    velocity: [vx, vy, more[1]],
    orientation: [more[4], more[5], more[6], more[7]],
    spin: [more[2], more[3], spin],
  };
}

/** For a world in space. */
export function setSolidState(world: World, kind: BodyKind, index: number, state: SolidState) {
  const { position: r, velocity: v, orientation, spin } = state;
  setState(world, kind, index, { x: r[0], y: r[1], vx: v[0], vy: v[1], spin: spin[2] });
  world.solid!.set([r[2], v[2], spin[0], spin[1], ...orientation], solidPlace(world, kind, index));
}

export function positionOf(world: World, kind: BodyKind, index = 0): Vector {
  const { x, y } = stateOf(world, kind, index);
  return [x, y];
}

export function velocityOf(world: World, kind: BodyKind, index = 0): Vector {
  const { vx, vy } = stateOf(world, kind, index);
  return [vx, vy];
}

// For loops over a whole gas: these allocate nothing, and are inlined.
export const ballX = (world: World, ball: number) => world.balls[BALL_STRIDE * ball];
export const ballY = (world: World, ball: number) => world.balls[BALL_STRIDE * ball + 1];
export const ballVx = (world: World, ball: number) => world.balls[BALL_STRIDE * ball + 2];
export const ballVy = (world: World, ball: number) => world.balls[BALL_STRIDE * ball + 3];

export function setBallPosition(world: World, ball: number, x: number, y: number): void {
  world.balls[BALL_STRIDE * ball] = x;
  world.balls[BALL_STRIDE * ball + 1] = y;
}

export function setBallVelocity(world: World, ball: number, vx: number, vy: number): void {
  world.balls[BALL_STRIDE * ball + 2] = vx;
  world.balls[BALL_STRIDE * ball + 3] = vy;
}

/** Writes x0, y0, x1, y1, … from numbers that begin as `World.balls` does. */
export function copyCentres(balls: Float64Array, into: Float64Array): void {
  for (let k = 0; k < into.length; k++) into[k] = balls[BALL_STRIDE * (k >> 1) + (k & 1)];
}

/** The memory that holds the states: to move it to another thread, or to count its bytes. */
export function worldBuffers(world: World): ArrayBuffer[] {
  const { balls, turns, dice, blocks, box, solid, tensions } = world;
  return [balls, turns, dice, blocks, box, tensions, ...(solid ? [solid] : [])].map(
    ({ buffer }) => buffer as ArrayBuffer,
  );
}
