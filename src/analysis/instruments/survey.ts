import { buildSetup } from "../../scene/build-setup.ts";
import { EncounterFinder } from "./encounters.ts";
import { Strobe } from "./strobe.ts";
import type { Findings, SurveyJob } from "./survey-job.ts";

/** About a millisecond of the engine's work. */
const EFFORT = 1000;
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
