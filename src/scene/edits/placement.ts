import {
  cos,
  norm,
  sin,
  type Vector,
  type AnyVector,
  isSolid,
  toVec3,
  toVector,
} from "../../../physics/index.ts";
import type { SceneBox } from "../kinds/box.ts";
import type { Disc } from "../kinds/covering.ts";
import { type BodyRef, isInner, KINDS, bodyIn, type BodyPatch } from "../kinds/index.ts";
import type { Scene } from "../scene.ts";
import { keptInside } from "./solid-placement.ts";

/** Contact worked out in floating point can fall short by this share of the distance. */
const ROUNDING = 1e-13;
/** How many of the nearest balls a dragged ball may come to rest against. */
const NEIGHBOURS = 12;

export function distance([ax, ay]: AnyVector, [bx, by]: AnyVector): number {
  return norm(ax - bx, ay - by);
}

export function rotate([x, y]: AnyVector, angle: number): Vector {
  const [c, s] = [cos(angle), sin(angle)];
  return [c * x - s * y, s * x + c * y];
}

function gapTo(other: Disc, position: Vector, radius: number): number {
  return distance(position, other.position) - radius - other.radius;
}

export function isClear(position: Vector, radius: number, others: Disc[]): boolean {
  return others.every(
    (other) => gapTo(other, position, radius) >= -ROUNDING * (radius + other.radius),
  );
}

/** The nearest position at which a body reaching `reach` along the box's own axes is inside it. */
export function keepInside(box: SceneBox | undefined, position: Vector, reach: Vector): Vector {
  if (!box) return position;
  const [boxX, boxY] = box.position;
  const local = rotate([position[0] - boxX, position[1] - boxY], -box.angle);
  const clamp = (axis: 0 | 1) => {
    const room = Math.max(0, box.size[axis] / 2 - reach[axis]);
    return Math.min(room, Math.max(-room, local[axis]));
  };
  if (clamp(0) === local[0] && clamp(1) === local[1]) return position;
  const [x, y] = rotate([clamp(0), clamp(1)], box.angle);
  return [boxX + x, boxY + y];
}

/** Where a ball touches `other`, on the side of `wanted`. */
function touching(wanted: Vector, radius: number, other: Disc): Vector {
  const [x, y] = other.position;
  const apart = distance(wanted, other.position);
  const [nx, ny] = apart > 0 ? [(wanted[0] - x) / apart, (wanted[1] - y) / apart] : [-1, 0];
  return [x + nx * (radius + other.radius), y + ny * (radius + other.radius)];
}

/** The places where a ball touches both of two others: where two circles cross. */
function touchingBoth(radius: number, a: Disc, b: Disc): Vector[] {
  const apart = distance(a.position, b.position);
  const [fromA, fromB] = [radius + a.radius, radius + b.radius];
  const along = (apart * apart + fromA * fromA - fromB * fromB) / (2 * apart);
  const across = Math.sqrt(fromA * fromA - along * along);
  if (Number.isNaN(across)) return [];
  const [x, y] = a.position;
  const [ux, uy] = [(b.position[0] - x) / apart, (b.position[1] - y) / apart];
  return [across, -across].map((side) => [x + along * ux - side * uy, y + along * uy + side * ux]);
}

function placeBall(scene: Scene, index: number, wanted: Vector, magnet: number): Vector | null {
  const { radius, position } = scene.balls[index];
  const inside = (place: Vector) => keepInside(scene.box, place, [radius, radius]);
  const target = inside(scene.track ? [wanted[0], position[1]] : wanted);
  const others = scene.balls.toSpliced(index, 1);
  const gap = (other: Disc) => gapTo(other, target, radius);
  const near = others
    .filter((other) => gap(other) < 4 * radius + magnet)
    .sort((a, b) => gap(a) - gap(b))
    .slice(0, NEIGHBOURS);
  if (near.length === 0 || gap(near[0]) > magnet) return target;

  const nooks = scene.track
    ? []
    : near.flatMap((a, i) => near.slice(i + 1).flatMap((b) => touchingBoth(radius, a, b)));
  // A nook gets a head start, so that racking three balls does not need an exact pixel.
  const candidates = [
    ...near.map((other) => ({ place: touching(target, radius, other), bonus: 0 })),
    ...nooks.map((place) => ({ place, bonus: magnet })),
  ].map(({ place, bonus }) => ({ place: inside(place), cost: distance(place, target) - bonus }));
  candidates.sort((a, b) => a.cost - b.cost);
  return candidates.find(({ place }) => isClear(place, radius, others))?.place ?? null;
}

/**
 * Where a body dragged to `wanted` goes: inside the box, on the track, and exactly touching any
 * ball that it would overlap or pass within `magnet` metres of. Null if there is no room there.
 */
export function placeBody(scene: Scene, body: BodyRef, wanted: Vector, magnet: number) {
  if (body.kind === "ball") return placeBall(scene, body.index, wanted, magnet);
  const entry = KINDS[body.kind];
  const extent = entry.extentOf(entry.listed(scene)[body.index], scene.box?.angle ?? 0);
  return keepInside(scene.box, wanted, extent);
}

/** A patch with its position moved to the nearest that has room, touching what is within `snap` metres. */
export function makeRoom<Patch extends BodyPatch>(
  patch: Patch,
  scene: Scene,
  body: BodyRef,
  snap: number,
): Patch {
  if (isSolid(scene) && isInner(body)) {
    const edited = { ...bodyIn(scene, body)!, ...patch };
    const needsRoom = patch.position ?? patch.orientation ?? patch.size ?? patch.radius;
    if (!needsRoom || "fixed" in edited) return patch;
    return { ...patch, position: keptInside(scene, edited, toVec3(edited.position)) };
  }
  if (!patch.position || !isInner(body)) return patch;
  const position = placeBody(scene, body, toVector(patch.position), snap);
  if (!position) throw new RangeError("There is no room for it there.");
  return { ...patch, position };
}
