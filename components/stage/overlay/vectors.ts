import type { Vector } from "../../../physics/index.ts";
import {
  reachOf,
  motionOf,
  sameBody,
  isLoaded,
  bodyColor,
  type BodyRef,
} from "../../../src/scene/kinds/index.ts";
import { contactOnShow } from "../../../src/analysis/impacts/inspection.ts";
import { trackedBodies } from "../../../src/run/bodies.ts";
import type { Lab } from "../../../src/store/store.ts";
import { isLocked, isNoisyNow, lockOn } from "../../../src/features/assignment/selectors.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { formatEntry, formatReading } from "../../../src/scene/edits/readings.ts";
import { toDegrees } from "../../../src/text/rounding.ts";
import { readMotion } from "../../../src/analysis/visibility/readings.ts";
import type { Viewpoint } from "../core/viewpoint.ts";
import { isSelected } from "../core/level-of-detail.ts";
import { arrows, dials, HANDLE_PIXELS, type Arrow } from "../input/handles.ts";
import type { Palette } from "../core/palette.ts";
import type { Overlay, Painter } from "../core/painter.ts";

// On a track every arrow would lie on one line, so the broad ones get lanes beside it.
/** In pixels: a lane, the speeds written over the balls, and an inspected impulse pair. */
const LANE = 27;
const SPEEDS = 24;
const IMPULSES = 54;

/** How far below the track each thing lies, in pixels. */
export interface Lanes {
  /** The rim of the largest ball, on either side. */
  edge: number;
  momentum: (body: BodyRef) => number;
  change: number;
  /** Where there is room to write again. */
  clear: number;
}

export function lanesOf(lab: Lab, view: Viewpoint): Lanes | null {
  const { scene, setup, selected } = lab;
  if (!scene.track) return null;
  const balls = trackedBodies(setup, selected).filter(({ kind }) => kind === "ball");
  const largest = view.scale * Math.max(0, ...balls.map((ball) => reachOf(setup, ball)));
  // However far the camera closes in, the lanes stay on the stage.
  const edge = Math.min(largest, 0.18 * view.height);
  const above = edge + (lab.view.arrows && !lab.view.values ? SPEEDS : 0);
  const below = edge + (contactOnShow(lab) ? IMPULSES : 0);
  return {
    edge,
    momentum: ({ index }) => -above - LANE * (0.6 + (index % 2)),
    change: below + 0.6 * LANE,
    clear: below + (lab.view.changeArrows ? LANE : 0),
  };
}

export function lowered([x, y]: Vector, pixels: number): Vector {
  return [x, y + pixels];
}

/** With more arrows than this, only a selected body's has a readout and a ring to drag. */
export const MOST_READOUTS = 4;

export function bearingOf({ from, tip }: Pick<Arrow, "from" | "tip">): number {
  return Math.atan2(tip[1] - from[1], tip[0] - from[0]);
}

export function drawArrow(painter: Painter, arrow: Omit<Arrow, "body">, color: string): void {
  const { from, tip, cut } = arrow;
  const length = distance(from, tip);
  const head = Math.min(16, length);
  const share = 1 - (0.8 * head) / length;
  const neck: Vector = [from[0] + share * (tip[0] - from[0]), from[1] + share * (tip[1] - from[1])];
  painter.line([from, neck], color, Math.min(3.5, length / 3), cut ? [10, 8] : []);
  painter.arrowhead(tip, bearingOf(arrow), head, color);
}

export function reserveArrow(painter: Painter, { from: [x0, y0], tip: [x1, y1] }: Arrow): void {
  for (const along of [0.4, 0.6, 0.8, 1]) {
    painter.reserve([x0 + along * (x1 - x0), y0 + along * (y1 - y0)], 8);
  }
}

function drawGrip(painter: Painter, at: Vector, palette: Palette): void {
  painter.faded(0.08, () => painter.disc(at, HANDLE_PIXELS, palette.ink));
  painter.faded(0.6, () => painter.ring(at, HANDLE_PIXELS, palette.softInk, 1.25));
}

export const drawArrows: Overlay = (painter, lab, { viewpoint: view, palette, second }) => {
  const shown = arrows(lab, view);
  for (const arrow of shown) {
    const prominent = shown.length <= MOST_READOUTS || isSelected(lab, arrow.body);
    const free =
      !isLocked(lab, lockOn(arrow.body, "velocity")) && !isNoisyNow(lab) && !lab.concealed;
    if (prominent && free && !arrow.cut && !lab.playing && !second)
      drawGrip(painter, arrow.tip, palette);
    drawArrow(painter, arrow, palette.ink);
    reserveArrow(painter, arrow);
  }
};

