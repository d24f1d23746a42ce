import { useRef, type ReactNode } from "react";
import { formatTick } from "../../../../src/text/quantities.ts";
import { axisBetween } from "../../../../src/text/axis.ts";
import { plotArea, type PlotArea } from "../../../../src/analysis/charts/plot-area.ts";
import { themed } from "../../../../src/text/contrast.ts";
import { cropTrace } from "../../../../src/analysis/charts/crop.ts";
import type { Span } from "../../../../src/analysis/measurements/data/curve.ts";
import { countBefore, extent, type Trace } from "../../../../src/run/trace.ts";
import { Axes, Dots, pixelsOf, usePlotSize } from "../../../plot/Axes.tsx";
import "./data-plot.css";

export interface Marks {
  name: string;
  color: string;
  /** The second body's are, so that colour is not the only cue. */
  square: boolean;
  points: Trace;
  curves: Trace[];
  /** For curves that may stray from their points: they then take the points' colour. */
  tinted?: boolean;
}

export interface Area extends PlotArea {
  /** Seconds a pixel. */
  pace: number;
}

interface DataPlotProps {
  title: string;
  unit: string;
  span: Span;
  marks: Marks[];
  /** Puts zero in the middle. */
  centred?: boolean;
  /** Drawn under the points. */
  children?: (area: Area) => ReactNode;
}

function valueSpan(traces: Trace[], centred: boolean): Span {
  const ends = traces.flatMap(extent).filter(Number.isFinite);
  if (centred || ends.length === 0) ends.push(0, ...ends.map((end) => -end));
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const margin = Math.max(0.06 * (most - least), 1e-6 * Math.abs(most)) || 1;
  return [least - margin, most + margin];
}

/** Halfway to the ink, so that a curve shows on points of its own colour. */
const tint = (color: string) => `color-mix(in srgb, ${themed(color)}, var(--ink))`;

/** In rem. */
const MARGINS = { left: 3.2, right: 1, top: 0.5, bottom: 1.4 };

/** Points and curves against time, on axes that fit them and need not hold zero. */
export function DataPlot({ title, unit, span, marks, centred = false, children }: DataPlotProps) {
  const element = useRef<HTMLDivElement>(null);
  const size = usePlotSize(element) ?? { width: 0, height: 0, rem: 16 };
  const { width, height, rem } = size;
  const [from, to] = span;
  const inView = marks.map(({ points }) => {
    const [first, end] = [from, to + 1e-9 * (to - from)].map((t) => countBefore(points, 2, t));
    return points.subarray(2 * first, 2 * end);
  });
  const curves = marks.map((each) => each.curves.map((curve) => cropTrace(curve, span)));
  const [least, most] = valueSpan([...inView, ...curves.flat()], centred);
  const digits = formatTick(Math.round(to)).length + 5;
  const columns = (width / rem - MARGINS.left - MARGINS.right) / (0.55 * digits);
  const rows = (height / rem - MARGINS.top - MARGINS.bottom) / 1.6;
  const times = axisBetween(from, to, Math.max(2.5, columns));
  const area = plotArea(size, MARGINS, times, axisBetween(least, most, Math.max(2.5, rows)));
  const { x, y, left, right } = area;
  return (
    <figure className="data-plot" aria-label={`${title} against time`}>
      <figcaption>
        <strong>{title}</strong> <span>{unit}</span>
        <span className="data-keys">
          {marks.map(({ name, color, square }) => (
            <span key={name} className="data-key" style={{ color: themed(color) }} title={name}>
              {square ? "■" : "●"} {name}
            </span>
          ))}
        </span>
      </figcaption>
      <div ref={element}>
        {width > 0 && (
          <svg>
            <Axes area={area} xUnit="s" />
            {children?.({ ...area, pace: (to - from) / (right - left) })}
            <g className="data-marks">
              {marks.map(({ name, color, square, tinted }, index) => (
                <g key={index}>
                  <Dots
                    {...{ name, color, square, x, y }}
                    trace={inView[index]}
                    size={rem * (inView[index].length > 300 ? 0.17 : 0.32)}
                  />
                  {curves[index].map((curve, k) => (
                    <path
                      key={k}
                      className="data-curve"
                      style={tinted ? { stroke: tint(color) } : undefined}
                      d={curve.length > 0 ? `M${pixelsOf(curve, area).join("L")}` : ""}
                    />
                  ))}
                </g>
              ))}
            </g>
          </svg>
        )}
      </div>
    </figure>
  );
}
