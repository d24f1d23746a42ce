import { lazy, Suspense, useId, useMemo, useRef, type CSSProperties, type ReactNode } from "react";
import { cropChart } from "../../src/analysis/charts/crop.ts";
import { plotFrame } from "../../src/analysis/charts/plot-frame.ts";
import type { Chart, ChartedRun } from "../../src/analysis/charts/series.ts";
import type { TimeAxis } from "../../src/analysis/charts/time-axis.ts";
import { useLab } from "../../src/store/store.ts";
import { TableButton } from "./TableButton.tsx";
import { MeasuredPoints } from "./MeasuredPoints.tsx";
import { LineLabels } from "./LineLabels.tsx";
import { LineTags } from "./LineTags.tsx";
import { Playhead } from "./Playhead.tsx";
import { PlotButtons } from "./PlotButtons.tsx";
import { Probe } from "./Probe.tsx";
import { SampleDots } from "./SampleDots.tsx";
import { StemMarks } from "./StemMarks.tsx";
import { usePlotSize } from "./use-plot-size.ts";

// Recharts is a fifth of the opening screen, and the stage need not wait for it.
const Curves = lazy(() => import("./Curves.tsx").then((file) => ({ default: file.Curves })));

/** What every chart is given. */
export interface ChartProps {
  chart: Chart;
  times: TimeAxis;
  /** The margin for the lines' labels, in rem. */
  room: number;
  /** The number of the present run as charted. */
  run: number;
}

/** What a set of charts is given. */
export type PlotsProps = Pick<ChartProps, "run" | "times"> & { runs: ChartedRun[] };

interface PlotProps extends ChartProps {
  /** Names the card for a screen reader, whatever view it shows. */
  name: string;
  /** Beside the title. */
  controls?: ReactNode;
  /** After the chart's note. */
  footer?: ReactNode;
}

/** One chart in its card. */
export function Plot({ name, chart: whole, times, room, run, controls, footer }: PlotProps) {
  const enlarged = useLab((lab) => lab.charts.enlarged === name);
  const chart = useMemo(
    () => (times.whole === undefined ? whole : cropChart(whole, [times.least, times.most])),
    [whole, times],
  );
  const area = useRef<HTMLDivElement>(null);
  const size = usePlotSize(area);
  const frame = useMemo(
    () => size && plotFrame(chart, times, size, room),
    [chart, times, size, room],
  );
  const clipId = `past${useId().replace(/\W/g, "")}`;
  const style: CSSProperties & { "--past": string } = { "--past": `url(#${clipId})` };
  return (
    <section className="card chart chart-timed" aria-label={name} data-enlarged={enlarged}>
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
              <Suspense>
                <Curves series={chart.series} frame={frame} />
              </Suspense>
            </div>
            <svg className="plot-layer plot-marks" aria-hidden="true">
              <Playhead frame={frame} clipId={clipId} />
              <SampleDots chart={whole} frame={frame} />
              <LineTags series={chart.series} frame={frame} />
              {chart.stems?.toReversed().map((stems) => (
                <StemMarks key={stems.pin?.id ?? 0} stems={stems} frame={frame} />
              ))}
            </svg>
            <MeasuredPoints name={name} chart={chart} frame={frame} />
            <LineLabels series={chart.series} frame={frame} run={run} />
            <Probe chart={chart} frame={frame} run={run} />
          </>
        )}
        <PlotButtons name={name} times={times} enlarged={enlarged}>
          {frame && <TableButton name={name} source={{ kind: "time", chart, frame, run }} />}
        </PlotButtons>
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
