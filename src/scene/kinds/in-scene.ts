// Questions about the items that a scene lists.
import { isSolid, type ItemRef, type Counts, type OwnMaterial } from "../../../physics/index.ts";
import { BLOCK } from "./block.ts";
import { DIE } from "./die.ts";
import { countBalls, firstBallOf, placeInGas, changedBalls } from "./gas.ts";
import { JOINT, type SceneJoint } from "./joint.ts";
import { type SceneForce } from "./kind.ts";
import { RAMP } from "./ramp.ts";
import {
  type Kind,
  type SceneBody,
  type SceneItem,
  type ItemPatch,
  type SceneBodies,
  KINDS,
  ITEMS,
  ITEM_KINDS,
  ALL_KINDS,
  INNER_KINDS,
  type BodyRef,
} from "./table.ts";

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

/** Whether the scene is in space, or has friction at a contact, an `inertiaRatio`, or a ball that spins or is twisted. */
export function ballsTurn(scene: SceneBodies & OwnMaterial): boolean {
  return (
    isSolid(scene) ||
    hasContactFriction(scene) ||
    scene.balls.some(({ spin, inertiaRatio }) => spin || inertiaRatio) ||
    scene.gas.flatMap(changedBalls).some(({ spin }) => spin) ||
    JOINT.listed(scene).some(twistsBall)
  );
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
