import { type Setup, Simulation } from "../../physics/index.ts";
import { LAB } from "../frames/frame.ts";
import { Lookout } from "../frames/lookout.ts";
import type { BodyRef } from "../scene/kinds/index.ts";
import { ForecastWriter } from "./forecast-writer.ts";
import type { Forecast } from "./recording.ts";
import { sampleCount } from "./sampling.ts";

/** Runs ahead of the recorder for the paths alone, which cost a fraction of what the charts need. */
export class Scout {
  private readonly simulation: Simulation;
  private readonly paths: ForecastWriter;
  private readonly lookout: Lookout;
  private readonly duration: number;
  private readonly samples: number;
  /** An impact's record gives no corner for a die, or for a bystander seen from a struck frame. */
  private readonly pauseAtImpact: boolean;
  private next = 1;

  constructor(setup: Setup, duration: number, tracked: readonly BodyRef[], frame = LAB) {
    this.simulation = new Simulation(setup);
    this.paths = new ForecastWriter(setup, tracked);
    this.duration = duration;
    this.samples = sampleCount(setup, duration);
    this.pauseAtImpact = setup.dice.length > 0 || frame.kind !== "lab";
    this.lookout = new Lookout(frame, setup, (impact) => this.paths.addImpact(impact));
    this.simulation.onImpact = (impact) => this.lookout.hear(impact);
    this.look();
  }

  get reached(): number {
    return this.simulation.time;
  }

  get complete(): boolean {
    return this.next > this.samples || this.simulation.stopped !== null;
  }

  /** Goes on to the next point, or as far towards it as `effort` allows. */
  work(effort: number): void {
    const { simulation, pauseAtImpact } = this;
    const due = (this.next / this.samples) * this.duration;
    const outcome = simulation.advanceTo(due, { effort, pauseAtImpact });
    if (outcome !== "exhausted") this.look();
    if (outcome === "arrived") this.next++;
  }

  read(): Forecast[] {
    return this.paths.read();
  }

  private look(): void {
    const { time } = this.simulation;
    this.paths.add(time, this.lookout.look(time, this.simulation.world()).world);
  }
}
