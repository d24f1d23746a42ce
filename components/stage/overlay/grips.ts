// The marks that show how a body is handled: the grip that moves it, and the hints to aim it.
import type { Vector } from "../../../physics/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { exists, motionOf, sameBody, type BodyRef } from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { arrowedBodies, isSelected } from "../core/level-of-detail.ts";
import { bearingOf, toward, type Painter } from "../core/painter.ts";
import type { Overlay } from "../core/stage-context.ts";
import { outlineOf } from "../core/viewpoint.ts";
import { dials, gripRadius, grips, isFree } from "../input/handles.ts";
import { holdsApparatus, useApparatus, useJointTool } from "../core/apparatus.ts";
import { rimToward, STAGE_KINDS } from "../kinds/index.ts";

/** Among more bodies than this, rings would hide the scene, and only a selected one has its own. */
const MOST_RINGED = 6;
/** In pixels, from a resting body's rim to its ring. */
const RING_GAP = 8;

/** A disc with an arrow each way. */
function drawGrip(painter: Painter, at: Vector, radius: number, active: boolean): void {
  const { accent, floor } = painter.palette;
  const [ground, ink] = active ? [accent, floor] : [floor, accent];
  painter.disc(at, radius, ground);
  painter.ring(at, radius, accent, 1.5);
  for (const quarter of [0, 1, 2, 3]) {
    const bearing = (quarter * Math.PI) / 2;
    const tip = toward(at, bearing, 0.68 * radius);
    const barb = (turn: number) => toward(tip, bearing + turn, -0.3 * radius);
    painter.line([at, tip], ink, 1.5);
    painter.line([barb(-0.8), tip, barb(0.8)], ink, 1.5);
  }
  painter.reserve(at, radius);
}

/** The bodies that have no arrow to pull, and could be given one. */
function restingBodies(lab: Lab): BodyRef[] {
  const bodies = lab.playing || !lab.view.arrows ? [] : arrowedBodies(lab);
  return bodies.filter((body) => {
    const { vx, vy } = motionOf(lab.present.world, body);
    const ringed = (lab.time === 0 && bodies.length <= MOST_RINGED) || isSelected(lab, body);
    const pulled = !useApparatus.getState()?.isDragged(lab, body);
    return ringed && pulled && vx === 0 && vy === 0 && isFree(lab, body, "velocity");
  });
}

export const drawGrips: Overlay = (painter, lab, { viewpoint: view, dragging, second }) => {
  if (second) return;
  const held = dragging.current;
  if (held?.patch.position) drawGrip(painter, held.pixel, gripRadius(view), true);
  if (held) return;
  const dialled = dials(lab, view);
  for (const body of restingBodies(lab)) {
    // A spin dial is a ring already.
    if (dialled.some((dial) => sameBody(dial.body, body))) continue;
    const { centre, radius, color } = outlineOf(lab, view, body);
    const crosses = arrowedBodies(lab)
      .filter((other) => !sameBody(other, body))
      .map((other) => outlineOf(lab, view, other))
      .some((other) => distance(other.centre, centre) < radius + RING_GAP + other.radius);
    if (crosses || STAGE_KINDS[body.kind].corners) continue;
    painter.faded(0.75, () => painter.ring(centre, radius + RING_GAP, color, 2, [2, 6]));
  }
  const shown = grips(lab, view);
  for (const { body, at } of shown) {
    const active = view.hovered?.part === "grip" && sameBody(view.hovered.body, body);
    drawGrip(painter, at, gripRadius(view), active);
  }
  // A finger cannot hover, so with nothing under the pointer the selected body's grip is named.
  for (const { body, at } of shown.slice(0, 1)) {
    const outward = bearingOf(outlineOf(lab, view, body).centre, at);
    painter.label("Move", at, gripRadius(view) + 3, outward, painter.palette.softInk);
  }
};

/** The hint to pull goes on the body under the pointer, or else on the first body at rest. */
export const drawHints: Overlay = (painter, lab, { viewpoint: view, dragging, second }) => {
  if (second || dragging.current || lab.playing || useJointTool.getState()) return;
  const { softInk } = painter.palette;
  const hovered = view.hovered && exists(lab.setup, view.hovered.body) ? view.hovered : null;
  const pulled = hovered?.part === "body" && isFree(lab, hovered.body, "velocity");
  const invited =
    lab.presenting || lab.lesson || holdsApparatus(lab) ? undefined : restingBodies(lab).at(0);
  const body = pulled ? hovered.body : invited;
  if (!body) return;
  const { centre } = outlineOf(lab, view, body);
  painter.label(
    "Pull to aim",
    centre,
    rimToward(lab, view, body, -Math.PI / 2) + RING_GAP + 4,
    -Math.PI / 2,
    softInk,
  );
};
