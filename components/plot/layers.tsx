// What is drawn in a chart's plot area, apart from the axes and the tooltip.
import { bodyRef, isInner } from "../../src/scene/kinds/index.ts";
import { memo, useLayoutEffect, useRef, type ReactNode } from "react";
import { sparsePoints } from "../../src/analysis/charts/crop.ts";
import { lineTags } from "../../src/analysis/charts/labels.ts";
import type { ChartArea } from "../../src/analysis/charts/plot-area.ts";
import {
  endOf,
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
import { Slide } from "../controls/slide.ts";
import { Dots, pixelsOf } from "./Axes.tsx";
import type { Curve } from "./Curves.tsx";

// The stage need not wait for recharts.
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
const LINE_WIDTHS = [3, 1.5, 4.5, 2.75];

function curveOf(
  line: Series,
  { left, right, rem }: ChartArea,
  weight: number,
  alone = false,
): Curve {
  const styled = alone ? { ...line, pin: undefined } : line;
  const trace = thin(line.trace, Math.round((right - left) / 2));
  const stretch = (length: string) => String((Number(length) * weight * rem) / 16);
  return {
    name: fullLabel(line),
    color: line.color,
    points: Array.from({ length: trace.length / 2 }, (_, i) => ({
      x: trace[2 * i],
      y: shown(line, trace[2 * i + 1]),
    })),
    dash: styled.pin && PIN_STYLES[styled.pin.style].dash.replace(/[\d.]+/g, stretch),
    width: weight * LINE_WIDTHS[layerOf(styled)],
    layer: layerOf(line),
  };
}

function pixelsOfLine(line: Series, { x, y, left, right }: ChartArea): string[] {
  const trace = thin(line.trace, Math.round((right - left) / 2));
  return pixelsOf(trace, { x, y: (value) => y(shown(line, value)) });
}

/** The corners of the region between a line and zero. */
function outline(line: Series, area: ChartArea): string {
  const foot = (t: number) => `${area.x(t)} ${area.y(0)}`;
  return [foot(line.trace[0]), ...pixelsOfLine(line, area), foot(endOf(line))].join(" ");
}

/** Marks what was really recorded, once a zoom has spread it out. `chart` is not cropped. */
function SampleDots({ chart, area }: LayerProps) {
  const { least, most, whole } = area.xAxis;
  if (whole === undefined) return null;
  return chart.series.map((line, index) => (
    <g key={index} className="sample-dots" fill={themed(line.color)}>
      {sparsePoints(line, [least, most], chart.noise)
        .filter(({ t }) => t >= least && t <= most)
        .map(({ t, value }, place) => (
          <circle key={place} cx={area.x(t)} cy={area.y(shown(line, value))} r={area.rem / 5} />
        ))}
    </g>
  ));
}

/** The whole of the pinned runs' lines, or of this run's. `whole` is the chart before it was cropped. */
export const Lines = memo(function Lines(props: LayerProps & { whole: Chart; pinned: boolean }) {
  const { chart, whole, area, pinned } = props;
  const weight = useLab((lab) => (lab.presenting ? 1.25 : 1));
  const among = ({ series }: Chart) => series.filter(({ pin }) => Boolean(pin) === pinned);
  const lines = among(chart);
  if (lines.length === 0) return null;
  return (
    <div className="plot-layer">
      <Curves area={area} curves={lines.map((line) => curveOf(line, area, weight, chart.alone))} />
      <svg className="plot-layer" aria-hidden="true">
        {chart.shaded &&
          lines.map((line, n) => (
            <polygon
              key={n}
              points={outline(line, area)}
              fill={themed(line.color)}
              opacity={pinned ? 0.08 : 0.28}
            />
          ))}
        <SampleDots chart={{ ...whole, series: among(whole) }} area={area} />
      </svg>
    </div>
  );
});

/** The whole of this run, faintly, so that an edit shows before it is played. It spoils no prediction. */
export const Forecast = memo(function Forecast({ chart, area }: LayerProps) {
  const wanted = useLab((lab) => lab.view.forecast && !lab.prediction?.step.predict);
  if (!wanted) return null;
  const lines = chart.series.filter(({ pin }) => !pin).toSorted((a, b) => layerOf(a) - layerOf(b));
  return (
    <g className="plot-forecast">
      {lines.map((line, index) => (
        <polyline
          key={index}
          points={pixelsOfLine(line, area).join(" ")}
          stroke={themed(line.color)}
          strokeWidth={((LINE_WIDTHS[layerOf(line)] - 0.5) * area.rem) / 16}
        />
      ))}
      {chart.stems?.map(
        (stems) => !stems.pin && <StemMarks key={0} {...stems} area={area} whole />,
      )}
    </g>
  );
});

/** While a slider or a body is dragged, the forecast is drawn at full strength. */
function showsAhead({ gesture, view }: Lab): boolean {
  return gesture === "recorded" && view.forecast;
}

/**
 * Shows its children up to the playhead, and draws the playhead. A window slides one way while its
 * content slides the other, so a frame changes three transforms and lays out and paints nothing.
 */
export function Past({ area, children }: { area: ChartArea; children: ReactNode }) {
  const pane = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const line = useRef<HTMLDivElement>(null);
  const empty = !children;
  useLayoutEffect(() => {
    const { least, most } = area.xAxis;
    const { width } = area;
    const slides = [
      new Slide(line.current, "0px", `${width}px`),
      new Slide(pane.current, "0px", `${-width}px`),
      new Slide(content.current, "0px", `${width}px`),
    ];
    // Whole pixels of the screen keep the lines sharp.
    const sharp = (x: number) => Math.round(x * devicePixelRatio) / devicePixelRatio;
    let drawn = { x: NaN, ahead: false };
    function move(lab: Lab) {
      const [time, ahead] = [lab.time, showsAhead(lab)];
      const inView = time >= least && time <= most;
      const x = inView ? sharp(area.x(time)) : time < least ? 0 : area.width;
      if (x === drawn.x && ahead === drawn.ahead) return;
      drawn = { x, ahead };
      const future = ahead ? 0 : sharp(area.width - x);
      [x, future, future].forEach((pixels, k) => slides[k].moveTo(pixels / width));
      line.current?.toggleAttribute("hidden", !inView);
    }
    move(useLab.getState());
    const stop = useLab.subscribe(move);
    return () => {
      stop();
      for (const slide of slides) slide.end();
    };
  }, [area, empty]);
  return (
    <div className="plot-layer">
      {!empty && (
        <div ref={pane} className="plot-layer plot-past">
          <div ref={content} className="plot-layer">
            {children}
          </div>
        </div>
      )}
      <div ref={line} className="plot-playhead" />
    </div>
  );
}

/**
 * A ref for a group whose children are each shown once the playhead is past their time, or always
 * if `times` is null. The sliding window would cut the newest in half.
 */
function useShownInTurn(times: { t: number }[] | null) {
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (!times) return undefined;
    const marks = [...(group.current?.children ?? [])];
    const show = (i: number, visible: boolean) =>
      marks[i].setAttribute("display", visible ? "inline" : "none");
    let count = 0;
    const reveal = (lab: Lab) => {
      const time = showsAhead(lab) ? Infinity : lab.time;
      while (count < times.length && times[count].t < time) show(count++, true);
      while (count > 0 && times[count - 1].t >= time) show(--count, false);
    };
    times.forEach((_, i) => show(i, false));
    reveal(useLab.getState());
    const stop = useLab.subscribe(reveal);
    return () => {
      stop();
      times.forEach((_, i) => show(i, true));
    };
  }, [times]);
  return group;
}

