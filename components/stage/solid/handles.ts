// What can be taken hold of in space.
import type { Vec3, Vector } from "../../../physics/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { solidOf, solidsOf } from "../../../src/scene/edits/space-framing.ts";
import { BOX, exists, isInner, sameBody, type BodyRef } from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import type { Rectangle } from "../core/covers.ts";
import { clamp } from "../core/painter.ts";
import { outlineOf, type Target, type Viewpoint } from "../core/viewpoint.ts";
import { arrows, HANDLE_PIXELS, isFree } from "../input/handles.ts";
import { rimToward } from "../kinds/index.ts";
import { crossing, meetPlane, pointOn, rayAt, solidAt } from "./rays.ts";

const GRIPS = [
  { part: "grip", name: "Move", changes: "position" },
  { part: "height", name: "Height", changes: "position" },
  { part: "climb", name: "Aim up", changes: "velocity" },
  { part: "dial", name: "Spin", changes: "velocity" },
] as const;

export type GripPart = (typeof GRIPS)[number]["part"];

export interface Grip extends Rectangle {
  part: GripPart;
  name: string;
  body: BodyRef;
}

/** In rem: one grip's width and height, and the gap from the row to its body. */
const [WIDE, HIGH, GAP] = [3.25, 2.75, 0.9];

export function isWithin([x, y]: Vector, { left, top, right, bottom }: Rectangle, slop = 0) {
  return x >= left - slop && x <= right + slop && y >= top - slop && y <= bottom + slop;
}

/** The selected body's row of grips. It stands where it is on the stage and off the body's arrow. */
export function gripsOf(lab: Lab, view: Viewpoint): Grip[] {
  const body = lab.selected.findLast(isInner);
  if (!body || lab.playing || !exists(lab.setup, body)) return [];
  const offered = GRIPS.filter(({ changes }) => isFree(lab, body, changes));
  const { centre } = outlineOf(lab, view, body);
  const [width, height] = [offered.length * WIDE * view.rem, HIGH * view.rem];
  const beyond = (quarters: number) =>
    rimToward(lab, view, body, (quarters * Math.PI) / 2) + GAP * view.rem;
  const floor = Math.min(view.height, ...view.keys.map(({ top }) => top - 8));
  const rows = [
    [centre[0] - width / 2, centre[1] + beyond(1)],
    [centre[0] - width - beyond(2), centre[1] - height / 2],
    [centre[0] + beyond(0), centre[1] - height / 2],
    [centre[0] - width / 2, centre[1] - height - beyond(3)],
  ].map(([x, y]) => {
    const left = clamp(x, view.covered.left + 4, view.width - width - 4);
    const top = clamp(y, view.covered.top, floor - height);
    return {
      left,
      top,
      right: left + width,
      bottom: top + height,
      pushed: distance([x, y], [left, top]),
    };
  });
  const tips = arrows(lab, view)
    .filter((arrow) => sameBody(arrow.body, body))
    .flatMap(({ from, tip }): Vector[] => [tip, [(from[0] + tip[0]) / 2, (from[1] + tip[1]) / 2]]);
  const cost = (row: (typeof rows)[number]) =>
    row.pushed + (tips.some((tip) => isWithin(tip, row, HANDLE_PIXELS + 4)) ? height : 0);
  const [{ left, top, bottom }] = rows.toSorted((a, b) => cost(a) - cost(b));
  if (!isWithin(centre, { left: 0, top: 0, right: view.width, bottom: view.height })) return [];
  return offered.map(({ part, name }, k) => {
    const from = left + k * WIDE * view.rem;
    return { part, name, body, left: from, right: from + WIDE * view.rem, top, bottom };
  });
}

/** What a press at this pixel takes hold of. The box is looked through, so a press on it orbits. */
export function targetAt(lab: Lab, view: Viewpoint, pixel: Vector, slop: number): Target | null {
  const grip = gripsOf(lab, view).find((each) => isWithin(pixel, each));
  if (grip) return { part: grip.part, body: grip.body };
  const solid = solidAt(view, solidsOf(lab.setup, lab.present.world), pixel, slop);
  const toCentre = solid ? distance(view.toScreen(...solid.position), pixel) : Infinity;
  const [arrow] = arrows(lab, view)
    .filter(
      ({ tip, cut }) => !cut && distance(tip, pixel) <= Math.min(HANDLE_PIXELS + slop, toCentre),
    )
    .sort((a, b) => distance(a.tip, pixel) - distance(b.tip, pixel));
  if (arrow) return { part: "tip", body: arrow.body };
  return solid && { part: "body", body: solid.body };
}

/** Where a new body goes: on the wall that is seen at a pixel, or else level with the picture's middle. */
export function placeAt({ setup }: Lab, view: Viewpoint, pixel: Vector) {
  const ray = rayAt(view, pixel);
  const [, leaves] = (setup.box && crossing(ray, solidOf(setup, setup.start, BOX))) ?? [0, 0];
  const near = leaves > 0 && leaves * view.scale < 8 * view.height;
  if (near) return pointOn(ray, leaves);
  const middle: Vec3 = [view.x, view.y, view.z];
  return meetPlane(ray, middle, setup.box ? [0, 1, 0] : ray.way);
}
