import { solidStateOf } from "../../../physics/index.ts";
import { bodyCount, movableCount, refOf } from "../../../src/scene/kinds/index.ts";
import { cornerAfter, depthAt, positionAt } from "../../../src/run/path-points.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import type { Overlay } from "../core/stage-context.ts";
import { coveredRadius } from "../kinds/index.ts";
import { outlineOf } from "../core/viewpoint.ts";
import { arrowedBodies, isSelected } from "../core/level-of-detail.ts";

const DOTS = 30;
const MOST_STEPS = 100;
/** Pixels between the dots of a body whose arrow is 100 pixels long. */
const DOT_SPACING = 20;
/** With more bodies than this, one that is at rest and not selected has no forecast. */
const MOST_FORECASTS = 6;

/** Where each body will be, at equal steps of time, so that wider gaps mean a faster body. */
export const drawForecast: Overlay = (painter, lab, { viewpoint: view }) => {
  // Its dots would be taken for strobe marks.
  if (lab.playing || !lab.view.forecast || lab.view.strobe) return;
  const interval = ((DOT_SPACING / 100) * view.arrowScale) / view.scale;
  const first = Math.floor(lab.time / interval) + 1;
  const count = bodyCount(lab.setup);
  const arrowed = arrowedBodies(lab).length >= movableCount(lab.setup);
  for (const { body: id, points, z } of lab.forecast) {
    if (id >= count) continue;
    const body = refOf(lab.setup, id);
    const outline = outlineOf(lab, view, body);
    const { centre: start, color } = outline;
    const { velocity } = solidStateOf(lab.present.world, body.kind, body.index);
    const leads = arrowed && lab.time === 0 && velocity.some(Boolean);
    if (movableCount(lab.setup) > MOST_FORECASTS && !leads && !isSelected(lab, body)) continue;
    const hidden = coveredRadius(outline);
    // From the start it shows how the first impact turns out. Further on, the dots are only clutter.
    const end = cornerAfter(points, lab.time, lab.time === 0 ? 2 : 1, z);
    let [last, dot] = [start, 0];
    for (let step = 0; step < MOST_STEPS && dot < DOTS; step++) {
      const position = positionAt(points, (first + step) * interval);
      if (!position || (first + step) * interval > end) break;
      const pixel = view.toScreen(...position, z && depthAt(points, z, (first + step) * interval));
      // Time spent at rest, as before an explosion, uses up no dots.
      if (distance(pixel, last) < 0.5 || (dot === 0 && distance(pixel, start) < hidden)) continue;
      last = pixel;
      const opacity = 0.75 * (1 - dot++ / DOTS) + 0.08;
      if (distance(pixel, start) > hidden + 4)
        painter.faded(opacity, () => painter.disc(pixel, 3, color));
      painter.reserve(pixel, 2);
    }
  }
};
