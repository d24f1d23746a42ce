// The marks that only a solid scene has.
import {
  add3,
  ballInertia,
  cross3,
  norm,
  rotate,
  scale3,
  spinMomentum,
  toVec3,
  type Setup,
  type Vec3,
  type Vector,
} from "../../../physics/index.ts";
import { impactOnShow } from "../../../src/analysis/impacts/inspection.ts";
import { along } from "../../../src/analysis/instruments/geometry.ts";
import { hasMystery } from "../../../src/analysis/visibility/policy.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { byAxis, solidOf, solidsOf, type Solid } from "../../../src/scene/edits/space-framing.ts";
import {
  bodyColor,
  bodyLabel,
  BOX,
  exists,
  isInner,
  refOf,
  sameBody,
  writtenOf,
} from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { formatEntry, formatReading } from "../../../src/text/readings.ts";
import { angleUnits } from "../../../src/text/rounding.ts";
import { arrowedBodies, isSelected, numberedBodies } from "../core/level-of-detail.ts";
import { bearingOf, toward, type Arrow, type Painter } from "../core/painter.ts";
import type { Overlay } from "../core/stage-context.ts";
import { outlineOf, type Viewpoint } from "../core/viewpoint.ts";
import { arrowFrom, arrows, HANDLE_PIXELS, isFree } from "../input/handles.ts";
import { rimToward, silhouetteOf } from "../kinds/index.ts";
import { MOST_READOUTS, spinText } from "../overlay/vectors.ts";
import { gripsOf, type GripPart } from "./handles.ts";
import { crossing, hides, pointOn, screenAxes, unit, type Ray } from "./rays.ts";

const UP = -Math.PI / 2;
const BRASS = "#e8b93c";
/** With more bodies than this, only the selected ones are named. */
const MOST_NAMED = 4;

const solidIn = ({ setup, present }: Lab, body: Solid["body"]) =>
  solidOf(setup, present.world, body);

/** Without the part that its own body hides, unless that is nearly all of it. */
function outside(view: Viewpoint, solid: Solid, vector: Vec3, arrow: Arrow): Arrow {
  const ray = { from: solid.position, way: unit(vector) };
  const steps = Array.from({ length: 41 }, (_, k) => pointOn(ray, (k * solid.reach) / 16));
  const from = view.toScreen(...(steps.find((at) => !hides(view, solid, at)) ?? ray.from));
  const shown = distance(arrow.from, arrow.tip) - distance(arrow.from, from);
  if (shown > 16) return { ...arrow, from };
  const length = Math.min(16, distance(arrow.from, arrow.tip));
  return { ...arrow, from: toward(arrow.tip, bearingOf(arrow.tip, arrow.from), length) };
}

/** A velocity's level part and its upright part, which tell the eye where in depth it points. */
function drawParts(painter: Painter, view: Viewpoint, { position, velocity }: Solid): void {
  const [x, y, z] = scale3(velocity, view.arrowScale / view.scale);
  if (Math.min(Math.abs(y), Math.hypot(x, z)) * view.scale < 8) return;
  const corners = [position, add3(position, [x, 0, z]), add3(position, [x, y, z])];
  const pixels = corners.map((corner) => view.toScreen(...corner));
  painter.faded(0.7, () => painter.line(pixels, painter.palette.softInk, 1.25, [3, 5]));
}

export const drawVelocities: Overlay = (painter, lab, { viewpoint: view, palette, second }) => {
  const few = arrowedBodies(lab).length <= MOST_READOUTS;
  for (const arrow of arrows(lab, view)) {
    const solid = solidIn(lab, arrow.body);
    const prominent = few || isSelected(lab, arrow.body);
    // A body that has all but stopped would carry a speck.
    if (distance(arrow.from, arrow.tip) < 4) continue;
    if (prominent && !arrow.cut && !lab.playing && !second && isFree(lab, arrow.body, "velocity")) {
      drawParts(painter, view, solid);
      painter.ring(arrow.tip, HANDLE_PIXELS + 3, palette.floor, 3.5);
      painter.ring(arrow.tip, HANDLE_PIXELS + 3, bodyColor(lab.scene, arrow.body), 2);
      painter.reserve(arrow.tip, HANDLE_PIXELS + 3);
    }
    painter.arrow(outside(view, solid, solid.velocity, arrow), palette.ink, prominent ? 1 : 0.65);
    painter.reserveArrow(arrow);
  }
};

