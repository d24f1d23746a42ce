import { dot, type Vector } from "../../../../physics/index.ts";
import {
  accelerationOf,
  countBelow,
  fitCurve,
  inner,
  pointsIn,
  residualsOf,
  rowsIn,
  velocityAt,
  type Points,
  type Span,
} from "../data/curve.ts";
import { coordinatesOf, type MeasuredRun } from "../data/measured-run.ts";
import { roundingNoise, type Samples } from "../data/samples.ts";
import { unit } from "../data/vectors.ts";
import type { Flight } from "./flights.ts";
import { contactRows } from "./impact-motion.ts";
import { measureImpact, partingIfJoined, type MeasuredImpact } from "./measure-impact.ts";
import {
  FEWEST_FITTED,
  fitFreely,
  fitWindows,
  student,
  type CoordinateFit,
  type Windows,
} from "./window-fit.ts";

/** In rows: the longest line on each side of a corner, and the most places that are tried. */
const LONGEST = 64;
const MOST_CUTS = 300;

/** A place where the paths may turn sharply. All are rows of the survey. */
export interface Corner {
  first: number;
  /** The first row after the turn. */
  cut: number;
  last: number;
  /** How much lower χ² is for a line on each side than for one parabola through both. */
  gain: number;
}

function misfitOf({ t, series, noise }: Samples, from: number, to: number, degree: number): number {
  const times = [...t.subarray(from, to)];
  return series.reduce((sum, values, c) => {
    const points = { t: times, values: [...values.subarray(from, to)] };
    const residuals = residualsOf(fitCurve(points, degree), points);
    return sum + inner(residuals, residuals) / noise[c] ** 2;
  }, 0);
}

/**
 * The sharpest corner whose cut is between these rows. It finds an impact that is too faint to pay
 * for a new parabola, since stretches of every length are tried.
 */
export function sharpestCorner(samples: Samples, from: number, to: number): Corner | null {
  const rows = samples.t.length;
  const [earliest, latest] = [Math.max(from, FEWEST_FITTED), Math.min(to, rows - FEWEST_FITTED)];
  let best: Corner | null = null;
  for (let half = FEWEST_FITTED; half <= Math.min(rows, LONGEST); half = Math.ceil(1.5 * half)) {
    const stride = Math.ceil(Math.max(half / 8, (latest - earliest) / MOST_CUTS));
    if (stride > half) continue;
    for (let cut = earliest; cut <= latest; cut += stride) {
      const [first, end] = [Math.max(0, cut - half), Math.min(rows, cut + half)];
      const lines = misfitOf(samples, first, cut, 1) + misfitOf(samples, cut, end, 1);
      // Where lines do not fit either, some other event lies within the stretch.
      const excess = Math.max(0, lines - 2 * samples.series.length * (end - first - 4));
      const gain = misfitOf(samples, first, end, 2) - lines - 4 * excess;
      if (!best || gain > best.gain) best = { first, cut, last: end - 1, gain };
    }
  }
  return best;
}

/** In standard errors. */
const CLEAR = 3;
/** × the closing speed. A wobble that changes the velocity at the impact by less does not matter. */
const SLIGHT = 0.002;
/** In radians. A path that turns less over a window is straight enough. */
const LEAST_TURN = 0.15;
/** A quartic needs this many points to show anything. */
const FEWEST_TESTED = 8;
/** Each window that is tried has this share of the rows of the last. */
const SHRINKING = 0.8;
/** A shorter window is taken if it leaves no more than this share of the uncertainty. */
const CLEARLY_LESS = 0.7;
const MOST_COMPARED = 6;

/** How much a fourth-degree term would change the velocity at `time`, if the points show one. */
export function quarticEffect(points: Points, time: number, leastNoise: number): number {
  if (points.t.length < FEWEST_TESTED) return 0;
  const quartic = fitCurve(points, 4);
  const residuals = residualsOf(quartic, points);
  const freedom = quartic.points - 5;
  const noise = Math.max(
    leastNoise,
    student(freedom) * Math.sqrt(inner(residuals, residuals) / freedom),
  );
  const shown = Math.abs(quartic.coefficients[4]) > CLEAR * noise * quartic.sensitivities[4];
  return shown ? Math.abs(velocityAt(quartic, time) - velocityAt(quartic, time, 3)) : 0;
}

