import { sameBody, movableCount } from "../../scene/kinds/index.ts";
import { sameFrame } from "../../frames/frame.ts";
import { SMALL_SCENE, trackedBodies } from "../../run/recording.ts";
import { type JobHandle, JobWorker } from "../../run/job-worker.ts";
import type { RunState } from "../../run/run-state.ts";
import {
  EMPTY_LOG,
  extendLog,
  type SurveyLog,
  type Findings,
  type SurveyJob,
} from "./survey-log.ts";
import type { SURVEY_JOBS } from "./survey.ts";

/** A crowd is costly, so it is surveyed only this share of its run ahead of the playhead. */
const CROWD_LEAD = 0.05;

type Instrument =
  | "strobe"
  | "changeArrows"
  | "momentumDiagram"
  | "ruler"
  | "protractor"
  | "trails"
  | "centreOfMass";

/** A run, and which instruments are on show. */
type Watched = RunState & { view: Record<Instrument, boolean> & { strobeInterval: number } };

function jobFor({
  scene,
  setup,
  selected,
  view,
  referenceFrame: frame,
}: Watched): SurveyJob | null {
  const bodies = trackedBodies(setup, selected);
  const usesImpacts =
    view.strobe || view.changeArrows || view.momentumDiagram || view.ruler || view.protractor;
  const flashing = view.strobe && (bodies.length > 0 || view.centreOfMass);
  const interval = flashing ? view.strobeInterval : null;
  const encounters = usesImpacts && bodies.length > 0;
  const centrePath = view.trails && view.centreOfMass;
  if (!flashing && !encounters && !centrePath) return null;
  return { scene, frame, bodies, interval, encounters, centrePath };
}

/** Whether one job's findings can stand in for the other's for a moment. */
function isAlike(a: SurveyJob, b: SurveyJob): boolean {
  return (
    a.scene.title === b.scene.title &&
    a.interval === b.interval &&
    sameFrame(a.frame, b.frame) &&
    a.bodies.length === b.bodies.length &&
    a.bodies.every((body, i) => sameBody(body, b.bodies[i]))
  );
}

function isSame(a: SurveyJob, b: SurveyJob): boolean {
  const sameParts = a.encounters === b.encounters && a.centrePath === b.centrePath;
  return a.scene === b.scene && sameParts && isAlike(a, b);
}

/** Keeps a log in step with what the instruments on show need. */
export class InstrumentClient {
  log: SurveyLog = EMPTY_LOG;
  private readonly worker = new JobWorker<typeof SURVEY_JOBS>("survey", {
    onCrash: (_, again) => this.recover(again),
  });
  private active: { job: SurveyJob; until: number; handle: JobHandle<{ until: number }> } | null =
    null;
  /** Once it has failed it starts nothing more, so that the failure is told once. */
  private failed = false;
  private readonly onNews: () => void;
  private readonly onFailure: () => void;

  constructor(onNews: () => void, onFailure: () => void) {
    this.onNews = onNews;
    this.onFailure = onFailure;
  }

  follow(lab: Watched): void {
    const [job, active] = [jobFor(lab), this.active];
    const { duration } = lab.scene;
    const lead = movableCount(lab.setup) <= SMALL_SCENE ? duration : CROWD_LEAD * duration;
    const until = Math.min(duration, lab.time + lead);
    if (job && active && isSame(job, active.job)) {
      if (until > active.until) active.handle.update({ until: (active.until = until) });
      return;
    }
    if (!job || !active || !isAlike(job, active.job)) this.log = EMPTY_LOG;
    active?.handle.cancel({ hearLate: true });
    this.active = null;
    if (job && !this.failed) this.start(job, until);
  }

  stop(): void {
    this.worker.end();
    this.active = null;
    this.failed = false;
  }

  private start(job: SurveyJob, until: number): void {
    let log: SurveyLog = { ...EMPTY_LOG, bodies: job.bodies };
    const onReport = (news: Findings) => {
      if (!this.active || !isAlike(job, this.active.job)) return;
      this.log = log = extendLog(log, news);
      this.onNews();
    };
    const onError = () => this.recover(false);
    const handle = this.worker.start("survey", { ...job, until }, { onReport, onError });
    this.active = { job, until, handle };
  }

  private recover(again: boolean): void {
    this.failed = !again;
    if (!again) this.onFailure();
    else if (this.active) this.start(this.active.job, this.active.until);
  }
}
