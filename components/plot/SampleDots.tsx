import { themed } from "../../src/text/contrast.ts";
import { sparsePoints } from "../../src/analysis/charts/crop.ts";
import type { PlotFrame } from "../../src/analysis/charts/plot-frame.ts";
import { shown, type Chart } from "../../src/analysis/charts/series.ts";

/** Marks what was really recorded, once a zoom has spread it out. `chart` is not cropped. */
export function SampleDots({ chart, frame }: { chart: Chart; frame: PlotFrame }) {
  const { least, most, whole } = frame.times;
  if (whole === undefined) return null;
  return chart.series.map((line, index) => (
    <g
      key={index}
      className={line.pin ? "sample-dots" : "sample-dots dots-live"}
      fill={themed(line.color)}
    >
      {sparsePoints(line, [least, most], chart.noise)
        .filter(({ t }) => t >= least && t <= most)
        .map(({ t, value }, place) => (
          <circle key={place} cx={frame.x(t)} cy={frame.y(shown(line, value))} r={frame.rem / 5} />
        ))}
    </g>
  ));
}
