// The table of kinds, and the questions that can be asked of any body.
import {
  type BodyId,
  type BodyKind,
  bodyId,
  bodyRef,
  itemKey,
  type ItemKind,
  type ItemRef,
  type Roster,
  rosterOf,
  type BodyState,
  type Counts,
  type Measures,
  type OwnMaterial,
  type Setup,
  stateOf,
  WALLS,
  type World,
} from "../../../physics/index.ts";
import { BALL, type SceneBall } from "./ball.ts";
import { BLOCK, type SceneBlock } from "./block.ts";
import { type SceneBox, WALLED_BOX } from "./box.ts";
import { DIE, type SceneDie } from "./die.ts";
import {
  countBalls,
  firstBallOf,
  gasColor,
  placeInGas,
  type SceneBalls,
  changedBalls,
} from "./gas.ts";
import { JOINT, type SceneJoint } from "./joint.ts";
import type { ItemEntry, KindEntry, MassDistribution, SceneForce } from "./kind.ts";
import { RAMP, type SceneRamp } from "./ramp.ts";
import { capitalised } from "../../text/words.ts";

export type Motion = BodyState;
export type Kind = BodyKind;
export type SceneBody = SceneBall | SceneDie | SceneBlock | SceneBox;
/** A body, a ramp or a joint. */
export type SceneItem = SceneBody | SceneRamp | SceneJoint;
export type { ItemKind, ItemRef };
/** Any of a body's fields. One that is set to undefined goes back to its default. */
export type BodyPatch = Partial<SceneBall & SceneDie & SceneBlock & SceneBox>;
export type ItemPatch = BodyPatch & Partial<SceneRamp & SceneJoint>;

/** The part of a scene that holds its bodies. */
export interface SceneBodies extends SceneBalls {
  dice: SceneDie[];
  /** Each of these three lists is left out when it is empty. */
  blocks?: SceneBlock[];
  ramps?: SceneRamp[];
  joints?: SceneJoint[];
  box?: SceneBox;
}

/** In the order of the engine's ids. */
export const KINDS: Record<Kind, KindEntry<SceneBodies, SceneBody>> = {
  ball: BALL,
  die: DIE,
  block: BLOCK,
  box: WALLED_BOX,
};

/** The bodies' entries, and those of the items that have no motion of their own. */
export const ITEMS: Record<ItemKind, ItemEntry<SceneBodies, SceneItem>> = {
  ...KINDS,
  ramp: RAMP,
  joint: JOINT,
};

export const ITEM_KINDS = Object.keys(ITEMS) as ItemKind[];
export const ALL_KINDS = Object.keys(KINDS) as Kind[];
/** The kinds that move about inside the box, and that the engine numbers. */
export const INNER_KINDS = ALL_KINDS.filter((kind) => !KINDS[kind].encloses);

/** A body, by its kind and its number within that kind, counted from 0. */
export interface BodyRef {
  kind: Kind;
  index: number;
}

export const BOX: BodyRef = { kind: "box", index: 0 };

export function sameBody(a: ItemRef, b: ItemRef): boolean {
  return a.kind === b.kind && a.index === b.index;
}

export function isBody(item: ItemRef): item is BodyRef {
  return item.kind in KINDS;
}

/** Whether a body has an angle and a spin. Without a setup, a ball is taken to have none. */
export function turns({ kind }: BodyRef, setup?: Pick<Setup, "ballsTurn">): boolean {
  return KINDS[kind].turns || Boolean(setup?.ballsTurn);
}

/** Whether a joint can twist a ball: it holds the ball off its centre, or slides on another body. */
function twistsBall({ kind, a, b, atA, atB }: SceneJoint): boolean {
  const twists = (end: string | undefined, at: number[]) =>
    end?.startsWith("ball") && (at.some((part) => part !== 0) || (kind === "slider" && b));
  return Boolean(twists(a, atA) || twists(b, atB));
}

/** Whether any two things that touch could rub. A table's friction is not counted. */
export function hasContactFriction(scene: SceneBodies & OwnMaterial): boolean {
  const rubs = ({ friction, staticFriction }: ItemPatch) => Boolean(friction || staticFriction);
  return (
    rubs({ friction: scene.friction, staticFriction: scene.staticFriction }) ||
    ITEM_KINDS.some((kind) => ITEMS[kind].listed(scene).some(rubs))
  );
}