/**
 * Whether something steers a body on this side of the impact. Friction acts along the path, and
 * gravity or a slope acts on the other side too, so neither counts.
 */
function isSteered(fits: CoordinateFit[], side: number, [from, to]: Span): boolean {
  return fits.some((x, c) => {
    const y = fits[c + 1];
    if (y?.body !== x.body) return false;
    const velocity: Vector = [x.curves[side].coefficients[1], y.curves[side].coefficients[1]];
    const across = unit([-velocity[1], velocity[0]]);
    const [own, other] = [side, 1 - side].map((k) =>
      dot(across, [accelerationOf(x.curves[k]), accelerationOf(y.curves[k])]),
    );
    const error = 2 * Math.max(x.curves[side].errors[2], y.curves[side].errors[2]);
    const speedAt = (time: number) =>
      Math.hypot(...[x, y].map((f) => velocityAt(f.curves[side], time, 2)));
    const turns = Math.abs(own) * (to - from) > LEAST_TURN * Math.max(speedAt(from), speedAt(to));
    const isNew = Math.abs(own - other) > Math.max(Math.abs(own) / 2, CLEAR * error);
    return turns && isNew && Math.abs(own) > CLEAR * error;
  });
}

/** The standard error of the velocities at `time` that the curves on one side give. */
function velocityError(fits: CoordinateFit[], side: number, time: number): number {
  const parts = fits.flatMap(({ curves }) => {
    const { errors } = curves[side];
    const alone = (degree: number) => errors.map((error, k) => (k === degree ? error : 0));
    return errors.map((_, k) => velocityAt({ ...curves[side], coefficients: alone(k) }, time));
  });
  return Math.hypot(...parts);
}

/** A window, and then ever shorter ones that keep its edge at the impact. */
function shorterWindows(t: Float64Array, [from, to]: Span, side: number): Span[] {
  const [first, last] = [countBelow(t, from), countBelow(t, to)];
  const spans: Span[] = [];
  for (let rows = last - first + 1; rows >= FEWEST_FITTED; rows = Math.floor(SHRINKING * rows)) {
    spans.push(side === 0 ? [t[last - rows + 1], to] : [from, t[first + rows - 1]]);
  }
  return spans;
}

/** Cuts each window back to the stretch next to the impact in which the bodies move freely. */
export function trimToFreeFlight(run: MeasuredRun, event: MeasuredImpact): Windows {
  const coordinates = coordinatesOf(run);
  const joined = partingIfJoined(run, event.windows) !== null;
  const [before, after] = (["before", "after"] as const).map((name, side) => {
    const spans = shorterWindows(run.t, event.windows[name], side);
    const fitsIn = (span: Span) =>
      fitFreely(run.t, coordinates, { ...event.windows, [name]: span });
    const isSmooth = (span: Span) =>
      coordinates.every(({ values }) => {
        const wobble = quarticEffect(
          pointsIn(run.t, values, span),
          event.t.value,
          roundingNoise(values),
        );
        return wobble <= SLIGHT * Math.abs(event.closing.value);
      });
    const isStraight = (span: Span) => {
      const fits = fitsIn(span);
      return fits !== null && (joined || !isSteered(fits, side, span));
    };
    let longest = spans.findIndex((span) => isSmooth(span) && isStraight(span));
    if (longest < 0) longest = spans.findIndex(isSmooth);
    // What spoils one window is still there in the next, only too faint to be seen.
    const sound = spans.slice(longest > 0 ? longest + 1 : 0).slice(0, MOST_COMPARED);
    const errorIn = (span: Span) => {
      const fits = fitWindows(run, { ...event.windows, [name]: span }, "curves");
      return fits ? velocityError(fits, side, event.t.value) : Infinity;
    };
    let [best, least] = [spans[longest] ?? event.windows[name], Infinity];
    // A few points cannot show their own flaws, so their small uncertainty is no reason to take them.
    for (const span of sound.filter((each, k) => k === 0 || rowsIn(run.t, each) >= FEWEST_TESTED)) {
      const error = errorIn(span);
      if (error < CLEARLY_LESS * least) [best, least] = [span, error];
    }
    return best;
  });
  return { before, after };
}