/** Most of a circle round an arrow, near its tip, with a head that shows the sense of the turn. */
function drawCurl(painter: Painter, view: Viewpoint, at: Vec3, axis: Vec3, color: string): void {
  const first = unit(cross3(axis, Math.abs(axis[2]) < 0.9 ? [0, 0, 1] : [1, 0, 0]));
  const [second, radius] = [cross3(axis, first), (16 * painter.growth) / view.scale];
  const pixels = Array.from({ length: 21 }, (_, k) => {
    const way = add3(scale3(first, Math.cos(k / 4)), scale3(second, Math.sin(k / 4)));
    return view.toScreen(...add3(at, scale3(way, radius)));
  });
  painter.line(pixels.slice(0, -1), color, 2);
  painter.arrowhead(pixels[20], bearingOf(pixels[18], pixels[20]), 10, color);
}

/** The largest mean moment of inertia, by which every body's angular momentum has one scale. */
function usualInertia(setup: Setup): number {
  const inertias = solidsOf(setup, setup.start).map(({ body, size }) => {
    const tensor = size && setup.blocks[body.index].solid?.inertia;
    return tensor
      ? (tensor[0][0] + tensor[1][1] + tensor[2][2]) / 3
      : ballInertia(setup, body.index);
  });
  return Math.max(0, ...inertias.filter(Number.isFinite));
}

/** The angular velocity ω, and the angular momentum L about each body's own centre of mass. */
export const drawSpins: Overlay = (painter, lab, { viewpoint: view, palette, dragging }) => {
  const { setup, present, view: shown } = lab;
  const spun = dragging.current?.patch.spin === undefined ? view.hovered?.part === "dial" : true;
  const bodies = arrowedBodies(lab).map((body) => solidIn(lab, body));
  const widest = Math.max(...bodies.map(({ reach }) => reach)) * view.scale;
  const usual = view.space?.usualSpin() ?? 1;
  const perSpin = Math.max(0.2 * view.height, 1.05 * widest) / usual;
  for (const solid of bodies) {
    const { body, position, spin } = solid;
    const prominent = bodies.length <= 2 || isSelected(lab, body);
    const draw = (vector: Vec3, scale: number, color: string, name: string, reading: string) => {
      const arrow = arrowFrom(view, position, vector, scale);
      if (!(distance(arrow.from, arrow.tip) >= 4)) return null;
      painter.arrow(outside(view, solid, vector, arrow), color, prominent ? 0.9 : 0.6);
      painter.reserveArrow(arrow);
      const text = prominent && !lab.noise ? `${name} = ${reading}` : name;
      painter.label(text, arrow.tip, 10, bearingOf(arrow.from, arrow.tip), color);
      return arrow;
    };
    if (shown.angularArrows && !hasMystery(lab)) {
      const [momentum, inertia] = [
        spinMomentum(setup, present.world, body.kind, body.index),
        usualInertia(setup),
      ];
      const reading = `${formatReading(norm(...momentum), inertia * usual)} kg·m²/s`;
      draw(momentum, (1.25 * perSpin) / inertia, palette.change, "L", reading);
    }
    if (!shown.spinArrows && !(spun && isSelected(lab, body))) continue;
    const arrow = draw(spin, perSpin, palette.accent, "ω", spinText(norm(...spin), shown.radians));
    const metres = (norm(...spin) * perSpin - 34) / view.scale;
    if (!arrow || arrow.cut || !prominent || metres < solid.reach / 2) continue;
    const axis = unit(spin);
    drawCurl(painter, view, pointOn({ from: position, way: axis }, metres), axis, palette.accent);
  }
};

const IMPULSE_PIXELS = 64;

