import {
  exp,
  log,
  type BodyId,
  type Impact,
  measureAll,
  type Setup,
  justAfter,
  type Simulation,
} from "../../../physics/index.ts";
import { seenFrom, type ReferenceFrame } from "../../frames/frame.ts";
import {
  MOST_SWEEP_RUNS,
  type Sweep,
  type SweepRun,
  type SweepReading,
} from "../../run/comparison.ts";
import type { Work } from "../../run/jobs.ts";
import { sceneSize } from "../../run/recording.ts";
import { advance, EFFORT, startSimulation } from "../../run/replay.ts";
import {
  bodyCount,
  motionOf,
  refOf,
  type Motion,
  measureBody,
  bodyMass,
  isInnerId,
} from "../../scene/kinds/index.ts";
import type { Scene } from "../../scene/scene.ts";
import { formatTick } from "../../text/quantities.ts";
import { dialOf } from "../parameters/dials.ts";
import type { SweepRange } from "../../scene/fields/field.ts";

/** Why a range cannot be swept, or null. */
export function rangeFault({ from, to, count, spacing }: SweepRange): string | null {
  if (!Number.isInteger(count) || count < 2 || count > MOST_SWEEP_RUNS) {
    return `A sweep has from 2 to ${MOST_SWEEP_RUNS} runs.`;
  }
  if (!Number.isFinite(to - from)) return "The ends of the range must be finite.";
  if (from === to) return "The two ends of the range must differ.";
  if (spacing === "ratios" && !(from > 0 && to > 0)) return "Equal ratios need both ends above 0.";
  return null;
}

/** Values between the ends are rounded to what their names show, so that a name is exact. */
export function valuesOf({ from, to, count, spacing }: SweepRange): number[] {
  const exact = Array.from({ length: count }, (_, i) => {
    const share = i / (count - 1);
    if (spacing === "ratios") return exp(log(from) + share * (log(to) - log(from)));
    const value = from + share * (to - from);
    return Math.abs(value) < 1e-12 * Math.abs(to - from) ? 0 : value;
  });
  const isClose = (value: number, i: number) =>
    Math.abs(value - exact[i]) <= Math.abs(exact[i] - exact[i === 0 ? 1 : i - 1]) / 100;
  const rounded = (figures: number) => exact.map((value) => Number(value.toPrecision(figures)));
  const short = rounded(4).every((value, i) => value === rounded(12)[i]);
  const values =
    (short ? [4, 6, 9, 12] : [3, 4, 6, 9, 12]).map(rounded).find((list) => list.every(isClose)) ??
    exact;
  return values.with(0, from).with(count - 1, to);
}

/** The runs of a sweep, yet to be computed, or why there are none. */
export function planSweep(scene: Scene, sweep: Sweep): SweepRun[] | string {
  const dial = dialOf(scene, sweep.parameter);
  if (!dial) return "This scene lacks what was being swept. Choose something else to vary.";
  return (
    rangeFault(sweep) ??
    valuesOf(sweep)
      .map((value) => (dial.whole ? Math.round(value) : value))
      .map((value) => ({
        value,
        name: `${dial.symbol} = ${formatTick(value)} ${dial.unit}`.trim(),
        scene: dial.set(value),
        reading: null,
        error: null,
      }))
  );
}

const MOST_BODIES_READ = 6;

/** Leaves the simulation somewhere after that impact, or at its end if there is none. */
function* findFirstImpact(simulation: Simulation, end: number): Work<Impact | null> {
  const alone = bodyCount(simulation.setup) < 2;
  let first: Impact | null = null;
  simulation.onImpact = (impact) => {
    if (alone || isInnerId(simulation.setup, impact.b)) first ??= impact;
  };
  while (simulation.advanceTo(end, { effort: EFFORT }) === "exhausted") {
    if (first) break;
    yield;
  }
  return first;
}

/** Takes a fresh simulation to just after an impact, and measures what happened in it. */
function* cross(simulation: Simulation, { t, a, b, duration = 0 }: Impact) {
  yield* advance(simulation, Math.max(0, t - duration));
  const before = simulation.ledger().dissipated;
  let impulse = 0;
  // In a touching chain, one pair may meet several times in the one instant.
  simulation.onImpact = (other) => {
    if ([a, b].includes(other.a) && [a, b].includes(other.b)) impulse += other.impulse;
  };
  yield* advance(simulation, justAfter(t));
  simulation.onImpact = null;
  return { t, a, b, duration, impulse, lost: simulation.ledger().dissipated - before };
}

export function* readRun(
  setup: Setup,
  duration: number,
  moment: Sweep["moment"],
  frame: ReferenceFrame,
): Work<SweepReading> {
  const search = startSimulation(setup);
  const found = yield* findFirstImpact(search, duration);
  const simulation = found ? startSimulation(setup) : search;
  const first = found && (yield* cross(simulation, found));
  if (moment === "end") yield* advance(simulation, Math.max(duration, simulation.time));

  const { stopped } = simulation;
  const world = seenFrom(frame, setup, simulation.world());
  const motion = (id: BodyId) => motionOf(world, refOf(setup, id));
  const isMovable = (id: BodyId) =>
    isInnerId(setup, id) && bodyMass(setup, refOf(setup, id)) < Infinity;
  // A loaded die's crossing wobbles, so its path is that of its centre of mass.
  function path(id: BodyId): Motion {
    const body = measureBody(setup, world, refOf(setup, id));
    return { ...motion(id), vx: body.px / body.mass, vy: body.py / body.mass };
  }
  const { kinetic, mass } = measureAll(setup, world);
  const { dissipated, impactCount } = simulation.ledger();
  const energyScale = Math.max(kinetic, measureAll(setup, setup.start).kinetic);
  const missed = bodyCount(setup) < 2 ? "No impact" : "No impact between bodies";
  const read: BodyId[] = [];
  for (let id = 0; id < bodyCount(setup) && read.length < MOST_BODIES_READ; id++) {
    if (isMovable(id)) read.push(id);
  }
  const came = moment === "end" ? !stopped : first !== null && !stopped;
  return {
    t: came ? simulation.time : null,
    remark: stopped ? `The run stopped early. ${stopped.reason}` : first ? "" : missed,
    impact: first && {
      t: Math.max(0, first.t - first.duration),
      impulse: first.impulse,
      duration: first.duration,
      pair: isMovable(first.a) && isMovable(first.b) ? [path(first.a), path(first.b)] : null,
    },
    lost: moment === "end" ? dissipated : (first?.lost ?? 0),
    kinetic,
    speedScale: Math.sqrt((2 * energyScale) / mass),
    energyScale,
    size: sceneSize(setup),
    impactCount,
    bodies: read.map((id) => ({ body: refOf(setup, id), motion: motion(id) })),
  };
}
