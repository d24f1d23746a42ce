// Lines of sight: what lies under a pixel, and where a body is on the screen.
import { Vector3 } from "three";
import {
  add3,
  dot3,
  norm,
  scale3,
  sub3,
  unrotate,
  type Vec3,
  type Vector,
} from "../../../physics/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import type { Solid } from "../../../src/scene/edits/space-framing.ts";
import type { Viewpoint } from "../core/viewpoint.ts";

/** In metres. `way` has length 1. */
export interface Ray {
  from: Vec3;
  way: Vec3;
}

export const unit = (vector: Vec3): Vec3 => scale3(vector, 1 / (norm(...vector) || 1));

export const pointOn = ({ from, way }: Ray, metres: number) => add3(from, scale3(way, metres));

/** The screen's right, its up and the way out of it, as directions in the world. */
export function screenAxes({ perspective }: Viewpoint): Vec3[] {
  const m = perspective?.matrixWorld.elements ?? [];
  return [0, 4, 8].map((at) => [m[at], m[at + 1], m[at + 2]]);
}

export function eyeOf({ perspective, x, y, z, scale }: Viewpoint): Vec3 {
  return add3([x, y, z], scale3(perspective?.position.toArray() ?? [0, 0, 0], 1 / scale));
}

export function rayAt(view: Viewpoint, [left, top]: Vector): Ray {
  const point = new Vector3((2 * left) / view.width - 1, 1 - (2 * top) / view.height, 0);
  if (view.perspective) point.unproject(view.perspective).sub(view.perspective.position);
  return { from: eyeOf(view), way: unit(point.toArray()) };
}

/** Where a ray meets a plane. Null if it runs away from it, or so nearly along it as to be no guide. */
export function meetPlane(ray: Ray, through: Vec3, normal: Vec3): Vec3 | null {
  const slope = dot3(ray.way, normal);
  const metres = dot3(sub3(through, ray.from), normal) / slope;
  return metres > 0 && Math.abs(slope) > 0.02 ? pointOn(ray, metres) : null;
}

/** The metres along a ray's line at which it enters a body and leaves it. Null if it misses. */
export function crossing(ray: Ray, solid: Solid): [enters: number, leaves: number] | null {
  const { size, position, orientation, reach } = solid;
  const [from, way] = [sub3(ray.from, position), ray.way].map((v) => unrotate(orientation, v));
  if (!size) {
    const nearest = -dot3(from, way);
    const half = Math.sqrt(reach ** 2 - norm(...pointOn({ from, way }, nearest)) ** 2);
    return half >= 0 ? [nearest - half, nearest + half] : null;
  }
  const slabs = size.map((side, i) => [-side / 2, side / 2].map((at) => (at - from[i]) / way[i]));
  const enters = Math.max(...slabs.map((ends) => Math.min(...ends)));
  const leaves = Math.min(...slabs.map((ends) => Math.max(...ends)));
  return enters <= leaves ? [enters, leaves] : null;
}

/** Whether a body lies between the eye and a point, or holds it. */
export function hides(view: Viewpoint, solid: Solid, point: Vec3): boolean {
  const from = eyeOf(view);
  const sight = sub3(point, from);
  return (crossing({ from, way: unit(sight) }, solid)?.[0] ?? Infinity) < norm(...sight);
}

/** However small a body is, a press this many pixels from its centre takes it. */
const LEAST_REACH = 10;

/** The nearest body under a pixel, or else one that it misses by no more than `slop` pixels. */
export function solidAt(view: Viewpoint, solids: Solid[], pixel: Vector, slop: number) {
  function least(cost: (solid: Solid) => number) {
    const costs = solids.map(cost);
    return solids.find((_, k) => costs[k] < Infinity && costs[k] === Math.min(...costs));
  }
  const ray = rayAt(view, pixel);
  const depth = (solid: Solid) => {
    const [enters] = crossing(ray, solid) ?? [0];
    return enters > 0 ? enters : Infinity;
  };
  const miss = ({ position, size, reach }: Solid) => {
    const radius = (size ? Math.min(...size) / 2 : reach) * view.scaleAt(...position);
    const gap = distance(view.toScreen(...position), pixel) - Math.max(LEAST_REACH, radius);
    return gap <= slop ? gap : Infinity;
  };
  return least(depth) ?? least(miss) ?? null;
}

/** The corners of the convex hull of some pixels, in order round it (Andrew's monotone chain). */
export function hullOf(pixels: Vector[]): Vector[] {
  const sorted = pixels.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const turn = (o: Vector, a: Vector, b: Vector) =>
    (a[0] - o[0]) * (b[1] - o[1]) - (a[1] - o[1]) * (b[0] - o[0]);
  return [sorted, sorted.toReversed()].flatMap((run) => {
    const half: Vector[] = [];
    for (const next of run) {
      while (half.length > 1 && turn(half[half.length - 2], half[half.length - 1], next) <= 0) {
        half.pop();
      }
      half.push(next);
    }
    return half.slice(0, -1);
  });
}
