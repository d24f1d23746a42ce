import { useRef, type ReactNode } from "react";
import { CartesianGrid, Line, LineChart, XAxis, YAxis } from "recharts";
import type { Axis } from "../../../src/text/axis.ts";
import { themed } from "../../../src/text/contrast.ts";
import { usePlotSize } from "../../plot/use-plot-size.ts";

export interface PlotAxis extends Axis {
  title: string;
  logarithmic?: boolean;
  format: (tick: number) => string;
}

export interface PlotLine {
  name: string;
  color: string;
  dash?: string;
  /** A null breaks the line. */
  points: { x: number; y: number | null }[];
}

interface StudyPlotProps {
  x: PlotAxis;
  y: PlotAxis;
  lines: PlotLine[];
  dots?: boolean;
  /** Beside the title. */
  controls?: ReactNode;
  /** Laid over the plotting area, which it fills. */
  children?: ReactNode;
}

/** In rem. */
const MARGIN = { left: 3.9, right: 1.4, top: 0.6, bottom: 1.6 };

function axisProps({ least, most, ticks, format, logarithmic }: PlotAxis) {
  const scale = logarithmic ? "log" : "linear";
  const plain = { type: "number", interval: 0, tickLine: false, axisLine: false } as const;
  return { ...plain, scale, domain: [least, most], ticks, tickFormatter: format } as const;
}

/** A plot against something other than the charts' own time axis, with a key if it needs one. */
export function StudyPlot({ x, y, lines, dots = false, controls, children }: StudyPlotProps) {
  const area = useRef<HTMLDivElement>(null);
  const size = usePlotSize(area);
  const { left, right, top, bottom } = MARGIN;
  return (
    <figure className="study-plot" aria-label={`${y.title} against ${x.title}`}>
      <div className="compare-row">
        <strong>{y.title}</strong>
        {lines.length > 1 &&
          lines.map(({ name, color, dash }, index) => (
            <span key={index} className="study-key" style={{ color: themed(color) }}>
              <svg viewBox="0 0 32 4" aria-hidden="true">
                <line x2="32" y1="2" y2="2" strokeDasharray={dash} />
              </svg>
              {name}
            </span>
          ))}
        {controls}
      </div>
      <div ref={area} className="study-area">
        {size && (
          <LineChart
            width={size.width}
            height={size.height}
            margin={{ top: top * size.rem, right: right * size.rem, bottom: 0, left: 0 }}
            accessibilityLayer={false}
          >
            <CartesianGrid stroke="var(--grid)" />
            <XAxis {...axisProps(x)} dataKey="x" height={bottom * size.rem} />
            <YAxis {...axisProps(y)} width={left * size.rem} />
            {lines.map(({ name, color, dash, points }, index) => (
              <Line
                key={index}
                name={name}
                data={points}
                dataKey="y"
                stroke={themed(color)}
                strokeWidth={(2.5 * size.rem) / 16}
                strokeDasharray={dash}
                strokeLinejoin="round"
                dot={dots && { r: size.rem / 4, fill: themed(color), strokeDasharray: "none" }}
                activeDot={false}
                isAnimationActive={false}
              />
            ))}
          </LineChart>
        )}
        <div
          className="study-marks"
          style={{ inset: `${top}rem ${right}rem ${bottom}rem ${left}rem` }}
        >
          {children}
        </div>
      </div>
      <figcaption>{x.title}</figcaption>
    </figure>
  );
}
