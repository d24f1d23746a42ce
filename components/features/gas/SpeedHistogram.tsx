import { useRef } from "react";
import { formatTick } from "../../../src/text/quantities.ts";
import { roundStep, axisUpTo } from "../../../src/text/axis.ts";
import type { PlotSize } from "../../../src/analysis/charts/plot-frame.ts";
import type { Speeds } from "../../../src/run/speeds.ts";
import { useLab } from "../../../src/store/store.ts";
import { TableButton } from "../../plot/TableButton.tsx";
import { usePlotSize } from "../../plot/use-plot-size.ts";

interface HistogramProps {
  speeds: Speeds;
  showMaxwell: boolean;
}

function Drawing({ speeds, showMaxwell, size }: HistogramProps & { size: PlotSize }) {
  const { counts, binWidth, maxwell } = speeds;
  const { width, height, rem } = size;
  const [left, right, top, bottom] = [3.1 * rem, width - 3.2 * rem, 0.5 * rem, height - 1.3 * rem];
  // The curve sets the scale unless a bar outgrows it, so the axis holds still once the gas settles.
  const tallest = Math.max(1.3 * Math.max(...maxwell), ...counts, 1);
  const step = Math.ceil(roundStep(tallest / 8));
  const most = Math.ceil(tallest / step) * step;
  const fastest = counts.length * binWidth;
  const x = (speed: number) => left + (speed / fastest) * (right - left);
  const y = (count: number) => bottom - (count / most) * (bottom - top);
  const barWidth = x(binWidth) - left - 1;
  const bars = counts.map(
    (count, bin) => `M${x(bin * binWidth)} ${bottom}V${y(count)}h${barWidth}V${bottom}z`,
  );
  const curve = maxwell.map((count, i) => `${x((fastest * i) / (maxwell.length - 1))},${y(count)}`);
  const { ticks } = axisUpTo(fastest, 5);
  return (
    <svg width={width} height={height} role="img" aria-label="Histogram of the balls’ speeds">
      <path className="histogram-axis" d={`M${left} ${top}H${right}M${left} ${bottom}H${right}`} />
      <path className="histogram-bars" d={bars.join("")} />
      {showMaxwell && <polyline className="histogram-curve" points={curve.join(" ")} />}
      {[0, most].map((count) => (
        <text key={count} x={left - 5} y={y(count)} dy="0.35em" textAnchor="end">
          {formatTick(count)}
        </text>
      ))}
      {ticks.map((speed) => (
        <text key={speed} x={x(speed)} y={height - 0.25 * rem} textAnchor="middle">
          {formatTick(speed) + (speed === ticks.at(-1) ? " m/s" : "")}
        </text>
      ))}
    </svg>
  );
}

/** Plain SVG: it is redrawn several times a second, for which recharts is too slow. */
export function SpeedHistogram({ speeds, showMaxwell: wanted }: HistogramProps) {
  const showMaxwell = !useLab((lab) => lab.concealed) && wanted;
  const area = useRef<HTMLDivElement>(null);
  const size = usePlotSize(area);
  const { beyond } = speeds;
  return (
    <div ref={area} className="histogram">
      {size && <Drawing speeds={speeds} showMaxwell={showMaxwell} size={size} />}
      <div className="histogram-key">
        <span className="histogram-key-bars">Balls by speed</span>
        {showMaxwell && <span className="histogram-key-curve">Maxwell, 2D</span>}
        {beyond > 0 && <span>{beyond.toLocaleString("en")} off the scale</span>}
      </div>
      <TableButton name="Speed histogram" source={{ kind: "speeds", speeds, showMaxwell }} />
    </div>
  );
}
