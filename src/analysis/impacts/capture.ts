import {
  horizon,
  type Impact,
  type Setup,
  justAfter,
  Simulation,
  type Keyframe,
  copyWorld,
  type World,
} from "../../../physics/index.ts";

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

/** Replays a run across one impact, from a keyframe that is earlier than its start. */
export class ImpactReplay {
  readonly address: ImpactAddress;
  private readonly simulation: Simulation;
  private readonly impacts: Impact[] = [];
  private before: World | null = null;

  constructor(setup: Setup, address: ImpactAddress, keyframe?: Keyframe) {
    this.address = address;
    this.simulation = new Simulation(setup, keyframe);
  }

  /** Undefined until the replay is done; null if the run has no such impact. */
  work(effort: number): Capture | null | undefined {
    const { simulation, impacts } = this;
    const { start, end, place } = this.address;
    if (!this.before) {
      if (simulation.advanceTo(start, { effort }) === "exhausted") return undefined;
      this.before = copyWorld(simulation.world());
      simulation.onImpact = (impact) => impacts.push(impact);
    }
    if (simulation.advanceTo(justAfter(end), { effort }) === "exhausted") return undefined;
    const chosen = impacts.filter(({ t }) => t < horizon(end)).length + place;
    if (chosen >= impacts.length) return null;
    return { before: this.before, after: copyWorld(simulation.world()), impacts, chosen };
  }
}
