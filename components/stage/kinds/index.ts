// The stage's table of kinds, and the questions that the stage asks of any body.
import type { Setup, Vector } from "../../../physics/index.ts";
import { KINDS, reachOf, type BodyRef } from "../../../src/scene/kinds/index.ts";
import type { Kind } from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { outlineOf, Viewpoint, type Outline } from "../core/viewpoint.ts";
import { meshedBodies } from "../core/level-of-detail.ts";
import { STAGE_BOX } from "./box.tsx";
import { STAGE_DIE } from "./die.tsx";
import type { StageKind } from "./kind.ts";
import { STAGE_BALL } from "./ball.tsx";
import { along } from "../../../src/analysis/instruments/geometry.ts";
import type { Pose } from "../../../src/analysis/instruments/survey-log.ts";
import { rotate } from "../../../src/scene/edits/placement.ts";

export const STAGE_KINDS: Record<Kind, StageKind> = {
  ball: STAGE_BALL,
  die: STAGE_DIE,
  // The apparatus fills this in when it has loaded.
  block: { Mesh: () => null, depth: 0, solid: false, gapTo: () => Infinity },
  box: STAGE_BOX,
};

/** The radius in pixels within which a body hides the marks about its centre. */
export function coveredRadius({ body, radius }: Outline): number {
  return STAGE_KINDS[body.kind].solid ? radius : 0;
}

/** The pixels of a polygon's corners in some pose. A round body has none. */
export function silhouetteOf(setup: Setup, view: Viewpoint, body: BodyRef, { x, y, angle }: Pose) {
  if (view.space) return view.space.silhouetteOf(body);
  const corners = STAGE_KINDS[body.kind].corners?.(setup, body.index) ?? [];
  return corners.map((corner) => view.toScreen(...along([x, y], rotate(corner, angle))));
}

/** Pixels from a body's position to as far as it reaches along a bearing. */
export function rimToward(lab: Lab, view: Viewpoint, body: BodyRef, bearing: number): number {
  const outline = outlineOf(lab, view, body);
  const [x, y] = outline.centre;
  const reaches = silhouetteOf(lab.setup, view, body, outline).map(
    ([left, top]) => (left - x) * Math.cos(bearing) + (top - y) * Math.sin(bearing),
  );
  return reaches.length > 0 ? Math.max(...reaches) : outline.radius;
}

/** Metres from the plane of motion down to the floor, on which the deepest body rests. */
export function floorDepth(setup: Setup, view: Viewpoint): number {
  const depths = meshedBodies(setup).map(
    (body) => reachOf(setup, body) * STAGE_KINDS[body.kind].depth,
  );
  return Math.max(6 / view.scale, setup.radii[0] ?? 0, ...depths);
}

/** The body of these kinds that is under a pixel, or else the nearest within `reach` pixels. */
export function bodyAt(lab: Lab, view: Viewpoint, kinds: Kind[], pixel: Vector, reach: number) {
  const point = view.toWorld(pixel);
  if (!point) return null;
  let nearest: BodyRef | null = null;
  let least = reach / view.scale;
  for (const kind of kinds) {
    const entry = STAGE_KINDS[kind];
    const count = KINDS[kind].count(lab.setup);
    for (let index = 0; index < count; index++) {
      const gap = entry.gapTo(lab, view, index, point);
      if (gap < least) [nearest, least] = [{ kind, index }, gap];
    }
    // A ball may lie between a die's arms, so a solid body under the pointer comes first.
    if (entry.solid && least <= 0) break;
  }
  return nearest;
}