/** The inspected impact: its point, its normal, and the pair of impulses along that. */
export const drawImpact: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  const impact = impactOnShow(lab)?.impact;
  if (!impact) return;
  const { a, b, x, y, z = 0, nx, ny, nz = 0, impulse } = impact;
  const normal: Ray = { from: [x, y, z], way: [nx, ny, nz] };
  const [from, ...ends] = [0, 1, -1, 1.8, -1.8].map((share) =>
    view.toScreen(
      ...pointOn(normal, (share * Math.min(IMPULSE_PIXELS, view.height / 8)) / view.scale),
    ),
  );
  painter.line(ends.slice(2), palette.softInk, 1.5, [7, 6]);
  [a, b].forEach((id, k) => {
    const arrow = { from, tip: ends[k], cut: false };
    painter.arrow(arrow, bodyColor(lab.scene, refOf(lab.setup, id)));
    painter.reserveArrow(arrow);
  });
  painter.disc(from, 4.5, palette.impact);
  const aside = bearingOf(from, ends[0]) + Math.PI / 2;
  painter.callout(`J = ${formatReading(impulse, impulse)} N·s`, from, 16, aside, palette.ink);
  painter.label("normal", ends[2], 4, bearingOf(from, ends[2]), palette.softInk);
};

/** A load is within its block, and is drawn as if the block were clear. */
export const drawLoads: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  for (const { body, position, orientation, size } of solidsOf(lab.setup, lab.present.world)) {
    const load = size && !hasMystery(lab) && lab.scene.blocks?.[body.index].load;
    if (!load) continue;
    const place = add3(position, rotate(orientation, toVec3(load.position)));
    const at = view.toScreen(...place);
    const radius = Math.max(3, 0.13 * Math.min(...size) * view.scaleAt(...place));
    painter.faded(0.9, () => painter.disc(at, radius, BRASS));
    painter.ring(at, radius, "#6b4500", 1.25);
    if (lab.playing) continue;
    const outward = bearingOf(view.toScreen(...position), at);
    const gap = rimToward(lab, view, body, outward) - distance(view.toScreen(...position), at);
    painter.callout("Load", at, gap + 6, outward, palette.tool);
  }
};

/** Each selected body's outline, and a plumb line from it to the wall beneath. */
export const drawSelection: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  for (const body of lab.selected.filter(isInner)) {
    const [outline, solid] = [outlineOf(lab, view, body), solidIn(lab, body)];
    const { centre, radius, color } = outline;
    const corners = silhouetteOf(lab.setup, view, body, outline).map((corner) =>
      toward(corner, bearingOf(centre, corner), 3),
    );
    if (solid.size) painter.line([...corners, ...corners.slice(0, 1)], color, 2);
    else painter.ring(centre, radius + 4, color, 2);

    const down = { from: solid.position, way: toVec3([0, -1]) };
    const drop = lab.setup.box && !lab.playing && crossing(down, solidIn(lab, BOX))?.[1];
    if (!drop || drop < 1.5 * solid.reach) continue;
    const ends = [solid.reach, drop].map((metres) => view.toScreen(...pointOn(down, metres)));
    painter.line(ends, palette.softInk, 1.25, [2, 5]);
    painter.disc(ends[1], 2.5, palette.softInk);
  }
};

/** A lone body needs no name unless it was given one, and in a crowd only the selected have theirs. */
export const drawLabels: Overlay = (painter, lab, { viewpoint: view }) => {
  const bodies = numberedBodies(lab.setup);
  for (const body of bodies) {
    if (bodies.length === 1 && !writtenOf(lab.scene, body)?.name) continue;
    if (bodies.length > MOST_NAMED && !isSelected(lab, body)) continue;
    const { centre, color } = outlineOf(lab, view, body);
    painter.label(
      bodyLabel(body, lab.scene),
      centre,
      rimToward(lab, view, body, UP) + 6,
      UP,
      color,
    );
  }
};

/** The palette's height, in rem. */
const PALETTE = 12;

/** Which way x, y and z point, above the keys: under the palette if there is room, clear of the box. */
export const drawAxes: Overlay = (painter, _lab, { viewpoint: view, palette }) => {
  const floor = Math.min(view.height, ...view.keys.map(({ top }) => top));
  const arm = 1.5 * view.rem;
  const under = view.covered.left > 0 && floor - 3.4 * arm > PALETTE * view.rem;
  const origin: Vector = [under ? 2 * arm : view.width - 2 * arm, floor - 1.7 * arm];
  const [right, up] = screenAxes(view);
  ["x", "y", "z"].forEach((name, axis) => {
    const way: Vector = [right[axis], -up[axis]];
    const tip = along(origin, way, arm);
    painter.line([origin, tip], palette.softInk, 1.5);
    painter.text(
      name,
      toward(tip, bearingOf(origin, tip), 0.5 * view.rem),
      palette.softInk,
      0.85 * view.rem,
    );
  });
  painter.reserve(origin, 1.5 * arm);
};

