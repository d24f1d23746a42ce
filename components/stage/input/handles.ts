import type { Vector } from "../../../physics/index.ts";
import {
  bodyCount,
  BOX,
  motionOf,
  reachOf,
  refOf,
  type BodyRef,
} from "../../../src/scene/kinds/index.ts";
import { distance, rotate } from "../../../src/scene/edits/placement.ts";
import { boxKind } from "../../../src/scene/edits/scene-edits.ts";
import type { Lab } from "../../../src/store/store.ts";
import { arrowedBodies, isSelected } from "../core/level-of-detail.ts";
import type { Viewpoint } from "../core/viewpoint.ts";

export const WALL_PIXELS = 8;
export const HANDLE_PIXELS = 13;
/** A spin dial sweeps the angle that its body turns in this many seconds. */
export const DIAL_SECONDS = 0.4;
const MOST_SWEEP = 1.85 * Math.PI;
const BOX_DIAL_PIXELS = 30;

/** In pixels. One too long for the stage is cut short, and then has no handle. */
export interface Arrow {
  body: BodyRef;
  from: Vector;
  tip: Vector;
  cut: boolean;
}

/** In pixels. Its arc runs anticlockwise from the top, through `sweep` radians, to the knob. */
export interface Dial {
  body: BodyRef;
  centre: Vector;
  radius: number;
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

export function arrowOf(lab: Lab, view: Viewpoint, body: BodyRef): Arrow {
  const { x, y, vx, vy } = motionOf(lab.present.world, body);
  return { body, ...arrowFrom(view, [x, y], [vx, vy], view.arrowScale) };
}

export function arrows(lab: Lab, view: Viewpoint): Arrow[] {
  const bodies = lab.view.arrows ? arrowedBodies(lab) : [];
  return bodies
    .map((body) => arrowOf(lab, view, body))
    .filter(({ from, tip }) => distance(from, tip) >= 1);
}

export function dialOf(lab: Lab, view: Viewpoint, body: BodyRef): Dial {
  const { x, y, spin } = motionOf(lab.present.world, body);
  const reach = reachOf(lab.setup, body) * view.scaleAt(x, y);
  const centre = view.toScreen(x, y);
  const radius = body.kind === "box" ? BOX_DIAL_PIXELS : Math.max(reach + 14, 30);
  // The box's dial stands beside it, where it cannot hide what is inside.
  if (body.kind === "box") centre[0] = Math.min(centre[0] + reach + 75, view.width - radius - 22);
  const sweep = Math.min(MOST_SWEEP, Math.max(-MOST_SWEEP, spin * DIAL_SECONDS));
  const knob: Vector = [centre[0] - radius * Math.sin(sweep), centre[1] - radius * Math.cos(sweep)];
  return { body, centre, radius, sweep, knob };
}

export function dials(lab: Lab, view: Viewpoint): Dial[] {
  const { scene, playing } = lab;
  const dice = scene.dice
    .map((_, index): BodyRef => ({ kind: "die", index }))
    .filter((die) => !playing && (scene.dice.length === 1 || isSelected(lab, die)));
  const wanted = boxKind(scene.box) !== "fixed" || dice.length > 0 || isSelected(lab, BOX);
  // In its own frame the box never turns.
  const turnable = scene.box && !scene.track && lab.referenceFrame.kind !== "box";
  const bodies = turnable && wanted ? [...dice, BOX] : dice;
  return bodies.map((body) => dialOf(lab, view, body));
}

/** The body under a pixel, or failing that the nearest within `reach` pixels. */
function bodyAt({ setup, present }: Lab, view: Viewpoint, pixel: Vector, reach: number) {
  const point = view.toWorld(pixel);
  if (!point) return null;
  const { balls } = present.world;
  let [nearest, least] = [-1, reach / view.scale];
  for (let i = 0; i < setup.radii.length; i++) {
    const dx = balls[4 * i] - point[0];
    const dy = balls[4 * i + 1] - point[1];
    const gap = Math.sqrt(dx * dx + dy * dy) - setup.radii[i];
    if (gap < least) [nearest, least] = [i, gap];
  }
  // A ball may lie between a die's arms, so one that is under the pointer comes first.
  const onBall = least <= 0;
  for (let id = setup.radii.length; id < bodyCount(setup) && !onBall; id++) {
    const { x, y } = motionOf(present.world, refOf(setup, id));
    const gap = distance(point, [x, y]) - reachOf(setup, refOf(setup, id));
    if (gap < least) [nearest, least] = [id, gap];
  }
  return nearest < 0 ? null : refOf(setup, nearest);
}

function isOnWall({ setup, present }: Lab, view: Viewpoint, pixel: Vector): boolean {
  const point = view.toWorld(pixel);
  if (!setup.box || !point) return false;
  const { x, y, angle } = motionOf(present.world, BOX);
  const [across, up] = rotate([point[0] - x, point[1] - y], -angle);
  const [width, height] = setup.box.size;
  const beyond = Math.max(Math.abs(across) - width / 2, Math.abs(up) - height / 2) * view.scale;
  return Math.abs(beyond - WALL_PIXELS / 2) < WALL_PIXELS;
}

/** What a press at this pixel takes hold of. `slop` is the pointer's own imprecision, in pixels. */
export function targetAt(lab: Lab, view: Viewpoint, pixel: Vector, slop: number): Target | null {
  const body = bodyAt(lab, view, pixel, slop);
  const handles = [
    ...dials(lab, view).map((dial) => ({ part: "dial" as const, body: dial.body, at: dial.knob })),
    ...arrows(lab, view)
      .filter((arrow) => !arrow.cut)
      .map((arrow) => ({ part: "tip" as const, body: arrow.body, at: arrow.tip })),
  ].sort((a, b) => distance(a.at, pixel) - distance(b.at, pixel));
  const handle = handles.find(({ at }) => distance(at, pixel) <= HANDLE_PIXELS + slop);
  if (body) {
    const { x, y } = motionOf(lab.present.world, body);
    const nearer = !handle || distance(view.toScreen(x, y), pixel) <= distance(handle.at, pixel);
    if (nearer) return { part: "body", body };
  }
  if (handle) return { part: handle.part, body: handle.body };
  return isOnWall(lab, view, pixel) ? { part: "wall", body: BOX } : null;
}
