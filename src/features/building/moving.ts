// What a drag or a key does to a body among apparatus: it swings on its joint, rests, or is aimed.
import { type Vector, toVector } from "../../../physics/index.ts";
import { along, difference, fromPolar, unitFrom } from "../../analysis/instruments/geometry.ts";
import { distance, makeRoom } from "../../scene/edits/placement.ts";
import { isInner, sameBody, type BodyPatch, type BodyRef } from "../../scene/kinds/index.ts";
import type { Scene } from "../../scene/scene.ts";
import { toDegrees } from "../../text/rounding.ts";
import { cheapest, scaled, turnTo } from "./figures.ts";
import {
  changed,
  partOf,
  placeOf,
  poseOf,
  solidsOf,
  tiesOf,
  upOf,
  type Changes,
  type Pose,
  type Tie,
} from "./layout.ts";
import { restingPose } from "./resting.ts";

/** Lengths that differ by less than this share are the same. */
const SAME = 1e-6;

function spanOf(scene: Scene, { own, other }: Tie): Vector {
  return difference(placeOf(scene, own), placeOf(scene, other));
}

/** Whether a joint now holds its body at a set distance. A string to another body is paid out. */
function holds(scene: Scene, tie: Tie): boolean {
  const { kind, length } = tie.joint;
  if (kind !== "string") return kind === "rod" || kind === "pin";
  if (length === undefined) return tie.other.body === null;
  return Math.hypot(...spanOf(scene, tie)) > length * (1 - SAME);
}

/** The joints on which a body swings: one, or several that are parallel and of one length. */
export function swingTies(scene: Scene, body: BodyRef): Tie[] {
  const ties = tiesOf(scene, body).filter((tie) => holds(scene, tie));
  const spans = ties.map((tie) => spanOf(scene, tie));
  const alike = spans.every((span) => distance(span, spans[0]) <= SAME * Math.hypot(...span));
  return alike ? ties : [];
}

/** The point about which a body's position swings. Null if it does not. */
export function pivotOf(scene: Scene, body: BodyRef): Vector | null {
  const ties = swingTies(scene, body);
  if (ties.length === 0) return null;
  const { position } = poseOf(scene, body);
  // On parallel strings every point goes round a circle of its own.
  const pivot =
    ties.length > 1 ? difference(position, spanOf(scene, ties[0])) : placeOf(scene, ties[0].other);
  return distance(pivot, position) > 0 ? pivot : null;
}

export const downOf = (scene: Scene): Vector => scaled(upOf(scene) ?? [0, 1], -1);

/** With a magnet the angle is a whole number of degrees, and a near quarter turn is an exact one. */
function swung(scene: Scene, body: BodyRef, pivot: Vector, wanted: Vector, magnet: number): Pose {
  const { position, angle } = poseOf(scene, body);
  const [radius, down] = [distance(position, pivot), downOf(scene)];
  let degrees = toDegrees(turnTo(down, unitFrom(pivot, wanted)));
  if (magnet > 0) {
    const quarter = 90 * Math.round(degrees / 90);
    const near = Math.abs(degrees - quarter) < toDegrees(magnet / radius);
    degrees = near ? quarter : Math.round(degrees);
  }
  const arm = fromPolar(radius, toDegrees(Math.atan2(down[1], down[0])) + degrees);
  const ties = swingTies(scene, body);
  const turns = ties.length === 1 && ties[0].own.at.some(Boolean);
  const turned = turns ? angle + turnTo(difference(position, pivot), arm) : angle;
  return { position: along(pivot, arm), angle: Math.abs(turned) < 1e-12 ? 0 : turned };
}

export function hasPieces({ blocks, ramps, joints }: Scene): boolean {
  return Boolean(blocks ?? ramps ?? joints);
}

/** A pose as a patch. A ball that has no angle is given none. */
export function patchFor(scene: Scene, body: BodyRef, { position, angle }: Pose): BodyPatch {
  return angle === poseOf(scene, body).angle ? { position } : { position, angle };
}

/** As `makeRoom`, for a scene that may hold apparatus. */
export function fitAmongPieces(
  patch: BodyPatch,
  scene: Scene,
  body: BodyRef,
  magnet: number,
): BodyPatch {
  const { position, angle: turned } = patch;
  const pinned = tiesOf(scene, body).some(({ joint }) => joint.kind === "pin");
  if (!position && turned !== undefined && body.kind === "block" && !pinned) {
    // A block that is turned where it lies is lifted clear.
    const wanted = { ...poseOf(scene, body), angle: turned };
    return { ...patch, ...restingPose(scene, body, wanted, 0, true) };
  }
  if (!position || !isInner(body) || !hasPieces(scene)) return makeRoom(patch, scene, body, magnet);
  const pivot = pivotOf(scene, body);
  const { angle } = poseOf(scene, body);
  const pose = pivot
    ? swung(scene, body, pivot, toVector(position), magnet)
    : restingPose(scene, body, { position: toVector(position), angle }, magnet);
  if (!pose) throw new RangeError("There is no room for it there.");
  return { ...patch, ...patchFor(scene, body, pose) };
}

/**
 * A velocity within `magnet` m/s of this one whose flight passes through another body's centre, or
 * else this one. One that lies along an axis is left there.
 */
export function aimedAtTarget(scene: Scene, body: BodyRef, wanted: Vector, magnet: number): Vector {
  if (wanted.includes(0)) return wanted;
  const from = poseOf(scene, body).position;
  const aims = solidsOf(scene)
    .filter((other) => !sameBody(other, body) && !partOf(scene, other).fixed)
    .flatMap((other): Vector[] => {
      const way = difference(poseOf(scene, other).position, from);
      const time = way[0] / wanted[0];
      const [gx, gy] = scene.gravity;
      if (!(time > 0) || gx !== 0) return [];
      return [[wanted[0], way[1] / time - (gy * time) / 2]];
    });
  return cheapest(aims, (aim) => distance(aim, wanted), magnet) ?? wanted;
}

/** Whether gravity holds a body against something. `nudge` is a distance that is small beside it. */
export function isSupported(scene: Scene, body: BodyRef, nudge: number): boolean {
  const { position, angle } = poseOf(scene, body);
  const lower = { position: along(position, downOf(scene), nudge), angle };
  const rest = restingPose(scene, body, lower, 0, true);
  return !rest || distance(rest.position, lower.position) > nudge / 2;
}

/** A body of another size, which still rests on what it rested on, with its joints still on it. */
export function resized(scene: Scene, body: BodyRef, patch: BodyPatch): Scene {
  const { size, radius = 0 } = partOf(scene, body);
  const ties = tiesOf(scene, body).filter(({ joint }) => joint.kind !== "pin");
  const [across, up] = [0, 1].map((axis) =>
    size && patch.size ? patch.size[axis] / size[axis] : 1,
  );
  const points = ties.map(({ ref, field, own: { at } }): Changes[number] => {
    return [ref, { [field]: [at[0] * across, at[1] * up] }];
  });
  const edited = changed(scene, [[body, patch], ...points]);
  if (swingTies(scene, body).length > 0) return edited;
  const reach = size ? Math.max(...size) : radius;
  const magnet = isSupported(scene, body, reach / 1000) ? reach : 0;
  const pose = restingPose(edited, body, poseOf(scene, body), magnet, true);
  return pose ? changed(edited, [[body, patchFor(edited, body, pose)]]) : edited;
}
