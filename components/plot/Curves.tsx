import { memo } from "react";
import { CartesianGrid, Line, LineChart, ReferenceLine, XAxis, YAxis } from "recharts";
import { formatTick } from "../../src/text/quantities.ts";
import { tickPower } from "../../src/text/axis.ts";
import type { PlotFrame } from "../../src/analysis/charts/plot-frame.ts";
import { fullLabel, shown, type Series } from "../../src/analysis/charts/series.ts";
import { themed } from "../../src/text/contrast.ts";
import { PIN_STYLES } from "../../src/run/pins.ts";
import { thin } from "../../src/run/trace.ts";
import { useLab } from "../../src/store/store.ts";

function pointsOf(series: Series, { left, right }: PlotFrame) {
  const trace = thin(series.trace, Math.round((right - left) / 2));
  return Array.from({ length: trace.length / 2 }, (_, i) => ({
    t: trace[2 * i],
    value: shown(series, trace[2 * i + 1]),
  }));
}

/** Thick lines go underneath, so that one that coincides with the total can still be seen. */
function depth({ pin, main }: Series): number {
  return (pin ? 0 : 2) + (main ? 0 : 1);
}

function strokeWidth({ pin, main }: Series): number {
  if (pin) return main ? 2.5 : 1.5;
  return main ? 4 : 2.25;
}

function stretched(dashes: string, factor: number): string {
  return dashes.replace(/[\d.]+/g, (length) => String(Number(length) * factor));
}

interface CurvesProps {
  series: Series[];
  frame: PlotFrame;
  timeUnit?: string;
}

/** The axes and the whole of every line. The style sheet clips this run's lines at the playhead. */
export const Curves = memo(function Curves({ series, frame, timeUnit = "s" }: CurvesProps) {
  const { width, height, left, right, top, bottom, times, values } = frame;
  const weight = useLab((lab) => (lab.presenting ? 1.25 : 1)) * (frame.rem / 16);
  const power = tickPower(values);
  const lastTick = times.ticks.at(-1);
  const axis = { type: "number", allowDataOverflow: true, interval: 0, tickLine: false } as const;
  return (
    <LineChart
      width={width}
      height={height}
      margin={{ top, right: width - right, bottom: 0, left: 0 }}
      accessibilityLayer={false}
    >
      <CartesianGrid vertical={false} stroke="var(--grid)" horizontalValues={values.ticks} />
      <XAxis
        {...axis}
        dataKey="t"
        domain={[times.least, times.most]}
        ticks={times.ticks}
        tickFormatter={(t: number) => formatTick(t) + (t === lastTick ? ` ${timeUnit}` : "")}
        height={height - bottom}
        tickSize={6}
        // The middle of a long number is hard to place by eye.
        tickLine={times.whole !== undefined}
        axisLine={false}
      />
      <YAxis
        {...axis}
        domain={[values.least, values.most]}
        ticks={values.ticks}
        tickFormatter={(value: number) => formatTick(value / 10 ** power)}
        width={left}
        tickSize={5}
        axisLine={false}
      />
      {power !== 0 && (
        <text className="plot-power" x={0.75 * frame.rem} y={frame.rem}>
          ×10<tspan dy="-0.45em">{formatTick(power)}</tspan>
        </text>
      )}
      <ReferenceLine y={0} stroke="var(--line-strong)" zIndex={0} />
      {series.map((line, index) => (
        <Line
          key={`${index} ${depth(line)}`}
          className={line.pin ? "curve-pinned" : "curve-live"}
          name={fullLabel(line)}
          data={pointsOf(line, frame)}
          dataKey="value"
          zIndex={400 + depth(line)}
          stroke={themed(line.color)}
          strokeWidth={strokeWidth(line) * weight}
          strokeDasharray={line.pin && stretched(PIN_STYLES[line.pin.style].dash, weight)}
          strokeLinejoin="round"
          dot={false}
          activeDot={false}
          isAnimationActive={false}
        />
      ))}
    </LineChart>
  );
});
