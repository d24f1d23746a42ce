import type { Vector } from "../../../physics/index.ts";
import { bodyCount, movableCount, refOf, exists, reachOf } from "../../../src/scene/kinds/index.ts";
import { cornerAfter, positionAt } from "../../../src/run/path-points.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { along, centreOf } from "../../../src/analysis/instruments/geometry.ts";
import { markedEncounters } from "../../../src/analysis/instruments/landmarks.ts";
import { flashesBy } from "../../../src/analysis/instruments/survey-log.ts";
import type { Overlay } from "../core/stage-context.ts";
import { STAGE_KINDS, coveredRadius } from "../kinds/index.ts";
import { bearingOf, type Painter } from "../core/painter.ts";
import { outlineOf } from "../core/viewpoint.ts";
import { arrowedBodies, isSelected } from "../core/level-of-detail.ts";
import { arrowFrom } from "../input/handles.ts";
import { speedText } from "./vectors.ts";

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
  for (const { body: id, points } of lab.forecast) {
    if (id >= count) continue;
    const body = refOf(lab.setup, id);
    const outline = outlineOf(lab, view, body);
    const { vx, vy, centre: start, color } = outline;
    const leads = arrowed && lab.time === 0 && (vx !== 0 || vy !== 0);
    if (movableCount(lab.setup) > MOST_FORECASTS && !leads && !isSelected(lab, body)) continue;
    const hidden = coveredRadius(outline);
    // From the start it shows how the first impact turns out. Further on, the dots are only clutter.
    const end = cornerAfter(points, lab.time, lab.time === 0 ? 2 : 1);
    let [last, dot] = [start, 0];
    for (let step = 0; step < MOST_STEPS && dot < DOTS; step++) {
      const position = positionAt(points, (first + step) * interval);
      if (!position || (first + step) * interval > end) break;
      const pixel = view.toScreen(...position);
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

/** Only so many of a body's latest marks show how it was turned. */
const MOST_POSES = 12;

function drawCross(painter: Painter, at: Vector, color: string, width: number): void {
  for (const slope of [1, -1]) {
    painter.line([along(at, [1, slope], -4.5), along(at, [1, slope], 4.5)], color, width);
  }
}

/** A dot for each centre at each flash, and a cross for where it was at an impact. */
export const drawStrobe: Overlay = (painter, lab, { viewpoint: view, palette, instruments }) => {
  const { log } = instruments;
  const { setup, time } = lab;
  const flashes = flashesBy(log, time);
  const measuring = lab.view.strobe || lab.view.ruler || lab.view.protractor;
  const encounters = measuring ? markedEncounters(log, time) : [];
  for (const { centre } of lab.view.centreOfMass ? flashes : []) {
    if (centre) painter.ring(view.toScreen(...centre), 2.5, palette.ink, 1.5);
  }
  log.bodies.forEach((body, i) => {
    if (!exists(setup, body)) return;
    const kind = STAGE_KINDS[body.kind];
    const outline = outlineOf(lab, view, body);
    const { centre: now, color } = outline;
    const covered = coveredRadius(outline);
    for (const { poses } of flashes.slice(-MOST_POSES)) {
      painter.faded(0.35, () => kind.drawPose?.(painter, lab, view, body, poses[i]));
    }
    for (const { poses } of flashes) {
      const at = view.toScreen(poses[i].x, poses[i].y);
      // A halo under the ball itself would spoil its number.
      if (distance(at, now) > covered) painter.disc(at, 5, palette.floor);
      painter.disc(at, 3.75, color);
    }
    for (const encounter of encounters) {
      const { place, struck } = encounter.exchanges[i];
      if (!struck) continue;
      const at = view.toScreen(...place);
      if (kind.solid && encounter === encounters.at(-1)) {
        const radius = reachOf(setup, body) * view.scaleAt(...place);
        painter.faded(0.45, () => painter.ring(at, radius, color, 1.5));
      }
      if (distance(at, now) > covered) drawCross(painter, at, palette.floor, 5.5);
      drawCross(painter, at, color, 2.5);
    }
  });
  for (const { contacts } of encounters) {
    for (const at of contacts) painter.disc(view.toScreen(...at), 2, palette.softInk);
  }
};

const CENTRE_RADIUS = 8;

/** The quartered disc that engineers use, with its velocity on the scale of the bodies' own. */
export const drawCentreOfMass: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  const { totals } = lab.present;
  const centre = lab.view.centreOfMass && centreOf(totals);
  if (!centre) return;
  const [vx, vy] = [totals.px / totals.mass, totals.py / totals.mass];
  const arrow = arrowFrom(view, centre, [vx, vy], view.arrowScale);
  const speed = Math.hypot(vx, vy);
  const at = arrow.from;
  if (speed * view.arrowScale > CENTRE_RADIUS) painter.arrow(arrow, palette.softInk);
  painter.disc(at, CENTRE_RADIUS + 2.5, palette.floor);
  for (const start of [0, Math.PI]) {
    painter.context.beginPath();
    painter.context.moveTo(...at);
    painter.context.arc(...at, CENTRE_RADIUS, start, start + Math.PI / 2);
    painter.fill(palette.ink);
  }
  painter.ring(at, CENTRE_RADIUS, palette.ink, 1.75);
  painter.reserve(at, CENTRE_RADIUS);
  const reading = `CM ${speedText(speed, view)}`;
  painter.label(
    reading,
    arrow.tip,
    CENTRE_RADIUS + 6,
    bearingOf(arrow.from, arrow.tip),
    palette.softInk,
  );
};

export const drawCentrePath: Overlay = (
  painter,
  lab,
  { viewpoint: view, palette, instruments },
) => {
  const now = centreOf(lab.present.totals);
  const { centrePath, reached } = instruments.log;
  if (!now || !lab.view.centreOfMass || !lab.view.trails) return;
  const path = centrePath.flatMap(({ t, centre }) => (centre && t <= lab.time ? [centre] : []));
  if (lab.time <= reached) path.push(now);
  const pixels = path.map((point) => view.toScreen(...point));
  painter.line(pixels, palette.softInk, 2, [6, 6]);
};
