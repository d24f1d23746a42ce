import { dot, type Vector } from "../../../../physics/index.ts";
import { isInPlane, type MeasuredRun } from "../data/measured-run.ts";
import { minus, size } from "../data/vectors.ts";
import {
  briefSlides,
  contactRows,
  motionAtImpact,
  normalOf,
  normalRule,
  restitutionOf,
  type ImpactMotion,
  type NormalRule,
} from "./impact-motion.ts";
import {
  estimator,
  fitFreely,
  fitWindows,
  type CoordinateFit,
  type Estimate,
  type Shape,
  type Windows,
} from "./window-fit.ts";

/** In standard deviations: what noise can explain. */
const BY_CHANCE = 3;
/** In steps from row to row. A contact that is no longer may have taken no time. */
const SHARP = 3;
/** × the distance that their relative speed would carry them: how far joined bodies may stretch. */
const MOST_STRETCH = 0.02;

type Side = "before" | "after";
export type Change<Value> = Record<Side, Value>;

export interface MeasuredImpact {
  t: Estimate;
  restitution: Estimate;
  /** The closing speed along the normal. */
  closing: Estimate;
  normal: Vector;
  normalRule: NormalRule;
  /** Whether two bodies leave as one that spins. */
  joined: boolean;
  /** How far the curves before and after miss each other, beyond what noise explains, in metres. */
  miss: number;
  /** x and y of each body, as the contact begins and as it ends. */
  velocities: Change<Estimate[]>[];
  /** The size of each body's change of velocity. */
  kicks: Estimate[];
  /** The m₁ / m₂ that would conserve momentum along the normal; null for a lone body. */
  massRatio: Estimate | null;
  /** These three need the masses. */
  momentum: Change<Estimate[]> | null;
  momentumChange: Estimate | null;
  energy: Change<Estimate> | null;
  windows: Windows;
  points: Change<number>;
  fits: CoordinateFit[];
  motion: ImpactMotion;
}

function bothSides<Value>(read: (side: Side) => Value): Change<Value> {
  return { before: read("before"), after: read("after") };
}

export interface Method {
  shape: Shape;
  /** In kg, one a body. */
  masses?: number[] | null;
  /** The direction of what a lone body hits, in degrees from the x axis. */
  wall?: number | null;
  /** The same impact as other methods or readings have it, which the uncertainties allow for. */
  alternatives?: ImpactMotion[];
}

/**
 * How fast two bodies part if they stay a fixed distance apart while they circle each other, and
 * otherwise null. Their paths are then no polynomials, but that distance is a level line.
 */
export function partingIfJoined(run: MeasuredRun, windows: Windows): Estimate | null {
  if (run.tracks.length < 2 || !isInPlane(run)) return null;
  const [first, second] = run.tracks;
  const apart = (axis: "x" | "y") => first[axis]!.map((value, row) => value - second[axis]![row]);
  const [x, y] = [apart("x"), apart("y")];
  const series = [x.map((value, row) => Math.hypot(value, y[row])), x, y];
  const coordinates = series.map((values) => ({ body: 0, axis: 0 as const, values }));
  const curves = fitFreely(run.t, coordinates, windows)?.map((fit) => fit.curves[1]);
  if (!curves) return null;
  const [{ coefficients, errors }, ...relative] = curves;
  const speed = Math.hypot(...relative.map((curve) => curve.coefficients[1]));
  const duration = windows.after[1] - windows.after[0];
  const isLevel = (degree: number) =>
    Math.abs(coefficients[degree]) <
    BY_CHANCE * errors[degree] + (MOST_STRETCH * speed) / duration ** (degree - 1);
  // Bodies that slid past each other at this speed would plainly draw apart.
  const sliding = speed ** 2 / (2 * coefficients[0]);
  const circles = sliding > Math.abs(coefficients[2]) + BY_CHANCE * errors[2];
  if (!circles || !isLevel(1) || !isLevel(2)) return null;
  return { value: coefficients[1], uncertainty: Math.hypot(errors[1], coefficients[1] / 2) };
}

