import { useId, useMemo, useRef, type CSSProperties, type ReactNode } from "react";
import type { Axis } from "../../src/charts/axis.ts";
import { plotFrame } from "../../src/charts/plot-frame.ts";
import type { Chart } from "../../src/charts/series.ts";
import { Curves } from "./Curves.tsx";
import { LineLabels } from "./LineLabels.tsx";
import { Playhead } from "./Playhead.tsx";
import { Probe } from "./Probe.tsx";
import { StemMarks } from "./StemMarks.tsx";
import { usePlotSize } from "./use-plot-size.ts";

/** What every chart is given. */
export interface ChartProps {
  chart: Chart;
  times: Axis;
  /** The margin for the lines' labels, in rem. */
  room: number;
  /** The number of the present run as charted. */
  run: number;
}

interface PlotProps extends ChartProps {
  /** Names the card for a screen reader, whatever view it shows. */
  name: string;
  /** Beside the title. */
  controls: ReactNode;
  /** After the chart's note. */
  footer?: ReactNode;
}

/** One chart in its card. */
export function Plot({ name, chart, times, room, run, controls, footer }: PlotProps) {
  const area = useRef<HTMLDivElement>(null);
  const size = usePlotSize(area);
  const frame = useMemo(
    () => size && plotFrame(chart, times, size, room),
    [chart, times, size, room],
  );
  const clipId = `past${useId().replace(/\W/g, "")}`;
  const style: CSSProperties & { "--past": string } = { "--past": `url(#${clipId})` };
  return (
    <section className="card chart" aria-label={name}>
      <header>
        <h2>
          {chart.title} <span>{chart.unit}</span>
        </h2>
        {controls}
      </header>
      <div ref={area} className="plot" style={style}>
        {frame && (
          <>
            <div className="plot-layer">
              <Curves series={chart.series} frame={frame} />
            </div>
            <svg className="plot-layer plot-marks" aria-hidden="true">
              <Playhead frame={frame} clipId={clipId} />
              {chart.stems?.toReversed().map((stems) => (
                <StemMarks key={stems.pin?.id ?? 0} stems={stems} frame={frame} />
              ))}
            </svg>
            <LineLabels series={chart.series} frame={frame} run={run} />
            <Probe chart={chart} frame={frame} />
          </>
        )}
      </div>
      {(chart.note || footer) && (
        <footer>
          <p>{chart.note}</p>
          {footer}
        </footer>
      )}
    </section>
  );
}
