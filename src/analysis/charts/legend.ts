import { justAfter, type Setup } from "../../../physics/index.ts";
import { happenedBy, listedCount } from "../../run/impact-list.ts";
import { PIN_STYLES, type Pin } from "../../run/pins.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { addingUp, holds, type Sum, type Written } from "../../text/sums.ts";
import { valueFormat } from "./plot-area.ts";
import { readout } from "./readout.ts";
import { extremesOf, fullLabel, pinColor, type Chart, type Series } from "./series.ts";

/** A curve's name, and its value at the playhead. */
export interface LegendEntry {
  key: string;
  label: string;
  /** The label with the name of its run. */
  fullLabel: string;
  color: string;
  dash?: string;
  main: boolean;
  /** How many digits wide its longest value is, so that no value moves its neighbours. */
  room: number;
  /** Null where the curve does not reach. Give `live` if its snapshot is of the charted run. */
  read: (
    time: number,
    live?: { present: Snapshot; setup: Setup },
  ) => (Written & { exact: boolean }) | null;
}

type Curve = Pick<Series, "pin" | "main" | "label">;

/**
 * Tells a curve from the others of its chart: "total", "Ball 1", "pin 0 total". A pinned run goes by
 * its style, which a link keeps and which, unlike its name, can give no answer away.
 */
export function curveKey({ pin, main, label }: Curve): string {
  return `${pin ? `pin ${pin.style} ` : ""}${main ? "total" : label}`;
}

/** Forgets the hidden curves of a pin's style, so that a new pin which takes it starts visible. */
export function hiddenButFor(style: number, hidden: readonly string[]): string[] {
  return hidden.filter((key) => !key.includes(`: pin ${style} `));
}

const stemsKey = (pin?: Pin) => curveKey({ pin, main: true, label: "" });

export function withoutCurves(chart: Chart, hidden: readonly string[]): Chart {
  if (hidden.length === 0) return chart;
  return {
    ...chart,
    series: chart.series.filter((line) => !hidden.includes(curveKey(line))),
    stems: chart.stems?.filter(({ pin }) => !hidden.includes(stemsKey(pin))),
  };
}

/** A value that is dwarfed by the chart's largest gets more decimals, and may be the longest. */
const SMALL_VALUES = [-5, -0.5, 0, 0.5, 5];

/** In digits, which are all equally wide. A decimal point is less than half as wide. */
export function widthOf(digits: string): number {
  return digits.length - (digits.includes(".") ? 0.55 : 0);
}

function countEntry(pin: Pin): LegendEntry[] {
  if (!pin.recording) return [];
  const { impacts, impactCount, reached } = pin.recording;
  function read(time: number) {
    const count = happenedBy(impacts, time);
    const unlisted = count === listedCount(impacts) && count < impactCount;
    return unlisted || time > justAfter(reached)
      ? null
      : { value: count, digits: String(count), exact: true };
  }
  const names = { key: stemsKey(pin), label: pin.name, fullLabel: pin.name };
  const style = { color: pinColor(pin), dash: PIN_STYLES[pin.style].dash, main: true };
  return [{ ...names, ...style, room: String(impactCount).length, read }];
}

/** Under a heading that names its run. */
const ownLabel = ({ label, pin }: Series) => (pin ? label.replace(`${pin.name}: `, "") : label);

/** An entry for each line, run by run. Among stems, a pinned run gives its count of impacts. */
export function legendOf(chart: Chart, extraDigits = 0): LegendEntry[] {
  const format = valueFormat(chart);
  const lines = chart.series.map((line): LegendEntry => {
    const { pin, main, color } = line;
    const write = (value: number) => format(line, value, extraDigits);
    const ends = extremesOf(line);
    const [least, most] = [Math.min(...ends), Math.max(...ends)];
    const values = [...ends, ...SMALL_VALUES.filter((value) => value > least && value < most)];
    // A run's parts follow its total, which names the run for them.
    const named = chart.series.some((other) => other.pin === pin && other.main);
    return {
      key: curveKey(line),
      label: chart.alone ? ownLabel(line) : named ? line.label : fullLabel(line),
      fullLabel: fullLabel(line),
      color,
      dash: pin && !chart.alone ? PIN_STYLES[pin.style].dash : undefined,
      main,
      room: Math.max(
        chart.showsErrors ? widthOf("−1.1e−16") : 1,
        ...values.map((value) => widthOf(write(value))),
      ),
      read(time, live) {
        const read = readout(line, time, live);
        return read && { ...read, digits: write(read.value) };
      },
    };
  });
  return [...lines, ...(chart.stems ?? []).flatMap(({ pin }) => (pin ? countEntry(pin) : []))];
}

/** A run's total is the sum of its first few lines, and the first of those may be the bodies' sum. */
function sumsOf({ series }: Chart, total: number, numbers: Written[]): Sum[] {
  const others = [...series.keys()].filter(
    (k) => k !== total && series[k].pin === series[total].pin,
  );
  const bodies = others.filter((k) => series[k].body);
  const leading = others.map((_, dropped) => others.slice(0, others.length - dropped));
  const parts = leading.find((some) => holds(numbers, { total, parts: some })) ?? bodies;
  const nested = bodies.length > 0 && !series[others[0]].body && !parts.includes(bodies[0]);
  return [{ total, parts }, ...(nested ? [{ total: others[0], parts: bodies }] : [])];
}

/** What each of a chart's entries reads, with digits in which each run's parts add up to its total. */
export function readLegend(
  chart: Chart,
  entries: LegendEntry[],
  { time, playing }: { time: number; playing: boolean },
  live?: { present: Snapshot; setup: Setup },
): { digits: string; exact: boolean }[] {
  let readings = entries.map(
    (entry) => entry.read(time, live) ?? { value: NaN, digits: "–", exact: true },
  );
  for (const [total, { main }] of chart.series.entries()) {
    if (!main) continue;
    const digits = addingUp(readings, sumsOf(chart, total, readings), playing);
    readings = readings.map((reading, k) => ({ ...reading, digits: digits[k] }));
  }
  return readings;
}
