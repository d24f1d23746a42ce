import { useMemo, useRef, type KeyboardEvent, type PointerEvent } from "react";
import { axisUpTo } from "../../../src/text/axis.ts";
import type { ChartedTouch, ForceChart } from "../../../src/analysis/charts/force.ts";
import { formatQuantity } from "../../../src/text/quantities.ts";
import { chartArea, type ChartArea } from "../../../src/analysis/charts/plot-area.ts";
import { endOf, shown, type Series } from "../../../src/analysis/charts/series.ts";
import { themed } from "../../../src/text/contrast.ts";
import { useLab } from "../../../src/store/store.ts";
import { Lines, Playhead } from "../../plot/layers.tsx";
import { usePastClip } from "../../plot/Plot.tsx";
import { pixelsOf, usePlotSize } from "../../plot/Axes.tsx";

/** It takes this many presses of an arrow key to cross the axis. */
const KEY_STEPS = 20;
const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** The corners of the region between a line and zero. */
function outline(line: Series, { x, y, right }: ChartArea): string {
  const closed = Float64Array.from([0, 0, ...line.trace, endOf(line), 0]);
  const scales = { x: (t: number) => Math.min(right, x(t)), y: (f: number) => y(shown(line, f)) };
  return pixelsOf(closed, scales).join(" ");
}

/** In the margin, on its own side of zero: whose force a line is, and the area under it. */
function AreaLabel(props: { line: Series; impulse: string | null; area: ChartArea }) {
  const { line, impulse, area } = props;
  const up = line.factor > 0;
  const x = area.right + 0.5 * area.rem;
  const y = area.y(0) + (up ? -1.4 : 0.95) * area.rem;
  return (
    <text className="force-label" x={x} y={y} fill={themed(line.color)}>
      {line.label}
      {impulse && (
        <tspan x={x} dy={area.rem}>
          {up ? "+" : "−"}
          {impulse}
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
  const element = useRef<HTMLDivElement>(null);
  const size = usePlotSize(element);
  const area = useMemo(
    () => size && chartArea(chart, axisUpTo(chart.span), size, 6.6),
    [chart, size],
  );
  // The playhead keeps the run's own clock.
  const onRunClock = useMemo(
    () =>
      area && {
        ...area,
        xAxis: { least: began, most: began + chart.span * chart.seconds, ticks: [] },
        x: (t: number) => area.x((t - began) / chart.seconds),
      },
    [area, began, chart],
  );
  const shareAt = (time: number) =>
    Math.max(0, Math.min(1, (time - began) / (chart.span * chart.seconds)));
  const step = useLab((lab) => Math.round(KEY_STEPS * shareAt(lab.targetTime)));
  const over = useLab((lab) => !!own?.touch.ended && lab.time >= began + own.touch.duration);

  function point(event: PointerEvent) {
    if (!area || event.buttons !== 1) return;
    const x = event.clientX - event.currentTarget.getBoundingClientRect().left;
    onSeek(area.timeAt(x) / chart.span);
  }
  function press(event: KeyboardEvent) {
    if (!(event.key in KEYS)) return;
    event.preventDefault();
    event.stopPropagation();
    onSeek(Math.max(0, step + KEYS[event.key]) / KEY_STEPS);
  }

  const [clipId, style] = usePastClip();
  return (
    <div
      ref={element}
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
      {area && onRunClock && own && (
        <>
          <svg className="plot-layer" aria-hidden="true">
            {chart.series.map((line, n) => (
              <polygon
                key={n}
                className={line.pin ? "force-area-pinned" : "force-area"}
                points={outline(line, area)}
                fill={themed(line.color)}
              />
            ))}
            <Playhead area={onRunClock} clipId={clipId} />
            {own.lines.map((line) => (
              <AreaLabel
                key={line.label}
                line={line}
                impulse={over ? formatQuantity(own.touch.area, "N·s") : null}
                area={area}
              />
            ))}
          </svg>
          <Lines chart={chart} area={area} unit={chart.timeUnit} />
        </>
      )}
    </div>
  );
}
