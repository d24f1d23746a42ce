// Where a joint takes hold, and the joints that a gesture makes.
import type { JointKind, Vector } from "../../../physics/index.ts";
import { along, difference, unitFrom } from "../../analysis/instruments/geometry.ts";
import { distance, keepInside } from "../../scene/edits/placement.ts";
import { boxKind } from "../../scene/edits/scene-edits.ts";
import { BOX, itemKey, KINDS, sameBody, type BodyRef } from "../../scene/kinds/index.ts";
import type { SceneJoint } from "../../scene/kinds/joint.ts";
import type { Scene } from "../../scene/scene.ts";
import { niceBelow } from "../../text/rounding.ts";
import {
  cheapest,
  dotAt,
  middleOf,
  onCurves,
  scaled,
  separation,
  sidesOf,
  squared,
} from "./figures.ts";
import {
  anchorsOf,
  figureOf,
  placeOf,
  poseOf,
  shapeOf,
  solidsOf,
  tiesOf,
  toOwn,
  upOf,
  wallsOf,
  type Anchor,
} from "./layout.ts";
import { isSupported } from "./moving.ts";

/** A new string, rod or spring is this many units long, if the box has room. */
const USUAL_LENGTH = 10;
/** In 1/s²: a new spring's stiffness for each kilogram, which gives a period of about a second. */
const USUAL_STIFFNESS = 50;

/** The body under a point, or else the nearest within `magnet` metres. */
export function solidAt(scene: Scene, point: Vector, magnet: number, besides?: BodyRef | null) {
  const bodies = solidsOf(scene).filter((body) => !besides || !sameBody(body, besides));
  const gap = (body: BodyRef) => separation(dotAt(point), figureOf(scene, body)).gap;
  return cheapest(bodies, gap, magnet) ?? null;
}

/** A body's centre, a corner, or a point of an edge. Only a pin goes `anywhere` else inside it. */
export function anchorOn(
  scene: Scene,
  body: BodyRef,
  point: Vector,
  magnet: number,
  anywhere = false,
): Anchor {
  const { corners } = shapeOf(scene, body);
  const sides = sidesOf(corners);
  const own = toOwn(poseOf(scene, body), point);
  const marks: Vector[] = [[0, 0], ...corners, ...sides.map(({ from, to }) => middleOf(from, to))];
  const inside: Vector = anywhere && sides.length > 0 ? squared(own, [[0, 0]], magnet) : [0, 0];
  const mark = cheapest(marks, (place) => distance(place, own), magnet);
  const axial = anywhere && inside.includes(0) ? inside : undefined;
  return { body, at: mark ?? axial ?? onCurves(sides, own, magnet) ?? inside };
}

/**
 * What the far end of a joint takes hold of at a point: another body, a wall, or the world. There
 * it is exactly plumb or level with the near end, and level with other anchors, if it nearly is.
 */
export function anchorFrom(scene: Scene, near: Anchor, point: Vector, magnet: number): Anchor {
  const body = solidAt(scene, point, magnet / 2, near.body);
  if (body) return anchorOn(scene, body, point, magnet);
  const from = placeOf(scene, near);
  const levels = (scene.joints ?? [])
    .map((joint) => anchorsOf(joint)[1])
    .flatMap(({ body: holder, at }): Vector[] => (holder ? [] : [[from[0], at[1]]]));
  const place = keepInside(scene.box, squared(point, [from, ...levels], magnet), [0, 0]);
  const onWall = onCurves(wallsOf(scene), place, magnet);
  if (onWall && boxKind(scene.box) !== "fixed") {
    return { body: BOX, at: toOwn(poseOf(scene, BOX), onWall) };
  }
  return { body: null, at: onWall ?? place };
}

/** The fields that join two anchors. An end in the world is always `b`. */
export function endsOf(first: Anchor, second: Anchor) {
  const [a, b] = first.body && !sameBody(first.body, BOX) ? [first, second] : [second, first];
  if (!a.body) throw new RangeError("One end of a joint must be on a body.");
  return { a: itemKey(a.body), atA: a.at, b: b.body ? itemKey(b.body) : undefined, atB: b.at };
}

function massAt(scene: Scene, { body }: Anchor): number {
  const entry = body && KINDS[body.kind];
  return (body && entry?.massOf(entry.listed(scene)[body.index])) ?? Infinity;
}

/** A pin goes through `from`, and a slider runs from there towards `to`. */
export function jointBetween(scene: Scene, kind: JointKind, from: Anchor, to: Anchor): SceneJoint {
  const [near, far] = [placeOf(scene, from), placeOf(scene, to)];
  const lighter = Math.min(massAt(scene, from), massAt(scene, to));
  const makers: Record<JointKind, () => Omit<SceneJoint, "kind">> = {
    string: () => endsOf(from, to),
    rod: () => endsOf(from, to),
    // With a length of its own, it stretches when its body is moved.
    spring: () => ({
      ...endsOf(from, to),
      length: distance(near, far),
      stiffness: niceBelow(USUAL_STIFFNESS * (lighter < Infinity ? lighter : 1)),
    }),
    pin: () => endsOf(from, { body: to.body, at: toOwn(poseOf(scene, to.body), near) }),
    slider: () => ({
      ...endsOf({ ...from, at: [0, 0] }, { body: null, at: [0, 0] }),
      direction: unitFrom(near, far),
    }),
  };
  return { kind, ...makers[kind]() };
}

/** The far end that a joint has unless it is told another: above a body, or to its right. */
export function usualAnchor(scene: Scene, kind: JointKind, from: Anchor, unit: number): Anchor {
  const [place, up] = [placeOf(scene, from), upOf(scene)];
  if (kind === "pin") return { body: solidAt(scene, place, 0, from.body), at: [0, 0] };
  const hangs = up && from.body && !isSupported(scene, from.body, unit / 10);
  const level = scene.track || kind === "slider" || (kind === "spring" && !hangs);
  const way: Vector = level ? [1, 0] : (up ?? [0, 1]);
  const ends = [way, scaled(way, -1)].map((side) =>
    keepInside(scene.box, along(place, side, USUAL_LENGTH * unit), [0, 0]),
  );
  const roomy = distance(ends[0], place) >= (USUAL_LENGTH * unit) / 2 || !level;
  const at = ends[roomy ? 0 : 1];
  // A second string on a body is as long as the first.
  const [tie] = from.body ? tiesOf(scene, from.body) : [];
  if (level || tie?.joint.kind !== kind || tie.other.body) return { body: null, at };
  return { body: null, at: along(place, difference(tie.other.at, placeOf(scene, tie.own))) };
}

export function lengthOf(scene: Scene, joint: SceneJoint): number {
  const [a, b] = anchorsOf(joint);
  return joint.length ?? distance(placeOf(scene, a), placeOf(scene, b));
}
