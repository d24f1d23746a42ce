import {
  measureAll,
  type Measures,
  type Setup,
  Simulation,
  copyWorld,
} from "../../physics/index.ts";
import { SpeedSurvey } from "./speeds.ts";
import type { Snapshot } from "./snapshot.ts";
import type { KeyframeShelf } from "./keyframe-shelf.ts";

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

  frame(): Snapshot {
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
