import { lineTags } from "../../src/analysis/charts/line-tags.ts";
import type { PlotFrame } from "../../src/analysis/charts/plot-frame.ts";
import type { Series } from "../../src/analysis/charts/series.ts";
import { themed } from "../../src/text/contrast.ts";

export function LineTags({ series, frame }: { series: Series[]; frame: PlotFrame }) {
  return (
    <g className="line-tags">
      {lineTags(series, frame).map(({ text, color, x, y }) => (
        <text key={x} x={x} y={y} dy="0.36em" style={{ fill: themed(color) }}>
          {text}
        </text>
      ))}
    </g>
  );
}
