import type { Vec3 } from "../math/space.ts";
import type { BodyState } from "../math/transform.ts";
import type { Setup } from "./setup.ts";
import { type BodyKind, countOf, setState, stateOf, type World } from "./world.ts";

/** From 0 they run through the balls, dice, blocks, ramps and joints. Wall k is −1 − k. */
export type BodyId = number;

/** Anything that a scene lists and an impact can name. */
export type ItemKind = BodyKind | "ramp" | "joint";

export interface ItemRef {
  kind: ItemKind;
  /** Its number within its kind, from 0. */
  index: number;
}

/** In the order of their ids. */
const NUMBERED = ["ball", "die", "block", "ramp", "joint"] as const;
const MOVING = ["ball", "die", "block"] as const;

export type Counts = Record<(typeof NUMBERED)[number], number>;

/** All that it takes to tell what an id stands for, and what that is called. */
export type Roster = Counts & Pick<Setup, "names">;

export function rosterOf({ masses, dice, blocks, ramps, joints, names }: Setup): Roster {
  const [ball, die, block] = [masses.length, dice.length, blocks.length];
  return { ball, die, block, ramp: ramps.length, joint: joints.length, names };
}

/** In the box's own frame. The last two, at −z and +z, are only in space. */
export const WALLS = ["left", "right", "bottom", "top", "back", "front"] as const;

export function wallId(wall: number): BodyId {
  return -1 - wall;
}

/** What an id stands for. A wall's id gives the box. */
export function bodyRef(id: BodyId, counts: Counts): ItemRef {
  let index = id;
  for (const kind of id < 0 ? [] : NUMBERED) {
    if (index < counts[kind]) return { kind, index };
    index -= counts[kind];
  }
  return { kind: "box", index: 0 };
}

/** The box's is `wallId(0)`. */
export function bodyId({ kind, index }: ItemRef, counts: Counts): BodyId {
  if (kind === "box") return wallId(0);
  return NUMBERED.slice(0, NUMBERED.indexOf(kind)).reduce((id, other) => id + counts[other], index);
}

/** Where a world keeps the state of an id. Null for a ramp or a joint, which has none. */
function placeOf(world: World, id: BodyId): { kind: BodyKind; index: number } | null {
  if (id < 0) return { kind: "box", index: 0 };
  let index = id;
  for (const kind of MOVING) {
    if (index < countOf(world, kind)) return { kind, index };
    index -= countOf(world, kind);
  }
  return null;
}

/** A ramp or a joint is at rest in the world's own frame. */
export function stateById(world: World, id: BodyId): BodyState {
  const place = placeOf(world, id);
  if (!place) return { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0 };
  return stateOf(world, place.kind, place.index);
}

export function setStateById(world: World, id: BodyId, state: Partial<BodyState>): void {
  const place = placeOf(world, id);
  if (place) setState(world, place.kind, place.index, state);
}

/** How a scene file refers to it: `ball:0`, `ramp:2` or `box`. */
export function itemKey({ kind, index }: ItemRef): string {
  return kind === "box" ? kind : `${kind}:${index}`;
}

/** The name that the command line prints: `ball:0`, `die:1` or `wall:left`. */
export function bodyName(id: BodyId, counts: Counts): string {
  return id < 0 ? `wall:${WALLS[-1 - id]}` : itemKey(bodyRef(id, counts));
}

/** The name in a message, which counts from 1 as the screen does. A wall stands for its box. */
export function spokenName(id: BodyId, setup: Setup): string {
  const item = bodyRef(id, rosterOf(setup));
  const noun = item.kind === "joint" ? setup.joints[item.index].kind : item.kind;
  return setup.names[itemKey(item)] ?? (id < 0 ? "the box" : `${noun} ${item.index + 1}`);
}

export interface Impact {
  t: number;
  /** Never a wall. */
  a: BodyId;
  b: BodyId;
  /** λ, in N·s. `a` gains λ along the normal and `b` loses it. */
  impulse: number;
  /** The tangential impulse on `a`, along (−ny, nx), or in space its size. Absent without friction. */
  friction?: number;
  /** In space, that impulse itself. */
  tangential?: Vec3;
  /** The unit normal, from `b` towards `a`. */
  nx: number;
  ny: number;
  /** The point of contact. */
  x: number;
  y: number;
  /** These two are given only in space. */
  nz?: number;
  z?: number;
  /** In s, for a bumper's touch, which ends at `t`. An impact that takes no time has none. */
  duration?: number;
}

export type ImpactListener = (impact: Impact) => void;

/** A lasting force, at one instant. It acts on `a` at (x, y), and oppositely on `b`. */
export interface Load {
  kind: "normal" | "friction" | "tension" | "spring";
  a: BodyId;
  /** Null for the world or the table. */
  b: BodyId | null;
  x: number;
  y: number;
  /** In N. */
  fx: number;
  fy: number;
  /** These two are given only in space. */
  z?: number;
  fz?: number;
  /** Where a joint acts on `b`. A contact acts on both at one point. */
  bx?: number;
  by?: number;
  /** In N·m: the couple with which a slider keeps `a` from turning. */
  torque?: number;
}

/** The lower-numbered body comes first, and a wall last. */
export function orderImpact(impact: Impact): Impact {
  const { t, a, b, impulse, nx, ny, x, y } = impact;
  return b < 0 || a < b ? impact : { t, a: b, b: a, impulse, nx: -nx, ny: -ny, x, y };
}

/** The same for a contact's load. */
export function orderLoad(load: Load): Load {
  const { kind, a, b, x, y, fx, fy } = load;
  return b === null || b < 0 || a < b ? load : { kind, a: b, b: a, x, y, fx: -fx, fy: -fy };
}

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
