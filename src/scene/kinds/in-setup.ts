// Questions about a body in the engine's setup and world, which also hold the balls of gases.
import {
  type BodyId,
  bodyId,
  type ItemRef,
  rosterOf,
  type Measures,
  type Setup,
  stateOf,
  type World,
  solidStateOf,
} from "../../../physics/index.ts";
import { type MassDistribution } from "./kind.ts";
import {
  type Motion,
  type SceneBodies,
  KINDS,
  ITEMS,
  INNER_KINDS,
  type BodyRef,
  BOX,
  isBody,
} from "./table.ts";
import { bodyIn } from "./in-scene.ts";

export function exists(setup: Setup, { kind, index }: ItemRef): boolean {
  return index < ITEMS[kind].count(setup);
}

/** The box is not counted. */
export function bodyCount(setup: Setup): number {
  return INNER_KINDS.reduce((sum, kind) => sum + KINDS[kind].count(setup), 0);
}

/** In the order of their ids, without the box. */
export function allBodies(setup: Setup): BodyRef[] {
  return Array.from({ length: bodyCount(setup) }, (_, id) => refOf(setup, id));
}

/** For code that reads the balls, which may be many, in a loop of its own. Without the box. */
export function bodiesAfterBalls(setup: Setup): BodyRef[] {
  const balls = setup.radii.length;
  return Array.from({ length: bodyCount(setup) - balls }, (_, k) => refOf(setup, balls + k));
}

/** The body with an engine's id. A wall's id gives the box. An impact's id needs `bodyRef`. */
export function refOf(setup: Setup, id: BodyId): BodyRef {
  let index = id;
  for (const kind of id < 0 ? [] : INNER_KINDS) {
    const count = KINDS[kind].count(setup);
    if (index < count) return { kind, index };
    index -= count;
  }
  return BOX;
}

/** The engine's id. The box has that of its first wall. */
export function idOf(setup: Setup, item: ItemRef): BodyId {
  return bodyId(item, rosterOf(setup));
}

/** Whether an impact's side is a ball, die or block, and not a wall, ramp or joint. */
export function isInnerId(setup: Setup, id: BodyId): boolean {
  return id >= 0 && id < bodyCount(setup);
}

export function motionOf(world: World, { kind, index }: BodyRef): Motion {
  return stateOf(world, kind, index);
}

/** A body's z. It is undefined in the plane. */
export function depthOf(world: World, { kind, index }: BodyRef): number | undefined {
  return world.solid ? solidStateOf(world, kind, index).position[2] : undefined;
}

/** The radius of the smallest circle about a body's position that holds it at any angle. */
export function reachOf(setup: Setup, { kind, index }: BodyRef): number {
  return KINDS[kind].reach(setup, index);
}

/** A ball's radius or a die's arm: the value of its kind's `sizeField`. */
export function sizeOf(setup: Setup, { kind, index }: BodyRef): number {
  return KINDS[kind].size(setup, index);
}

export function massDistribution(setup: Setup, { kind, index }: BodyRef): MassDistribution {
  return KINDS[kind].mass(setup, index);
}

/** Infinity for a fixed or driven box. */
export function bodyMass(setup: Setup, body: BodyRef): number {
  return massDistribution(setup, body).mass;
}

/** Whether a body's centre of mass is off its position, so that the two move differently. */
export function isLoaded(within: Setup | SceneBodies, body: ItemRef): boolean {
  if (!isBody(body)) return false;
  if ("radii" in within) return exists(within, body) && !!massDistribution(within, body).centre;
  const listed = bodyIn(within, body);
  return listed !== undefined && KINDS[body.kind].isLoaded(listed);
}

/** Where a body is, how it moves and what it carries. */
export type BodyReading = Measures & Motion;

export function measureBody(setup: Setup, world: World, body: BodyRef): BodyReading {
  const measures = KINDS[body.kind].measure(setup, world, body.index);
  if (!measures) throw new Error("Only a body with a mass can be measured.");
  return Object.assign(measures, motionOf(world, body));
}

const movable = new WeakMap<Float64Array, number>();

/** How many balls are not fixed. */
export function movableBalls({ masses }: Setup): number {
  const count = movable.get(masses) ?? masses.filter(Number.isFinite).length;
  movable.set(masses, count);
  return count;
}

/** As `bodyCount`, without the fixed bodies. It decides whether a scene is a crowd. */
export function movableCount(setup: Setup): number {
  const blocks = setup.blocks.filter(({ mass }) => mass < Infinity);
  return movableBalls(setup) + setup.dice.length + blocks.length;
}
