import type { Vector } from "../../../../physics/index.ts";
import { coordinatesOf, type MeasuredRun } from "../measured-run.ts";
import { contactRows } from "./contact.ts";
import { accelerationOf, countBelow, fitCurve, inner, pointsIn } from "./curve.ts";
import { residualsOf, rowsIn, velocityAt, type Points, type Span } from "./curve.ts";
import { partingIfJoined, type MeasuredImpact } from "./measure-impact.ts";
import { roundingNoise } from "./rounding.ts";
import { dot, unit } from "./vectors.ts";
import {
  FEWEST_FITTED,
  fitFreely,
  fitWindows,
  student,
  type CoordinateFit,
  type Windows,
} from "./window-fit.ts";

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
export function wobbleOf(points: Points, time: number, leastNoise: number): number {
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
export function inFreeFlight(run: MeasuredRun, event: MeasuredImpact): Windows {
  const coordinates = coordinatesOf(run);
  const joined = partingIfJoined(run, event.windows) !== null;
  const [before, after] = (["before", "after"] as const).map((name, side) => {
    const spans = shorterWindows(run.t, event.windows[name], side);
    const fitsIn = (span: Span) =>
      fitFreely(run.t, coordinates, { ...event.windows, [name]: span });
    const isSmooth = (span: Span) =>
      coordinates.every(({ values }) => {
        const wobble = wobbleOf(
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
