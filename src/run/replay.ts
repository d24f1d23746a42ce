// Where every simulation of the page is made: from a run's start, or from one of its keyframes.
import {
  copyWorld,
  horizon,
  type Impact,
  justAfter,
  type Keyframe,
  keyframeBytes,
  type Setup,
  Simulation,
  type World,
} from "../../physics/index.ts";
import type { Work } from "./jobs.ts";

/** About a millisecond of the engine's work, after which a job yields. */
export const EFFORT = 1000;

export function startSimulation(setup: Setup, from?: Keyframe): Simulation {
  return new Simulation(setup, from);
}

/** Takes a simulation to a time, or to where its run stops. */
export function* advance(simulation: Simulation, time: number): Work {
  while (simulation.advanceTo(time, { effort: EFFORT }) === "exhausted") yield;
  yield;
}

const MOST_BYTES = 96e6;
const MOST_KEYFRAMES = 200;

/** A run's keyframes in time order, thinned evenly to a memory budget. */
export class KeyframeStore {
  bytes = 0;
  private readonly kept: Keyframe[] = [];
  private readonly budget: number;

  constructor(budget = MOST_BYTES) {
    this.budget = budget;
  }

  add(keyframe: Keyframe): void {
    // A run that is recorded again, in another frame, offers the same stretch twice.
    if (keyframe.time <= (this.kept.at(-1)?.time ?? -Infinity)) return;
    this.kept.push(keyframe);
    this.bytes += keyframeBytes(keyframe);
    while (this.bytes > this.budget || this.kept.length > MOST_KEYFRAMES) {
      const [dropped] = this.kept.splice(this.leastMissed(), 1);
      this.bytes -= keyframeBytes(dropped);
    }
  }

  latestUpTo(time: number): Keyframe | undefined {
    return this.kept.findLast((keyframe) => keyframe.time <= time);
  }

  latestBefore(time: number): Keyframe | undefined {
    return this.kept.findLast((keyframe) => keyframe.time < time);
  }

  countBetween(from: number, to: number): number {
    return this.kept.filter(({ time }) => time > from && time <= to).length;
  }

  /** The keyframe whose loss leaves the shortest gap. The run's start needs none. */
  private leastMissed(): number {
    const times = [0, ...this.kept.map(({ time }) => time)];
    const gapWithout = (index: number) => times[index + 2] - times[index];
    let best = 0;
    for (let index = 1; index < this.kept.length - 1; index++) {
      if (gapWithout(index) < gapWithout(best)) best = index;
    }
    return best;
  }
}

/** A run that can be entered at any time. */
export interface Replayable {
  setup: Setup;
  keyframes: KeyframeStore;
}

function replayFromBefore({ setup, keyframes }: Replayable, time: number): Simulation {
  return startSimulation(setup, keyframes.latestBefore(time));
}

/**
 * The instant that shows the outcome of the first impact met in going from one time to another,
 * forwards or back; null if there is none. It is for impacts past the end of a recording's list.
 */
export function* findImpact(run: Replayable, from: number, to: number): Work<number | null> {
  let found: number | null = null;
  if (to > from) {
    const simulation = replayFromBefore(run, from);
    simulation.onImpact = ({ t }) => {
      if (t >= from) found ??= justAfter(t);
    };
    while (simulation.advanceTo(to, { effort: EFFORT }) === "exhausted" && found === null) yield;
    return found;
  }
  // Going back, the stretches between keyframes are replayed, the latest first.
  let end = from;
  do {
    const simulation = replayFromBefore(run, end);
    const start = simulation.time;
    simulation.onImpact = ({ t }) => {
      if (justAfter(t) < from) found = justAfter(t);
    };
    yield* advance(simulation, end);
    end = start;
  } while (found === null && end > to);
  return found;
}

/** Names an impact of a run. Only a bumper's touch ends later than it starts. */
export interface ImpactAddress {
  start: number;
  end: number;
  /** How many impacts that end at the same instant come before it. */
  place: number;
}

/** The run on both sides of an impact, in the lab frame. */
export interface Capture {
  before: World;
  after: World;
  /** Every impact between the two, in order. */
  impacts: Impact[];
  /** Which of them was asked for. */
  chosen: number;
}

/** Null if the run has no such impact. */
export function* captureImpact(run: Replayable, address: ImpactAddress): Work<Capture | null> {
  const { start, end, place } = address;
  const simulation = replayFromBefore(run, start);
  yield* advance(simulation, start);
  const before = copyWorld(simulation.world());
  const impacts: Impact[] = [];
  simulation.onImpact = (impact) => impacts.push(impact);
  yield* advance(simulation, justAfter(end));
  const chosen = impacts.filter(({ t }) => t < horizon(end)).length + place;
  if (chosen >= impacts.length) return null;
  return { before, after: copyWorld(simulation.world()), impacts, chosen };
}
