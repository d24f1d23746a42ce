import { useRef, type KeyboardEvent, type PointerEvent } from "react";
import type { Vector } from "../../../physics/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { dragStep, roundTo } from "../../../src/text/rounding.ts";
import { along, difference } from "../../../src/analysis/instruments/geometry.ts";
import { snap, type Landmark } from "../../../src/analysis/instruments/landmarks.ts";
import { useLab } from "../../../src/store/store.ts";
import type { PlacedTool } from "../overlay/bench.ts";
import { isDrag } from "../../controls/slip.ts";
import { useStage } from "../stage-context.ts";

const SNAP_PIXELS = { mouse: 12, touch: 20 };
const STEP_PIXELS = { fine: 2, coarse: 20 };
const ARROW_KEYS: Record<string, Vector | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The places of one body after another, each in time order and each once. */
function tourOf(marks: Landmark[], apart: number): Vector[] {
  const tour: Vector[] = [];
  const order = (a: Landmark, b: Landmark) =>
    Number(!a.owner) - Number(!b.owner) || a.owner.localeCompare(b.owner, "en", { numeric: true });
  for (const { at } of marks.toSorted(order)) {
    if (tour.every((other) => distance(other, at) > apart)) tour.push(at);
  }
  return tour;
}

/** The handlers that move one point of a tool, or with a null `grip` the whole of it. */
export function useGrip({ tool, points, pixels, tag }: PlacedTool, grip: number | null) {
  const { viewpoint: view, bench } = useStage();
  const held = useRef<{
    pressed: Vector;
    pixel: Vector;
    points: Vector[];
    dragged?: boolean;
  } | null>(null);
  const toScreen = (point: Vector) => view.toScreen(...point);
  const index = grip ?? 0;

  function put(from: Vector[], point: Vector): void {
    const shift = difference(point, from[index]);
    const carried = (other: Vector) => (grip === null ? along(other, shift) : other);
    tool.move(
      useLab.getState(),
      from.map((other, i) => (i === index ? point : carried(other))),
    );
    view.redraw();
  }

  function moveTo(from: Vector[], [left, top]: Vector, reach: number): void {
    const pixel: Vector = [
      Math.min(view.width, Math.max(0, left)),
      Math.min(view.height, Math.max(0, top)),
    ];
    const mark = reach > 0 ? snap(bench.landmarks, toScreen, pixel, reach) : null;
    const free = view.toWorld(pixel);
    const step = dragStep(1 / view.scale);
    if (mark) put(from, mark.at);
    else if (free) put(from, [roundTo(free[0], step), roundTo(free[1], step)]);
  }

  function hop(direction: 1 | -1): void {
    const apart = 0.01 / view.scale;
    const tour = tourOf(bench.landmarks, apart);
    const now = tour.findIndex((place) => distance(place, points[index]) <= apart);
    const next = tour.at(now < 0 ? Math.min(0, direction) : (now + direction) % tour.length);
    if (next) put(points, next);
  }

  const anchor = pixels[index].every(Number.isFinite) ? pixels[index] : (tag ?? pixels[index]);
  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      held.current = { pressed: [event.clientX, event.clientY], pixel: anchor, points };
    },
    onPointerMove({ clientX, clientY, altKey, pointerType }: PointerEvent) {
      if (!held.current) return;
      const { pressed, pixel, points: from } = held.current;
      held.current.dragged ||= isDrag(pointerType, distance([clientX, clientY], pressed));
      if (!held.current.dragged) return;
      const reach = altKey ? 0 : SNAP_PIXELS[pointerType === "touch" ? "touch" : "mouse"];
      moveTo(from, along(pixel, difference([clientX, clientY], pressed)), reach);
    },
    onLostPointerCapture() {
      held.current = null;
    },
    onKeyDown(event: KeyboardEvent) {
      const { key, shiftKey } = event;
      const way = ARROW_KEYS[key];
      if (way) moveTo(points, along(anchor, way, STEP_PIXELS[shiftKey ? "coarse" : "fine"]), 0);
      else if (key === "Enter") moveTo(points, anchor, Infinity);
      else if (key === "PageDown" || key === "PageUp") hop(key === "PageDown" ? 1 : -1);
      else if (key === "Escape" && held.current) {
        tool.move(useLab.getState(), held.current.points);
        held.current = null;
      }
      // Delete, with a tool in hand, must not remove the selected body.
      else if (key !== "Delete" && key !== "Backspace") return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}
