import type { Vector } from "../../../physics/index.ts";
import { sameBody, motionOf, type BodyRef } from "../../../src/scene/kinds/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { dragStep, roundTo, toDegrees, toRadians } from "../../../src/text/rounding.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { bearingOf } from "../core/painter.ts";
import type { Drag, Target, Viewpoint } from "../core/viewpoint.ts";
import { dials, DIAL_SECONDS, arrowFrom } from "./handles.ts";
import { holdsApparatus, useApparatus } from "../core/apparatus.ts";

/** Within this many pixels, an arrow snaps to an axis and a ball to contact. */
export const SNAP_PIXELS = 5;
const SPIN_STEP_DEGREES = 5;

function aim(lab: Lab, view: Viewpoint, { part, body }: Target, grabbed: Vector): Drag {
  const { x, y, vx, vy } = motionOf(lab.present.world, body);
  const perMetre = view.scale / view.arrowScale;
  // A tip keeps its offset from the pointer, so that taking hold of it changes nothing.
  const origin = part === "tip" ? [grabbed[0] - vx / perMetre, grabbed[1] - vy / perMetre] : [x, y];
  const step = dragStep(1 / view.arrowScale);
  const snap = (speed: number) =>
    Math.abs(speed) * view.arrowScale < SNAP_PIXELS ? 0 : roundTo(speed, step);
  return (pixel) => {
    const point = view.toWorld(pixel);
    if (!point) return null;
    const along = (axis: 0 | 1) => snap((point[axis] - origin[axis]) * perMetre);
    const wanted: Vector = [along(0), lab.scene.track ? 0 : along(1)];
    const apparatus = holdsApparatus(lab) ? useApparatus.getState() : null;
    return { velocity: apparatus?.aim(lab, body, wanted, SNAP_PIXELS / view.arrowScale) ?? wanted };
  };
}

function move(lab: Lab, view: Viewpoint, body: BodyRef, grabbed: Vector): Drag {
  const { x, y } = motionOf(lab.present.world, body);
  const step = dragStep(1 / view.scale);
  const along = (from: number, by: number) =>
    Math.abs(by) * view.scale < SNAP_PIXELS ? from : roundTo(from + by, step);
  return (pixel) => {
    const point = view.toWorld(pixel);
    if (!point) return null;
    return { position: [along(x, point[0] - grabbed[0]), along(y, point[1] - grabbed[1])] };
  };
}

function spin(lab: Lab, view: Viewpoint, body: BodyRef, pressed: Vector): Drag {
  const centre = dials(lab, view).find((dial) => sameBody(dial.body, body))?.centre ?? pressed;
  const bearing = (pixel: Vector) => -bearingOf(centre, pixel);
  let last = bearing(pressed);
  let sweep = motionOf(lab.present.world, body).spin * DIAL_SECONDS;
  return (pixel) => {
    // The shorter way round from the last bearing, so that winding on adds whole turns.
    const turn = bearing(pixel) - last;
    sweep += Math.atan2(Math.sin(turn), Math.cos(turn));
    last = bearing(pixel);
    return { spin: toRadians(roundTo(toDegrees(sweep / DIAL_SECONDS), SPIN_STEP_DEGREES)) };
  };
}

/** Null if the target does not drag. */
export function startDrag(lab: Lab, view: Viewpoint, target: Target, pressed: Vector): Drag | null {
  if (view.space) return view.space.startDrag(lab, target, pressed);
  const grabbed = view.toWorld(pressed);
  if (target.part === "dial") return spin(lab, view, target.body, pressed);
  if (target.part === "wall" || !grabbed) return null;
  if (target.part === "grip") return move(lab, view, target.body, grabbed);
  return aim(lab, view, target, grabbed);
}

/** How near a press must be to an arrow's tip or root, in pixels. */
const REACH = 44;
/** A tip this near its root means rest. */
const REST_PIXELS = 5;

/** What moves the predicted arrow under a pixel, if there is one. */
export function predictedArrowAt({ prediction }: Lab, view: Viewpoint, pixel: Vector) {
  const departures = prediction?.impact?.departures ?? [];
  const gaps = departures.map(({ at }, place) => {
    const { from, tip } = arrowFrom(view, at, prediction?.arrows[place] ?? [0, 0], view.arrowScale);
    return Math.min(distance(from, pixel), distance(tip, pixel) + 1);
  });
  const place = gaps.indexOf(Math.min(REACH, ...gaps));
  if (place < 0) return undefined;
  const { at } = departures[place];
  return (to: Vector): void => {
    const { prediction: now, concealed, predict, scene } = useLab.getState();
    const point = view.toWorld(to);
    if (!point || !concealed) return;
    const still = distance(view.toScreen(...at), to) < REST_PIXELS;
    const step = dragStep(1 / view.arrowScale);
    const [vx, vy] = point.map((end, axis) =>
      still ? 0 : roundTo(((end - at[axis]) * view.scale) / view.arrowScale, step),
    );
    predict({ arrows: { ...now?.arrows, [place]: [vx, scene.track ? 0 : vy] } });
  };
}
