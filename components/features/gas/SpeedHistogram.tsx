import { useRef } from "react";
import { speedTable } from "../../../src/features/accessibility/tables/other-tables.ts";
import { roundStep, axisUpTo } from "../../../src/text/axis.ts";
import { plotArea, type PlotSize } from "../../../src/analysis/charts/plot-area.ts";
import type { Speeds } from "../../../src/run/speeds.ts";
import { useLab } from "../../../src/store/store.ts";
import { TableButton } from "../../plot/TableButton.tsx";
import { Axes, usePlotSize } from "../../plot/Axes.tsx";

interface HistogramProps {
  speeds: Speeds;
  showMaxwell: boolean;
}

/** In rem. */
const MARGINS = { left: 3.1, right: 3.2, top: 0.5, bottom: 1.3 };

function Drawing({ speeds, showMaxwell, size }: HistogramProps & { size: PlotSize }) {
  const { counts, binWidth, maxwell } = speeds;
  // The curve sets the scale unless a bar outgrows it, so the axis holds still once the gas settles.
  const tallest = Math.max(1.3 * Math.max(...maxwell), ...counts, 1);
  const step = Math.ceil(roundStep(tallest / 8));
  const most = Math.ceil(tallest / step) * step;
  const fastest = counts.length * binWidth;
  const area = plotArea(size, MARGINS, axisUpTo(fastest, 5), { least: 0, most, ticks: [0, most] });
  const { width, height, left, bottom, x, y } = area;
  const barWidth = x(binWidth) - left - 1;
  const bars = counts.map(
    (count, bin) => `M${x(bin * binWidth)} ${bottom}V${y(count)}h${barWidth}V${bottom}z`,
  );
  const curve = maxwell.map((count, i) => `${x((fastest * i) / (maxwell.length - 1))},${y(count)}`);
  return (
    <svg width={width} height={height} role="img" aria-label="Histogram of the balls’ speeds">
      <Axes area={area} xUnit="m/s" />
      <path className="histogram-bars" d={bars.join("")} />
      {showMaxwell && <polyline className="histogram-curve" points={curve.join(" ")} />}
    </svg>
  );
}

/** Plain SVG: it is redrawn several times a second, for which recharts is too slow. */
export function SpeedHistogram({ speeds, showMaxwell: wanted }: HistogramProps) {
  const showMaxwell = !useLab((lab) => lab.concealed) && wanted;
  const element = useRef<HTMLDivElement>(null);
  const size = usePlotSize(element);
  const { beyond } = speeds;
  return (
    <div ref={element} className="histogram">
      {size && <Drawing speeds={speeds} showMaxwell={showMaxwell} size={size} />}
      <div className="histogram-key">
        <span className="histogram-key-bars">Balls by speed</span>
        {showMaxwell && <span className="histogram-key-curve">Maxwell, 2D</span>}
        {beyond > 0 && <span>{beyond.toLocaleString("en")} off the scale</span>}
      </div>
      <TableButton name="Speed histogram" tables={() => [speedTable(speeds, showMaxwell)]} />
    </div>
  );
}
