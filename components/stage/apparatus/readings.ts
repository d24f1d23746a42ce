// What the stage measures of apparatus: a skid, a pendulum's rise, and a vehicle's acceleration.
import type { Vector } from "../../../physics/index.ts";
import { centreOfMass, freeBody } from "../../../src/analysis/free-body.ts";
import { along, unitFrom } from "../../../src/analysis/instruments/geometry.ts";
import { riseBy } from "../../../src/analysis/rise.ts";
import { altersNumbers } from "../../../src/analysis/visibility/policy.ts";
import { leftOf } from "../../../src/features/building/figures.ts";
import { pointBefore } from "../../../src/run/path-points.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import {
  bodyCount,
  bodyMass,
  idOf,
  listedBodies,
  refOf,
  type BodyRef,
} from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { roundToFigures } from "../../../src/text/numbers.ts";
import { formatTick } from "../../../src/text/quantities.ts";
import { isSelected } from "../core/level-of-detail.ts";
import { clamp } from "../core/painter.ts";
import type { Overlay } from "../core/stage-context.ts";
import { outlineOf } from "../core/viewpoint.ts";
import { vehicleOf } from "./vehicles.tsx";

/** In m/s². */
const G = 9.81;
/** Points of a skid that are nearer than this many pixels are drawn as one. */
const FINEST = 3;

function paths({ forecast, setup, referenceFrame }: Lab) {
  return (referenceFrame.kind === "lab" ? forecast : [])
    .filter(({ body }) => body < bodyCount(setup))
    .map(({ body, points }) => ({ body: refOf(setup, body), points }))
    .filter(({ body }) => bodyMass(setup, body) < Infinity);
}

/** Two dark marks, which stay, wherever a body has slid over a table. */
export const drawSkids: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  if (lab.setup.tableFriction === 0 || !lab.view.trails) return;
  for (const { body, points } of paths(lab)) {
    const { centre, radius } = outlineOf(lab, view, body);
    const path = [centre];
    for (let at = pointBefore(points, lab.time); at >= 0; at -= 3) {
      const pixel = view.toScreen(points[at + 1], points[at + 2]);
      if (distance(pixel, path[path.length - 1]) >= FINEST) path.push(pixel);
    }
    for (const side of [-0.3, 0.3]) {
      const mark = path.map((pixel, i) => {
        const way = unitFrom(path[i - 1] ?? pixel, path[i + 1] ?? pixel);
        return along(pixel, leftOf(way), side * radius);
      });
      painter.faded(0.3, () => painter.line(mark, palette.ink, clamp(0.14 * radius, 2, 6)));
    }
  }
};

/** With more pendulums than this, only a selected one has its rise marked. */
const MOST_RISES = 2;
/** A smaller rise, in pixels, is not marked. */
const LEAST_RISE = 1;

function isHung({ setup }: Lab, body: BodyRef): boolean {
  const id = idOf(setup, body);
  return setup.joints.some(
    ({ kind, a, b }) => a === id && b === null && kind !== "spring" && kind !== "slider",
  );
}

/** How far a pendulum, or a selected body among ramps, has climbed from its lowest point. */
export const drawRises: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  const { gravity, ramps } = lab.setup;
  if (!lab.view.trails || lab.noise || gravity[0] !== 0 || gravity[1] >= 0) return;
  const hung = paths(lab).filter(({ body }) => isHung(lab, body));
  const measured = paths(lab).filter(({ body }) =>
    isHung(lab, body)
      ? hung.length <= MOST_RISES || isSelected(lab, body)
      : ramps.length > 0 && isSelected(lab, body),
  );
  for (const { body, points } of measured) {
    const { x, y, color, radius } = outlineOf(lab, view, body);
    const { low, high, lowX, highX } = riseBy(points, [lab.time, x, y]);
    if ((high - low) * view.scale < LEAST_RISE) continue;
    const way = Math.sign(highX - lowX) || 1;
    const beyond = highX + (way * (radius + 16)) / view.scale;
    const ends: Vector[] = [view.toScreen(beyond, low), view.toScreen(beyond, high)];
    painter.line([view.toScreen(lowX, low), ends[0]], palette.softInk, 1.25, [4, 5]);
    painter.line([view.toScreen(highX, high), ends[1]], palette.softInk, 1.25, [4, 5]);
    painter.line(ends, color, 3);
    painter.reserveLine(ends[0], ends[1], 8);
    const text = `Rise ${formatTick(roundToFigures(high - low, 3))} m`;
    painter.label(text, view.toScreen(beyond, (low + high) / 2), 8, way > 0 ? 0 : Math.PI, color);
  }
};

/** A rigid impact takes no time, so between bumpers' touches a vehicle at steady speed has no label. */
export const drawAccelerations: Overlay = (painter, lab, { viewpoint: view }) => {
  if (!lab.scene.track || lab.concealed || altersNumbers(lab)) return;
  for (const [body] of listedBodies(lab.scene)) {
    if (!vehicleOf(lab, body) || bodyMass(lab.setup, body) === Infinity) continue;
    const force = freeBody(lab, body).reduce((sum, own) => sum + own.force[0], 0);
    const inG = Math.abs(force) / centreOfMass(lab, body).mass / G;
    if (!lab.setup.bumper && !(inG > 1e-6)) continue;
    const { centre, radius, color } = outlineOf(lab, view, body);
    const text = `${formatTick(roundToFigures(inG > 1e-6 ? inG : 0, 2))} g`;
    painter.label(text, centre, 0.5 * radius + 12, Math.PI / 2, color);
  }
};
