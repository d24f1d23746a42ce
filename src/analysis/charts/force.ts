import { bodyRef, bodyColor } from "../../scene/kinds/index.ts";
import type { Pin } from "../../run/pins.ts";
import type { TouchRecord } from "../../run/touches.ts";
import { formatQuantity, prefixed } from "../../text/quantities.ts";
import { INK, pinColor, type Chart, type ChartedRun, type Series } from "./series.ts";

/** One run's touch on the chart, with a line for the force on each body. */
export interface ChartedTouch {
  touch: TouchRecord;
  pin?: Pin;
  stiffness: number;
  lines: Series[];
}

/** The forces of one touch against the time since it began, with the same touch of each pinned run. */
export interface ForceChart extends Chart {
  touches: ChartedTouch[];
  /** The length of the time axis, in `timeUnit`, which is `seconds` long. */
  span: number;
  timeUnit: string;
  seconds: number;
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

function forceLines(run: ChartedRun, touch: TouchRecord, seconds: number, newtons: number) {
  const { scene, recording, pin } = run;
  const trace = touch.force.map((value, at) => (at % 2 === 0 ? value / seconds : value));
  return [touch.a, touch.b].map((id, side): Series => {
    const own = id < 0 ? INK : bodyColor(scene, bodyRef(id, recording.ballCount));
    return {
      label: id < 0 ? "On the wall" : `On ball ${id + 1}`,
      color: pin ? pinColor(pin) : own,
      main: false,
      pin,
      trace,
      zero: 0,
      factor: (side === 0 ? touch.way : -touch.way) / newtons,
      thinned: false,
    };
  });
}

/** `runs` begins with the present run, and `index` is a place in its list of touches. */
export function forceChart(runs: readonly ChartedRun[], index: number): ForceChart {
  const own = runs[0].recording.touches;
  const found = (index < own.length ? runs : []).flatMap((run) => {
    const touch = counterpart(own, index, run.recording.touches);
    return touch ? [{ run, touch }] : [];
  });
  const longest = Math.max(0, ...found.map(({ touch }) => shownDuration(touch))) || 1;
  const [seconds, timeUnit] = prefixed(longest, "s", 0);
  const [newtons, unit] = prefixed(Math.max(0, ...found.map(({ touch }) => touch.peak)) || 1, "N");
  const touches = found.map(({ run, touch }) => ({
    touch,
    pin: run.pin,
    stiffness: run.scene.bumper!.stiffness,
    lines: forceLines(run, touch, seconds, newtons),
  }));
  const series = touches.flatMap(({ lines }) => lines);
  const span = longest / seconds;
  return { title: "Force", unit, series, noise: 0, touches, span, timeUnit, seconds };
}

/** What is said under a touch whose area is not quite its impulse, or that has no end. */
export function touchCaveat({ ended, area, impulse }: TouchRecord): string {
  if (!ended) return "They are still touching as the run ends.";
  if (impulse > (1 - 5e-4) * area) return "";
  const asVector = formatQuantity(impulse, "N·s");
  return `The line of centres turns, so the impulse as a vector is only ${asVector}.`;
}
