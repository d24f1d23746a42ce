import { useRef, type ReactNode } from "react";
import { roundStep, type Axis } from "../../../src/text/axis.ts";
import { formatTick } from "../../../src/text/quantities.ts";
import { plotArea, type PlotArea, type PlotSize } from "../../../src/analysis/charts/plot-area.ts";
import { Axes, usePlotSize } from "../../plot/Axes.tsx";
import "./gas-panel.css";

interface Bars {
  /** For a screen reader. */
  label: string;
  axis: Axis;
  unit: string;
  /** One more than there are counts. */
  edges: number[];
  counts: number[];
  /** Heights at even steps along the whole axis. */
  curve: number[];
  /** Without it the curve is not drawn, but still sets the scale. */
  curveName?: string;
  /** Written after the heights, if they are not plain counts. */
  countUnit?: string;
  /** SVG to lay over the bars, and a height that the scale must reach for it. */
  marks?: (area: PlotArea) => ReactNode;
  reach?: number;
}

interface HistogramProps extends Bars {
  name: string;
  remark?: string;
  /** The button that opens it as a table. */
  children: ReactNode;
}

/** In rem. */
const MARGINS = { left: 3.1, right: 3.2, top: 0.5, bottom: 1.3 };

function Drawing(props: Bars & { size: PlotSize }) {
  const {
    label,
    axis,
    unit,
    edges,
    counts,
    curve,
    curveName,
    countUnit = "",
    marks,
    reach = 1,
    size,
  } = props;
  // The curve sets the scale unless a bar outgrows it, so the axis holds still once the gas settles.
  const tallest = Math.max(1.3 * Math.max(...curve), ...counts, reach);
  const step = Math.ceil(roundStep(tallest / 8));
  const most = Math.ceil(tallest / step) * step;
  const area = plotArea(size, MARGINS, axis, {
    least: 0,
    most,
    ticks: [0, most],
    format: (count) => formatTick(count) + countUnit,
  });
  const { width, height, left, right, bottom, x, y } = area;
  const bars = counts.map(
    (count, bin) => `M${x(edges[bin])} ${bottom}V${y(count)}H${x(edges[bin + 1]) - 1}V${bottom}z`,
  );
  const points = curve.map(
    (count, i) => `${left + ((right - left) * i) / (curve.length - 1)},${y(count)}`,
  );
  return (
    <svg width={width} height={height} role="img" aria-label={label}>
      <Axes area={area} xUnit={unit} />
      <path className="histogram-bars" d={bars.join("")} />
      {curveName && <polyline className="histogram-curve" points={points.join(" ")} />}
      {marks?.(area)}
    </svg>
  );
}

/** Plain SVG: it is redrawn several times a second, for which recharts is too slow. */
export function Histogram({ name, remark, children, ...bars }: HistogramProps) {
  const element = useRef<HTMLDivElement>(null);
  const size = usePlotSize(element);
  return (
    <div ref={element} className="histogram">
      {size && <Drawing {...bars} size={size} />}
      <div className="histogram-key">
        <span className="histogram-key-bars">{name}</span>
        {bars.curveName && <span className="histogram-key-curve">{bars.curveName}</span>}
        {remark && <span>{remark}</span>}
      </div>
      {children}
    </div>
  );
}
