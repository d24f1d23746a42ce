import { useRef, type ReactNode } from "react";
import { formatTick } from "../../../../src/text/quantities.ts";
import { multiples, roundStep } from "../../../../src/text/axis.ts";
import { cropTrace } from "../../../../src/analysis/charts/crop.ts";
import type { Span } from "../../../../src/analysis/measurements/fitting/curve.ts";
import { themed } from "../../../../src/text/contrast.ts";
import { countBefore, extent, type Trace } from "../../../../src/run/trace.ts";
import { usePlotSize } from "../../../plot/use-plot-size.ts";
import { Dots, pathOf, type Scales } from "../../../plot/Dots.tsx";
import "../../../plot/plot.css";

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

export interface Area extends Scales {
  top: number;
  bottom: number;
  left: number;
  right: number;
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

const ticksOf = ([from, to]: Span, room: number) =>
  multiples(roundStep((to - from) / Math.max(2.5, room)), from, to);

/** Points and curves against time, on axes that fit them and need not hold zero. */
export function DataPlot({ title, unit, span, marks, centred = false, children }: DataPlotProps) {
  const element = useRef<HTMLDivElement>(null);
  const { width, height, rem } = usePlotSize(element) ?? { width: 0, height: 0, rem: 16 };
  const [from, to] = span;
  const inView = marks.map(({ points }) => {
    const [first, end] = [from, to + 1e-9 * (to - from)].map((t) => countBefore(points, 2, t));
    return points.subarray(2 * first, 2 * end);
  });
  const curves = marks.map((each) => each.curves.map((curve) => cropTrace(curve, span)));
  const [least, most] = valueSpan([...inView, ...curves.flat()], centred);
  const [left, right, top, bottom] = [3.2 * rem, width - rem, 0.5 * rem, height - 1.4 * rem];
  const x = (t: number) => left + ((t - from) / (to - from)) * (right - left);
  const y = (value: number) => top + ((most - value) / (most - least)) * (bottom - top);
  const digits = formatTick(Math.round(to)).length + 5;
  const times = ticksOf(span, (right - left) / (0.55 * rem * digits));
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
            <g aria-hidden="true">
              {ticksOf([least, most], (bottom - top) / (1.6 * rem)).map((value) => (
                <g key={value} transform={`translate(0 ${y(value)})`}>
                  <line x1={left} x2={right} className={value === 0 ? "data-zero" : "data-grid"} />
                  <text x={left - 8} dy="0.35em" textAnchor="end">
                    {formatTick(value)}
                  </text>
                </g>
              ))}
              {times.map((t) => (
                <text key={t} x={x(t)} y={height - 3} textAnchor="middle">
                  {formatTick(t)}
                  {t === times.at(-1) && " s"}
                </text>
              ))}
            </g>
            {children?.({ x, y, top, bottom, left, right, pace: (to - from) / (right - left) })}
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
                      d={pathOf(curve, { x, y }, (at, n) => (n ? "L" : "M") + at)}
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
