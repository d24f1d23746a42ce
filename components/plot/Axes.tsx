// The parts that any plain SVG plot is made of: its size, its axes, and marks for a trace.
import { useLayoutEffect, useState, type RefObject } from "react";
import type { PlotArea, PlotSize } from "../../src/analysis/charts/plot-area.ts";
import { themed } from "../../src/text/contrast.ts";
import type { Trace } from "../../src/run/trace.ts";
import type { Axis } from "../../src/text/axis.ts";
import { formatTick } from "../../src/text/quantities.ts";
import "./axes.css";

/** Null until the element has room to draw in. */
export function usePlotSize(element: RefObject<HTMLElement | null>): PlotSize | null {
  const [size, setSize] = useState<PlotSize | null>(null);
  useLayoutEffect(() => {
    const plot = element.current;
    if (!plot) return undefined;
    const measure = () => {
      const { width, height } = plot.getBoundingClientRect();
      const scale = Number(getComputedStyle(plot).getPropertyValue("--plot-scale")) || 1;
      const rem = scale * parseFloat(getComputedStyle(document.documentElement).fontSize);
      setSize((old) => {
        if (width <= 8 * rem || height <= 3 * rem) return null;
        const same = old?.width === width && old.height === height && old.rem === rem;
        return same ? old : { width, height, rem };
      });
    };
    // The observer first reports a frame later, which is a long blank while the stage is busy.
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(plot);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** A tick's number. The last one carries the unit. */
export function tickLabel({ ticks, format = formatTick }: Axis, tick: number, unit?: string) {
  return unit && tick === ticks.at(-1) ? `${format(tick)} ${unit}` : format(tick);
}

export interface AxesProps {
  area: PlotArea;
  xUnit?: string;
  /** Adds upright grid lines to the level ones. */
  columns?: boolean;
}

/** The grid and the ticks' numbers. */
export function Axes({ area, xUnit, columns }: AxesProps) {
  const { left, right, top, bottom, rem, x, y, xAxis, yAxis } = area;
  const row = (value: number) => `M${left} ${y(value)}H${right}`;
  const uprights = columns ? xAxis.ticks.map((value) => `M${x(value)} ${top}V${bottom}`) : [];
  return (
    <g className="axes" aria-hidden="true">
      <path className="axes-grid" d={[...yAxis.ticks.map(row), ...uprights].join("")} />
      {yAxis.ticks.includes(0) && <path className="axes-zero" d={row(0)} />}
      {yAxis.ticks.map((tick) => (
        <text key={tick} x={left - 6} y={y(tick)} dy="0.35em" textAnchor="end">
          {tickLabel(yAxis, tick)}
        </text>
      ))}
      {xAxis.ticks.map((tick) => (
        <text key={tick} x={x(tick)} y={bottom + 1.1 * rem} textAnchor="middle">
          {tickLabel(xAxis, tick, xUnit)}
        </text>
      ))}
    </g>
  );
}

type Scales = Pick<PlotArea, "x" | "y">;

/** A trace's points in pixels, each written as "x y" for an SVG path or polyline. */
export function pixelsOf(trace: Trace, { x, y }: Scales): string[] {
  return Array.from(
    { length: trace.length / 2 },
    (_, k) => `${x(trace[2 * k]).toFixed(1)} ${y(trace[2 * k + 1]).toFixed(1)}`,
  );
}

interface DotsProps extends Scales {
  name: string;
  trace: Trace;
  color: string;
  /** A dot's width, in pixels. */
  size: number;
  square: boolean;
  /** Sets each dot off from a line of its own colour. */
  haloed?: boolean;
}

/** One path for all the points: each is the cap of a line with no length. */
export function Dots({ name, trace, color, size, square, haloed, ...scales }: DotsProps) {
  const d = pixelsOf(trace, scales)
    .map((pixel) => `M${pixel}h0`)
    .join("");
  return (
    <g strokeLinecap={square ? "square" : "round"}>
      {haloed && <path d={d} stroke="var(--surface)" strokeWidth={size + 1.5} />}
      <path
        data-points={name}
        d={d}
        style={{ stroke: themed(color) }}
        strokeWidth={square ? 0.88 * size : size}
      />
    </g>
  );
}
