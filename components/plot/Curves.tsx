import { CartesianGrid, Line, LineChart, ReferenceLine, XAxis, YAxis } from "recharts";
import { themed } from "../../src/text/contrast.ts";
import { tickPower, type Axis } from "../../src/text/axis.ts";
import { formatTick } from "../../src/text/quantities.ts";
import { tickLabel, type AxesProps } from "./Axes.tsx";

export interface Curve {
  name: string;
  color: string;
  /** A null breaks the line. */
  points: { x: number; y: number | null }[];
  dash?: string;
  /** In pixels, where the type is 16 pixels high. */
  width?: number;
  /** Higher ones are drawn on top. */
  layer?: number;
  className?: string;
}

interface CurvesProps extends AxesProps {
  curves: Curve[];
  /** Marks every point. */
  dots?: boolean;
  /** Marks the place of each number on the x axis. */
  tickMarks?: boolean;
}

function axisProps({ least, most, ticks, logarithmic }: Axis) {
  const scale = logarithmic ? "log" : "linear";
  const plain = { type: "number", allowDataOverflow: true, interval: 0, axisLine: false } as const;
  return { ...plain, scale, domain: [least, most], ticks } as const;
}

/** Lines on their axes. This is the lab's only use of recharts. */
export default function Curves({ area, curves, xUnit, columns, dots, tickMarks }: CurvesProps) {
  const { width, height, rem, left, right, top, bottom, xAxis, yAxis } = area;
  const power = yAxis.format ? 0 : tickPower(yAxis);
  return (
    <LineChart
      width={width}
      height={height}
      margin={{ top, right: width - right, bottom: 0, left: 0 }}
      accessibilityLayer={false}
    >
      <CartesianGrid vertical={!!columns} stroke="var(--grid)" horizontalValues={yAxis.ticks} />
      <XAxis
        {...axisProps(xAxis)}
        dataKey="x"
        tickFormatter={(tick: number) => tickLabel(xAxis, tick, xUnit)}
        height={height - bottom}
        tickLine={!!tickMarks}
      />
      <YAxis
        {...axisProps(yAxis)}
        tickFormatter={(tick: number) => tickLabel(yAxis, tick / 10 ** power)}
        width={left}
        tickSize={5}
        tickLine={false}
      />
      {power !== 0 && (
        <text className="plot-power" x={0.75 * rem} y={rem}>
          ×10<tspan dy="-0.45em">{formatTick(power)}</tspan>
        </text>
      )}
      {!yAxis.logarithmic && <ReferenceLine y={0} stroke="var(--line-strong)" zIndex={0} />}
      {curves.map(
        ({ name, color, points, dash, width: thickness = 2.5, layer = 0, className }, k) => (
          <Line
            key={`${k} ${layer}`}
            className={className}
            name={name}
            data={points}
            dataKey="y"
            zIndex={400 + layer}
            stroke={themed(color)}
            strokeWidth={(thickness * rem) / 16}
            strokeDasharray={dash}
            strokeLinejoin="round"
            dot={
              !!dots && { r: rem / 4, fill: themed(color), strokeDasharray: "none", clipDot: false }
            }
            activeDot={false}
            isAnimationActive={false}
          />
        ),
      )}
    </LineChart>
  );
}
