// What holds and drives the box: its springs, motor and shaker.
import type { Vector } from "../../../physics/index.ts";
import { rigsOf, type Rig } from "../../../src/analysis/forces.ts";
import { along, difference, unitFrom } from "../../../src/analysis/instruments/geometry.ts";
import { observerOf, pointSeenBy } from "../../../src/frames/frame.ts";
import { inLab } from "../../../src/run/snapshot.ts";
import { rotate } from "../../../src/scene/edits/placement.ts";
import { BOX, isInner, motionOf, reachOf } from "../../../src/scene/kinds/index.ts";
import { bearingOf, toward, type Painter } from "../core/painter.ts";
import type { Overlay } from "../core/stage-context.ts";
import { WALL_PIXELS } from "../kinds/box.tsx";

const COILS = 6;
// In units of the box's reach.
const SPRING = 0.3;
const COIL = 0.036;
const WHEEL = 0.085;
/** Radians from the horizontal at which four springs hold a drum, as in a washing machine. */
const SPLAY = 0.62;

/** The box as the lab sees it, and the way to draw a point of the lab. */
interface Bench {
  painter: Painter;
  pixel: (point: Vector) => Vector;
  centre: Vector;
  /** Where the centre started, which the springs' far ends are fixed about. */
  home: Vector;
  angle: number;
  /** Metres from the centre to the outside of a corner. */
  reach: number;
  /** `reach` in pixels. */
  size: number;
}

/** A plate at `anchor`, hatched on the side away from `held`, as a fixed support is drawn. */
function drawSupport({ painter, size }: Bench, anchor: Vector, held: Vector): void {
  const bearing = bearingOf(held, anchor);
  const at = (share: number) => toward(anchor, bearing + Math.PI / 2, 2 * COIL * size * share);
  for (const share of [-1, -0.5, 0, 0.5, 1]) {
    painter.line([at(share), toward(at(share), bearing + 0.6, 8)], painter.palette.wall, 1.5);
  }
  painter.line([at(-1), at(1)], painter.palette.softInk, 3.5);
}

function drawSpring(bench: Bench, from: Vector, to: Vector): void {
  const { painter, pixel, size } = bench;
  const [held, anchor] = [pixel(from), pixel(to)];
  const [x, y] = unitFrom(held, anchor);
  const at = (share: number, aside: number) =>
    along(along(held, difference(anchor, held), share), [-y, x], aside * COIL * size);
  const turns = Array.from({ length: 2 * COILS }, (_, i) =>
    at(0.14 + (0.72 * (i + 0.5)) / (2 * COILS), (-1) ** i),
  );
  painter.line([held, at(0.14, 0), ...turns, at(0.86, 0), anchor], painter.palette.softInk, 2.25);
  drawSupport(bench, anchor, held);
  painter.disc(held, 3.5, painter.palette.softInk);
}

function circle({ pixel }: Bench, centre: Vector, radius: number, sides: number): Vector[] {
  return Array.from({ length: sides + 1 }, (_, i) =>
    pixel(along(centre, rotate([radius, 0], (2 * Math.PI * i) / sides))),
  );
}

/** A wheel that rolls on the drum's left, and so turns the other way, faster. */
function drawMotor(bench: Bench): void {
  const { painter, pixel, centre, reach, angle, size } = bench;
  const { change, floor, softInk } = painter.palette;
  const radius = WHEEL * reach;
  const axle = along(centre, [-reach - radius, 0]);
  const corners: Vector[] = [
    [0, 1.25],
    [-2.3, 1.25],
    [-2.3, -1.25],
    [0, -1.25],
  ];
  const housing = corners.map((corner) => pixel(along(axle, corner, radius)));
  painter.polygon(housing, softInk, softInk, 5);
  for (const rib of [-0.75, -0.25, 0.25, 0.75]) {
    const ends = [-2.05, -1.3].map((x) => pixel(along(axle, [x, rib], radius)));
    painter.line(ends, floor, 1.5);
  }
  painter.polygon(circle(bench, axle, radius, 20), change, floor, 2);
  for (const spoke of [0, 1, 2]) {
    const way = rotate([0.72 * radius, 0], (2 * Math.PI * spoke) / 3 - angle / WHEEL);
    painter.line([pixel(axle), pixel(along(axle, way))], floor, 2);
  }
  const middle = pixel(along(axle, [-radius, 0]));
  painter.label("Motor", middle, 1.5 * WHEEL * size + 2, -Math.PI / 2, softInk);
}

