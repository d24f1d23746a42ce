// The strobe's marks, and the centre of mass with its path.
import type { Vector } from "../../../physics/index.ts";
import { exists, reachOf } from "../../../src/scene/kinds/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { along, centreOf } from "../../../src/analysis/instruments/geometry.ts";
import { markedEncounters } from "../../../src/analysis/instruments/landmarks.ts";
import { flashesBy } from "../../../src/analysis/instruments/survey-log.ts";
import type { Overlay } from "../core/stage-context.ts";
import { STAGE_KINDS, coveredRadius } from "../kinds/index.ts";
import { bearingOf, type Painter } from "../core/painter.ts";
import { outlineOf } from "../core/viewpoint.ts";
import { arrowFrom } from "../input/handles.ts";
import { speedText } from "./vectors.ts";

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