/**
 * A flaw in the readings can end a flight well short of its impact. Each window is brought up to
 * the contact, with half its length again to spare for the tail of a soft one.
 */
export function upToContact(run: MeasuredRun, event: MeasuredImpact): Windows {
  const { t } = run;
  const { fits, windows } = event;
  const contact = contactRows(run, fits, windows, event.t.value);
  if (!contact) return windows;
  const [begun, ended] = contact;
  const spare = 1 + ((ended - begun) >> 2);
  return {
    before: [windows.before[0], Math.max(windows.before[1], t[begun - spare] ?? -Infinity)],
    after: [Math.min(windows.after[0], t[ended + spare] ?? Infinity), windows.after[1]],
  };
}

/** A flight of this many points can spare the one next to an impact, which may be inside it. */
const ENOUGH_TO_TRIM = 8;
/** Rows from one window to the next, at an impact that took no time. */
const SHARP_WIDTH = 3;
const MOST_RECUTS = 3;
/** × the scatter. A new cut that fits worse than this has put a jump inside a window. */
const MOST_WORSENING = 3;

const noiseOf = ({ fits }: MeasuredImpact) => Math.hypot(...fits.flatMap(({ noises }) => noises));

export function windowsBetween({ t }: Samples, before: Flight, after: Flight): Windows {
  const spare = ({ points }: Flight) => Number(points >= ENOUGH_TO_TRIM);
  const shifted = (time: number, rows: number) => t[countBelow(t, time) + rows];
  return {
    before: [shifted(before.span[0], spare(before)), shifted(before.span[1], -spare(before))],
    after: [shifted(after.span[0], spare(after)), shifted(after.span[1], -spare(after))],
  };
}

/**
 * Lines through the few points about a corner, and the windows for measuring it. Each window runs
 * to the far end of its flight, or as far as the motion is free.
 */
export function measureCorner(run: MeasuredRun, { t }: Samples, flights: Flight[], corner: Corner) {
  const linesAt = (cut: number) => {
    const first = Math.max(0, corner.first + cut - corner.cut);
    const last = Math.min(t.length - 1, corner.last + cut - corner.cut);
    const near: Windows = { before: [t[first], t[cut - 1]], after: [t[cut], t[last]] };
    return { near, lines: measureImpact(run, near, { shape: "lines" }) };
  };
  const rough = linesAt(corner.cut);
  // The lines meet nearer to the impact than the cut is.
  const recut = rough.lines && linesAt(countBelow(t, rough.lines.t.value));
  const { near, lines } = recut?.lines ? recut : rough;
  const flightAt = (when: number) => flights.find(({ span }) => span[0] <= when && when <= span[1]);
  const { before, after } = near;
  const whole: Windows = {
    before: [flightAt(before[0])?.span[0] ?? before[0], before[1]],
    after: [after[0], flightAt(after[1])?.span[1] ?? after[1]],
  };
  const event = measureImpact(run, whole, { shape: "clear bends" });
  return { lines, windows: event ? trimToFreeFlight(run, event) : whole };
}

/**
 * In noisy data the cut between two flights may be several rows off, as a parabola can bend round
 * a corner. The fitted curves meet nearer the truth, so the cut is moved there and they are redone.
 */
export function measureEvent(
  run: MeasuredRun,
  { t }: Samples,
  windows: Windows,
): MeasuredImpact | null {
  let event = measureImpact(run, windows, { shape: "clear bends" });
  for (let round = 0; event && round < MOST_RECUTS; round++) {
    const { before, after } = event.windows;
    const width = rowsIn(t, [before[1], after[0]]) - 1;
    if (width > SHARP_WIDTH || (event.t.value > before[1] && event.t.value < after[0])) break;
    const next = countBelow(t, event.t.value);
    const spare = width >> 1;
    const moved: Windows = {
      before: [before[0], t[next - 1 - spare] ?? -Infinity],
      after: [t[next + spare] ?? Infinity, after[1]],
    };
    if (Math.min(rowsIn(t, moved.before), rowsIn(t, moved.after)) <= ENOUGH_TO_TRIM) break;
    const redone = measureImpact(run, moved, { shape: "clear bends" });
    if (redone && noiseOf(redone) > MOST_WORSENING * noiseOf(event)) break;
    event = redone;
  }
  return event;
}
