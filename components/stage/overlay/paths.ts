import type { Vector } from "../../../physics/index.ts";
import { bodyCount, motionOf, refOf, bodyColor } from "../../../src/scene/kinds/index.ts";
import { pointBefore, positionAt } from "../../../src/scene/edits/paths.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { SMALL_SCENE } from "../../../src/run/bodies.ts";
import { arrowedBodies, isSelected } from "../cast.ts";
import type { Overlay } from "./pen.ts";

const DOTS = 30;
const MOST_STEPS = 100;
/** Pixels between the dots of a body whose arrow is 100 pixels long. */
const DOT_SPACING = 20;
/** With more bodies than this, one that is at rest and not selected has no forecast. */
const MOST_FORECASTS = 6;
const MOST_TRAIL_POINTS = 2000;

/** Where each body will be, at equal steps of time, so that wider gaps mean a faster body. */
export const drawForecast: Overlay = (pen, lab, { viewpoint: view }) => {
  // Its dots would be taken for strobe marks.
  if (lab.playing || !lab.view.forecast || lab.view.strobe) return;
  const interval = ((DOT_SPACING / 100) * view.arrowScale) / view.scale;
  const first = Math.floor(lab.time / interval) + 1;
  const count = bodyCount(lab.setup);
  const arrowed = arrowedBodies(lab).length === count;
  for (const { body: id, points } of lab.forecast) {
    if (id >= count) continue;
    const body = refOf(lab.setup, id);
    const { x, y, vx, vy } = motionOf(lab.present.world, body);
    const leads = arrowed && lab.time === 0 && (vx !== 0 || vy !== 0);
    if (count > MOST_FORECASTS && !leads && !isSelected(lab, body)) continue;
    const color = bodyColor(lab.scene, body);
    const start = view.toScreen(x, y);
    const hidden = body.kind === "ball" ? lab.setup.radii[id] * view.scaleAt(x, y) : 0;
    let [last, dot] = [start, 0];
    for (let step = 0; step < MOST_STEPS && dot < DOTS; step++) {
      const position = positionAt(points, (first + step) * interval);
      if (!position) break;
      const pixel = view.toScreen(...position);
      // Time spent at rest, as before an explosion, uses up no dots.
      if (distance(pixel, last) < 0.5 || (dot === 0 && distance(pixel, start) < hidden)) continue;
      last = pixel;
      const opacity = 0.75 * (1 - dot++ / DOTS) + 0.08;
      if (distance(pixel, start) > hidden + 4) pen.faded(opacity, () => pen.disc(pixel, 3, color));
      pen.reserve(pixel, 2);
    }
  }
};

/** The path that each body, or each selected one, has taken so far. */
export const drawTrails: Overlay = (pen, lab, { viewpoint: view, palette }) => {
  if (!lab.view.follow && !lab.view.trails) return;
  for (const { body: id, points } of lab.forecast) {
    const body = refOf(lab.setup, id);
    if (id >= bodyCount(lab.setup) || !(lab.view.trails || isSelected(lab, body))) continue;
    const last = pointBefore(points, lab.time);
    const trail: Vector[] = [];
    for (let at = Math.max(0, last - 3 * MOST_TRAIL_POINTS); at <= last; at += 3) {
      trail.push(view.toScreen(points[at + 1], points[at + 2]));
    }
    const { x, y } = motionOf(lab.present.world, body);
    trail.push(view.toScreen(x, y));
    const few = bodyCount(lab.setup) <= (lab.view.trails ? SMALL_SCENE : MOST_FORECASTS);
    pen.faded(0.8, () => pen.line(trail, palette.floor, 5));
    pen.line(trail, few ? bodyColor(lab.scene, body) : palette.ink, 2.25);
  }
};
