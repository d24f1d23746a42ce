import { Curve as Path, Dot, Surface } from "recharts";
import { themed } from "../../src/text/contrast.ts";
import type { PlotArea } from "../../src/analysis/charts/plot-area.ts";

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

/** In pixels. A curve of one point has no line, so a ring stands for it. */
const LONE_POINT = { r: 3, fill: "#fff" };

/** A curve's points in pixels, and its stroke. A break becomes NaN. */
function layOut({ name, color, points, dash, width = 2.5 }: Curve, area: PlotArea) {
  return {
    pixels: points.map(({ x, y }) => ({ x: area.x(x), y: area.y(y ?? NaN) })),
    style: { name, stroke: themed(color), strokeWidth: (width * area.rem) / 16 },
    dash,
  };
}

/**
 * Lines, to be laid over their axes. This is the lab's only use of recharts. `area` already holds
 * the scales, so its shapes are enough: `LineChart` would add 90 kB gzipped to work them out again.
 */
export default function Curves({ area, curves, dots }: CurvesProps) {
  const lines = curves
    .toSorted((a, b) => (a.layer ?? 0) - (b.layer ?? 0))
    .map((curve) => layOut(curve, area));
  return (
    <Surface className="plot-curves" strokeLinejoin="round" width={area.width} height={area.height}>
      {lines.map(
        ({ pixels, style, dash }, k) =>
          pixels.length > 1 && (
            <Path
              key={k}
              className="recharts-line-curve"
              points={pixels}
              {...style}
              fill="none"
              strokeDasharray={dash}
            />
          ),
      )}
      {lines.map(({ pixels, style }, k) => {
        if (!dots && pixels.length > 1) return null;
        const mark = dots ? { r: area.rem / 4, fill: style.stroke } : LONE_POINT;
        return pixels
          .filter(({ x, y }) => Number.isFinite(x + y))
          .map(({ x, y }, i) => <Dot key={`${k} ${i}`} cx={x} cy={y} {...style} {...mark} />);
      })}
    </Surface>
  );
}
