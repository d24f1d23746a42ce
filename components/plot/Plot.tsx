import { memo, useMemo, useRef, type CSSProperties, type ReactNode } from "react";
import { partOnAxis } from "../../src/analysis/charts/crop.ts";
import { chartArea, type ChartArea } from "../../src/analysis/charts/plot-area.ts";
import type { Chart } from "../../src/analysis/charts/series.ts";
import type { TimeAxis } from "../../src/analysis/charts/time-window.ts";
import { LevelNumbers, usePlotSize, ValueAxis } from "./Axes.tsx";
import { Forecast, Lines, LineTags, MeasuredPoints, Past, StemMarks } from "./layers.tsx";
import { Probe } from "./Probe.tsx";
import "./plot.css";

export interface PlotProps {
  chart: Chart;
  times: TimeAxis;
  /** The number of the present run as charted. */
  run: number;
  /** SVG to lay over the curves. */
  marks?: (area: ChartArea, drawn: Chart) => ReactNode;
}

/** Any chart's curves against time, with its tooltip and zoom, and the time axis's numbers below. */
export const Plot = memo(function Plot({ chart: whole, times, run, marks }: PlotProps) {
  const chart = useMemo(() => partOnAxis(whole, times), [whole, times]);
  const element = useRef<HTMLDivElement>(null);
  const size = usePlotSize(element);
  const area = useMemo(() => size && chartArea(chart, times, size), [chart, times, size]);
  const style: CSSProperties & { "--height": string } = { "--height": `${size?.height ?? 0}px` };
  const own = area && <Lines chart={chart} whole={whole} area={area} pinned={false} />;
  const ticks = area?.xAxis.ticks.map((t) => `M${area.x(t)} 0v${area.rem / 4}`);
  return (
    <>
      <div ref={element} className="plot" style={style}>
        {area && (
          <>
            <svg className="plot-layer" aria-hidden="true">
              <ValueAxis area={area} power={area.power} />
              {!chart.alone && <Forecast chart={chart} area={area} />}
            </svg>
            <Lines chart={chart} whole={whole} area={area} pinned />
            {chart.alone && own}
            <Past area={area}>{!chart.alone && chart.series.length > 0 && own}</Past>
            <LineTags chart={chart} area={area} />
            {(chart.stems || marks) && (
              <svg className="plot-layer" aria-hidden="true">
                {chart.stems?.toReversed().map((stems) => (
                  <StemMarks key={stems.pin?.id ?? 0} {...stems} area={area} />
                ))}
                {marks?.(area, chart)}
              </svg>
            )}
            <MeasuredPoints chart={chart} area={area} />
            <Probe chart={chart} area={area} run={run} />
          </>
        )}
      </div>
      <svg className="plot-times" aria-hidden="true">
        {/* A zoomed axis has long numbers, whose middle is hard to place by eye. */}
        {times.whole !== undefined && <path className="axes-zero" d={ticks?.join("")} />}
        {area && <LevelNumbers area={area} xUnit="s" y={area.rem} />}
      </svg>
    </>
  );
});
