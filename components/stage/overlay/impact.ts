import type { Vector } from "../../../physics/index.ts";
import {
  motionOf,
  reachOf,
  isLoaded,
  bodyColor,
  type BodyRef,
} from "../../../src/scene/kinds/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { formatReading } from "../../../src/scene/edits/readings.ts";
import { contactOnShow, type ContactOnShow } from "../../../src/analysis/impacts/inspection.ts";
import type { Lab } from "../../../src/store/store.ts";
import { readMotion } from "../../../src/analysis/visibility/readings.ts";
import { arrows, dials } from "../input/handles.ts";
import type { StageParts } from "../core/stage-context.ts";
import type { Overlay, Painter } from "../core/painter.ts";
import { reserveArrow } from "./vectors.ts";

const IMPULSE_PIXELS = 46;
/** How far the line of centres runs on beyond the bodies. */
const OVERRUN_PIXELS = 70;
/** A shorter part of a velocity is not drawn. */
const LEAST_PIXELS = 4;

function along([x, y]: Vector, [dx, dy]: Vector, length: number): Vector {
  return [x + length * dx, y + length * dy];
}

function bearing(from: Vector, to: Vector): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

/** Edged in the floor's colour, so that it shows over a body of its own colour. */
function edgedArrow(
  painter: Painter,
  from: Vector,
  tip: Vector,
  width: number,
  colors: [string, string],
) {
  const length = distance(from, tip);
  const head = Math.min(7 + 2 * width, length);
  const heading = bearing(from, tip);
  const way: Vector = [Math.cos(heading), Math.sin(heading)];
  const neck = along(tip, way, -0.8 * head);
  painter.line([from, neck], colors[1], width + 3);
  painter.arrowhead(along(tip, way, 3), heading, head + 5, colors[1]);
  painter.line([from, neck], colors[0], width);
  painter.arrowhead(tip, heading, head, colors[0]);
  for (const share of [0.5, 0.75, 1]) painter.reserve(along(from, way, share * length), 6);
}

/** Draws the two parts of a velocity, and gives their labels to be written last. */
function drawParts(painter: Painter, lab: Lab, stage: StageParts, body: BodyRef, normal: Vector) {
  const { viewpoint: view, palette } = stage;
  const { x, y, vx, vy } = motionOf(lab.present.world, body);
  const read = readMotion(lab, body);
  const longest = 0.7 * Math.min(view.width, view.height);
  const pixels = Math.min(view.arrowScale, longest / Math.hypot(vx, vy));
  const seconds = pixels / view.scale;
  const from = view.toScreen(x, y);
  const whole = view.toScreen(x + vx * seconds, y + vy * seconds);
  const color = bodyColor(lab.scene, body);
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
    edgedArrow(painter, from, tip, 3, [color, palette.floor]);
    // A lone part is the whole velocity, whose arrow already has its speed beside it.
    const reading = formatReading(
      Math.abs(read.vx * axis[0] + read.vy * axis[1]),
      100 / view.arrowScale,
    );
    const point = isLoaded(lab.setup, body) && !lab.view.arrows ? " at the crossing" : "";
    const text = parts.length > 1 || !lab.view.arrows ? `${name} ${reading} m/s${point}` : "";
    return { text, tip, heading: bearing(from, tip), color };
  });
}

function drawImpulses(
  painter: Painter,
  lab: Lab,
  stage: StageParts,
  contact: ContactOnShow,
  at: Vector,
) {
  const { viewpoint: view, palette } = stage;
  const from = view.toScreen(...at);
  contact.bodies.forEach((body, k) => {
    const tip = view.toScreen(
      ...along(at, contact.push, ((1 - 2 * k) * IMPULSE_PIXELS) / view.scale),
    );
    edgedArrow(painter, from, tip, 7, [bodyColor(lab.scene, body), palette.floor]);
  });
  painter.disc(from, 4.5, palette.floor);
}

/** The inspected impact: its line of centres, each velocity in two parts, and the impulse pair. */
export const drawImpact: Overlay = (painter, lab, stage) => {
  const contact = contactOnShow(lab);
  if (!contact) return;
  const { viewpoint: view, palette } = stage;
  const { point, normal, bodies, impulse } = contact;
  const movers = bodies.filter(({ kind }) => kind !== "box");
  const motions = movers.map((body) => motionOf(lab.present.world, body));
  const reach = Math.max(...movers.map((body) => reachOf(lab.setup, body)));
  const onBalls = movers.every(({ kind }) => kind === "ball");
  const centre = view.toScreen(...point);
  movers.forEach((body, k) => {
    painter.reserve(
      view.toScreen(motions[k].x, motions[k].y),
      reachOf(lab.setup, body) * view.scale,
    );
  });
  for (const { knob } of dials(lab, view)) painter.reserve(knob, 12);
  for (const arrow of arrows(lab, view)) reserveArrow(painter, arrow);

  const half = 2 * reach + OVERRUN_PIXELS / view.scale;
  const ends = [half, bodies[1].kind === "box" ? 0 : -half].map((length) =>
    view.toScreen(...along(point, normal, length)),
  );
  painter.line(ends, palette.softInk, 1.5, [7, 6]);

  // Between balls the pair stands aside, away from their sideways motion, to leave the line clear.
  const tangent: Vector = [-normal[1], normal[0]];
  const sideways = motions.reduce((sum, { vx, vy }) => sum + vx * tangent[0] + vy * tangent[1], 0);
  const level = Math.abs(sideways) * view.arrowScale < LEAST_PIXELS;
  const away = (level ? tangent[1] > 0 : sideways > 0) ? -1 : 1;
  const pair = along(point, tangent, onBalls ? away * (reach + 20 / view.scale) : 0);
  const pairAt = view.toScreen(...pair);
  painter.line([centre, pairAt], palette.softInk, 1.25, [2, 4]);

  const labels = movers.flatMap((body) => drawParts(painter, lab, stage, body, normal));
  drawImpulses(painter, lab, stage, contact, pair);
  painter.disc(centre, 3, palette.ink);

  const aside = bearing(centre, view.toScreen(...along(point, tangent, away * reach)));
  painter.label(`J = ${formatReading(impulse, impulse)} N·s`, pairAt, 14, aside);
  for (const { text, tip, heading, color } of labels)
    if (text) painter.callout(text, tip, 8, heading, color);
  const name = onBalls && movers.length > 1 ? "line of centres" : "normal";
  painter.label(name, ends[0], 4, bearing(centre, ends[0]), palette.softInk);
};