/** Two lines are told apart by colour, except on paper, so the style sheet keeps their tags for that. */
export const LineTags = memo(function LineTags({ chart, area }: LayerProps) {
  const few = chart.series.filter(({ main, pin }) => !main && !pin).length <= 2;
  const tags = lineTags(chart.series, area);
  const group = useShownInTurn(chart.alone ? null : tags);
  if (tags.length === 0) return null;
  return (
    <svg className="plot-layer line-tags" data-few={few} aria-hidden="true">
      <g ref={group}>
        {tags.map(({ text, color, x, y }) => (
          <text key={x} x={x} y={y} dy="0.36em" style={{ fill: themed(color) }}>
            {text}
          </text>
        ))}
      </g>
    </svg>
  );
});

/** A round head for two bodies and a square one for a wall, a ramp or a string. Unless `whole`, this run's appear as they happen. */
export function StemMarks({
  impacts,
  roster,
  pin,
  area,
  whole,
}: Stems & { area: ChartArea; whole?: boolean }) {
  const group = useShownInTurn(pin || whole ? null : impacts);
  const size = Math.max(0.13, 0.34 - 0.004 * impacts.length) * area.rem;
  return (
    <g
      ref={group}
      className={whole ? "stems" : `stems stems-${pin ? "pinned" : "live"}`}
      style={{ color: themed(pin ? pinColor(pin) : INK) }}
      strokeWidth={impacts.length > 60 ? 1 : impacts.length > 20 ? 1.5 : 2}
    >
      {impacts.map(({ t, b, impulse }, index) => {
        const [x, y] = [area.x(t), area.y(impulse)];
        return (
          <g key={index}>
            <line x1={x} x2={x} y1={area.y(0)} y2={y} />
            {!isInner(bodyRef(b, roster)) ? (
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

/** A measurement's points over a chart's lines: round for this run, square for a pinned one. */
export function MeasuredPoints({ chart, area }: LayerProps) {
  const lines = chart.series.filter(({ measured }) => measured?.trace.length);
  if (lines.length === 0) return null;
  return (
    <svg className="plot-layer" aria-hidden="true">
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
    </svg>
  );
}
