import { axisUpTo, multiples, roundStep } from "../../../src/text/axis.ts";
import type { PlotSize } from "../../../src/analysis/charts/plot-frame.ts";
import type { Pad } from "../../../src/features/lessons/pads.ts";

export type PadFrame = ReturnType<typeof padFrame>;

/** Where a pad's numbers fall on the screen, with its value axis from `least` to `most`. */
export function padFrame(pad: Pad, [least, most]: number[], { width, height, rem }: PlotSize) {
  const [left, right, top, bottom] = [3.2 * rem, width - 1.4 * rem, 0.6 * rem, height - 2.4 * rem];
  const { end } = pad.across;
  const intervals = bottom - top > 9 * rem ? 7 : 5;
  return {
    left,
    right,
    top,
    bottom,
    rem,
    least,
    most,
    valueTicks: multiples(roundStep((most - least) / intervals), least, most),
    acrossTicks: axisUpTo(end).ticks,
    x: (along: number) => left + (along / end) * (right - left),
    y: (value: number) => top + ((most - value) / (most - least)) * (bottom - top),
    alongAt: (x: number) => ((x - left) / (right - left)) * end,
    valueAt: (y: number) => most - ((y - top) / (bottom - top)) * (most - least),
  };
}
