import type { BodyState } from "../math/transform.ts";
import { type BodyKind, countOf, stateOf, type World } from "./world.ts";

/** Ball i is i, die d is (number of balls) + d, and wall k is −1 − k. */
export type BodyId = number;

/** In the box's own frame. */
export const WALLS = ["left", "right", "bottom", "top"] as const;

/** The kind of the body with an id, and its number within that kind. A wall's id gives the box. */
export function bodyRef(id: BodyId, ballCount: number): { kind: BodyKind; index: number } {
  const firstIds: Record<BodyKind, BodyId> = { ball: 0, die: ballCount, box: Infinity };
  const kind = (Object.keys(firstIds) as BodyKind[]).findLast((other) => firstIds[other] <= id);
  return kind ? { kind, index: id - firstIds[kind] } : { kind: "box", index: 0 };
}

export function stateById(world: World, id: BodyId): BodyState {
  const { kind, index } = bodyRef(id, countOf(world, "ball"));
  return stateOf(world, kind, index);
}

export function wallId(wall: number): BodyId {
  return -1 - wall;
}

/** The name that the command line prints: `ball:0`, `die:1` or `wall:left`. */
export function bodyName(id: BodyId, ballCount: number): string {
  if (id < 0) return `wall:${WALLS[-1 - id]}`;
  const { kind, index } = bodyRef(id, ballCount);
  return `${kind}:${index}`;
}

/** The name in a message, which counts from 1 as the screen does. A wall stands for its box. */
export function spokenName(id: BodyId, ballCount: number): string {
  if (id < 0) return "the box";
  const { kind, index } = bodyRef(id, ballCount);
  return `${kind} ${index + 1}`;
}

export interface Impact {
  t: number;
  /** Never a wall. */
  a: BodyId;
  b: BodyId;
  /** λ, in N·s. `a` gains λ along the normal and `b` loses it. */
  impulse: number;
  /** The unit normal, from `b` towards `a`. */
  nx: number;
  ny: number;
  /** The point of contact. */
  x: number;
  y: number;
  /** In s, for a bumper's touch, which ends at `t`. An impact that takes no time has none. */
  duration?: number;
}

export type ImpactListener = (impact: Impact) => void;

/** Two bodies whose bumper is squashed, at one instant. */
export interface Touch {
  /** Never a wall. */
  a: BodyId;
  b: BodyId;
  /** How far their outlines overlap, in m. */
  squash: number;
  /** In N. It acts on `a` along the normal, and on `b` against it. */
  force: number;
  /** The unit normal, from `b` towards `a`. */
  nx: number;
  ny: number;
}

/** One point of a touch's force curve. Two at one time are the sides of a jump. */
export interface ForceReading {
  t: number;
  a: BodyId;
  b: BodyId;
  force: number;
  nx: number;
  ny: number;
  /** Since the touch began, in N·s: ∫ F dt, and |∫ F n dt|, which is less if the normal turns. */
  area: number;
  impulse: number;
  /** Whether the touch ends here. */
  last: boolean;
}

export type ForceListener = (reading: ForceReading) => void;