export const drawSpeeds: Overlay = (painter, lab, { viewpoint: view, pointer }) => {
  const shown = lab.view.values ? [] : arrows(lab, view);
  const edge = lanesOf(lab, view)?.edge ?? 0;
  for (const arrow of shown) {
    if (shown.length > MOST_READOUTS && !isSelected(lab, arrow.body)) continue;
    if (pointer.dragging && sameBody(pointer.dragging.target.body, arrow.body)) continue;
    const { x, y } = motionOf(lab.present.world, arrow.body);
    const { vx, vy } = readMotion(lab, arrow.body);
    const speed = formatReading(Math.hypot(vx, vy), 100 / view.arrowScale);
    const text = `${speed} m/s${isLoaded(lab.setup, arrow.body) ? " at the crossing" : ""}`;
    const color = bodyColor(lab.scene, arrow.body);
    // On a track the tip often lies on the next ball, which would seem to have this speed.
    if (lab.scene.track || !painter.shows(arrow.tip)) {
      const radius = Math.max(edge, reachOf(lab.setup, arrow.body) * view.scaleAt(x, y));
      painter.label(text, arrow.from, radius + 4, -Math.PI / 2, color);
    } else painter.label(text, arrow.tip, HANDLE_PIXELS + 4, bearingOf(arrow), color);
  }
};

export const drawDials: Overlay = (painter, lab, { viewpoint: view, palette, pointer, second }) => {
  for (const { body, centre, radius, sweep, knob } of dials(lab, view)) {
    const color = bodyColor(lab.scene, body);
    const top = -Math.PI / 2;
    if (body.kind === "box") painter.faded(0.85, () => painter.disc(centre, radius, palette.floor));
    painter.faded(0.3, () => painter.ring(centre, radius, color, 1.5));
    painter.context.beginPath();
    painter.context.arc(...centre, radius, top, top - sweep, sweep > 0);
    painter.stroke(color, 3.5);
    if (!second) {
      painter.disc(knob, 9, palette.floor);
      painter.ring(knob, 9, color, 2.5);
    }
    if (sweep === 0) painter.disc(knob, 3, color);
    else {
      const heading = sweep > 0 ? Math.PI - sweep : -sweep;
      const point: Vector = [knob[0] + 6 * Math.cos(heading), knob[1] + 6 * Math.sin(heading)];
      painter.arrowhead(point, heading, 10.5, color);
    }
    painter.reserve(knob, 10);

    const { dragging } = pointer;
    const wished =
      dragging && sameBody(dragging.target.body, body) ? dragging.wish.spin : undefined;
    const degrees = toDegrees(wished ?? motionOf(lab.present.world, body).spin);
    const reading = `${formatReading(Math.round(degrees), 1000)}°/s`;
    if (body.kind === "box") {
      painter.text(reading, centre, palette.ink, 14);
      painter.label("Box spin", centre, radius + 12, Math.PI / 2, palette.softInk);
    } else painter.label(reading, knob, 13, top - sweep, color);
  }
};

/** The very numbers that a drag stores, and a ghost of it where it is not yet applied. */
export const drawDrag: Overlay = (painter, lab, { viewpoint: view, palette, pointer }) => {
  if (!pointer.dragging) return;
  const { target, wish, applied } = pointer.dragging;
  const { x, y } = motionOf(lab.present.world, target.body);
  const from = view.toScreen(x, y);
  const radius = reachOf(lab.setup, target.body) * view.scaleAt(x, y);
  const pair = ([across, up]: Vector, scale: number) =>
    lab.scene.track
      ? formatEntry(across, scale)
      : `(${formatEntry(across, scale)}, ${formatEntry(up, scale)})`;
  if (wish.velocity) {
    const [vx, vy] = wish.velocity;
    const seconds = view.arrowScale / view.scale;
    const arrow = { from, tip: view.toScreen(x + vx * seconds, y + vy * seconds), cut: false };
    if (!applied || !lab.view.arrows) drawArrow(painter, arrow, palette.accent);
    const reading = pair(wish.velocity, 100 / view.arrowScale);
    painter.label(`v = ${reading} m/s`, arrow.tip, HANDLE_PIXELS + 10, -Math.PI / 2);
  } else if (wish.position) {
    const place: Vector = applied ? [x, y] : wish.position;
    const at = view.toScreen(...place);
    if (!applied) painter.ring(at, radius + 2, palette.accent, 2);
    painter.label(`${pair(place, 100 / view.scale)} m`, at, radius + 10, -Math.PI / 2);
  }
};
