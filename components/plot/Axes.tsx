// The parts that any plain SVG plot is made of: its size, its axes, and marks for a trace.
import { useLayoutEffect, useState, type RefObject } from "react";
import { flushSync } from "react-dom";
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
        if (width <= 8 * rem || height <= 2 * rem) return null;
        const same = old?.width === width && old.height === height && old.rem === rem;
        return same ? old : { width, height, rem };
      });
    };
    // The observer first reports a frame later, which is a long blank while the stage is busy.
    measure();
    // A plot changes size as its legend wraps, and must not be painted once at the old size.
    const observer = new ResizeObserver(() => flushSync(measure));
    observer.observe(plot);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** A tick's number. The last one carries the unit. */
function tickLabel({ ticks, format = formatTick }: Axis, tick: number, unit?: string) {
  return unit && tick === ticks.at(-1) ? `${format(tick)} ${unit}` : format(tick);
}

interface AxesProps {
  area: PlotArea;
  xUnit?: string;
  /** Adds upright grid lines to the level ones. */
  columns?: boolean;
  /** A power of ten to take out of the upright axis's numbers, and write above them. */
  power?: number;
}

/** The level grid lines, with their numbers. */
export function ValueAxis({ area, power = 0 }: AxesProps) {
  const { left, right, rem, y, yAxis } = area;
  const row = (value: number) => `M${left} ${y(value)}H${right}`;
  return (
    <g className="axes" aria-hidden="true">
      <path className="axes-grid" d={yAxis.ticks.map(row).join("")} />
      {yAxis.ticks.includes(0) && <path className="axes-zero" d={row(0)} />}
      {yAxis.ticks.map((tick) => (
        <text key={tick} x={left - 6} y={y(tick)} dy="0.35em" textAnchor="end">
          {tickLabel(yAxis, tick / 10 ** power)}
        </text>
      ))}
      {power !== 0 && (
        <text className="axes-power" x={0.75 * rem} y={rem}>
          ×10<tspan dy="-0.45em">{formatTick(power)}</tspan>
        </text>
      )}
    </g>
  );
}

/** The numbers along the level axis, with their baseline at `y`. */
export function LevelNumbers({ area, xUnit, y }: AxesProps & { y: number }) {
  const { x, xAxis, width, rem } = area;
  return (
    <g className="axes" aria-hidden="true">
      {xAxis.ticks.map((tick) => {
        const label = tickLabel(xAxis, tick, xUnit);
        // A character is over half a rem wide, and the last number must stay on the plot.
        const middle = Math.min(x(tick), width - 0.3 * rem * (label.length + 0.5));
        return (
          <text key={tick} x={middle} y={y} textAnchor="middle">
            {label}
          </text>
        );
      })}
    </g>
  );
}

/** The grid and the ticks' numbers. */
export function Axes(props: AxesProps) {
  const { top, bottom, rem, x, xAxis } = props.area;
  const uprights = xAxis.ticks.map((value) => `M${x(value)} ${top}V${bottom}`);
  return (
    <>
      {props.columns && <path className="axes-grid" d={uprights.join("")} />}
      <ValueAxis {...props} />
      <LevelNumbers {...props} y={bottom + 1.1 * rem} />
    </>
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
