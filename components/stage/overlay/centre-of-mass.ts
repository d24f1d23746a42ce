import { formatReading } from "../../../src/scene/edits/readings.ts";
import { centreOf } from "../../../src/analysis/instruments/centre-of-mass.ts";
import { arrowFrom } from "../handles.ts";
import type { Overlay } from "./pen.ts";
import { bearingOf, drawArrow } from "./vectors.ts";

const RADIUS = 8;

/** The quartered disc that engineers use, with its velocity on the scale of the bodies' own. */
export const drawCentreOfMass: Overlay = (pen, lab, { viewpoint: view, palette }) => {
  const { totals } = lab.present;
  const centre = lab.view.centreOfMass && centreOf(totals);
  if (!centre) return;
  const [vx, vy] = [totals.px / totals.mass, totals.py / totals.mass];
  const arrow = arrowFrom(view, centre, [vx, vy], view.arrowScale);
  const speed = Math.hypot(vx, vy);
  const at = arrow.from;
  if (speed * view.arrowScale > RADIUS) drawArrow(pen, arrow, palette.softInk);
  pen.disc(at, RADIUS + 2.5, palette.floor);
  for (const start of [0, Math.PI]) {
    pen.context.beginPath();
    pen.context.moveTo(...at);
    pen.context.arc(...at, RADIUS, start, start + Math.PI / 2);
    pen.context.fillStyle = palette.ink;
    pen.context.fill();
  }
  pen.ring(at, RADIUS, palette.ink, 1.75);
  pen.reserve(at, RADIUS);
  const reading = `CM ${formatReading(speed, 100 / view.arrowScale)} m/s`;
  pen.label(reading, arrow.tip, RADIUS + 6, bearingOf(arrow), palette.softInk);
};

export const drawCentrePath: Overlay = (pen, lab, { viewpoint: view, palette, bench }) => {
  const now = centreOf(lab.present.totals);
  const { centrePath, reached } = bench.log;
  if (!now || !lab.view.centreOfMass || !lab.view.trails) return;
  const path = centrePath.flatMap(({ t, centre }) => (centre && t <= lab.time ? [centre] : []));
  if (lab.time <= reached) path.push(now);
  const pixels = path.map((point) => view.toScreen(...point));
  pen.line(pixels, palette.softInk, 2, [6, 6]);
};
