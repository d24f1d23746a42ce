import { formatTime, timeResolution } from "../../run/clock.ts";
import { roundToDecimals, roundToFigures } from "../../text/numbers.ts";
import { axisUpTo, multiples, roundStep, type Axis } from "../../text/axis.ts";
import { formatTick } from "../../text/quantities.ts";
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
  const place = (t: number) => (characters * (t - least)) / (most - least);
  const width = (t: number) => formatTick(t).length + 2;
  const choices = [8, 6, 4].map((intervals) =>
    multiples(roundStep((most - least) / intervals), least, most)
      // The zoom buttons are just beyond the axis's end.
      .filter((t) => place(t) + width(t) / 2 <= characters + 2),
  );
  const hasRoom = (ticks: number[]) =>
    ticks.length > 1 && place(ticks[1]) - place(ticks[0]) >= Math.max(...ticks.map(width)) + 1;
  const finest = choices[0];
  const outermost = finest.filter((_, i) => i === 0 || i === finest.length - 1);
  const ticks = [...choices, outermost].find(hasRoom) ?? finest.slice(0, 1);
  return { least, most, ticks, whole: end };
}

/** To a hundredth of the axis, or better. */
export function formatInstant(t: number, { least, most }: Axis, extraDigits = 0): string {
  if (least === 0) return formatTime(t, most, extraDigits);
  const resolution = Math.round(Math.log10(timeResolution(most - least))) - extraDigits;
  if (most >= 1e-4) return roundToDecimals(t, -resolution).toFixed(-resolution);
  const decimals = Math.floor(Math.log10(most)) - resolution;
  return roundToFigures(t, decimals + 1).toExponential(decimals);
}
