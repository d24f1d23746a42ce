import { closeAxis, tickPower, valueAxis, type Axis } from "../../text/axis.ts";
import { formatReadout, formatSize, formatValue } from "../../text/quantities.ts";
import { chartExtent, extremesOf, largestShown, type Chart, type Series } from "./series.ts";
import { timeAxis, type TimeAxis } from "./time-axis.ts";

/** Where a chart's numbers fall on the screen, in pixels from the plot's top left corner. */
export interface PlotFrame {
  width: number;
  height: number;
  /** The edges of the area between the axes. */
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The size of the page's type. */
  rem: number;
  times: TimeAxis;
  values: Axis;
  x: (t: number) => number;
  y: (value: number) => number;
  timeAt: (x: number) => number;
  format: (line: Series, value: number, extraDigits?: number) => string;
}

export interface PlotSize {
  width: number;
  height: number;
  rem: number;
}

/** In rem. The name of a pinned run that needs more takes a second row. */
const MOST_LABEL_ROOM = 8.25;
/** In rem. The margin above the plot, which is wider where the axis is headed by a power of ten. */
const TOP = 0.75;
const TOP_UNDER_POWER = 1.5;

/** Each run is read to its own figures, so that a large one does not round a small one to zero. */
function scalesByRun({ series, noise }: Chart): Map<Series["pin"], number> {
  const scales = new Map<Series["pin"], number>();
  for (const line of series) {
    const size = largestShown(line);
    if (size > (scales.get(line.pin) ?? noise)) scales.set(line.pin, size);
  }
  return scales;
}

/** About how wide a label is, in rem. A guess, since measuring would force a layout. */
export function labelWidth(text: string): number {
  return 0.43 * text.length;
}

/** The margin, in rem, that holds the longest label of these charts at the end of a run. */
export function labelRoom(charts: readonly Chart[]): number {
  const labels = charts.flatMap((chart) => {
    const scales = scalesByRun(chart);
    return chart.series.map(({ label, pin }) => {
      const scale = scales.get(pin) ?? 1;
      return `${label}: ${formatValue(-scale, scale).padEnd("−0.00".length)}`;
    });
  });
  const longest = Math.max(...["Total: −0.00", ...labels].map(labelWidth));
  return Math.min(MOST_LABEL_ROOM, longest + 0.4);
}

function axisFor(chart: Chart, zoomed: boolean, intervals: number): Axis {
  const [least, most] = chartExtent(chart);
  // An impulse is never negative, so an empty chart of them needs no room below zero.
  if (chart.stems) return valueAxis(least, most || 1, chart.noise, intervals);
  const ends = chart.series.flatMap(extremesOf);
  const close = zoomed && closeAxis(Math.min(...ends), Math.max(...ends), chart.noise, intervals);
  return close || valueAxis(least, most, chart.noise, intervals);
}

/**
 * Charts of one width and one `room` for their labels, in rem, share one time axis.
 * The value axis fits `chart`, which is therefore to be cropped to that time.
 */
export function plotFrame(
  chart: Chart,
  shared: TimeAxis,
  { width, height, rem }: PlotSize,
  room = MOST_LABEL_ROOM,
): PlotFrame {
  const left = 3.3 * rem;
  const right = width - Math.min(room * rem, 0.34 * width);
  const bottom = height - 1.5 * rem;
  const { least, most, whole } = shared;
  const characters = (right - left) / (0.52 * rem);
  const times = whole === undefined ? shared : timeAxis([least, most], whole, characters);
  const intervals = 2 + [3.5, 5.5].filter((rems) => bottom >= (TOP + rems) * rem).length;
  const values = axisFor(chart, whole !== undefined, intervals);
  const top = (tickPower(values) === 0 ? TOP : TOP_UNDER_POWER) * rem;
  const scales = scalesByRun(chart);
  const axisScale = Math.max(-values.least, values.most);
  return {
    width,
    height,
    left,
    right,
    top,
    bottom,
    rem,
    times,
    values,
    x: (t) => left + ((t - least) / (most - least)) * (right - left),
    y: (value) => top + ((values.most - value) / (values.most - values.least)) * (bottom - top),
    timeAt: (x) => least + (most - least) * Math.max(0, Math.min(1, (x - left) / (right - left))),
    format: (line, value, extraDigits) =>
      chart.showsErrors
        ? formatSize(value)
        : formatReadout(value, scales.get(line.pin) ?? axisScale, extraDigits),
  };
}

/** What a layer over a chart is given. `name` is the card's, whatever view it shows. */
export interface LayerProps {
  name: string;
  chart: Chart;
  frame: PlotFrame;
}
