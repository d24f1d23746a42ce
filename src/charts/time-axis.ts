import { formatTime, timeResolution } from "../run/clock.ts";
import { axisUpTo, formatTick, multiples, roundStep, type Axis } from "./axis.ts";
import { fitted, type TimeWindow } from "./time-window.ts";

export interface TimeAxis extends Axis {
  /** The end of the whole run, given only when the axis shows a part of it. */
  whole?: number;
}

/** Ticks are as many as leave room for their digits in so many `characters`. */
export function timeAxis(window: TimeWindow | null, end: number, characters = 44): TimeAxis {
  const part = fitted(window, end);
  if (!part) return axisUpTo(end);
  const [least, most] = part;
  let ticks: number[] = [];
  for (const intervals of [8, 6, 4, 3, 2, 1.5]) {
    const step = roundStep((most - least) / intervals);
    const fewer = multiples(step, least, most);
    if (fewer.length === 0) break;
    ticks = fewer;
    const longest = Math.max(...ticks.map((tick) => formatTick(tick).length));
    if ((longest + 3) * (most - least) <= characters * step) break;
  }
  return { least, most, ticks, whole: end };
}

/** To a hundredth of the axis, or better. */
export function formatInstant(t: number, { least, most }: Axis, extraDigits = 0): string {
  if (least === 0) return formatTime(t, most, extraDigits);
  const resolution = Math.round(Math.log10(timeResolution(most - least))) - extraDigits;
  if (most >= 1e-4) return t.toFixed(-resolution);
  return t.toExponential(Math.floor(Math.log10(most)) - resolution);
}