/**
 * How long a soft contact of two bodies lasts on each side of its middle. Their velocities are taken
 * at its ends, since the faint push of a bumper there cannot be told from friction.
 */
function lagsOf(run: MeasuredRun, fits: CoordinateFit[], windows: Windows, middle: number) {
  const contact = run.tracks.length === 2 && contactRows(run, fits, windows, middle);
  if (!contact || contact[1] - contact[0] <= SHARP) return [0, 0];
  return [middle - run.t[contact[0]], run.t[contact[1]] - middle];
}

/** Null if a window holds too few points. */
export function measureImpact(
  run: MeasuredRun,
  windows: Windows,
  { shape, masses = null, wall = null, alternatives = [] }: Method,
): MeasuredImpact | null {
  const fits = fitWindows(run, windows, shape);
  if (!fits) return null;
  const [before, after] = [0, 1].map((side) => Math.min(...fits.map((f) => f.curves[side].points)));
  const met = motionAtImpact(fits, windows);
  const lags = lagsOf(run, fits, windows, met.t);
  const motion = motionAtImpact(fits, windows, lags);
  const rule = normalRule(motion, wall);
  const unseen = shape === "curves" ? [met, ...briefSlides(fits, motion, windows)] : [];
  const stateOf = (nudged: CoordinateFit[]) => motionAtImpact(nudged, windows, lags);
  const estimate = estimator(fits, stateOf, [...alternatives, ...unseen]);
  const estimateVector = (read: (state: ImpactMotion) => Vector) =>
    [0, 1].map((axis) => estimate((state) => read(state)[axis]));
  const kick = ({ bodies }: ImpactMotion, body: number) =>
    minus(bodies[body].after, bodies[body].before);
  const total = ({ bodies }: ImpactMotion, side: Side, each: (velocity: Vector) => number) =>
    bodies.reduce((sum, body, k) => sum + masses![k] * each(body[side]), 0);
  const momentum = (state: ImpactMotion, side: Side): Vector => [
    total(state, side, ([x]) => x),
    total(state, side, ([, y]) => y),
  ];
  const massRatio = (state: ImpactMotion) =>
    -dot(kick(state, 1), normalOf(state, rule)) / dot(kick(state, 0), normalOf(state, rule));
  const closing = estimate((state) => -dot(state.approach, normalOf(state, rule)));
  const jumps = fits.map((_, c) => estimate((state) => state.jumps[c]));
  const miss = Math.hypot(
    ...jumps.map(({ value, uncertainty }) => Math.max(0, Math.abs(value) - 2 * uncertainty)),
  );

  const parting = partingIfJoined(run, windows);
  const restitution = parting
    ? {
        value: parting.value / closing.value,
        uncertainty: parting.uncertainty / Math.abs(closing.value),
      }
    : estimate((state) => restitutionOf(state, rule));

  return {
    t: estimate(({ t }) => t),
    restitution,
    closing,
    joined: parting !== null,
    miss,
    normal: normalOf(motion, rule),
    normalRule: rule,
    velocities: motion.bodies.map((_, body) =>
      bothSides((side) => estimateVector(({ bodies }) => bodies[body][side])),
    ),
    kicks: motion.bodies.map((_, body) => estimate((state) => size(kick(state, body)))),
    massRatio: motion.bodies.length === 2 ? estimate(massRatio) : null,
    momentum: masses && bothSides((side) => estimateVector((state) => momentum(state, side))),
    momentumChange:
      masses &&
      estimate((state) => size(minus(momentum(state, "after"), momentum(state, "before")))),
    energy:
      masses && bothSides((side) => estimate((state) => total(state, side, (v) => dot(v, v) / 2))),
    windows,
    points: { before, after },
    fits,
    motion,
  };
}
