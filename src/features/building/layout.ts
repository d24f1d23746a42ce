// Where a scene's pieces stand at its start, as figures.
import { type Vector, toVector } from "../../../physics/index.ts";
import { type Curve } from "../../scene/edits/curve.ts";
import { along, difference, unitFrom } from "../../analysis/instruments/geometry.ts";
import { rotate } from "../../scene/edits/placement.ts";
import { patchBody } from "../../scene/edits/scene-edits.ts";
import {
  BOX,
  KINDS,
  sameBody,
  INNER_KINDS,
  listedBodies,
  writtenOf,
  type ItemPatch,
  type BodyRef,
  type ItemRef,
} from "../../scene/kinds/index.ts";
import { cornersOf } from "../../scene/kinds/block.ts";
import { rectangle } from "../../scene/kinds/polygon.ts";
import { bodyNamed, JOINT, type SceneJoint } from "../../scene/kinds/joint.ts";
import type { Scene } from "../../scene/scene.ts";
import { sidesOf, type Convex } from "./figures.ts";

/** The patches that one gesture makes together. */
export type Changes = [ItemRef, ItemPatch][];

export function changed(scene: Scene, changes: Changes): Scene {
  return changes.reduce((edited, [body, patch]) => patchBody(edited, body, patch), scene);
}

export interface Pose {
  position: Vector;
  angle: number;
}

export function partOf(scene: Scene, item: ItemRef): ItemPatch {
  return writtenOf(scene, item) ?? {};
}

/** Null is the world. */
export function poseOf(scene: Scene, body: BodyRef | null): Pose {
  const { position = [0, 0], angle = 0 } = body ? partOf(scene, body) : {};
  return { position: toVector(position), angle };
}

export const fromOwn = ({ position, angle }: Pose, point: Vector): Vector =>
  along(position, rotate(point, angle));

export const toOwn = ({ position, angle }: Pose, point: Vector): Vector =>
  rotate(difference(point, position), -angle);

/** In the body's own frame. A die is taken as the disc of its reach. */
export function shapeOf(scene: Scene, body: BodyRef): Convex {
  const block = body.kind === "block" && scene.blocks?.[body.index];
  if (block) return { corners: cornersOf(block), radius: 0 };
  const entry = KINDS[body.kind];
  return { corners: [[0, 0]], radius: entry.radiusOf(entry.listed(scene)[body.index]) };
}

export function posed({ corners, radius }: Convex, pose: Pose): Convex {
  return { corners: corners.map((corner) => fromOwn(pose, corner)), radius };
}

export function figureOf(scene: Scene, body: BodyRef): Convex {
  return posed(shapeOf(scene, body), poseOf(scene, body));
}

/** The listed bodies that take up room. */
export function solidsOf(scene: Scene): BodyRef[] {
  return listedBodies(scene, INNER_KINDS).map(([body]) => body);
}

/** Each has the inside of the box on its left. */
export function wallsOf(scene: Scene): Curve[] {
  return scene.box
    ? sidesOf(
        rectangle(toVector(scene.box.size)).map((corner) => fromOwn(poseOf(scene, BOX), corner)),
      )
    : [];
}

/** Against gravity; null without it. */
export function upOf({ gravity }: Scene): Vector | null {
  return gravity.some(Boolean) ? unitFrom(toVector(gravity), [0, 0]) : null;
}

/** One end of a joint: a point in a body's own frame, or with no body a point of the world. */
export interface Anchor {
  body: BodyRef | null;
  at: Vector;
}

export const placeOf = (scene: Scene, { body, at }: Anchor): Vector =>
  fromOwn(poseOf(scene, body), at);

export function anchorsOf({ a, b, atA, atB }: SceneJoint): [Anchor, Anchor] {
  return [
    { body: bodyNamed(a), at: atA },
    { body: b ? bodyNamed(b) : null, at: atB },
  ];
}

/** A joint as one of its bodies sees it. */
export interface Tie {
  ref: ItemRef;
  joint: SceneJoint;
  own: Anchor;
  other: Anchor;
  /** The field that holds the body's own point. */
  field: "atA" | "atB";
}

export function tiesOf(scene: Scene, body: BodyRef): Tie[] {
  return JOINT.listed(scene).flatMap((joint, index): Tie[] => {
    const [a, b] = anchorsOf(joint);
    const ref: ItemRef = { kind: "joint", index };
    if (a.body && sameBody(a.body, body)) return [{ ref, joint, own: a, other: b, field: "atA" }];
    if (b.body && sameBody(b.body, body)) return [{ ref, joint, own: b, other: a, field: "atB" }];
    return [];
  });
}

export function jointOf(scene: Scene, { index }: ItemRef): SceneJoint {
  return JOINT.listed(scene)[index];
}