/** Whether the scene has friction at a contact, an `inertiaRatio`, or a ball that spins or is twisted. */
export function ballsTurn(scene: SceneBodies & OwnMaterial): boolean {
  return (
    hasContactFriction(scene) ||
    scene.balls.some(({ spin, inertiaRatio }) => spin || inertiaRatio) ||
    scene.gas.flatMap(changedBalls).some(({ spin }) => spin) ||
    JOINT.listed(scene).some(twistsBall)
  );
}

/** Whether a body is one of those inside the box, and not the box itself. */
export function isInner(item: ItemRef): item is { kind: Exclude<Kind, "box">; index: number } {
  return isBody(item) && !KINDS[item.kind].encloses;
}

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

/** `bodyRef` is as `refOf`, for an id that may also be a ramp's or a joint's. */
export { bodyRef, itemKey, rosterOf };

/** The engine's id. The box has that of its first wall. */
export function idOf(setup: Setup, item: ItemRef): BodyId {
  return bodyId(item, rosterOf(setup));
}

/** Anything that knows the names that the user has given. */
export type Names = SceneBodies | Pick<Roster, "names">;

function givenName(item: ItemRef, within?: Names): string | undefined {
  if (!within) return undefined;
  return "names" in within ? within.names[itemKey(item)] : nameIn(within, item);
}

/** A joint that has no name of its own goes by its kind: "Spring 2". */
export function nameIn(scene: SceneBodies, item: ItemRef): string | undefined {
  const joint = item.kind === "joint" && scene.joints?.[item.index];
  if (!joint) return itemIn(scene, item)?.name;
  return joint.name ?? `${capitalised(joint.kind)} ${item.index + 1}`;
}

/** Its one name on screen: the user's, or "Ball 2" or "Box". Two may share one, so key by `itemKey`. */
export function bodyLabel(item: ItemRef, within?: Names): string {
  const noun = capitalised(ITEMS[item.kind].noun);
  return givenName(item, within) ?? (sameBody(item, BOX) ? noun : `${noun} ${item.index + 1}`);
}

/** Within a sentence: "Ball 2", "the box". */
export function bodyPhrase(item: ItemRef, within?: Names): string {
  return sameBody(item, BOX) ? (givenName(item, within) ?? "the box") : bodyLabel(item, within);
}

/** A message that speaks of items by their numbers, with their names in place of those. */
export function withNames(message: string, within: Names): string {
  return message.replaceAll(
    /\b(ball|die|block|ramp|joint) (\d+)\b/gi,
    (words, noun: string, number) => {
      const item = { kind: noun.toLowerCase() as ItemKind, index: Number(number) - 1 };
      return givenName(item, within) ?? words;
    },
  );
}

/** Either side of an impact: "Ball 2", "left wall". */
export function bodyOrWallLabel(id: BodyId, roster: Roster): string {
  return id < 0 ? `${WALLS[-1 - id]} wall` : bodyLabel(bodyRef(id, roster), roster);
}

/** An item's one colour, as `#rrggbb`. The balls of a gas share theirs. */
export function bodyColor(scene: SceneBodies, item: ItemRef): string {
  const { palette } = ITEMS[item.kind];
  const place = gasPlaceOf(scene, item);
  const usual = place ? gasColor(scene, place.gas) : palette[item.index % palette.length];
  return writtenOf(scene, item)?.color ?? usual;
}

/** Undefined for a ball of a gas, which the scene does not list. */
export function itemIn(scene: SceneBodies, { kind, index }: ItemRef): SceneItem | undefined {
  return ITEMS[kind].listed(scene)[index];
}

/** The bodies, ramps and joints that the scene lists one by one. */
export function listedItems(scene: SceneBodies, kinds = ITEM_KINDS): [ItemRef, SceneItem][] {
  return kinds.flatMap((kind) =>
    ITEMS[kind].listed(scene).map((item, index): [ItemRef, SceneItem] => [{ kind, index }, item]),
  );
}

/** For a new body: `usual`, unless another body has it and some other colour is free. */
export function unusedColor(scene: SceneBodies, kind: Kind, usual: string): string {
  const taken = new Set([
    ...KINDS[kind].listed(scene).map((_, index) => bodyColor(scene, { kind, index })),
    ...scene.gas.map((_, index) => gasColor(scene, index)),
  ]);
  return [usual, ...KINDS[kind].palette].find((color) => !taken.has(color)) ?? usual;
}

