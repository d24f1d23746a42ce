// The flat marks of apparatus: pins, handles, names, and the joint that is being drawn.
import type { Vector } from "../../../physics/index.ts";
import { pointAt } from "../../../src/scene/edits/curve.ts";
import { unitFrom } from "../../../src/analysis/instruments/geometry.ts";
import { middleOf, turnTo } from "../../../src/features/building/figures.ts";
import { HANDLE_OFFSET, handlesNow, SHAPING } from "../../../src/features/building/handles.ts";
import { poseOf } from "../../../src/features/building/layout.ts";
import { downOf, pivotOf } from "../../../src/features/building/moving.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { exists, isBody, listedItems, type ItemRef } from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { formatReading } from "../../../src/text/readings.ts";
import { toDegrees } from "../../../src/text/rounding.ts";
import { useJointTool } from "../core/apparatus.ts";
import { isSelected } from "../core/level-of-detail.ts";
import type { Overlay } from "../core/stage-context.ts";
import { outlineOf, type Viewpoint } from "../core/viewpoint.ts";
import { jointEnds, pixelsOf } from "./places.ts";
import { underWay } from "./presses.ts";
import { rectangle } from "./solids.ts";

/** Half a handle's width, in pixels. */
const HANDLE = 5.5;

/** The pixel at the middle of an item. */
function middlePixel(lab: Lab, view: Viewpoint, item: ItemRef): Vector {
  if (isBody(item)) return outlineOf(lab, view, item).centre;
  const ramp = item.kind === "ramp" && lab.setup.ramps[item.index];
  return pixelsOf(lab, view)(ramp ? pointAt(ramp, 0.5) : middleOf(...jointEnds(lab, item.index)));
}

function handlePixels(lab: Lab, view: Viewpoint) {
  const { handles = [] } = handlesNow(lab, HANDLE_OFFSET / view.scale) ?? {};
  return handles.map((handle) => ({ ...handle, at: view.toScreen(...handle.at) }));
}

export function keptClear(lab: Lab, view: Viewpoint, item: ItemRef): Vector[] {
  const pixel = pixelsOf(lab, view);
  const ramp = item.kind === "ramp" && lab.setup.ramps[item.index];
  const curve = (): Parameters<typeof pointAt>[0] => {
    const [from, to] = jointEnds(lab, item.index);
    return { from, to, bend: 0 };
  };
  const shares = isBody(item) ? [] : Array.from({ length: 17 }, (_, i) => i / 16);
  return [
    middlePixel(lab, view, item),
    ...shares.map((share) => pixel(pointAt(ramp || curve(), share))),
    ...handlePixels(lab, view).map(({ at }) => at),
  ];
}

/** Asks labels to keep off ramps and joints. */
export const reserveFittings: Overlay = (painter, lab, { viewpoint: view }) => {
  const pixel = pixelsOf(lab, view);
  for (const ramp of lab.setup.ramps) {
    const shares = ramp.bend === 0 ? [0, 1] : [0, 0.25, 0.5, 0.75, 1];
    const points = shares.map((share) => pixel(pointAt(ramp, share)));
    points.slice(1).forEach((to, i) => painter.reserveLine(points[i], to, 8));
  }
  lab.setup.joints.forEach(({ stiffness }, index) => {
    const [from, to] = jointEnds(lab, index).map(pixel);
    painter.reserveLine(from, to, stiffness > 0 ? 18 : 4);
  });
};

/** A pin's head, and an eye wherever another joint holds a body off its centre. */
export const drawPins: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  const pixel = pixelsOf(lab, view);
  lab.setup.joints.forEach(({ kind, b, atA, atB }, index) => {
    const [near, far] = jointEnds(lab, index).map(pixel);
    if (kind === "pin") {
      const selected = isSelected(lab, { kind: "joint", index });
      painter.disc(near, 6, palette.floor);
      painter.ring(near, 6 * painter.growth, selected ? palette.accent : palette.ink, 2.5);
      painter.disc(near, 2, palette.ink);
    } else if (kind !== "slider") {
      if (atA.some(Boolean)) painter.disc(near, 3.5, palette.softInk);
      if (b !== null && atB.some(Boolean)) painter.disc(far, 3.5, palette.softInk);
    }
  });
};

export const drawHandles: Overlay = (painter, lab, { viewpoint: view, palette, ...stage }) => {
  if (stage.second || stage.dragging.current || useJointTool.getState()) return;
  for (const [place, { at, round, name }] of handlePixels(lab, view).entries()) {
    const [x, y] = at;
    if (place === view.keyHandle && document.activeElement?.matches(".stage-keyboard"))
      painter.ring(at, 2.4 * HANDLE, palette.ink, 2.5);
    if (name === "angle") {
      painter.context.beginPath();
      painter.context.arc(x, y, 2 * HANDLE, -1.1, 1.1);
      painter.stroke(palette.accent, 1.5);
    }
    if (round) {
      painter.disc(at, HANDLE + 1, palette.floor);
      painter.ring(at, HANDLE + 1, palette.accent, 2);
    } else {
      const square = rectangle(x - HANDLE, y - HANDLE, x + HANDLE, y + HANDLE);
      painter.polygon(square, palette.floor, palette.accent, 2);
    }
    painter.reserve(at, 2 * HANDLE);
  }
};

export const drawSketch: Overlay = (painter, lab, { viewpoint: view, palette, second }) => {
  if (second || !useJointTool.getState()) return;
  const ends = underWay.sketch.map(pixelsOf(lab, view));
  painter.line(ends, palette.accent, 2.5, [7, 6]);
  for (const end of ends) {
    painter.disc(end, 6, palette.floor);
    painter.disc(end, 4.5, palette.accent);
  }
  if (ends.length < 2) return;
  const length = distance(underWay.sketch[0], underWay.sketch[1]);
  const text = `${formatReading(length, 100 / view.scale)} m`;
  painter.label(text, middleOf(ends[0], ends[1]), 10, 0, palette.accent);
};

/** The names of ramps and joints, and the numbers that a drag is setting. */
export const labelPieces: Overlay = (painter, lab, { viewpoint: view, palette, ...stage }) => {
  const { scene, setup } = lab;
  const { reshaped } = underWay;
  if (reshaped && !stage.second && exists(setup, reshaped)) {
    const text = SHAPING[reshaped.kind]?.reading(scene, reshaped.index) ?? "";
    painter.label(text, middlePixel(lab, view, reshaped), 24, -Math.PI / 2);
  }
  const held = stage.dragging.current;
  const pivot = held?.patch.position && pivotOf(scene, held.body);
  if (held && pivot) {
    const { position } = poseOf(scene, held.body);
    const [at, radius] = [pixelsOf(lab, view)(pivot), distance(pivot, position) * view.scale];
    if (!view.perspective)
      painter.faded(0.5, () => painter.ring(at, radius, palette.accent, 1.5, [4, 6]));
    const degrees = toDegrees(turnTo(downOf(scene), unitFrom(pivot, position)));
    painter.label(`${Math.abs(Math.round(degrees))}°`, at, 24, Math.PI / 2);
  }
  for (const [item, { name }] of listedItems(scene, ["ramp", "joint"])) {
    if (name) painter.label(name, middlePixel(lab, view, item), 16, Math.PI / 2, palette.softInk);
  }
};
