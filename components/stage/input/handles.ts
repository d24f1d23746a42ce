import { solidStateOf, type AnyVector, type Vector } from "../../../physics/index.ts";
import { isLocked, isNoisyNow, lockOn } from "../../../src/assignment/locks.ts";
import {
  INNER_KINDS,
  BOX,
  exists,
  isInner,
  sameBody,
  type BodyRef,
  isBody,
} from "../../../src/scene/kinds/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import type { Lab } from "../../../src/store/store.ts";
import { along, difference } from "../../../src/analysis/instruments/geometry.ts";
import { shareBefore } from "../core/covers.ts";
import { bearingOf, clamp, toward, type Arrow } from "../core/painter.ts";
import type { DialPlace } from "../kinds/kind.ts";
import { STAGE_KINDS, bodyAt, rimToward } from "../kinds/index.ts";
import { drawnBodies, arrowedBodies, meshedBodies } from "../core/level-of-detail.ts";
import { outlineOf, type Target, type Viewpoint } from "../core/viewpoint.ts";
import { useApparatus, useJointTool } from "../core/apparatus.ts";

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

/** Pixels between an arrow's tip and the stage's edge. */
const EDGE = 4;

/** The share of an arrow that is on the stage, and short of whatever floats over it. */
function shareInSight(view: Viewpoint, from: Vector, tip: Vector): number {
  const [far, right, bottom] = [1e6, view.width - EDGE, view.height - EDGE];
  const all = { left: -far, top: -far, right: far, bottom: far };
  const beyond = [{ right: EDGE }, { bottom: EDGE }, { left: right }, { top: bottom }];
  const covers = [...beyond.map((side) => ({ ...all, ...side })), ...view.covered.rectangles];
  return Math.min(...[...covers, ...view.keys].map((cover) => shareBefore(from, tip, cover)));
}

/** `scale` is in pixels for one unit of the vector. */
export function arrowFrom(
  view: Viewpoint,
  [x, y, z = 0]: AnyVector,
  [dx, dy, dz = 0]: AnyVector,
  scale: number,
): Arrow {
  const longest = (view.held ? 4 : 0.7) * Math.min(view.width, view.height);
  const length = Math.hypot(dx, dy, dz) * scale;
  const metres = (Math.min(1, longest / length) * scale) / view.scale;
  const [from, tip] = [0, metres].map((by) => view.toScreen(x + dx * by, y + dy * by, z + dz * by));
  const share = view.held ? 1 : shareInSight(view, from, tip);
  return {
    from,
    tip: along(from, difference(tip, from), share),
    cut: length > longest || share < 1,
  };
}

/** The velocity arrows on show. */
export function arrows(lab: Lab, view: Viewpoint): (Arrow & { body: BodyRef })[] {
  return (lab.view.arrows ? arrowedBodies(lab) : [])
    .map((body) => {
      const { position, velocity } = solidStateOf(lab.present.world, body.kind, body.index);
      return { body, ...arrowFrom(view, position, velocity, view.arrowScale) };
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

/** Whether a drag could now change this about a body. */
export function isFree(lab: Lab, body: BodyRef, value: "position" | "velocity"): boolean {
  return !lab.concealed && !isNoisyNow(lab) && !isLocked(lab, lockOn(body, value));
}

export function gripRadius(view: Viewpoint): number {
  return 0.9 * view.rem;
}

/** Where a grip may stand on its body's rim, in eighths of a turn from the bottom, the best first. */
const GRIP_EIGHTHS = [0, 1, -1, 4, 3, -3, 2, -2];

/** The first place on the rim that is on the stage and clear of the body's arrow and its neighbours. */
function gripPlace(lab: Lab, view: Viewpoint, body: BodyRef): Vector {
  const { centre } = outlineOf(lab, view, body);
  const size = gripRadius(view);
  const beyondRim = (bearing: number) =>
    toward(centre, bearing, Math.max(rimToward(lab, view, body, bearing) + 0.75 * size, 2 * size));
  const own = (part: { body: BodyRef }) => sameBody(part.body, body);
  const obstacles = [
    ...meshedBodies(lab.setup)
      .map((other) => outlineOf(lab, view, other))
      .filter((other) => !own(other)),
    ...[
      ...dials(lab, view).map(({ knob }) => knob),
      ...arrows(lab, view).map(({ tip }) => tip),
      ...arrows(lab, view)
        .filter(own)
        .map(({ tip }) => beyondRim(bearingOf(centre, tip))),
    ].map((at) => ({ centre: at, radius: HANDLE_PIXELS })),
  ];
  const places = GRIP_EIGHTHS.map((eighths) => beyondRim(((2 + eighths) * Math.PI) / 4));
  const room = places.map(([x, y]) => {
    const gaps = obstacles.map((other) => distance(other.centre, [x, y]) - other.radius);
    return Math.min(size, x, y, view.width - x, view.height - y, ...gaps);
  });
  return places[Math.max(0, room.indexOf(Math.max(...room)))];
}

/** The grips on show: those of the body under the pointer and of the one last selected. */
export function grips(lab: Lab, view: Viewpoint): { body: BodyRef; at: Vector }[] {
  if (lab.playing || useJointTool.getState()) return [];
  const [hovered, selected] = [view.hovered?.body, lab.selected.findLast(isBody)];
  const bodies =
    hovered && selected && sameBody(hovered, selected) ? [hovered] : [hovered, selected];
  return bodies
    .filter((body) => body !== undefined)
    .filter((body) => isInner(body) && exists(lab.setup, body) && isFree(lab, body, "position"))
    .filter((body) => !useApparatus.getState()?.isDragged(lab, body))
    .map((body) => ({ body, at: gripPlace(lab, view, body) }));
}

/** What a press at this pixel takes hold of. `slop` is the pointer's own imprecision, in pixels. */
export function targetAt(lab: Lab, view: Viewpoint, pixel: Vector, slop: number): Target | null {
  if (view.space) return view.space.targetAt(lab, pixel, slop);
  const body = bodyAt(lab, view, INNER_KINDS, pixel, slop);
  const handles = [
    ...grips(lab, view).map((grip) => ({ part: "grip" as const, ...grip })),
    ...dials(lab, view).map((dial) => ({ part: "dial" as const, body: dial.body, at: dial.knob })),
    ...arrows(lab, view)
      .filter((arrow) => !arrow.cut)
      .map((arrow) => ({ part: "tip" as const, body: arrow.body, at: arrow.tip })),
  ].sort((a, b) => distance(a.at, pixel) - distance(b.at, pixel));
  const handle = handles.find(
    ({ part, at }) =>
      distance(at, pixel) <= (part === "grip" ? gripRadius(view) : HANDLE_PIXELS) + slop,
  );
  // A grip is drawn over whatever lies under it.
  const onGrip = handle?.part === "grip" && distance(handle.at, pixel) <= gripRadius(view);
  if (body && !onGrip) {
    const { centre } = outlineOf(lab, view, body);
    const nearer = !handle || distance(centre, pixel) <= distance(handle.at, pixel);
    if (nearer) return { part: "body", body };
  }
  if (handle) return { part: handle.part, body: handle.body };
  return bodyAt(lab, view, [BOX.kind], pixel, 0) ? { part: "wall", body: BOX } : null;
}
