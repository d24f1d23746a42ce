import type { Vector } from "../../../physics/index.ts";
import { along } from "../../../src/analysis/instruments/geometry.ts";
import { isInner, reachOf, bodyColor } from "../../../src/scene/kinds/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { formatReading } from "../../../src/text/readings.ts";
import { contactOnShow } from "../../../src/analysis/impacts/inspection.ts";
import type { Lab } from "../../../src/store/store.ts";
import { readMotion } from "../../../src/analysis/visibility/readings.ts";
import { STAGE_KINDS } from "../kinds/index.ts";
import { outlineOf, Viewpoint, type Outline } from "../core/viewpoint.ts";
import type { Overlay } from "../core/stage-context.ts";
import { bearingOf, toward, type Painter } from "../core/painter.ts";
import { pointText, speedText } from "./vectors.ts";

const IMPULSE_PIXELS = 46;
/** How far the line of centres runs on beyond the bodies. */
const OVERRUN_PIXELS = 70;
/** A shorter part of a velocity is not drawn. */
const LEAST_PIXELS = 4;

/** Edged in the floor's colour, so that it shows over a body of its own colour. */
function edgedArrow(painter: Painter, from: Vector, tip: Vector, width: number, color: string) {
  const { floor } = painter.palette;
  const length = distance(from, tip);
  const head = Math.min(7 + 2 * width, length);
  const heading = bearingOf(from, tip);

  const neck = toward(tip, heading, -0.8 * head);
  painter.line([from, neck], floor, width + 3);
  painter.arrowhead(toward(tip, heading, 3), heading, head + 5, floor);
  painter.line([from, neck], color, width);
  painter.arrowhead(tip, heading, head, color);
  painter.reserveArrow({ from, tip, cut: false });
}

/** Draws the two parts of a velocity, and gives their labels to be written last. */
function drawParts(painter: Painter, lab: Lab, view: Viewpoint, outline: Outline, normal: Vector) {
  const { body, x, y, vx, vy, centre: from, color } = outline;
  const read = readMotion(lab, body);
  const longest = 0.7 * Math.min(view.width, view.height);
  const pixels = Math.min(view.arrowScale, longest / Math.hypot(vx, vy));
  const seconds = pixels / view.scale;

  const whole = view.toScreen(x + vx * seconds, y + vy * seconds);

  const axes: [string, Vector][] = [
    ["normal", normal],
    ["tangential", [-normal[1], normal[0]]],
  ];
  const parts = axes
    .map(([name, axis]) => ({ name, axis, speed: vx * axis[0] + vy * axis[1] }))
    .filter(({ speed }) => Math.abs(speed) * pixels >= LEAST_PIXELS);
  return parts.map(({ name, axis, speed }) => {
    const tip = view.toScreen(...along([x, y], axis, speed * seconds));
    if (parts.length > 1) painter.line([tip, whole], color, 1.25, [2, 4]);
    edgedArrow(painter, from, tip, 3, color);
    // A lone part is the whole velocity, whose arrow already has its speed beside it.
    const reading = speedText(Math.abs(read.vx * axis[0] + read.vy * axis[1]), view);
    const point = lab.view.arrows ? "" : pointText(lab, body);
    const text = parts.length > 1 || !lab.view.arrows ? `${name} ${reading}${point}` : "";
    return { text, tip, heading: bearingOf(from, tip), color };
  });
}

/** The inspected impact: its line of centres, each velocity in two parts, and the impulse pair. */
export const drawImpact: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  const contact = contactOnShow(lab);
  if (!contact) return;

  const { point, normal, bodies, impulse } = contact;
  const movers = bodies.filter(isInner).map((body) => outlineOf(lab, view, body));
  const reach = Math.max(...movers.map(({ body }) => reachOf(lab.setup, body)));
  const onBalls = movers.every(({ body }) => STAGE_KINDS[body.kind].solid);
  const centre = view.toScreen(...point);

  const half = 2 * reach + OVERRUN_PIXELS / view.scale;
  const ends = [half, isInner(bodies[1]) ? -half : 0].map((length) =>
    view.toScreen(...along(point, normal, length)),
  );
  painter.line(ends, palette.softInk, 1.5, [7, 6]);
  painter.reserveLine(ends[0], ends[1], 2);

  // Between balls the pair stands aside, away from their sideways motion, to leave the line clear.
  const tangent: Vector = [-normal[1], normal[0]];
  const sideways = movers.reduce((sum, { vx, vy }) => sum + vx * tangent[0] + vy * tangent[1], 0);
  const level = Math.abs(sideways) * view.arrowScale < LEAST_PIXELS;
  const away = (level ? tangent[1] > 0 : sideways > 0) ? -1 : 1;
  const pair = along(point, tangent, onBalls ? away * (reach + 20 / view.scale) : 0);
  const pairAt = view.toScreen(...pair);
  painter.line([centre, pairAt], palette.softInk, 1.25, [2, 4]);

  const labels = movers.flatMap((mover) => drawParts(painter, lab, view, mover, normal));
  bodies.forEach((body, k) => {
    const tip = along(pair, contact.push, ((1 - 2 * k) * IMPULSE_PIXELS) / view.scale);
    edgedArrow(painter, pairAt, view.toScreen(...tip), 7, bodyColor(lab.scene, body));
  });
  painter.disc(pairAt, 4.5, palette.floor);
  painter.disc(centre, 3, palette.ink);

  const aside = bearingOf(centre, view.toScreen(...along(point, tangent, away * reach)));
  painter.label(`J = ${formatReading(impulse, impulse)} N·s`, pairAt, 14, aside);
  for (const { text, tip, heading, color } of labels)
    if (text) painter.callout(text, tip, 8, heading, color);
  const name = onBalls && movers.length > 1 ? "line of centres" : "normal";
  painter.label(name, ends[0], 4, bearingOf(centre, ends[0]), palette.softInk);
};
