import { measureAll, type Setup, Simulation } from "../../../physics/index.ts";
import { motionOf } from "../../scene/kinds/index.ts";
import { seenFrom } from "../../frames/frame.ts";
import { centreOf } from "./geometry.ts";
import type { Flash, SurveyJob } from "./survey-job.ts";

const MOST_MARKS = 100_000;

/** Runs the engine to each flash, so that a mark is a true position whatever came between. */
export class Strobe {
  /** Those not yet collected. */
  readonly found: Flash[] = [];
  private readonly simulation: Simulation;
  private readonly job: Pick<SurveyJob, "frame" | "bodies">;
  private readonly interval: number;
  private count = 0;

  constructor(setup: Setup, job: Pick<SurveyJob, "frame" | "bodies">, interval: number) {
    this.simulation = new Simulation(setup);
    this.job = job;
    this.interval = interval;
  }

  /** The time of the next flash: 0.6 s, not 3 × 0.2 s, which is later than a playhead at 0.6 s. */
  get next(): number {
    return Number((this.count * this.interval).toPrecision(14));
  }

  get full(): boolean {
    return this.count * (this.job.bodies.length + 1) >= MOST_MARKS;
  }

  /** True once every flash up to `until` is found, or no more can be. */
  work(until: number, effort: number): boolean {
    const { simulation, job, next: t } = this;
    if (t > until || this.full) return true;
    const outcome = simulation.advanceTo(t, { effort });
    if (outcome !== "arrived") return outcome === "stopped";
    const world = seenFrom(job.frame, simulation.setup, simulation.world());
    const poses = job.bodies.map((body) => {
      const { x, y, angle } = motionOf(world, body);
      return { x, y, angle };
    });
    this.found.push({ t, poses, centre: centreOf(measureAll(simulation.setup, world)) });
    this.count++;
    return false;
  }
}
