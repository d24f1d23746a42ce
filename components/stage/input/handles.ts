import type { Vector } from "../../../physics/index.ts";
import { INNER_KINDS, BOX, motionOf, type BodyRef } from "../../../src/scene/kinds/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import type { Lab } from "../../../src/store/store.ts";
import { clamp, toward, type Arrow } from "../core/painter.ts";
import type { DialPlace } from "../kinds/kind.ts";
import { STAGE_KINDS, bodyAt } from "../kinds/index.ts";
import { drawnBodies, arrowedBodies } from "../core/level-of-detail.ts";
import { outlineOf, type Viewpoint } from "../core/viewpoint.ts";

export const HANDLE_PIXELS = 13;
/** A spin dial sweeps the angle that its body turns in this many seconds. */
export const DIAL_SECONDS = 0.4;
const MOST_SWEEP = 1.85 * Math.PI;

/** Its arc runs anticlockwise from the top, through `sweep` radians, to the knob. */
export interface Dial extends DialPlace {
  body: BodyRef;
  sweep: number;
  knob: Vector;
}

export interface Target {
  part: "body" | "tip" | "dial" | "wall";
  body: BodyRef;
}

/** `scale` is in pixels for one unit of the vector. */
export function arrowFrom(view: Viewpoint, [x, y]: Vector, [dx, dy]: Vector, scale: number) {
  const longest = (view.held ? 4 : 0.7) * Math.min(view.width, view.height);
  const length = Math.hypot(dx, dy) * scale;
  const metres = (Math.min(1, longest / length) * scale) / view.scale;
  const tip = view.toScreen(x + dx * metres, y + dy * metres);
  return { from: view.toScreen(x, y), tip, cut: length > longest };
}

/** The velocity arrows on show. */
export function arrows(lab: Lab, view: Viewpoint): (Arrow & { body: BodyRef })[] {
  return (lab.view.arrows ? arrowedBodies(lab) : [])
    .map((body) => {
      const { x, y, vx, vy } = motionOf(lab.present.world, body);
      return { body, ...arrowFrom(view, [x, y], [vx, vy], view.arrowScale) };
    })
    .filter(({ from, tip }) => distance(from, tip) >= 1);
}

/** The spin dials on show. */
export function dials(lab: Lab, view: Viewpoint): Dial[] {
  return drawnBodies(lab.setup).flatMap((body) => {
    const outline = outlineOf(lab, view, body);
    const place = STAGE_KINDS[body.kind].dial?.(lab, view, outline);
    if (!place) return [];
    const sweep = clamp(outline.spin * DIAL_SECONDS, -MOST_SWEEP, MOST_SWEEP);
    const knob = toward(place.centre, -Math.PI / 2 - sweep, place.radius);
    return [{ ...place, body, sweep, knob }];
  });
}

/** What a press at this pixel takes hold of. `slop` is the pointer's own imprecision, in pixels. */
export function targetAt(lab: Lab, view: Viewpoint, pixel: Vector, slop: number): Target | null {
  const body = bodyAt(lab, view, INNER_KINDS, pixel, slop);
  const handles = [
    ...dials(lab, view).map((dial) => ({ part: "dial" as const, body: dial.body, at: dial.knob })),
    ...arrows(lab, view)
      .filter((arrow) => !arrow.cut)
      .map((arrow) => ({ part: "tip" as const, body: arrow.body, at: arrow.tip })),
  ].sort((a, b) => distance(a.at, pixel) - distance(b.at, pixel));
  const handle = handles.find(({ at }) => distance(at, pixel) <= HANDLE_PIXELS + slop);
  if (body) {
    const { centre } = outlineOf(lab, view, body);
    const nearer = !handle || distance(centre, pixel) <= distance(handle.at, pixel);
    if (nearer) return { part: "body", body };
  }
  if (handle) return { part: handle.part, body: handle.body };
  return bodyAt(lab, view, [BOX.kind], pixel, 0) ? { part: "wall", body: BOX } : null;
}
