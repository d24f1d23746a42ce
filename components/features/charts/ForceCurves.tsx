import {
  useId,
  useMemo,
  useRef,
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
} from "react";
import { axisUpTo } from "../../../src/text/axis.ts";
import type { ChartedTouch, ForceChart } from "../../../src/analysis/charts/force-chart.ts";
import { formatQuantity } from "../../../src/text/quantities.ts";
import { plotFrame, type PlotFrame } from "../../../src/analysis/charts/plot-frame.ts";
import { shown, type Series } from "../../../src/analysis/charts/series.ts";
import { themed } from "../../../src/text/contrast.ts";
import { useLab } from "../../../src/store/store.ts";
import { Curves } from "../../plot/Curves.tsx";
import { Playhead } from "../../plot/Playhead.tsx";
import { usePlotSize } from "../../plot/use-plot-size.ts";

/** An arrow key moves the playhead by one of so many parts of the axis. */
const KEY_STEPS = 20;
const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function outline(line: Series, { x, y, right }: PlotFrame): string {
  const { trace } = line;
  const across = (at: number) => Math.min(right, x(trace[at]));
  const points = Array.from(
    { length: trace.length / 2 },
    (_, i) => `${across(2 * i)},${y(shown(line, trace[2 * i + 1]))}`,
  );
  return [`${x(0)},${y(0)}`, ...points, `${across(trace.length - 2)},${y(0)}`].join(" ");
}

/** In the margin, on its own side of zero: whose force a line is, and the area under it. */
function AreaLabel(props: { line: Series; area: string | null; frame: PlotFrame }) {
  const { line, area, frame } = props;
  const up = line.factor > 0;
  const x = frame.right + 0.5 * frame.rem;
  const y = frame.y(0) + (up ? -1.4 : 0.95) * frame.rem;
  return (
    <text className="force-label" x={x} y={y} fill={themed(line.color)}>
      {line.label}
      {area && (
        <tspan x={x} dy={frame.rem}>
          {up ? "+" : "−"}
          {area}
        </tspan>
      )}
    </text>
  );
}

/** The curves and their shaded areas. Pointing at them moves the playhead through the touch. */
export function ForceCurves(props: { chart: ForceChart; onSeek: (share: number) => void }) {
  const { chart, onSeek } = props;
  const own: ChartedTouch | undefined = chart.touches[0];
  const began = own?.touch.began ?? 0;
  const area = useRef<HTMLDivElement>(null);
  const size = usePlotSize(area);
  const frame = useMemo(
    () => size && plotFrame(chart, axisUpTo(chart.span), size, 6.6),
    [chart, size],
  );
  // The playhead keeps the run's own clock.
  const onRunClock = useMemo(
    () =>
      frame && {
        ...frame,
        times: { least: began, most: began + chart.span * chart.seconds, ticks: [] },
        x: (t: number) => frame.x((t - began) / chart.seconds),
      },
    [frame, began, chart],
  );
  const shareAt = (time: number) =>
    Math.max(0, Math.min(1, (time - began) / (chart.span * chart.seconds)));
  const step = useLab((lab) => Math.round(KEY_STEPS * shareAt(lab.targetTime)));
  const over = useLab((lab) => !!own?.touch.ended && lab.time >= began + own.touch.duration);

  function point(event: PointerEvent) {
    if (!frame || event.buttons !== 1) return;
    const x = event.clientX - event.currentTarget.getBoundingClientRect().left;
    onSeek(frame.timeAt(x) / chart.span);
  }
  function press(event: KeyboardEvent) {
    if (!(event.key in KEYS)) return;
    event.preventDefault();
    event.stopPropagation();
    onSeek(Math.max(0, step + KEYS[event.key]) / KEY_STEPS);
  }

  const clipId = `past${useId().replace(/\W/g, "")}`;
  const style: CSSProperties & { "--past": string } = { "--past": `url(#${clipId})` };
  return (
    <div
      ref={area}
      className="plot"
      style={style}
      role="slider"
      tabIndex={0}
      aria-label="Way through the touch"
      aria-valuenow={(100 * step) / KEY_STEPS}
      onPointerDown={point}
      onPointerMove={point}
      onKeyDown={press}
    >
      {frame && onRunClock && own && (
        <>
          <svg className="plot-layer" aria-hidden="true">
            {chart.series.map((line, n) => (
              <polygon
                key={n}
                className={line.pin ? "force-area-pinned" : "force-area"}
                points={outline(line, frame)}
                fill={themed(line.color)}
              />
            ))}
            <Playhead frame={onRunClock} clipId={clipId} />
            {own.lines.map((line) => (
              <AreaLabel
                key={line.label}
                line={line}
                area={over ? formatQuantity(own.touch.area, "N·s") : null}
                frame={frame}
              />
            ))}
          </svg>
          <div className="plot-layer">
            <Curves series={chart.series} frame={frame} timeUnit={chart.timeUnit} />
          </div>
        </>
      )}
    </div>
  );
}
