// The table of kinds, and the questions that can be asked of any body.
import {
  type BodyId,
  type BodyKind,
  bodyRef,
  type BodyState,
  type Disc,
  type Measures,
  type Setup,
  stateOf,
  WALLS,
  type World,
} from "../../../physics/index.ts";
import { BALL, type SceneBall } from "./ball.ts";
import { type SceneBox, WALLED_BOX } from "./box.ts";
import { DIE, type SceneDie } from "./die.ts";
import { countBalls, firstBallOf, gasColor, placeInGas, type SceneBalls } from "./gas.ts";
import type { KindEntry, MassDistribution, SceneForce } from "./kind.ts";
import { capitalised } from "../../text/words.ts";

export type Motion = BodyState;
export type Kind = BodyKind;
export type SceneBody = SceneBall | SceneDie | SceneBox;
/** Any of a body's fields. One that is set to undefined goes back to its default. */
export type BodyPatch = Partial<SceneBall & SceneDie & SceneBox>;

/** The part of a scene that holds its bodies. */
export interface SceneBodies extends SceneBalls {
  dice: SceneDie[];
  box?: SceneBox;
}

/** In the order of the engine's ids. */
export const KINDS: Record<Kind, KindEntry<SceneBodies, SceneBody>> = {
  ball: BALL,
  die: DIE,
  box: WALLED_BOX,
};

export const ALL_KINDS = Object.keys(KINDS) as Kind[];
/** The kinds that move about inside the box, and that the engine numbers. */
export const INNER_KINDS = ALL_KINDS.filter((kind) => !KINDS[kind].encloses);

/** A body, by its kind and its number within that kind, counted from 0. */
export interface BodyRef {
  kind: Kind;
  index: number;
}

export const BOX: BodyRef = { kind: "box", index: 0 };

export function sameBody(a: BodyRef, b: BodyRef): boolean {
  return a.kind === b.kind && a.index === b.index;
}

/** Whether a body has an angle and a spin. */
export function turns({ kind }: BodyRef): boolean {
  return KINDS[kind].turns;
}

/** Whether a body is one of those inside the box, and not the box itself. */
export function isInner({ kind }: BodyRef): boolean {
  return !KINDS[kind].encloses;
}

export function exists(setup: Setup, { kind, index }: BodyRef): boolean {
  return index < KINDS[kind].count(setup);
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

/** The body with an engine's id. A wall's id gives the box. */
export function refOf(setup: Setup, id: BodyId): BodyRef {
  let index = id;
  for (const kind of id < 0 ? [] : INNER_KINDS) {
    const count = KINDS[kind].count(setup);
    if (index < count) return { kind, index };
    index -= count;
  }
  return BOX;
}

/** As `refOf`, for a record of a run that keeps only its number of balls. */
export { bodyRef };

/** The engine's id of an inner body. */
export function idOf(setup: Setup, { kind, index }: BodyRef): BodyId {
  const earlier = INNER_KINDS.slice(0, INNER_KINDS.indexOf(kind));
  return earlier.reduce((id, other) => id + KINDS[other].count(setup), index);
}

/** "Ball 2", "Box". */
export function bodyLabel(body: BodyRef): string {
  const { noun } = KINDS[body.kind];
  const name = capitalised(noun);
  return isInner(body) ? `${name} ${body.index + 1}` : name;
}

/** Within a sentence: "Ball 2", "the box". */
export function bodyPhrase(body: BodyRef): string {
  return isInner(body) ? bodyLabel(body) : `the ${KINDS[body.kind].noun}`;
}

/** Either side of an impact: "Ball 2", "left wall". */
export function bodyOrWallLabel(id: BodyId, ballCount: number): string {
  return id < 0 ? `${WALLS[-1 - id]} wall` : bodyLabel(bodyRef(id, ballCount));
}

/** A body's one colour, as `#rrggbb`. The balls of a gas share theirs. */
export function bodyColor(scene: SceneBodies, body: BodyRef): string {
  const { palette } = KINDS[body.kind];
  const place = gasPlaceOf(scene, body);
  const usual = place ? gasColor(scene, place.gas) : palette[body.index % palette.length];
  return writtenOf(scene, body)?.color ?? usual;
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

/** The first kind besides balls that the scene holds. Tracks and bumpers take none. */
export function kindBesidesBalls(scene: SceneBodies): Kind | undefined {
  return INNER_KINDS.find((kind) => kind !== "ball" && KINDS[kind].listed(scene).length > 0);
}

/** The body that starts aside in a twin run: the first die, or else the first ball. */
export function twinMover(scene: SceneBodies): BodyRef {
  return { kind: kindBesidesBalls(scene) ?? "ball", index: 0 };
}

/** The smallest circle about each listed body's position that holds it. The box has none. */
export function listedDiscs(scene: SceneBodies): Disc[] {
  return listedBodies(scene, INNER_KINDS).map(([{ kind }, body]) => ({
    position: body.position,
    radius: KINDS[kind].radiusOf(body),
  }));
}

/** Which gas holds a body, and its number within that gas. Null for a listed body. */
export function gasPlaceOf(scene: SceneBodies, { kind, index }: BodyRef) {
  return kind === "ball" ? placeInGas(scene, index) : null;
}

/** What the scene says of one body. Of a gas's ball it says only what the user has changed. */
export function writtenOf(scene: SceneBodies, body: BodyRef): BodyPatch | undefined {
  const place = gasPlaceOf(scene, body);
  return place ? scene.gas[place.gas].changed?.[place.number] : bodyIn(scene, body);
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
export function isLoaded(within: Setup | SceneBodies, body: BodyRef): boolean {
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