/** In pixels about a grip's middle. Each stroke ends in an arrowhead. */
const rays = (...ends: Vector[]) => ends.map((end): Vector[] => [[0, 0], end]);
const ICONS: Record<GripPart, Vector[][]> = {
  grip: rays([12, 0], [-12, 0], [6, -8], [-6, 8]),
  height: rays([0, -9], [0, 9]),
  climb: [
    [
      [9, 7],
      [-8, 7],
      [7, -8],
    ],
  ],
  dial: [Array.from({ length: 14 }, (_, k) => toward([0, 0], -0.9 - 0.4 * k, 7.5))],
};

export const drawGrips: Overlay = (
  painter,
  lab,
  { viewpoint: view, palette, dragging, second },
) => {
  const grips = second || dragging.current ? [] : gripsOf(lab, view);
  if (grips.length === 0) return;
  const row = { ...grips[0], right: grips[grips.length - 1].right };
  const card = ({ left, top, right, bottom }: typeof row, color: string) => {
    painter.context.beginPath();
    painter.context.roundRect(left, top, right - left, bottom - top, 10);
    painter.fill(color);
  };
  card(row, palette.floor);
  painter.stroke(palette.accent, 1.25 / painter.weight);
  painter.bar(row);
  const zoom = view.rem / 16;
  for (const grip of grips) {
    const active = view.hovered?.part === grip.part && sameBody(view.hovered.body, grip.body);
    const ink = active ? palette.floor : palette.accent;
    if (active) card(grip, palette.accent);
    const middle: Vector = [(grip.left + grip.right) / 2, grip.top + 15 * zoom];
    for (const stroke of ICONS[grip.part]) {
      const pixels = stroke.map((point) => along(middle, point, zoom));
      const [before, tip] = pixels.slice(-2);
      const barb = (turn: number) => toward(tip, bearingOf(before, tip) + turn, -4.5 * zoom);
      painter.line(pixels, ink, 1.5);
      painter.line([barb(-0.7), tip, barb(0.7)], ink, 1.5);
    }
    painter.text(grip.name, [middle[0], grip.bottom - 10 * zoom], ink, 12 * zoom);
  }
};

/** The numbers that a drag stores, and where a body would be that has no room there. */
export const drawDrag: Overlay = (painter, lab, { viewpoint: view, palette, dragging }) => {
  const hovered = view.hovered?.part === "body" && !lab.playing ? view.hovered.body : null;
  if (!dragging.current) {
    if (!hovered || !exists(lab.setup, hovered) || !isFree(lab, hovered, "velocity")) return;
    const gap = rimToward(lab, view, hovered, UP) + 10;
    return painter.label(
      "Pull to aim",
      outlineOf(lab, view, hovered).centre,
      gap,
      UP,
      palette.softInk,
    );
  }
  const { body, patch, applied, pixel } = dragging.current;
  const solid = solidIn(lab, body);
  const write = (name: string, parts: Vec3, scale: number, units: string) => {
    const text = `${name}(${parts.map((part) => formatEntry(part, scale)).join(", ")}) ${units}`;
    painter.label(text, pixel, HANDLE_PIXELS + 10, UP);
  };
  if (patch.velocity) {
    const velocity = toVec3(patch.velocity);
    const arrow = arrowFrom(view, solid.position, velocity, view.arrowScale);
    if (!applied || !lab.view.arrows) painter.arrow(arrow, palette.accent);
    write("v = ", velocity, 100 / view.arrowScale, "m/s");
  } else if (patch.position) {
    const place = applied ? solid.position : toVec3(patch.position);
    const radius = solid.reach * view.scaleAt(...place);
    if (!applied) painter.ring(view.toScreen(...place), radius, palette.accent, 2, [4, 5]);
    write("", place, 100 / view.scale, "m");
  } else {
    const { spin, perRadian } = angleUnits(lab.view.radians);
    const parts = scale3(solid.spin, perRadian);
    if (lab.view.radians) write("ω = ", parts, 1, spin);
    else
      write(
        "ω = ",
        byAxis((i) => Math.round(parts[i])),
        1000,
        spin,
      );
  }
};
