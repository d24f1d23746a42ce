// Which of a scene's parameters are sliders under the stage, and the values that each one offers.
import { type Slide, slidesOf } from "../../scene/built-in/index.ts";
import { hasMixedBounces, hitsWith } from "../../scene/edits/bounces.ts";
import { originalTitle } from "../../scene/edits/captions.ts";
import type { SweepRange } from "../../scene/fields/field.ts";
import { bodiesIn } from "../../scene/kinds/index.ts";
import type { Scene } from "../../scene/scene.ts";
import { roundToFigures } from "../../text/numbers.ts";
import { formatTick, prefixed } from "../../text/quantities.ts";
import { formatCount, formatEntry, formatReading } from "../../text/readings.ts";
import { niceBelow, roundTo, toRadians } from "../../text/rounding.ts";
import { type Dial, keyOf } from "./dials.ts";

const MOST_SLIDERS = 3;
/** A slider in equal steps has at least this many. */
const LEAST_STEPS = 60;
/** Over a greater ratio than this, a slider has more stops than pixels. */
const WIDEST_SHARED = 1e4;
/** The stops in one decade of a slider in equal ratios: round, and about a tenth apart. */
const DECADE = [
  1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.8, 2, 2.2, 2.5, 2.8, 3, 3.5, 4, 4.5, 5, 5.5, 6, 7, 8, 9,
];

export interface Slider {
  /** Its parameter's, by `keyOf`. */
  key: string;
  /** The values that it offers, in rising order. */
  stops: number[];
}

export interface Sliders {
  shown: Slider[];
  /** The keys that `shown` was chosen from. */
  candidates: string[];
}

/** Whether two values differ by no more than a conversion of units or a direction's rounding. */
const isSame = (a: number, b: number) => Math.abs(a - b) <= 1e-9 * Math.abs(b);

function roundValues({ from, to, spacing }: Omit<SweepRange, "count">): number[] {
  if (spacing === "steps") {
    const step = niceBelow((to - from) / LEAST_STEPS);
    const [first, last] = [Math.ceil(from / step - 1e-9), Math.floor(to / step + 1e-9)];
    return Array.from({ length: last - first + 1 }, (_, i) => roundTo((first + i) * step, step));
  }
  const [first, last] = [from, to].map((end) => Math.floor(Math.log10(end)));
  return Array.from({ length: last - first + 1 }, (_, i) => first + i)
    .flatMap((power) => DECADE.map((lead) => Number(`${lead}e${power}`)))
    .filter((value) => value >= from && value <= to);
}

/** Round values over the sweep's range, and the present one, so that it can be come back to. */
function stopsOf({ value, usual, whole }: Dial, slide?: Omit<Slide, "vary">): number[] {
  // A sweep may start from the present value, but a slider must go both ways.
  const back = usual.spacing === "ratios" && usual.from === value ? Math.sqrt(usual.to / value) : 1;
  const from = Math.min(value, slide?.from ?? usual.from / back);
  const to = Math.max(value, slide?.to ?? usual.to / back);
  const others = (from < to ? roundValues({ ...usual, from, to }) : []).filter(
    (stop) => !isSame(stop, value) && (!whole || Number.isInteger(stop)),
  );
  return [...others, value].toSorted((a, b) => a - b);
}

/** Masses share one range, so that the heavier body's thumb is the further along. */
function sharedRange({ parameter }: Dial, shown: Dial[]): Omit<Slide, "vary"> | undefined {
  if (parameter.kind !== "mass") return undefined;
  const ranges = shown.filter((dial) => dial.parameter.kind === "mass").map(({ usual }) => usual);
  const from = Math.min(...ranges.map((range) => range.from));
  const to = Math.max(...ranges.map((range) => range.to));
  return to / from <= WIDEST_SHARED ? { from, to } : undefined;
}

export function nearestStop(stops: number[], value: number): number {
  const gaps = stops.map((stop) => Math.abs(stop - value));
  return gaps.indexOf(Math.min(...gaps));
}

