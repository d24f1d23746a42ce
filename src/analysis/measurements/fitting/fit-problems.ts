import { countBelow, inner, pointsIn, positionAt, residualsOf } from "../data/curve.ts";
import { coordinatesOf, isInPlane, type MeasuredRun } from "../data/measured-run.ts";
import { scatterOf, type Samples } from "../data/samples.ts";
import { quarticEffect } from "./choose-windows.ts";
import { isClear, isLikely, isOpposed, steadierBody } from "./classify.ts";
import { axisNormal, isOblique, restitutionOf } from "./impact-motion.ts";
import type { MeasuredImpact } from "./measure-impact.ts";

/** × the closing speed, and in standard deviations: how far a step may overshoot by chance. */
const OVERSHOOT = 0.35;
const CLEAR = 6;
/** × the noise: how far the points may lie from their curve, as a root mean square. */
const MOST_MISFIT = 3;
/** A flaw that could change the restitution by less is not worth a question. */
const NEGLIGIBLE = 0.02;
/** × the closing speed: how much motion between the windows may go unexplained. */
const MOST_UNEXPLAINED = 0.25;
/** A body with a smaller share of the change of relative velocity may not have been hit at all. */
const SMALL_KICK = 0.1;
/** In standard deviations, and in rows: how plain a skid must be to count, and how long it may last. */
const HINTED = 2.3;
const LONGEST_SKID = 8;
/** × the scatter in the other window. More is a flaw, such as a frame at the wrong time. */
const MOST_SCATTER = 6;

/** A reason to give no figures for an impact until the user has settled it. */
export interface FitProblem {
  /** What settles it best: the wall's direction, other windows, or the user's word. */
  needs: "wall" | "windows" | "word";
  /** A clause that follows the time of the impact. */
  reason: string;
}

/**
 * Whether more than one impact lies between the windows, as when a cart is trapped near an end stop.
 * Under a single push each velocity stays between its values before and after.
 */
function hasSeveralHits(run: MeasuredRun, impact: MeasuredImpact): boolean {
  const { windows, motion, fits, closing } = impact;
  const between: [number, number] = [windows.before[1], windows.after[0]];
  return coordinatesOf(run).some(({ body, axis, values }, index) => {
    const { before, after, acceleration } = motion.bodies[body];
    const middle = (before[axis] + after[axis]) / 2;
    const falling = Math.abs(acceleration[axis]) * (between[1] - between[0]);
    const reach = Math.abs(after[axis] - middle) + falling + OVERSHOOT * closing.value;
    const noise = Math.max(...fits[index].noises);
    const { t, values: places } = pointsIn(run.t, values, between);
    return t.slice(1).some((time, row) => {
      const step = time - t[row];
      const stray = Math.abs(places[row + 1] - places[row] - middle * step);
      return stray > reach * step + CLEAR * Math.SQRT2 * noise;
    });
  });
}

/**
 * How much greater the restitution may be if the bodies part faster at first than the curves say, as
 * balls do that skid and then roll. A single push only rounds off the corner where the curves meet.
 * A skid carries the bodies past it, by a depth d that they make up in a time τ: a speed of 2d / τ.
 */
export function skidMatters(run: MeasuredRun, impact: MeasuredImpact): number {
  const { fits, t, normal, closing, joined } = impact;
  if (joined || run.tracks.length < 2) return 0;
  const columns = coordinatesOf(run).map(({ values }) => values);
  const first = countBelow(run.t, t.value);
  const weights = fits.map(({ body, axis }) => (body === 0 ? 1 : -1) * normal[axis]);
  const noise = Math.hypot(...fits.map(({ noises }, c) => weights[c] * noises[1]));
  let [sum, count, speed] = [0, 0, 0];
  for (let row = first; row < Math.min(first + LONGEST_SKID, run.t.length); row++) {
    const behind = fits.map(({ curves }, c) => positionAt(curves[1], run.t[row]) - columns[c][row]);
    if (behind.some(Number.isNaN) || run.t[row] > impact.windows.after[1]) continue;
    sum += inner(weights, behind);
    count++;
    if (sum < HINTED * noise * Math.sqrt(count)) continue;
    const depth = Math.sqrt(sum ** 2 - count * (HINTED * noise) ** 2) / count;
    speed = Math.max(speed, (2 * depth) / (run.t[row] - run.t[Math.max(0, first - 1)]) || 0);
  }
  return speed / closing.value;
}

