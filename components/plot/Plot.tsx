import { useId, useMemo, useRef, type CSSProperties, type ReactNode } from "react";
import { cropChart } from "../../src/analysis/charts/crop.ts";
import { chartArea } from "../../src/analysis/charts/plot-area.ts";
import type { Chart } from "../../src/analysis/charts/series.ts";
import type { TimeAxis } from "../../src/analysis/charts/time-window.ts";
import { measuredTable } from "../../src/features/accessibility/tables/measured-table.ts";
import { timeTable } from "../../src/features/accessibility/tables/time-table.ts";
import { frameTitle } from "../../src/frames/frame.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import { usePlotSize } from "./Axes.tsx";
import {
  Lines,
  LineTags,
  MeasuredPoints,
  Playhead,
  SampleDots,
  StemMarks,
  type LayerProps,
} from "./layers.tsx";
import { LineLabels } from "./LineLabels.tsx";
import { Probe } from "./Probe.tsx";
import { TableButton } from "./TableButton.tsx";
import { EnlargeButton, ZoomButtons } from "./zoom.tsx";
import "./charts.css";
import "./zoom.css";

interface CardProps {
  /** Names the card for a screen reader, whatever view it shows. */
  name: string;
  chart: Chart;
  /** Beside the title. */
  controls?: ReactNode;
}

export function ChartCard(props: CardProps & { className: string; children: ReactNode }) {
  const { name, chart, controls, className, children } = props;
  const enlarged = useLab((lab) => lab.charts.enlarged === name);
  return (
    <section className={`card chart ${className}`} aria-label={name} data-enlarged={enlarged}>
      <header>
        <h2>
          {chart.title} <span>{chart.unit}</span>
        </h2>
        {controls}
      </header>
      {children}
    </section>
  );
}

/** An id for a playhead's clip, and a style that offers the clip to the style sheet as `--past`. */
export function usePastClip(): [id: string, style: CSSProperties & { "--past": string }] {
  const id = `past${useId().replace(/\W/g, "")}`;
  return [id, { "--past": `url(#${id})` }];
}

function tablesOf({ chart, area }: LayerProps, run: number, lab: Lab) {
  const { recorded, time, referenceFrame: frame } = lab;
  const table = timeTable(chart, area, recorded?.run === run ? recorded.recording : null, time);
  const title = frame.kind === "lab" ? table.title : `${table.title} (${frameTitle(frame)})`;
  const measured = measuredTable(chart, area, time);
  return [{ ...table, title }, ...(measured ? [measured] : [])];
}

interface PlotProps extends CardProps {
  times: TimeAxis;
  /** The margin for the lines' labels, in rem. */
  room: number;
  /** The number of the present run as charted. */
  run: number;
  /** After the chart's note. */
  footer?: ReactNode;
}

/** Any chart against the run's time, with its labels, tooltip, zoom and table. */
export function Plot({ name, chart: whole, times, room, run, controls, footer }: PlotProps) {
  const chart = useMemo(
    () => (times.whole === undefined ? whole : cropChart(whole, [times.least, times.most])),
    [whole, times],
  );
  const element = useRef<HTMLDivElement>(null);
  const size = usePlotSize(element);
  const area = useMemo(
    () => size && chartArea(chart, times, size, room),
    [chart, times, size, room],
  );
  const [clipId, style] = usePastClip();
  return (
    <ChartCard className="chart-timed" name={name} chart={chart} controls={controls}>
      <div ref={element} className="plot" style={style}>
        {area && (
          <>
            <Lines chart={chart} area={area} unit="s" />
            <svg className="plot-layer plot-marks" aria-hidden="true">
              <Playhead area={area} clipId={clipId} />
              <SampleDots chart={whole} area={area} />
              <LineTags chart={chart} area={area} />
              {chart.stems?.toReversed().map((stems) => (
                <StemMarks key={stems.pin?.id ?? 0} {...stems} area={area} />
              ))}
            </svg>
            <MeasuredPoints chart={chart} area={area} />
            <LineLabels chart={chart} area={area} run={run} />
            <Probe chart={chart} area={area} run={run} />
          </>
        )}
        <div className="plot-buttons">
          <ZoomButtons times={times} />
          {area && (
            <TableButton name={name} tables={(lab) => tablesOf({ chart, area }, run, lab)} />
          )}
          <EnlargeButton name={name} />
        </div>
      </div>
      {(chart.note || footer) && (
        <footer>
          <p>{chart.note}</p>
          {footer}
        </footer>
      )}
    </ChartCard>
  );
}
