import { formatTime, timeResolution } from "../../run/clock.ts";
import { roundToDecimals, roundToFigures } from "../../text/numbers.ts";
import { axisUpTo, multiples, roundStep, type Axis } from "../../text/axis.ts";
import { formatTick } from "../../text/quantities.ts";

/** A span of a run, in seconds. Wherever one may be null, that is the whole run. */
export type TimeWindow = [from: number, to: number];

/** The narrowest window, as a share of the run. Its ticks then have about nine figures. */
const NARROWEST = 1e-7;

/** Slides a window into a run that ends at `end`, keeping its width. */
export function fitted(window: TimeWindow | null, end: number): TimeWindow | null {
  if (!window) return null;
  const span = Math.max(window[1] - window[0], NARROWEST * end);
  if (!(span < end * (1 - 1e-9))) return null;
  const from = Math.max(0, Math.min(end - span, window[0]));
  return [from, Math.min(end, from + span)];
}

export function edgesOf(window: TimeWindow | null, end: number): TimeWindow {
  return fitted(window, end) ?? [0, end];
}

export function isNarrowest([from, to]: TimeWindow, end: number): boolean {
  return to - from < 1.001 * NARROWEST * end;
}

/** Magnifies by `factor`. The instant that is a `share` of the way across stays where it is. */
export function zoomed(window: TimeWindow | null, end: number, factor: number, share: number) {
  const [from, to] = edgesOf(window, end);
  const span = Math.max((to - from) / factor, NARROWEST * end);
  const start = from + share * (to - from - span);
  return fitted([start, start + span], end);
}

/** Magnifies about the playhead, which comes to the middle, or about the middle if it is out of view. */
export function zoomedOn(window: TimeWindow | null, end: number, factor: number, now: number) {
  const [from, to] = edgesOf(window, end);
  const middle = now >= from && now <= to ? now : (from + to) / 2;
  const half = Math.max((to - from) / factor, NARROWEST * end) / 2;
  return fitted([middle - half, middle + half], end);
}

/** Moves later by a share of its own width. */
export function panned(window: TimeWindow | null, end: number, share: number) {
  const [from, to] = edgesOf(window, end);
  const shift = share * (to - from);
  return fitted([from + shift, to + shift], end);
}

/** The same window if it holds `t`, and otherwise one as wide with `t` in its middle. */
export function broughtTo(window: TimeWindow, t: number): TimeWindow {
  const [from, to] = window;
  return t >= from && t <= to ? window : [t - (to - from) / 2, t + (to - from) / 2];
}

export interface TimeAxis extends Axis {
  /** The end of the whole run, given only when the axis shows a part of it. */
  whole?: number;
}

/** Has as many ticks as there is room to write along an axis that is `characters` long. */
export function timeAxis(window: TimeWindow | null, end: number, characters = 44): TimeAxis {
  const part = fitted(window, end);
  if (!part) return axisUpTo(end);
  const [least, most] = part;
  const place = (t: number) => (characters * (t - least)) / (most - least);
  const width = (t: number) => formatTick(t).length + 2;
  const choices = [8, 6, 4].map((intervals) =>
    multiples(roundStep((most - least) / intervals), least, most)
      // A number must not run off the plot's edge.
      .filter((t) => place(t) + width(t) / 2 <= characters + 2),
  );
  const hasRoom = (ticks: number[]) =>
    ticks.length > 1 && place(ticks[1]) - place(ticks[0]) >= Math.max(...ticks.map(width)) + 1;
  const finest = choices[0];
  const outermost = finest.filter((_, i) => i === 0 || i === finest.length - 1);
  const ticks = [...choices, outermost].find(hasRoom) ?? finest.slice(0, 1);
  return { least, most, ticks, whole: end };
}

/** Writes a time to a hundredth of the axis, or better. */
export function formatInstant(t: number, { least, most }: Axis, extraDigits = 0): string {
  if (least === 0) return formatTime(t, most, extraDigits);
  const resolution = Math.round(Math.log10(timeResolution(most - least))) - extraDigits;
  if (most >= 1e-4) return roundToDecimals(t, -resolution).toFixed(-resolution);
  const decimals = Math.floor(Math.log10(most)) - resolution;
  return roundToFigures(t, decimals + 1).toExponential(decimals);
}