/** A piston, whose rod follows the box. */
function drawShaker(bench: Bench, from: Vector, to: Vector): void {
  const { painter, pixel, size } = bench;
  const [held, anchor] = [pixel(from), pixel(to)];
  const mouth = toward(anchor, bearingOf(anchor, held), 0.45 * SPRING * size);
  painter.line([held, mouth], painter.palette.softInk, 4);
  painter.context.lineCap = "butt";
  painter.line([mouth, anchor], painter.palette.change, (2.4 * COIL * size) / painter.weight);
  painter.context.lineCap = "round";
  drawSupport(bench, anchor, held);
  painter.label("Shaker", mouth, 2 * COIL * size, 0, painter.palette.softInk);
}

/** A box that turns rides in a drum, and the springs hold that. */
function drawDrum(bench: Bench, rig: Rig | undefined): void {
  const { painter, centre, home, reach } = bench;
  painter.line(circle(bench, centre, reach, 72), painter.palette.wall, 3);
  const [alongX, alongY] = rig?.springs ?? [];
  const ways = [
    alongX && alongY ? [SPLAY, -SPLAY] : [],
    alongX ? [0] : [],
    alongY ? [Math.PI / 2] : [],
  ];
  for (const way of ways.find((some) => some.length > 0) ?? []) {
    for (const out of [reach, -reach].map((side) => rotate([side, 0], way))) {
      drawSpring(bench, along(centre, out), along(home, out, 1 + SPRING));
    }
  }
  for (const axis of [0, 1].filter((part) => rig?.springs[part] && rig.shaken[part])) {
    const out: Vector = axis === 0 ? [reach, 0] : [0, -reach];
    drawShaker(bench, along(centre, out), along(home, out, 1 + SPRING));
  }
}

/** A box that keeps straight has springs on its walls. `half` is half its outer width and height. */
function drawMounts(bench: Bench, { springs, shaken }: Rig, [across, up]: Vector): void {
  const { centre, home, angle, reach } = bench;
  const ends = (place: Vector, out: Vector): [Vector, Vector] => [
    along(centre, rotate(place, angle)),
    along(along(home, place), out, SPRING * reach),
  ];
  for (const side of [-1, 1]) {
    if (springs[0]) drawSpring(bench, ...ends([side * across, 0], [side, 0]));
    if (springs[1]) drawSpring(bench, ...ends([0.75 * side * across, -up], [0, -1]));
  }
  if (springs[0] && shaken[0]) drawShaker(bench, ...ends([-across, -0.6 * up], [-1, 0]));
  if (springs[1] && shaken[1]) drawShaker(bench, ...ends([0, -up], [0, -1]));
}

/** The whole rig lies outside the walls, where it hides no body. */
export const drawRig: Overlay = (painter, lab, { viewpoint: view }) => {
  const { setup, present, referenceFrame } = lab;
  if (!setup.box) return;
  const { world } = inLab(present);
  const rig = rigsOf(setup).find(({ body }) => !isInner(body));
  const [now, start] = [world, setup.start].map((state) => motionOf(state, BOX));
  const motor = rig ? rig.motor : setup.box.mass === Infinity && now.spin !== 0;
  if (!rig && !motor) return;
  const observer = observerOf(referenceFrame, setup, world);
  const wall = WALL_PIXELS / view.scale;
  const reach = reachOf(setup, BOX) + Math.SQRT2 * wall;
  const bench: Bench = {
    painter,
    pixel: (point) => view.toScreen(...pointSeenBy(observer, point)),
    centre: [now.x, now.y],
    home: [start.x, start.y],
    angle: now.angle,
    reach,
    size: reach * view.scale,
  };
  const [width, height] = setup.box.size;
  if (rig?.springs[2]) drawMounts(bench, rig, [width / 2 + wall, height / 2 + wall]);
  else if (motor || rig?.springs.some(Boolean)) drawDrum(bench, rig);
  if (motor) drawMotor(bench);
};
