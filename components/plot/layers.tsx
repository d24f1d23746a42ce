// What is drawn in a chart's plot area, apart from the labels and the tooltip.
import { memo, useLayoutEffect, useRef } from "react";
import { sparsePoints } from "../../src/analysis/charts/crop.ts";
import { lineTags, placeLabels } from "../../src/analysis/charts/labels.ts";
import type { ChartArea } from "../../src/analysis/charts/plot-area.ts";
import {
  fullLabel,
  INK,
  pinColor,
  shown,
  type Chart,
  type Series,
  type Stems,
} from "../../src/analysis/charts/series.ts";
import { themed } from "../../src/text/contrast.ts";
import { PIN_STYLES } from "../../src/run/pins.ts";
import { thin } from "../../src/run/trace.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import { onDemand } from "../controls/on-demand.tsx";
import { Dots } from "./Axes.tsx";
import type { Curve } from "./Curves.tsx";

// Recharts is a fifth of the opening screen's code, and the stage need not wait for it.
const Curves = onDemand(() => import("./Curves.tsx"));

export interface LayerProps {
  chart: Chart;
  area: ChartArea;
}

/** Thick lines go underneath, so that one that coincides with the total can still be seen. */
function layerOf({ pin, main }: Series): number {
  return (pin ? 0 : 2) + (main ? 0 : 1);
}

/** By layer. */
const LINE_WIDTHS = [2.5, 1.5, 4, 2.25];

function curveOf(line: Series, { left, right, rem }: ChartArea, weight: number): Curve {
  const trace = thin(line.trace, Math.round((right - left) / 2));
  const stretch = (length: string) => String((Number(length) * weight * rem) / 16);
  return {
    name: fullLabel(line),
    color: line.color,
    points: Array.from({ length: trace.length / 2 }, (_, i) => ({
      x: trace[2 * i],
      y: shown(line, trace[2 * i + 1]),
    })),
    dash: line.pin && PIN_STYLES[line.pin.style].dash.replace(/[\d.]+/g, stretch),
    width: weight * LINE_WIDTHS[layerOf(line)],
    layer: layerOf(line),
    className: line.pin ? "curve-pinned" : "curve-live",
  };
}

/** The axes and the whole of every line. The style sheet clips this run's lines at the playhead. */
export const Lines = memo(function Lines({ chart, area, unit }: LayerProps & { unit: string }) {
  const weight = useLab((lab) => (lab.presenting ? 1.25 : 1));
  const curves = chart.series.map((line) => curveOf(line, area, weight));
  // A zoomed axis has long numbers, whose middle is hard to place by eye.
  const zoomed = area.xAxis.whole !== undefined;
  return (
    <div className="plot-layer">
      <Curves area={area} curves={curves} xUnit={unit} tickMarks={zoomed} />
    </div>
  );
});

/** While playing, the playhead is redrawn only when it has moved this many pixels. */
const VISIBLE_MOVE = 0.5;

/** The line at the present time, and the clip that hides the future. Both move outside React. */
export function Playhead({ area, clipId }: { area: ChartArea; clipId: string }) {
  const clip = useRef<SVGRectElement>(null);
  const line = useRef<SVGLineElement>(null);
  useLayoutEffect(() => {
    let drawnAt = -Infinity;
    function move({ time, playing }: Lab) {
      // Just off the axis stands for anywhere off it, where the line is not drawn.
      const x = Math.max(area.left - 1, Math.min(area.right + 1, area.x(time)));
      if (x === drawnAt || (playing && Math.abs(x - drawnAt) < VISIBLE_MOVE)) return;
      drawnAt = x;
      clip.current?.setAttribute("width", x.toFixed(2));
      const inView = time >= area.xAxis.least && time <= area.xAxis.most;
      line.current?.setAttribute("display", inView ? "inline" : "none");
      line.current?.setAttribute("transform", `translate(${x.toFixed(2)})`);
    }
    move(useLab.getState());
    return useLab.subscribe(move);
  }, [area]);
  return (
    <>
      <clipPath id={clipId}>
        <rect ref={clip} height={area.height} />
      </clipPath>
      <line ref={line} className="plot-playhead" y1={area.top - 4} y2={area.bottom + 3} />
    </>
  );
}

/** Marks what was really recorded, once a zoom has spread it out. `chart` is not cropped. */
export function SampleDots({ chart, area }: LayerProps) {
  const { least, most, whole } = area.xAxis;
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
          <circle key={place} cx={area.x(t)} cy={area.y(shown(line, value))} r={area.rem / 5} />
        ))}
    </g>
  ));
}

