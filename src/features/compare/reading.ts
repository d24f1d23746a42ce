import {
  type BodyId,
  type Impact,
  measureAll,
  type Setup,
  justAfter,
  Simulation,
} from "../../../physics/index.ts";
import { bodyCount, motionOf, refOf, type Motion, measureBody } from "../../scene/kinds/index.ts";
import { seenFrom, type ReferenceFrame } from "../../frames/frame.ts";
import { EFFORT } from "../../run/recorder-service.ts";
import { sceneSize } from "../../run/sampling.ts";
import type { SweepReading } from "../../run/comparison.ts";

/** When a sweep's outcome is read. */
export type Moment = "first impact" | "end";

/** Long work, which yields whenever it can be put down. */
export type Work<Result> = Generator<void, Result>;

const MOST_BODIES_READ = 6;

export function* advance(simulation: Simulation, t: number): Work<void> {
  while (simulation.advanceTo(t, { effort: EFFORT }) === "exhausted") yield;
  yield;
}

/** Leaves the simulation somewhere after that impact, or at its end if there is none. */
function* findFirstImpact(simulation: Simulation, end: number): Work<Impact | null> {
  const alone = bodyCount(simulation.setup) < 2;
  let first: Impact | null = null;
  simulation.onImpact = (impact) => {
    if (alone || impact.b >= 0) first ??= impact;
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
  moment: Moment,
  frame: ReferenceFrame,
): Work<SweepReading> {
  const scout = new Simulation(setup);
  const found = yield* findFirstImpact(scout, duration);
  const simulation = found ? new Simulation(setup) : scout;
  const first = found && (yield* cross(simulation, found));
  if (moment === "end") yield* advance(simulation, Math.max(duration, simulation.time));

  const { stopped } = simulation;
  const world = seenFrom(frame, setup, simulation.world());
  const motion = (id: BodyId) => motionOf(world, refOf(setup, id));
  // A loaded die's crossing wobbles, so its path is that of its centre of mass.
  function path(id: BodyId): Motion {
    const body = measureBody(setup, world, refOf(setup, id));
    return { ...motion(id), vx: body.px / body.mass, vy: body.py / body.mass };
  }
  const { kinetic, mass } = measureAll(setup, world);
  const { dissipated, impactCount } = simulation.ledger();
  const energyScale = Math.max(kinetic, measureAll(setup, setup.start).kinetic);
  const missed = bodyCount(setup) < 2 ? "No impact" : "No impact between bodies";
  const came = moment === "end" ? !stopped : first !== null && !stopped;
  return {
    t: came ? simulation.time : null,
    remark: stopped ? `The run stopped early. ${stopped.reason}` : first ? "" : missed,
    impact: first && {
      t: Math.max(0, first.t - first.duration),
      impulse: first.impulse,
      duration: first.duration,
      pair: first.b < 0 ? null : [path(first.a), path(first.b)],
    },
    lost: moment === "end" ? dissipated : (first?.lost ?? 0),
    kinetic,
    speedScale: Math.sqrt((2 * energyScale) / mass),
    energyScale,
    size: sceneSize(setup),
    impactCount,
    bodies: Array.from({ length: Math.min(MOST_BODIES_READ, bodyCount(setup)) }, (_, id) => ({
      body: refOf(setup, id),
      motion: motion(id),
    })),
  };
}
