import { type KeyboardEvent, type PointerEvent } from "react";
import { useStore } from "zustand";
import type { Vector } from "../../../physics/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { dragStep, roundTo } from "../../../src/text/rounding.ts";
import { along, difference } from "../../../src/analysis/instruments/geometry.ts";
import { snap, type Landmark } from "../../../src/analysis/instruments/landmarks.ts";
import { useLab } from "../../../src/store/store.ts";
import { ARROW_KEYS, followPress } from "../../controls/input-events.ts";
import { clamp } from "../core/painter.ts";
import type { PlacedTool } from "../core/instrument-state.ts";
import { useStage } from "../core/stage-context.ts";

const SNAP_PIXELS = { mouse: 12, touch: 20 };
const STEP_PIXELS = { fine: 2, coarse: 20 };

/** The places of one body after another, each in time order and each once. */
function placesInOrder(marks: Landmark[], apart: number): Vector[] {
  const places: Vector[] = [];
  const order = (a: Landmark, b: Landmark) =>
    Number(!a.owner) - Number(!b.owner) || a.owner.localeCompare(b.owner, "en", { numeric: true });
  for (const { at } of marks.toSorted(order)) {
    if (places.every((other) => distance(other, at) > apart)) places.push(at);
  }
  return places;
}

/** The handlers that move one point of a tool, or with a null `grip` the whole of it. */
function useGrip({ tool, points, pixels, tag }: PlacedTool, grip: number | null) {
  const { viewpoint: view, instruments } = useStage();

  const toScreen = (point: Vector) => view.toScreen(...point);
  const index = grip ?? 0;

  function put(point: Vector): void {
    const shift = difference(point, points[index]);
    const carried = (other: Vector) => (grip === null ? along(other, shift) : other);
    const moved = points.map((other, i) => (i === index ? point : carried(other)));
    tool.move(useLab.getState(), moved);
    view.redraw();
  }

  function moveTo([left, top]: Vector, reach: number): void {
    const pixel: Vector = [clamp(left, 0, view.width), clamp(top, 0, view.height)];
    const mark = reach > 0 ? snap(instruments.landmarks, toScreen, pixel, reach) : null;
    const free = view.toWorld(pixel);
    const step = dragStep(1 / view.scale);
    if (mark) put(mark.at);
    else if (free) put([roundTo(free[0], step), roundTo(free[1], step)]);
  }

  function hop(direction: 1 | -1): void {
    const apart = 0.01 / view.scale;
    const places = placesInOrder(instruments.landmarks, apart);
    const now = places.findIndex((place) => distance(place, points[index]) <= apart);
    const next = places.at(now < 0 ? Math.min(0, direction) : (now + direction) % places.length);
    if (next) put(next);
  }

  const anchor = pixels[index].every(Number.isFinite) ? pixels[index] : (tag ?? pixels[index]);
  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const pressed: Vector = [event.clientX, event.clientY];
      followPress(
        event.nativeEvent,
        ({ clientX, clientY, altKey, pointerType }) => {
          const reach = altKey ? 0 : SNAP_PIXELS[pointerType === "touch" ? "touch" : "mouse"];
          moveTo(along(anchor, difference([clientX, clientY], pressed)), reach);
        },
        (ending) => ending === "cancel" && put(points[index]),
      );
    },
    onKeyDown(event: KeyboardEvent) {
      const { key, shiftKey } = event;
      const way = ARROW_KEYS[key];
      const step = STEP_PIXELS[shiftKey ? "coarse" : "fine"];
      if (way) moveTo(along(anchor, [way[0], -way[1]], step), 0);
      else if (key === "Enter") moveTo(anchor, Infinity);
      else if (key === "PageDown" || key === "PageUp") hop(key === "PageDown" ? 1 : -1);

      // Delete, with a tool in hand, must not remove the selected body.
      else if (key !== "Delete" && key !== "Backspace") return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}

const HOW =
  "Drag, or use the arrow keys. Enter snaps to the nearest mark; Page Up and Page Down go from mark to mark.";

function Grip({ placed, index }: { placed: PlacedTool; index: number }) {
  const handlers = useGrip(placed, index);
  const [left, top] = placed.pixels[index];
  const place = placed.places[index];
  if (!Number.isFinite(left + top)) return null;
  return (
    <div className="tool-point" style={{ left, top }}>
      <button
        type="button"
        className="tool-grip"
        aria-label={placed.tool.grips[index]}
        title={HOW}
        data-snapped={place !== null}
        {...handlers}
      />
      <span className="tool-place" aria-live="polite">
        {place}
      </span>
    </div>
  );
}

function Tag({ placed }: { placed: PlacedTool }) {
  const handlers = useGrip(placed, null);
  const { tool, tag, readings } = placed;
  const [main, ...lesser] = readings;
  if (!tag) return null;
  return (
    <button
      type="button"
      className="tool-tag"
      style={{ left: tag[0], top: tag[1] }}
      aria-label={`${tool.name}: ${readings.join(", ")}`}
      title="Drag to move the whole tool"
      {...handlers}
    >
      <strong>{main}</strong>
      {lesser.length > 0 && <span>{lesser.join(", ")}</span>}
    </button>
  );
}

/** The parts of the tools that are held. They are buttons, so that the keyboard reaches them. */
export default function ToolGrips() {
  const tools = useStore(useStage().instruments.shown, (shown) => shown.tools);
  return (
    <div className="stage-tools">
      {tools.map((placed) => (
        <div key={placed.tool.name}>
          <Tag placed={placed} />
          {placed.tool.grips.map((name, index) => (
            <Grip key={name} placed={placed} index={index} />
          ))}
        </div>
      ))}
    </div>
  );
}