/** The parameters of lowest rank get the sliders. Null gets none by rank. */
function rankOf({ parameter, value }: Dial, scene: Scene): number | null {
  const alone = bodiesIn(scene) === 1 && !scene.joints?.some(({ stiffness }) => stiffness);
  const ofBox = "body" in parameter && parameter.body.kind === "box";
  switch (parameter.kind) {
    // The last slider is kept for it, beside Elastic, Bouncy and Sticky, unless the scene names all three.
    case "restitution":
      return null;
    case "stiffness":
    case "explosion":
    case "motor":
    case "shaking":
    case "step":
    case "spring stiffness":
    case "table":
    case "own restitution":
      return 0;
    case "friction":
    case "own friction":
    case "damping":
      return value === 0 ? null : 0;
    case "inertia ratio":
      return 1;
    // A second string would be left slack, and a spring's length only moves its place of rest.
    case "length":
      return scene.joints?.length === 1 && scene.joints[0].kind !== "spring" ? 1 : null;
    case "spin":
      return value === 0 ? null : ofBox ? 0 : 5;
    case "count":
    case "gas speed":
      return 1;
    // A lone body moves the same whatever its mass, unless it is on a spring.
    case "mass":
      return alone || ofBox ? 6 : 2;
    case "gravity":
      return value === 0 ? 7 : 3;
    case "speed":
      return 4;
    default:
      return 6;
  }
}

/** The keys worth a slider, the most telling first. A built-in scene names its own. */
function candidatesOf(scene: Scene, dials: Dial[], named: Slide[]): string[] {
  const ranked = dials
    .flatMap((dial) => {
      const rank = rankOf(dial, scene);
      return rank === null ? [] : [{ key: keyOf(dial.parameter), rank }];
    })
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ key }) => key);
  const offered = new Set(dials.map(({ parameter }) => keyOf(parameter)));
  const first = named.map(({ vary }) => vary).filter((key) => offered.has(key));
  const hits =
    hitsWith(scene) && !hasMixedBounces(scene) && offered.has("restitution") ? ["restitution"] : [];
  const others = [...new Set([...first, ...ranked])];
  return others.toSpliced(Math.max(MOST_SLIDERS - 1, first.length), 0, ...hits);
}

/**
 * The sliders for a scene, from the `dials` that are free to be changed. Those of `before` keep
 * their places and stops unless the scene has gained something to vary, so that an edit, or a slide
 * to zero, does not rearrange the sliders.
 */
export function slidersOf(scene: Scene, dials: Dial[], before?: Sliders): Sliders {
  const named = slidesOf(originalTitle(scene));
  const byKey = new Map(dials.map((dial) => [keyOf(dial.parameter), dial]));
  const candidates = candidatesOf(scene, dials, named);
  const kept =
    before?.shown.every(({ key }) => byKey.has(key)) &&
    candidates.every((key) => before.candidates.includes(key));
  const keys =
    before && kept ? before.shown.map(({ key }) => key) : candidates.slice(0, MOST_SLIDERS);
  const chosen = keys.flatMap((key) => byKey.get(key) ?? []);
  const shown = chosen.map((dial) => {
    const key = keyOf(dial.parameter);
    const earlier = before?.shown.find((slider) => slider.key === key)?.stops ?? [];
    const nearest = earlier[nearestStop(earlier, dial.value)];
    const within = dial.value > earlier[0] && dial.value < earlier[earlier.length - 1];
    // A formula rounds the value, which may put an end stop just outside the range.
    const reached = within || Math.abs(nearest - dial.value) <= 1e-3 * Math.abs(nearest);
    const range = { ...sharedRange(dial, chosen), ...named.find(({ vary }) => vary === key) };
    return { key, stops: reached ? earlier : stopsOf(dial, range) };
  });
  return { shown, candidates: before && kept ? before.candidates : candidates };
}

/** A slider's value with its unit: "1.5 kg", "0.60", "200 kN/m", "143°/s". */
export function formatDial(
  { parameter, unit, whole }: Dial,
  value: number,
  radians = false,
): string {
  if (radians && unit === "°/s") return `${formatReading(toRadians(value), 1)} rad/s`;
  if (parameter.kind.endsWith("restitution")) return formatEntry(value, 1);
  if (whole) return formatCount(value);
  const [size, name] = unit.startsWith("N") && value >= 1000 ? prefixed(value, unit) : [1, unit];
  const number = formatTick(roundToFigures(value / size, value / size >= 1000 ? 5 : 3));
  return unit.startsWith("°") ? number + name : `${number} ${name}`.trim();
}