/** Names a window whose points do not follow their curve. */
function misfitIn({ fits, t, closing, joined, kicks }: MeasuredImpact, { noise, block }: Samples) {
  const slight = NEGLIGIBLE * closing.value;
  const strays = (side: number) =>
    fits.some(({ sides, curves, noises }, c) => {
      const points = sides[side];
      const residuals = residualsOf(curves[side], points);
      const misfit = Math.sqrt(inner(residuals, residuals) / residuals.length);
      const usual = noise[c] * Math.sqrt(block);
      // A lone body moves in both windows, so its scatter should be alike in both.
      const isOdd = kicks.length === 1 && noises[side] > MOST_SCATTER * noises[1 - side];
      const scatter = Math.max(usual, isOdd ? 0 : scatterOf(points.t, points.values));
      // A cubic's slope at its end can be off by ten times its misfit over its length.
      const matters = (10 * misfit) / (points.t.at(-1)! - points.t[0]) > slight;
      const wobbles = quarticEffect(points, t.value, scatter) > 2 * slight;
      return matters && (misfit > MOST_MISFIT * scatter || (wobbles && misfit > 1.5 * scatter));
    });
  if (strays(0)) return "before";
  return !joined && strays(1) ? "after" : null;
}

function residualProblem(
  run: MeasuredRun,
  samples: Samples,
  impact: MeasuredImpact,
): string | null {
  const { t, miss, windows, closing, restitution } = impact;
  const side = misfitIn(impact, samples);
  if (side) {
    return `the points in the window ${side} it do not follow one smooth curve, so something else acts there`;
  }
  if (hasSeveralHits(run, impact)) return "more than one impact seems to lie between the windows";
  const gap = windows.after[0] - windows.before[1];
  const outside = Math.max(windows.before[1] - t.value, t.value - windows.after[0]);
  const slack = 3 * t.uncertainty + (windows.after[1] - windows.after[0]) / impact.points.after / 2;
  if (outside > slack || miss > MOST_UNEXPLAINED * closing.value * gap) {
    return "the paths before and after it do not meet between the windows";
  }
  if (!impact.joined && !isLikely(closing)) return "the approach is lost in the scatter";
  if (restitution.value < -Math.max(0.03, 3 * restitution.uncertainty)) {
    return "the motion is still inwards in the window after it";
  }
  return null;
}

function pairProblem(run: MeasuredRun, impact: MeasuredImpact): string | null {
  const { kicks, motion, restitution, normalRule, joined } = impact;
  const steady = steadierBody(impact);
  const least = kicks[steady];
  if (
    least.value < SMALL_KICK * kicks[1 - steady].value &&
    !(isClear(least) && isOpposed(impact))
  ) {
    return (
      `only body ${2 - steady} clearly changes its velocity. It may have hit body ${steady + 1}, ` +
      `if that is far heavier, or else a wall`
    );
  }
  if (!isOpposed(impact)) {
    return "the bodies are not pushed in opposite directions. Check which way the sensors face";
  }
  if (!isInPlane(run) || joined || normalRule === "line of centres" || !isOblique(motion)) {
    return null;
  }
  const other = restitutionOf(motion, "line of centres");
  return Math.abs(other - restitution.value) > Math.max(NEGLIGIBLE, 2 * restitution.uncertainty)
    ? "the push is far from the line between the marks, which may not be the bodies' centres"
    : null;
}

/**
 * How much the restitution of a lone body depends on whether its wall is smooth and slanted, or
 * rough and along an axis. One bounce cannot tell the two apart.
 */
export function wallMatters({ motion, normalRule, restitution }: MeasuredImpact): number {
  if (motion.bodies.length > 1 || normalRule !== "change of velocity") return 0;
  return Math.abs(restitutionOf(motion, axisNormal(motion)) - restitution.value);
}

/** `wall` is the direction that the user gave, if any. */
export function problemWith(
  run: MeasuredRun,
  samples: Samples,
  impact: MeasuredImpact,
  wall: number | null,
): FitProblem | null {
  const { kicks, normalRule, restitution } = impact;
  if (wall !== null && normalRule === "change of velocity") {
    return { needs: "wall", reason: `the body cannot have bounced off a wall at ${wall}°` };
  }
  if (wallMatters(impact) > Math.max(NEGLIGIBLE, restitution.uncertainty)) {
    const reason = "a rough wall and a smooth one at another angle would give the same path";
    return { needs: "wall", reason };
  }
  const misfit = residualProblem(run, samples, impact);
  if (misfit) return { needs: "windows", reason: misfit };
  const reason = kicks.length === 2 ? pairProblem(run, impact) : null;
  return reason ? { needs: "word", reason } : null;
}
