import { Line, LineChart, XAxis, YAxis } from "recharts";
import { themed } from "../../src/text/contrast.ts";
import type { PlotArea } from "../../src/analysis/charts/plot-area.ts";
import type { Axis } from "../../src/text/axis.ts";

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
}

interface CurvesProps {
  area: PlotArea;
  curves: Curve[];
  /** Marks every point. */
  dots?: boolean;
}

function axisProps({ least, most, logarithmic }: Axis) {
  const scale = logarithmic ? "log" : "linear";
  return {
    type: "number",
    hide: true,
    allowDataOverflow: true,
    scale,
    domain: [least, most],
  } as const;
}

/** Lines, to be laid over their axes. This is the lab's only use of recharts. */
export default function Curves({ area, curves, dots }: CurvesProps) {
  const { width, height, rem, left, right, top, bottom, xAxis, yAxis } = area;
  return (
    <LineChart
      width={width}
      height={height}
      margin={{ top, right: width - right, bottom: height - bottom, left }}
      accessibilityLayer={false}
    >
      <XAxis {...axisProps(xAxis)} dataKey="x" />
      <YAxis {...axisProps(yAxis)} />
      {curves.map(({ name, color, points, dash, width: thickness = 2.5, layer = 0 }, k) => (
        <Line
          key={`${k} ${layer}`}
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
      ))}
    </LineChart>
  );
}
