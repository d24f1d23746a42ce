import { isSolid, solidStateOf, type Vector, toVector } from "../../../physics/index.ts";
import { contactOnShow } from "../../../src/analysis/impacts/inspection.ts";
import { readMotion } from "../../../src/analysis/visibility/readings.ts";
import { isLocked, isNoisyNow, lockOn } from "../../../src/assignment/locks.ts";
import { trackedBodies } from "../../../src/run/recording.ts";
import {
  bodyColor,
  idOf,
  isInner,
  isLoaded,
  reachOf,
  sameBody,
  type BodyRef,
  planeSpin,
} from "../../../src/scene/kinds/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import type { Lab } from "../../../src/store/store.ts";
import { formatEntry, formatReading } from "../../../src/text/readings.ts";
import { angleUnits } from "../../../src/text/rounding.ts";
import { arrowedBodies, isSelected } from "../core/level-of-detail.ts";
import { bearingOf, toward } from "../core/painter.ts";
import type { Overlay } from "../core/stage-context.ts";
import { outlineOf, type Viewpoint } from "../core/viewpoint.ts";
import { arrows, dials, HANDLE_PIXELS } from "../input/handles.ts";
import { coveredRadius, STAGE_KINDS } from "../kinds/index.ts";
import { ROOM_FOR_SPOT } from "../kinds/kind.ts";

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
  const balls = trackedBodies(setup, selected).filter(isInner);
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

/** With more arrows than this, only a selected body's has a readout and a ring to drag. */
export const MOST_READOUTS = 4;

const MOST_BOLD = 6;
/** In pixels. */
const LEAST_HEAD = 7;

/** A speed, to the precision that its arrow shows. */
export function speedText(speed: number, view: Viewpoint): string {
  return `${formatReading(speed, 100 / view.arrowScale)} m/s`;
}

export function spinText(spin: number, radians: boolean): string {
  const { spin: unit, perRadian } = angleUnits(radians);
  if (radians) return `${formatReading(spin, 1)} ${unit}`;
  return `${formatReading(Math.round(spin * perRadian), 1000)}${unit}`;
}

/** A loaded die's velocity is that of the point where its arms cross, not of its centre of mass. */
export function pointText({ setup }: Lab, body: BodyRef): string {
  if (!isLoaded(setup, body)) return "";
  if (isSolid(setup)) return " at the centre";
  return STAGE_KINDS[body.kind].corners ? " at the arrow’s root" : " at the crossing";
}

export const drawArrows: Overlay = (painter, lab, { viewpoint: view, palette, second }) => {
  const shown = arrows(lab, view);
  for (const arrow of shown) {
    const prominent = shown.length <= MOST_READOUTS || isSelected(lab, arrow.body);
    const free =
      !isLocked(lab, lockOn(arrow.body, "velocity")) && !isNoisyNow(lab) && !lab.concealed;
    if (prominent && free && !arrow.cut && !lab.playing && !second) {
      painter.ring(arrow.tip, HANDLE_PIXELS + 3, palette.floor, 3.5);
      painter.ring(arrow.tip, HANDLE_PIXELS + 3, bodyColor(lab.scene, arrow.body), 2);
      painter.reserve(arrow.tip, HANDLE_PIXELS + 3);
    }
    // A small ball has no spot to keep its number clear, so its arrow starts at the rim.
    const covered = coveredRadius(outlineOf(lab, view, arrow.body));
    const hidden = covered < ROOM_FOR_SPOT ? covered : 0;
    const from = toward(arrow.from, bearingOf(arrow.from, arrow.tip), hidden);
    const weight = prominent || shown.length <= MOST_BOLD ? 1 : 0.65;
    const length = distance(arrow.from, arrow.tip);
    // One that would end under the ball is only its head, on the rim.
    const head = Math.min(length, LEAST_HEAD);
    const tip =
      length < hidden + head ? toward(from, bearingOf(arrow.from, arrow.tip), head) : arrow.tip;
    painter.arrow({ ...arrow, from, tip }, palette.ink, weight);
    painter.reserveArrow(arrow);
  }
};

