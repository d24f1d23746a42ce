import type { KeyboardEvent, PointerEvent } from "react";
import { edgesOf, moveEdges, nearestRow } from "../../../../src/analysis/measurements/edits.ts";
import type { Windows } from "../../../../src/analysis/measurements/fitting/window-fit.ts";
import { useLab } from "../../../../src/store/store.ts";
import { formatTick } from "../../../../src/text/quantities.ts";
import { followPress } from "../../../controls/input-events.ts";
import type { Area } from "./DataPlot.tsx";

const EDGES = [
  "Start of the window before",
  "End of the window before",
  "Start of the window after",
  "End of the window after",
];
const ROWS_BY_KEY: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};
/** In pixels. An edge is gripped from outside its window, which leaves the window to be dragged. */
const GRIP = 12;
const FINGER = 44;

interface WindowBandsProps {
  area: Area;
  t: Float64Array;
  pair: Windows;
  /** Tells the sliders of two plots apart. */
  plot: string;
  onChange: (pair: Windows) => void;
}

/** A pair of fit windows. Each can be dragged whole, and each edge dragged or moved by keys. */
export function WindowBands({ area, t, pair, plot, onChange }: WindowBandsProps) {
  const { top, bottom, left, right, pace } = area;
  const edges = edgesOf(pair);
  const places = edges.map((time) => Math.max(left, Math.min(right, area.x(time))));

  const dragging = (moved: [number, number]) => ({
    onPointerDown({ currentTarget, nativeEvent: down }: PointerEvent) {
      const { beginGesture, endGesture, cancelGesture } = useLab.getState();
      const from = edges[moved[0]];
      let offered = 0;
      function drag({ clientX }: globalThis.PointerEvent) {
        const by = nearestRow(t, from + (clientX - down.clientX) * pace) - nearestRow(t, from);
        if (by !== offered) onChange(moveEdges(t, pair, moved, by));
        offered = by;
      }
      currentTarget.setPointerCapture(down.pointerId);
      beginGesture();
      followPress(down, drag, (ending) => (ending === "cancel" ? cancelGesture() : endGesture()));
    },
  });

  function press(event: KeyboardEvent, edge: number) {
    const by = ROWS_BY_KEY[event.key];
    if (by === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    const next = moveEdges(t, pair, event.shiftKey ? [edge & 2, edge | 1] : [edge, edge], by);
    if (next !== pair) onChange(next);
  }

  const halfGap = (places[2] - places[1]) / 2;
  return (
    <g className="fit-windows">
      {[0, 2].map((edge) => (
        <rect
          key={edge}
          className="fit-band"
          x={places[edge]}
          width={places[edge + 1] - places[edge]}
          y={top}
          height={bottom - top}
          {...dragging([edge, edge + 1])}
        />
      ))}
      {edges.map((time, edge) => {
        const outside = edge % 3 === 0 ? GRIP : Math.min(GRIP, halfGap);
        return (
          <g
            key={edge}
            className="fit-edge"
            transform={`translate(${places[edge]}) scale(${edge % 2 ? 1 : -1} 1)`}
            role="slider"
            tabIndex={0}
            aria-label={`${EDGES[edge]}${plot}`}
            aria-valuemin={edges[edge - 1] ?? t[0]}
            aria-valuemax={edges[edge + 1] ?? t.at(-1)}
            aria-valuenow={time}
            aria-valuetext={`${formatTick(Number(time.toFixed(4)))} s`}
            onKeyDown={(event) => press(event, edge)}
            {...dragging([edge, edge])}
          >
            <rect className="fit-grip" x={-6} width={6 + outside} y={top} height={bottom - top} />
            {/* A finger's square: beyond an outer edge, and within the window at an inner one. */}
            <rect
              className="fit-grip fit-finger"
              x={edge % 3 === 0 ? -6 : outside - FINGER}
              y={top}
              width={FINGER}
              height={FINGER}
            />
            <line y1={top} y2={bottom} />
            <rect x={-6} width={7} y={top} height={18} rx={2} />
          </g>
        );
      })}
    </g>
  );
}
