import {
  BOX,
  isInner,
  itemKey,
  listedBodies,
  INNER_KINDS,
  refOf,
  motionOf,
  reachOf,
  sameBody,
  isBody,
  type BodyRef,
} from "../../../src/scene/kinds/index.ts";
import type { Overlay } from "../core/stage-context.ts";
import { rimToward, silhouetteOf, STAGE_KINDS } from "../kinds/index.ts";
import { isSelected, meshedBodies, numberedBodies } from "../core/level-of-detail.ts";
import { distance, rotate } from "../../../src/scene/edits/placement.ts";
import type { Vector } from "../../../physics/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { arrows } from "../input/handles.ts";
import { WALL_PIXELS } from "../kinds/box.tsx";
import { ROOM_FOR_SPOT, spotRadius } from "../kinds/kind.ts";
import { bearingOf, clamp, toward, type Arrow, type Painter } from "../core/painter.ts";
import { outlineOf, type Outline, type Viewpoint } from "../core/viewpoint.ts";

const MOST_NUMBERS_BESIDE = 6;
const MOST_BONDS_DRAWN = 200;
const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];
/** Half the length of an arrowhead, in pixels. */
const HALF_HEAD = 10;

export const drawSelection: Overlay = (painter, lab, { viewpoint: view }) => {
  for (const body of lab.selected.filter(isBody))
    STAGE_KINDS[body.kind].drawSelection?.(painter, outlineOf(lab, view, body), lab, view);
};

function reserveWalls(painter: Painter, { setup, present }: Lab, view: Viewpoint): void {
  if (!setup.box || view.space) return;
  const { x, y, angle } = motionOf(present.world, BOX);
  const [across, up] = setup.box.size.map((side) => (side + WALL_PIXELS / view.scale) / 2);
  const corners = CORNERS.map(([right, top]) => {
    const [dx, dy] = rotate([right * across, top * up], angle);
    return view.toScreen(x + dx, y + dy);
  });
  corners.forEach((corner, k) => painter.reserveLine(corner, corners[(k + 1) % 4], WALL_PIXELS));
}

/** Has the labels keep off the bodies and the walls. */
export const reserveBodies: Overlay = (painter, lab, { viewpoint: view }) => {
  reserveWalls(painter, lab, view);
  for (const body of new Set([...meshedBodies(lab.setup), ...lab.selected.filter(isInner)])) {
    const outline = outlineOf(lab, view, body);
    const corners = silhouetteOf(lab.setup, view, body, outline);
    const [across, down] = outline.centre.map((middle, axis) =>
      Math.max(...corners.map((corner) => Math.abs(corner[axis] - middle))),
    );
    if (corners.length > 0) painter.reserve(outline.centre, across, down);
    else painter.reserve(outline.centre, outline.radius);
  }
};

/** A number's spot draws back from an arrowhead that it would hide, its own ball's or another's. */
function numberPlace(painter: Painter, { body, centre, radius }: Outline, shown: Arrow[]): Vector {
  if (!STAGE_KINDS[body.kind].solid || radius < ROOM_FOR_SPOT) return centre;
  const spot = spotRadius(painter, radius);
  const [head] = shown
    .map(({ from, tip }) =>
      toward(tip, bearingOf(tip, from), Math.min(HALF_HEAD, distance(from, tip) / 2)),
    )
    .toSorted((a, b) => distance(a, centre) - distance(b, centre));
  if (!head) return centre;
  const back = clamp(spot + HALF_HEAD + 4 - distance(head, centre), 0, radius - spot);
  return toward(centre, bearingOf(head, centre), back);
}

/** With more names than this, only the selected bodies' are written. */
const MOST_NAMES = 24;

function showsName(lab: Lab, body: BodyRef): boolean {
  const { names } = lab.setup;
  return (
    itemKey(body) in names && (Object.keys(names).length <= MOST_NAMES || isSelected(lab, body))
  );
}

export const drawNumbers: Overlay = (painter, lab, { viewpoint: view }) => {
  const meshed = numberedBodies(lab.setup);
  const picked: BodyRef[] = lab.selected
    .filter(isInner)
    .filter((body) => !meshed.some((other) => sameBody(body, other)));
  const shown = arrows(lab, view);
  for (const body of [...meshed, ...picked]) {
    if (showsName(lab, body)) continue;
    const outline = outlineOf(lab, view, body);
    const placed = { ...outline, centre: numberPlace(painter, outline, shown) };
    const numbered = STAGE_KINDS[body.kind].drawNumber?.(painter, placed, lab, view);
    if (numbered || lab.setup.names[itemKey(body)]) continue;
    if (picked.includes(body) || meshed.length <= MOST_NUMBERS_BESIDE) {
      const bearing = (-3 * Math.PI) / 4;
      const gap = rimToward(lab, view, body, bearing);
      painter.label(String(body.index + 1), outline.centre, gap + 7, bearing);
    }
  }
};

export const drawNames: Overlay = (painter, lab, { viewpoint: view }) => {
  const names = Object.keys(lab.setup.names).length;
  for (const [body, { name }] of names > 0 ? listedBodies(lab.scene, INNER_KINDS) : []) {
    if (!name || !showsName(lab, body)) continue;
    const { centre, color } = outlineOf(lab, view, body);
    const [above, beside] = [Math.PI / 2, 0].map((bearing) => rimToward(lab, view, body, bearing));
    // A label that must move aside keeps its distance, which would leave it far from a tall body.
    if (above > 3 * beside) painter.label(name, centre, beside + 6, 0, color);
    else painter.label(name, centre, above + 6, Math.PI / 2, color);
  }
};

/** A staple across each contact between stuck balls. */
export const drawBonds: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  for (const group of lab.present.world.stuck.slice(0, MOST_BONDS_DRAWN)) {
    const balls = group
      .slice(0, MOST_BONDS_DRAWN)
      .filter((id) => id < lab.setup.radii.length)
      .map((id) => refOf(lab.setup, id))
      .map((body) => ({ ...motionOf(lab.present.world, body), radius: reachOf(lab.setup, body) }));
    balls.forEach((a, i) => {
      for (const b of balls.slice(i + 1)) {
        const apart = Math.hypot(b.x - a.x, b.y - a.y);
        if (apart > 1.02 * (a.radius + b.radius)) continue;
        const half = 0.3 * Math.min(a.radius, b.radius);
        const ends = [a.radius - half, a.radius + half].map((along) =>
          view.toScreen(a.x + ((b.x - a.x) * along) / apart, a.y + ((b.y - a.y) * along) / apart),
        );
        const width = Math.min(8, (half * view.scale) / painter.weight);
        painter.line(ends, palette.floor, 1.6 * width);
        painter.line(ends, palette.ink, width);
      }
    });
  }
};
