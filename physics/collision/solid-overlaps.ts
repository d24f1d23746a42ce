// How deep balls and blocks in space lie in each other and in the walls, for the loader and the
// editor. They need it at once, and the engine for space is loaded only when a scene runs.
import { norm } from "../math/functions.ts";
import { axesOf, cross3, dot3, type Mat3, scale3, sub3, type Vec3 } from "../math/space.ts";
import { type BodyId, bodyRef, rosterOf, wallId } from "../model/impact.ts";
import type { Setup } from "../model/setup.ts";
import { isFixed } from "../model/shapes.ts";
import { solidShapeOf } from "../model/solids.ts";
import { type BodyKind, solidStateOf, type World } from "../model/world.ts";

/** A ball has a radius and no sides, and a block has sides and no radius. */
interface Placed {
  position: Vec3;
  axes: Mat3;
  halves: Vec3;
  radius: number;
}

/** The shortest way out: `a` must move by `depth` along `normal`, which is negative if it is clear. */
export interface SolidOverlap {
  a: BodyId;
  b: BodyId;
  depth: number;
  normal: Vec3;
}

/** The sine below which two edges are parallel, so that the faces decide. */
const PARALLEL = 1e-6;

function place(setup: Setup, world: World, id: BodyId): Placed {
  const { kind, index } = bodyRef(id, rosterOf(setup)) as { kind: BodyKind; index: number };
  const { position, orientation } = solidStateOf(world, kind, index);
  const shape = solidShapeOf(setup, kind, index);
  const halves = scale3(shape?.size ?? [0, 0, 0], 0.5);
  return { position, axes: axesOf(orientation), halves, radius: shape ? 0 : setup.radii[index] };
}

function reachAlong({ axes, halves, radius }: Placed, direction: Vec3): number {
  return axes.reduce((sum, axis, k) => sum + halves[k] * Math.abs(dot3(axis, direction)), radius);
}

/** By the separating axis theorem. Balls are numbered before blocks, so `b` is a ball only if `a` is. */
function depthBetween(a: Placed, b: Placed) {
  const apart = sub3(a.position, b.position);
  const fromNearest = b.axes.reduce((rest, axis, k) => {
    const along = Math.max(-b.halves[k], Math.min(b.halves[k], dot3(apart, axis)));
    return sub3(rest, scale3(axis, along));
  }, apart);
  const across = a.axes.flatMap((p) => b.axes.map((q) => cross3(p, q)));
  const others = a.radius
    ? [fromNearest]
    : [...a.axes, ...across.filter((n) => norm(...n) > PARALLEL)];
  return [...b.axes, ...others]
    .map((axis) => {
      const normal = scale3(axis, (dot3(axis, apart) < 0 ? -1 : 1) / norm(...axis));
      return { normal, depth: reachAlong(a, normal) + reachAlong(b, normal) - dot3(normal, apart) };
    })
    .reduce((least, next) => (next.depth < least.depth ? next : least));
}

/** Those deeper than `allowed`, with the walls first. Fixed things pass through walls and each other. */
export function solidOverlaps(setup: Setup, world: World, allowed: number): SolidOverlap[] {
  const length = setup.radii.length + setup.blocks.length;
  const bodies = Array.from({ length }, (_, id) => place(setup, world, id));
  const box = setup.box && place(setup, world, wallId(0));
  const found: SolidOverlap[] = [];
  bodies.forEach((body, a) => {
    for (let wall = 0; box && !isFixed(setup, a) && wall < 6; wall++) {
      const normal = scale3(box.axes[wall >> 1], wall % 2 ? -1 : 1);
      const inside = box.halves[wall >> 1] + dot3(normal, sub3(body.position, box.position));
      found.push({ a, b: wallId(wall), depth: reachAlong(body, normal) - inside, normal });
    }
  });
  const reaches = bodies.map(({ halves, radius }) => norm(...halves) + radius);
  bodies.forEach((body, a) => {
    for (let b = a + 1; b < length; b++) {
      const isFar = norm(...sub3(body.position, bodies[b].position)) > reaches[a] + reaches[b];
      if (isFar || (isFixed(setup, a) && isFixed(setup, b))) continue;
      found.push({ a, b, ...depthBetween(body, bodies[b]) });
    }
  });
  return found.filter(({ depth }) => depth > allowed);
}