/** Undefined for a ball of a gas, which the scene does not list. */
export function bodyIn(scene: SceneBodies, { kind, index }: BodyRef): SceneBody | undefined {
  return KINDS[kind].listed(scene)[index];
}

/** The bodies of these kinds that the scene lists one by one. */
export function listedBodies(scene: SceneBodies, kinds = ALL_KINDS): [BodyRef, SceneBody][] {
  return kinds.flatMap((kind) =>
    KINDS[kind].listed(scene).map((body, index): [BodyRef, SceneBody] => [{ kind, index }, body]),
  );
}

/** As `bodyCount`, from the scene alone. */
export function bodiesIn(scene: SceneBodies): number {
  const inGases = countBalls(scene) - scene.balls.length;
  return INNER_KINDS.reduce((sum, kind) => sum + KINDS[kind].listed(scene).length, inGases);
}

/** As the engine counts them, from the scene alone. */
export function countsIn(scene: SceneBodies): Counts {
  const [die, block, ramp, joint] = [DIE, BLOCK, RAMP, JOINT].map(
    (entry) => entry.listed(scene).length,
  );
  return { ball: countBalls(scene), die, block, ramp, joint };
}

/** The first kind besides balls that the scene holds. Bumpers take none. */
export function kindBesidesBalls(scene: SceneBodies): Kind | undefined {
  return INNER_KINDS.find((kind) => kind !== "ball" && KINDS[kind].listed(scene).length > 0);
}

/** Whether any body is sticky by itself, and not by the scene's `stick`. */
export function hasClay({ balls, blocks = [] }: SceneBodies): boolean {
  return [balls, blocks].some((bodies) => bodies.some(({ sticky }) => sticky));
}

/** The y of a track: that of its first body. Undefined while it has none. */
export function trackLine(scene: SceneBodies): number | undefined {
  return (scene.balls[0] ?? scene.blocks?.[0])?.position[1];
}

/** The body that starts aside in a twin run: the first die, or else the first movable ball or block. */
export function twinMover(scene: SceneBodies): BodyRef {
  const movable = listedBodies(scene, ["die", "ball", "block"]).find(
    ([, body]) => !("fixed" in body),
  );
  return movable?.[0] ?? { kind: "ball", index: scene.balls.length };
}

/** Which gas holds a body, and its number within that gas. Null for a listed body. */
export function gasPlaceOf(scene: SceneBodies, { kind, index }: ItemRef) {
  return kind === "ball" ? placeInGas(scene, index) : null;
}

/** What the scene says of one body. Of a gas's ball it says only what the user has changed. */
export function writtenOf(scene: SceneBodies, body: ItemRef): ItemPatch | undefined {
  const place = gasPlaceOf(scene, body);
  return place ? scene.gas[place.gas].changed?.[place.number] : itemIn(scene, body);
}

export function forceOf(scene: SceneBodies, body: BodyRef): SceneForce | undefined {
  return writtenOf(scene, body)?.force;
}

/** Every body that has been given a force, the balls of gases included. */
export function forcedBodies(scene: SceneBodies): BodyRef[] {
  const ofGases = scene.gas.flatMap(({ changed = {} }, gas) =>
    Object.entries(changed).flatMap(([number, { force }]): BodyRef[] =>
      force ? [{ kind: "ball", index: firstBallOf(scene, gas) + Number(number) }] : [],
    ),
  );
  const listed = ALL_KINDS.flatMap((kind) =>
    KINDS[kind].listed(scene).flatMap(({ force }, index) => (force ? [{ kind, index }] : [])),
  );
  return [...listed, ...ofGases];
}

/** The scene with each listed body replaced. */
export function mapBodies<Scene extends SceneBodies>(
  scene: Scene,
  change: (body: SceneBody, ref: BodyRef) => SceneBody,
): Scene {
  const parts = ALL_KINDS.map((kind) => {
    const bodies = KINDS[kind].listed(scene).map((body, index) => change(body, { kind, index }));
    return bodies.length > 0 ? KINDS[kind].withListed(bodies) : {};
  });
  return Object.assign({ ...scene }, ...parts);
}

export function motionOf(world: World, { kind, index }: BodyRef): Motion {
  return stateOf(world, kind, index);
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
