// The table of kinds.
import {
  type BodyKind,
  type ItemKind,
  type ItemRef,
  type BodyState,
  type Setup,
} from "../../../physics/index.ts";
import { BALL, type SceneBall } from "./ball.ts";
import { BLOCK, type SceneBlock } from "./block.ts";
import { type SceneBox, WALLED_BOX } from "./box.ts";
import { DIE, type SceneDie } from "./die.ts";
import { type SceneBalls } from "./gas.ts";
import { JOINT, type SceneJoint } from "./joint.ts";
import { type ItemEntry, type KindEntry } from "./kind.ts";
import { RAMP, type SceneRamp } from "./ramp.ts";

export type Motion = BodyState;
export type Kind = BodyKind;
export type SceneBody = SceneBall | SceneDie | SceneBlock | SceneBox;
/** A body, a ramp or a joint. */
export type SceneItem = SceneBody | SceneRamp | SceneJoint;
export type { ItemKind, ItemRef };
/** Any of a body's fields. One that is set to undefined goes back to its default. */
export type BodyPatch = Partial<
  SceneBall & Omit<SceneDie, keyof SceneBlock> & SceneBlock & SceneBox
>;
export type ItemPatch = BodyPatch & Partial<SceneRamp & SceneJoint>;

/** The part of a scene that holds its bodies. */
export interface SceneBodies extends SceneBalls {
  /** Left out in the plane. */
  dimensions?: 3;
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

/** Whether a body is one of those inside the box, and not the box itself. */
export function isInner(item: ItemRef): item is { kind: Exclude<Kind, "box">; index: number } {
  return isBody(item) && !KINDS[item.kind].encloses;
}
