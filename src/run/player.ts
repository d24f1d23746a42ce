import {
  measureAll,
  type Measures,
  type Setup,
  Simulation,
  startLedger,
  touchesAtStart,
  type Touch,
  copyWorld,
} from "../../physics/index.ts";
import { SpeedSurvey, type Speeds } from "../analysis/gas/speeds.ts";
import type { Present } from "../store/state.ts";
import type { Reading } from "./channels.ts";
import type { KeyframeShelf } from "./keyframe-shelf.ts";

/** The state at one instant, with every sum over the bodies already made. */
export interface Frame extends Present, Reading {
  /** Null at a run's start, which the page knows without asking a worker. */
  speeds: Speeds | null;
  /** The bumpers that are squashed. Their normals are the lab's. */
  touches: Touch[];
  /** The same instant in the lab, if this one is seen from another frame. */
  lab?: Frame;
}

export function startFrame(setup: Setup): Frame {
  const totals = measureAll(setup, setup.start);
  const [ledger, touches] = [startLedger(setup), touchesAtStart(setup)];
  return { world: setup.start, ledger, totals, start: totals, speeds: null, touches };
}

/** Finds the state at any time, by going on or by replaying from a keyframe. */
export class Player {
  readonly setup: Setup;
  private readonly start: Measures;
  private readonly survey: SpeedSurvey;
  private simulation: Simulation;

  constructor(setup: Setup) {
    this.setup = setup;
    this.start = measureAll(setup, setup.start);
    this.survey = new SpeedSurvey(setup);
    this.simulation = new Simulation(setup);
  }

  get time(): number {
    return this.simulation.time;
  }

  /** Goes back if it must, or jumps on if a keyframe saves more than it costs to restore. */
  prepareFor(time: number, shelf: KeyframeShelf): void {
    if (time < this.time || shelf.countBetween(this.time, time) > 1) {
      this.simulation = new Simulation(this.setup, shelf.latestUpTo(time));
    }
  }

  /** True once the player is at `time`, or where the run stopped short of it. */
  approach(time: number, effort: number): boolean {
    return this.simulation.advanceTo(time, { effort }) !== "exhausted";
  }

  frame(): Frame {
    const world = copyWorld(this.simulation.world());
    return {
      world,
      ledger: this.simulation.ledger(),
      totals: measureAll(this.setup, world),
      start: this.start,
      speeds: this.survey.of(world),
      touches: this.simulation.touches(),
    };
  }
}
