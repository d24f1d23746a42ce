import { measureAll, type Setup, type Simulation } from "../../../physics/index.ts";
import { seenFrom } from "../../frames/frame.ts";
import type { JobContext, Work } from "../../run/jobs.ts";
import { startSimulation, EFFORT } from "../../run/replay.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import { motionOf } from "../../scene/kinds/index.ts";
import { EncounterFinder } from "./encounters.ts";
import { centreOf } from "./geometry.ts";
import type { Flash, SurveyJob, Findings } from "./survey-log.ts";

const MOST_MARKS = 100_000;

/** Runs the engine to each flash, so that a mark is a true position whatever came between. */
class Strobe {
  /** Those not yet collected. */
  readonly found: Flash[] = [];
  private readonly simulation: Simulation;
  private readonly job: Pick<SurveyJob, "frame" | "bodies">;
  private readonly interval: number;
  private count = 0;

  constructor(setup: Setup, job: Pick<SurveyJob, "frame" | "bodies">, interval: number) {
    this.simulation = startSimulation(setup);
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

/** Findings are sent within a job's first turn, so that they keep up with a drag. */
const REPORT_MS = 12;
const CENTRE_PATH_POINTS = 1000;

/** Does one job, a slice at a time. */
export class Survey {
  private readonly strobe: Strobe | null;
  private readonly finder: EncounterFinder | null;
  private readonly centre: Strobe | null;

  constructor(job: SurveyJob) {
    const { scene, frame, interval } = job;
    const setup = buildSetup(scene);
    const step = scene.duration / CENTRE_PATH_POINTS;
    this.strobe = interval === null ? null : new Strobe(setup, job, interval);
    this.finder = job.encounters ? new EncounterFinder(setup, job) : null;
    this.centre = job.centrePath ? new Strobe(setup, { frame, bodies: [] }, step) : null;
  }

  /** Works towards `until` for as long as `mayGoOn` allows, and hands over what is new. */
  work(until: number, mayGoOn: () => boolean): Findings {
    const parts = [this.strobe, this.finder, this.centre].filter((part) => part !== null);
    let busy = parts;
    do busy = busy.filter((part) => !part.work(until, EFFORT));
    while (busy.length > 0 && mayGoOn());
    const limits = parts.filter((part) => part.full).map((part) => part.next);
    return {
      flashes: this.strobe?.found.splice(0) ?? [],
      encounters: this.finder?.found.splice(0) ?? [],
      centrePath: this.centre?.found.splice(0) ?? [],
      // An unfinished part must leave `reached` short of `until`, so that it is asked again.
      reached: Math.min(until, ...busy.map((part) => Math.min(part.next, until * (1 - 1e-12)))),
      fullAt: limits.length > 0 ? Math.min(...limits) : null,
    };
  }
}

export const SURVEY_JOBS = {
  /** Reports what is new up to `until`, and then waits for the page to move that on. */
  *survey(input: SurveyJob & { until: number }, { report, now }: JobContext<Findings>): Work {
    const survey = new Survey(input);
    for (;;) {
      const due = now() + REPORT_MS;
      const findings = survey.work(input.until, () => now() < due);
      report(findings);
      yield findings.reached < input.until ? undefined : "wait";
    }
  },
};
