import { bodyRef, bodyColor, withNames } from "../../scene/kinds/index.ts";
import type { Pin } from "../../run/pins.ts";
import { MOST_TOUCHES, type TouchRecord } from "../../run/touches.ts";
import { largestSize, type Trace } from "../../run/trace.ts";
import { formatQuantity, prefixed } from "../../text/quantities.ts";
import type { TimeWindow } from "./time-window.ts";
import { INK, pinColor, type Chart, type ChartedRun, type Series } from "./series.ts";

/** The touch that the chart is turned to, in one run. */
export interface ChartedTouch {
  touch: TouchRecord;
  pin?: Pin;
  stiffness: number;
}

/** The forces between one pair of bodies. `touches` has one of theirs from each run, this run's first. */
export interface ForceChart extends Chart {
  touches: ChartedTouch[];
}

/** A force within this share of the peak of its last value has settled. */
const SETTLED = 1e-3;

/** The last touch to have begun by `time`, or else the first. */
export function touchIndexAt(touches: readonly TouchRecord[], time: number): number {
  return Math.max(
    0,
    touches.findLastIndex(({ began }) => began <= time),
  );
}

/** A touch that ends at rest is shown for twice as long as its force takes to settle. */
function shownDuration({ ended, duration, force, peak }: TouchRecord): number {
  if (ended) return duration;
  const last = force[force.length - 1];
  const moving = force.findLastIndex(
    (f, at) => at % 2 === 1 && Math.abs(f - last) > SETTLED * peak,
  );
  return moving < 0 ? duration : Math.min(duration, 2 * force[moving + 1]);
}

/** If this is a pair's nth touch, the nth touch of the same pair in another run. */
function counterpart(own: TouchRecord[], index: number, others: TouchRecord[]) {
  const { a, b } = own[index];
  const samePair = (touch: TouchRecord) => touch.a === a && touch.b === b;
  return others.filter(samePair).at(own.slice(0, index).filter(samePair).length);
}

/** The force on a pair's first body through a run. It ends where the record of touches does. */
function forceTrace({ recording }: ChartedRun, pair: TouchRecord[]): Trace {
  const points = [0, 0];
  for (const { began, duration, ended, force, way } of pair) {
    points.push(began, 0);
    for (let at = 0; at < force.length; at += 2)
      points.push(began + force[at], way * force[at + 1]);
    if (!ended) return Float64Array.from(points);
    points.push(began + duration, 0);
  }
  const known = recording.touches.at(MOST_TOUCHES - 1)?.began ?? recording.reached;
  return Float64Array.from([...points, Math.max(known, points[points.length - 2]), 0]);
}

/** Both forces of the pair. A pinned run has only one, since the other mirrors it. */
function forceLines(run: ChartedRun, { a, b }: TouchRecord, onlyPair: boolean): Series[] {
  const { scene, recording, pin } = run;
  const pair = recording.touches.filter((touch) => touch.a === a && touch.b === b);
  if (pair.length === 0) return [];
  const trace = forceTrace(run, pair);
  const nameOf = (id: number) => (id < 0 ? "the wall" : withNames(`ball ${id + 1}`, scene));
  return (pin ? [b < 0 ? a : b] : [a, b]).map((id): Series => {
    const own = id < 0 ? INK : bodyColor(scene, bodyRef(id, recording.roster));
    return {
      label: `On ${nameOf(id)}${onlyPair ? "" : ` by ${nameOf(id === a ? b : a)}`}`,
      color: pin ? pinColor(pin) : own,
      main: false,
      pin,
      trace,
      zero: 0,
      factor: id === a ? 1 : -1,
      thinned: false,
    };
  });
}

function peakOf({ touch: { began, force }, pin }: ChartedTouch) {
  let peak = 1;
  for (let at = 3; at < force.length; at += 2) if (force[at] > force[peak]) peak = at;
  return { t: began + force[peak - 1], event: pin ? `Peak: ${pin.name}` : "Peak", pin };
}

/** `runs` begins with the present run, and `index` is a place in its list of touches. */
export function forceChart(runs: readonly ChartedRun[], index: number): ForceChart {
  const own = runs.at(0)?.recording.touches ?? [];
  const chosen = own.at(index);
  if (!chosen) return { title: "Force", unit: "N", series: [], noise: 0, touches: [] };
  const touches = runs.flatMap(({ scene, recording, pin }) => {
    const touch = counterpart(own, index, recording.touches);
    return touch ? [{ touch, pin, stiffness: scene.bumper!.stiffness }] : [];
  });
  const onlyPair = own.every(({ a, b }) => a === chosen.a && b === chosen.b);
  const lines = runs.flatMap((run) => forceLines(run, chosen, onlyPair));
  const [newtons, unit] = prefixed(
    Math.max(...lines.map(({ trace }) => largestSize(trace))) || 1,
    "N",
  );
  const series = lines.map((line) => ({ ...line, factor: line.factor / newtons }));
  const moments = touches.map(peakOf);
  return { title: "Force", unit, series, noise: 0, shaded: true, moments, touches };
}

/** A span of time that this run's touch nearly fills, with those of the pinned runs that overlap it. */
export function touchWindow([{ touch: own }, ...others]: ChartedTouch[]): TimeWindow {
  const endOf = (touch: TouchRecord) => touch.began + shownDuration(touch);
  const overlapping = others
    .map(({ touch }) => touch)
    .filter((touch) => touch.began <= endOf(own) && endOf(touch) >= own.began);
  const from = Math.min(own.began, ...overlapping.map(({ began }) => began));
  const to = Math.max(endOf(own), ...overlapping.map(endOf));
  return [from - (to - from) / 8, to + (to - from) / 8];
}

/** What is said under a touch whose area is not quite its impulse, or that has no end. */
export function touchCaveat({ ended, area, impulse }: TouchRecord): string {
  if (!ended) return "They are still touching as the run ends.";
  if (impulse > (1 - 5e-4) * area) return "";
  const asVector = formatQuantity(impulse, "N·s");
  return `The line of centres turns, so the impulse as a vector is only ${asVector}.`;
}
