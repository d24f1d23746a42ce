import type { Vector } from "../../../physics/setup.ts";
import { coordinatesOf, type MeasuredRun } from "../measured-run.ts";
import { encounterOf, normalOf, normalRule, restitutionOf } from "./encounter.ts";
import type { Encounter, NormalRule } from "./encounter.ts";
import { dot, minus, size } from "./vectors.ts";
import { estimator, fitCoordinate } from "./window-fit.ts";
import type { CoordinateFit, Estimate, Windows } from "./window-fit.ts";

/** Two points give a line but no idea of its error. */
export const FEWEST_FITTED = 3;

type Side = "before" | "after";
export type Change<Value> = Record<Side, Value>;

export interface MeasuredImpact {
  t: Estimate;
  restitution: Estimate;
  /** The closing speed along the normal. */
  closing: Estimate;
  normal: Vector;
  normalRule: NormalRule;
  /** x and y of each body, at the impact's instant. */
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
  encounter: Encounter;
}

function bothSides<Value>(read: (side: Side) => Value): Change<Value> {
  return { before: read("before"), after: read("after") };
}

export interface Method {
  /** Whether to fit parabolas where the data clearly bend. */
  mayBend: boolean;
  /** In kg, one a body. */
  masses?: number[] | null;
  /** The same impact with friction allowed for, when this fit leaves it out. */
  rival?: Encounter | null;
}

/** Null if a window holds too few points. */
export function measureImpact(
  run: MeasuredRun,
  windows: Windows,
  { mayBend, masses = null, rival = null }: Method,
): MeasuredImpact | null {
  const fits = coordinatesOf(run).map((coordinate) =>
    fitCoordinate(run.t, coordinate, windows, mayBend),
  );
  const [before, after] = [0, 1].map((side) => Math.min(...fits.map((f) => f.curves[side].points)));
  if (Math.min(before, after) < FEWEST_FITTED) return null;

  const encounter = encounterOf(fits, windows);
  const rule = normalRule(encounter);
  const estimate = estimator(fits, (nudged) => encounterOf(nudged, windows), rival);
  const estimateVector = (read: (state: Encounter) => Vector) =>
    [0, 1].map((axis) => estimate((state) => read(state)[axis]));
  const kick = ({ bodies }: Encounter, body: number) =>
    minus(bodies[body].after, bodies[body].before);
  const total = ({ bodies }: Encounter, side: Side, each: (velocity: Vector) => number) =>
    bodies.reduce((sum, body, k) => sum + masses![k] * each(body[side]), 0);
  const momentum = (state: Encounter, side: Side): Vector => [
    total(state, side, ([x]) => x),
    total(state, side, ([, y]) => y),
  ];
  const massRatio = (state: Encounter) =>
    -dot(kick(state, 1), normalOf(state, rule)) / dot(kick(state, 0), normalOf(state, rule));

  return {
    t: estimate(({ t }) => t),
    restitution: estimate((state) => restitutionOf(state, rule)),
    closing: estimate((state) => -dot(state.approach, normalOf(state, rule))),
    normal: normalOf(encounter, rule),
    normalRule: rule,
    velocities: encounter.bodies.map((_, body) =>
      bothSides((side) => estimateVector(({ bodies }) => bodies[body][side])),
    ),
    kicks: encounter.bodies.map((_, body) => estimate((state) => size(kick(state, body)))),
    massRatio: encounter.bodies.length === 2 ? estimate(massRatio) : null,
    momentum: masses && bothSides((side) => estimateVector((state) => momentum(state, side))),
    momentumChange:
      masses &&
      estimate((state) => size(minus(momentum(state, "after"), momentum(state, "before")))),
    energy:
      masses && bothSides((side) => estimate((state) => total(state, side, (v) => dot(v, v) / 2))),
    windows,
    points: { before, after },
    fits,
    encounter,
  };
}
