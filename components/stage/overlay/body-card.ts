import type { Vector } from "../../../physics/index.ts";
import { along, difference } from "../../../src/analysis/instruments/geometry.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import {
  exists,
  isBody,
  sameBody,
  type BodyRef,
  type ItemRef,
} from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { clamp } from "../core/painter.ts";
import type { Overlay } from "../core/stage-context.ts";
import { outlineOf, type Viewpoint } from "../core/viewpoint.ts";
import { arrows, dials, gripRadius, grips, HANDLE_PIXELS } from "../input/handles.ts";
import { useApparatus, useJointTool } from "../core/apparatus.ts";
import { rimToward } from "../kinds/index.ts";

/** In pixels, between the card and what it keeps clear of. */
const GAP = 8;
/** Ways from the body to its card, with y downward, the best first. */
const WAYS: Vector[] = [
  [0, -1],
  [-1, -1],
  [1, -1],
  [-1, 0],
  [1, 0],
  [-1, 1],
  [1, 1],
  [0, 1],
];

/** The discs that cover a body, its grip, its dial and the whole of its arrow. The body is first. */
function partsOf(lab: Lab, view: Viewpoint, body: ItemRef): { at: Vector; radius: number }[] {
  const marks = view.space?.grips(lab) ?? useApparatus.getState()?.keptClear(lab, view, body) ?? [];
  const marked = marks.map((at) => ({ at, radius: view.space ? 2 * view.rem : HANDLE_PIXELS }));
  if (!isBody(body)) return marked;
  const own = (part: { body: BodyRef }) => sameBody(part.body, body);
  const { centre } = outlineOf(lab, view, body);
  const rim = rimToward(lab, view, body, -Math.PI / 2);
  const dial = !view.space && dials(lab, view).find(own);
  const shafts = arrows(lab, view)
    .filter(own)
    .flatMap(({ from, tip }) => {
      const count = Math.ceil(distance(from, tip) / HANDLE_PIXELS);
      return Array.from({ length: count }, (_, i) => along(tip, difference(from, tip), i / count));
    });
  return [
    { at: centre, radius: dial ? dial.radius + HANDLE_PIXELS : rim + GAP },
    ...marked,
    ...(view.space ? [] : grips(lab, view))
      .filter(own)
      .map(({ at }) => ({ at, radius: gripRadius(view) })),
    ...shafts.map((at) => ({ at, radius: HANDLE_PIXELS })),
  ];
}

/** Moves the selected body's card to the nearest place beside it that hides none of it. */
export const placeBodyCard: Overlay = (painter, lab, { viewpoint: view, dragging }) => {
  if (!view.card || !exists(lab.setup, view.card.body)) return;
  const { body, element, size } = view.card;
  const [across, down] = [size[0] / 2, size[1] / 2];
  const parts = partsOf(lab, view, body);
  if (parts.length === 0) return;
  const [{ at: centre, radius }] = parts;
  const around = [0, 1, 2, 3].flatMap((ring) =>
    WAYS.map(([x, y]): Vector => {
      const away = (radius + GAP + 2.5 * view.rem * ring) / Math.hypot(x, y);
      return [
        clamp(
          centre[0] + x * (away + across),
          view.covered.left + across + GAP,
          view.width - across - GAP,
        ),
        clamp(centre[1] + y * (away + down), down + GAP, view.height - down - GAP),
      ];
    }),
  );
  const clear = around.filter(([x, y]) =>
    parts.every(({ at, radius: reach }) => {
      const gaps = [Math.abs(at[0] - x) - across, Math.abs(at[1] - y) - down];
      return Math.hypot(...gaps.map((gap) => Math.max(0, gap))) >= reach;
    }),
  );
  // One that has been opened out stays even over its body, or it could not be closed again.
  const opened = clear.length === 0 && element.querySelector("[aria-expanded=true]");
  const places = opened ? around : clear;
  const shown =
    !dragging.current &&
    !view.held &&
    !useJointTool.getState() &&
    !lab.playing &&
    places.length > 0 &&
    painter.shows(centre, radius);
  element.style.visibility = shown ? "visible" : "";
  if (!shown) return;
  const [x, y] = painter.claim(places, across, down);
  painter.bar({ left: x - across, right: x + across, top: y - down, bottom: y + down });
  element.style.translate = `${Math.round(x - across)}px ${Math.round(y - down)}px`;
};