export const drawSpeeds: Overlay = (painter, lab, { viewpoint: view, dragging }) => {
  const shown = lab.view.values && !view.space ? [] : arrows(lab, view);
  const edge = lanesOf(lab, view)?.edge ?? 0;
  // Dice stop and start, and their labels would come and go.
  const rivals = view.space ? arrowedBodies(lab) : shown;
  const written = new Set<string>();
  for (const arrow of shown) {
    if (rivals.length > MOST_READOUTS && !isSelected(lab, arrow.body)) continue;
    if (dragging.current && sameBody(dragging.current.body, arrow.body)) continue;
    const { radius, color } = outlineOf(lab, view, arrow.body);
    const { vx, vy } = readMotion(lab, arrow.body);
    const [, , vz] = solidStateOf(lab.present.world, arrow.body.kind, arrow.body.index).velocity;
    const text = speedText(Math.hypot(vx, vy, vz), view) + pointText(lab, arrow.body);
    // Bodies that are stuck together and have one speed need one label.
    const id = idOf(lab.setup, arrow.body);
    const key = `${lab.present.world.stuck.find((group) => group.includes(id))?.[0] ?? id} ${text}`;
    if (written.has(key)) continue;
    written.add(key);

    // On a track the tip often lies on the next ball, which would seem to have this speed.
    if (lab.scene.track || !painter.shows(arrow.tip)) {
      painter.label(text, arrow.from, Math.max(edge, radius) + 4, -Math.PI / 2, color);
    } else
      painter.label(text, arrow.tip, HANDLE_PIXELS + 6, bearingOf(arrow.from, arrow.tip), color);
  }
};

export const drawDials: Overlay = (
  painter,
  lab,
  { viewpoint: view, palette, dragging, second },
) => {
  for (const { body, centre, radius, sweep, knob, title } of dials(lab, view)) {
    const { color, spin } = outlineOf(lab, view, body);
    const top = -Math.PI / 2;
    if (title) painter.faded(0.85, () => painter.disc(centre, radius, palette.floor));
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
      painter.arrowhead(toward(knob, heading, 6), heading, 10.5, color);
    }
    painter.reserve(knob, 10);

    const held = dragging.current;
    const rate =
      held && sameBody(held.body, body) ? planeSpin({ spin: held.patch.spin ?? spin }) : spin;
    const reading = spinText(rate, lab.view.radians);
    if (title) {
      const [x, y] = centre;
      painter.bar({ left: x - radius, right: x + radius, top: y - radius, bottom: y + radius });
      painter.text(reading, centre, palette.ink, Math.min(14, 100 / reading.length));
      painter.label(title, centre, radius + 12, Math.PI / 2, palette.softInk);
    } else painter.label(reading, knob, 13, top - sweep, color);
  }
};

/** The numbers that a drag stores, and a preview of the change while it is not yet applied. */
export const drawDrag: Overlay = (painter, lab, { viewpoint: view, palette, dragging }) => {
  if (!dragging.current) return;
  const { body, patch, applied } = dragging.current;
  const { x, y, centre: from, radius } = outlineOf(lab, view, body);
  const pair = ([across, up]: Vector, scale: number) =>
    lab.scene.track
      ? formatEntry(across, scale)
      : `(${formatEntry(across, scale)}, ${formatEntry(up, scale)})`;
  if (patch.velocity) {
    const [vx, vy] = patch.velocity;
    const seconds = view.arrowScale / view.scale;
    const arrow = { from, tip: view.toScreen(x + vx * seconds, y + vy * seconds), cut: false };
    if (!applied || !lab.view.arrows) painter.arrow(arrow, palette.accent);
    const reading = pair(toVector(patch.velocity), 100 / view.arrowScale);
    painter.label(`v = ${reading} m/s`, arrow.tip, HANDLE_PIXELS + 10, -Math.PI / 2);
  } else if (patch.position) {
    const place: Vector = applied ? [x, y] : toVector(patch.position);
    const at = view.toScreen(...place);
    if (!applied) painter.ring(at, radius + 2, palette.accent, 2);
    painter.label(`${pair(place, 100 / view.scale)} m`, at, radius + 10, -Math.PI / 2);
  }
};