export function LineTags({ chart, area }: LayerProps) {
  return (
    <g className="line-tags">
      {lineTags(chart.series, area).map(({ text, color, x, y }) => (
        <text key={x} x={x} y={y} dy="0.36em" style={{ fill: themed(color) }}>
          {text}
        </text>
      ))}
    </g>
  );
}

/** A round head for two bodies and a square one for a wall. This run's appear as they happen. */
export function StemMarks({ impacts, pin, area }: Stems & { area: ChartArea }) {
  const group = useRef<SVGGElement>(null);

  // A clip would cut the newest head in half, so each stem is shown whole or not at all.
  useLayoutEffect(() => {
    if (pin) return undefined;
    const marks = group.current?.children ?? [];
    const show = (i: number, visible: boolean) =>
      marks[i].setAttribute("display", visible ? "inline" : "none");
    let count = 0;
    function reveal({ time }: Lab) {
      while (count < impacts.length && impacts[count].t < time) show(count++, true);
      while (count > 0 && impacts[count - 1].t >= time) show(--count, false);
    }
    impacts.forEach((_, i) => show(i, false));
    reveal(useLab.getState());
    return useLab.subscribe(reveal);
  }, [impacts, pin]);

  const size = Math.max(0.13, 0.29 - 0.003 * impacts.length) * area.rem;
  return (
    <g
      ref={group}
      data-run={pin?.name}
      className={pin ? "stems stems-pinned" : "stems stems-live"}
      style={{ color: themed(pin ? pinColor(pin) : INK) }}
      strokeWidth={impacts.length > 60 ? 1 : 1.5}
    >
      {impacts.map(({ t, b, impulse }, index) => {
        const [x, y] = [area.x(t), area.y(impulse)];
        return (
          <g key={index}>
            <line x1={x} x2={x} y1={area.y(0)} y2={y} />
            {b < 0 ? (
              <rect x={x - size} y={y - size} width={2 * size} height={2 * size} />
            ) : (
              <circle cx={x} cy={y} r={size} />
            )}
          </g>
        );
      })}
    </g>
  );
}

/** Where the points' key goes: in the margin if the lines' labels leave it a row, or in the plot. */
function keyPlace({ chart, area }: LayerProps) {
  const { rem, top, bottom } = area;
  const labels = chart.series
    .toSorted((a, b) => Number(b.main) - Number(a.main))
    .map((line) => {
      const y = area.y(shown(line, line.trace.at(-1) ?? 0));
      return { x: 0, width: rem, y, rows: line.pin ? 2 : 1 };
    });
  // Labels push each other apart, most of all when every line has reached its end.
  const heights = placeLabels(labels, 0.92 * rem, top + 0.1 * rem, bottom - rem / 2);
  const isFree = (row: number) =>
    labels.every(({ y, rows }, k) =>
      [y, heights[k] ?? row].every((at) => Math.abs(at - row) >= ((rows + 1) * rem) / 2),
    );
  const y = Array.from({ length: 10 }, (_, k) => top + (k / 10) * (bottom - top)).find(isFree);
  return y === undefined ? { x: (area.left + area.right) / 2, y: top } : { x: area.width - 2, y };
}

/** A measurement's points over a chart's lines: round for this run, square for a pinned one. */
export function MeasuredPoints({ chart, area }: LayerProps) {
  const lines = chart.series.filter(({ measured }) => measured?.trace.length);
  if (lines.length === 0) return null;
  const words = lines.map(({ measured }) => (measured?.simulated ? "simulated" : "measured"));
  return (
    <svg className="plot-layer measured-points" aria-hidden="true">
      {lines
        .toSorted((a, b) => layerOf(a) - layerOf(b))
        .map((line, index) => (
          <Dots
            key={index}
            name={fullLabel(line)}
            trace={line.measured!.trace}
            x={area.x}
            y={(value) => area.y(shown(line, value))}
            color={line.color}
            square={Boolean(line.pin)}
            // A pinned point is larger, so that it shows from under one of this run.
            size={area.rem * (line.main ? 0.42 : 0.32) * (line.pin ? 1.3 : 1)}
            haloed
          />
        ))}
      <text {...keyPlace({ chart, area })} dy="0.35em" textAnchor="end">
        ● {[...new Set(words)].join(", ")}
      </text>
    </svg>
  );
}
