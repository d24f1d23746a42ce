import { closeAxis, tickPower, valueAxis, type Axis } from "../../text/axis.ts";
import { formatReadout, formatSize, formatTick } from "../../text/quantities.ts";
import { chartExtent, extremesOf, largestShown, type Chart, type Series } from "./series.ts";
import { timeAxis, type TimeAxis } from "./time-window.ts";

/** In pixels. `rem` is the size of the plot's type. */
export interface PlotSize {
  width: number;
  height: number;
  rem: number;
}

type Edges = Record<"left" | "right" | "top" | "bottom", number>;

/** The rectangle between a plot's axes, and the scales that turn numbers into pixels and back. */
export interface PlotArea extends PlotSize, Edges {
  xAxis: Axis;
  yAxis: Axis;
  x: (value: number) => number;
  y: (value: number) => number;
  fromX: (pixel: number) => number;
  fromY: (pixel: number) => number;
}

function scaleOf({ least, most, logarithmic }: Axis, first: number, last: number) {
  const [warp, unwarp] = logarithmic ? [Math.log, Math.exp] : [Number, Number];
  const [low, span] = [warp(least), warp(most) - warp(least)];
  return [
    (value: number) => first + ((warp(value) - low) / span) * (last - first),
    (pixel: number) => unwarp(low + ((pixel - first) / (last - first)) * span),
  ];
}

/** Every plot of the lab is laid out by this. The margins are in rem. */
export function plotArea(size: PlotSize, margins: Edges, xAxis: Axis, yAxis: Axis): PlotArea {
  const { width, height, rem } = size;
  const [left, right] = [margins.left * rem, width - margins.right * rem];
  const [top, bottom] = [margins.top * rem, height - margins.bottom * rem];
  const [x, fromX] = scaleOf(xAxis, left, right);
  const [y, fromY] = scaleOf(yAxis, bottom, top);
  return { ...size, left, right, top, bottom, xAxis, yAxis, x, y, fromX, fromY };
}

/** The plot area of a chart against time. */
export interface ChartArea extends PlotArea {
  xAxis: TimeAxis;
  /** The power of ten that is taken out of the value axis's numbers; usually 0. */
  power: number;
  /** The time at a pixel, or at the nearer end of the axis for a pixel beyond it. */
  timeAt: (pixel: number) => number;
  format: (line: Series, value: number, extraDigits?: number) => string;
}

/** In rem. The top margin grows where the axis is headed by a power of ten. */
const MARGINS = { left: 3.3, right: 1.1, top: 0.55, bottom: 0.5 };

/** Each run has its own number of decimals, so that a large one does not round a small one to 0. */
function scalesByRun({ series, noise }: Chart): Map<Series["pin"], number> {
  const scales = new Map<Series["pin"], number>();
  for (const line of series) {
    const size = largestShown(line);
    if (size > (scales.get(line.pin) ?? noise)) scales.set(line.pin, size);
  }
  return scales;
}

/** Writes a line's values, with the decimals that suit its run. */
export function valueFormat(chart: Chart): ChartArea["format"] {
  if (chart.showsErrors) return (_, value) => formatSize(value);
  const scales = scalesByRun(chart);
  const { least, most } = valueAxis(...chartExtent(chart), chart.noise);
  return (line, value, extraDigits) =>
    formatReadout(value, scales.get(line.pin) ?? Math.max(-least, most), extraDigits);
}

function valueAxisOf(chart: Chart, zoomed: boolean, intervals: number): Axis {
  const [least, most] = chartExtent(chart);
  // An impulse is never negative, so an empty chart of them needs no room below zero.
  if (chart.stems) return valueAxis(least, most || 1, chart.noise, intervals);
  const ends = chart.series.flatMap(extremesOf);
  const close = zoomed && closeAxis(Math.min(...ends), Math.max(...ends), chart.noise, intervals);
  return close || valueAxis(least, most, chart.noise, intervals);
}

/** Charts of one width line up. The value axis fits all of `chart`, so crop it to the time first. */
export function chartArea(chart: Chart, shared: TimeAxis, size: PlotSize): ChartArea {
  const { least, most, whole } = shared;
  const [width, height] = [size.width / size.rem, size.height / size.rem];
  const characters = (width - MARGINS.left - MARGINS.right) / 0.52;
  const xAxis = whole === undefined ? shared : timeAxis([least, most], whole, characters);
  const inner = height - MARGINS.top - MARGINS.bottom;
  const intervals = 2 + [4.5, 7].filter((needed) => inner >= needed).length;
  const yAxis = valueAxisOf(chart, whole !== undefined, intervals);
  const fits = yAxis.ticks.every((tick) => /^[−\d.]{1,5}$/.test(formatTick(tick)));
  const power = fits ? 0 : tickPower(yAxis);
  const top = MARGINS.top + (power === 0 ? 0 : 0.95);
  const area = plotArea(size, { ...MARGINS, top }, xAxis, yAxis);
  return {
    ...area,
    power,
    timeAt: (pixel) => Math.max(least, Math.min(most, area.fromX(pixel))),
    format: valueFormat(chart),
  };
}
