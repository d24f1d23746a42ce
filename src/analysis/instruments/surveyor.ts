import { bodyCount, sameBody } from "../../scene/kinds/index.ts";
import { sameFrame } from "../../frames/frame.ts";
import { SMALL_SCENE, trackedBodies } from "../../run/bodies.ts";
import { connect } from "../../run/workers.ts";
import type { Lab } from "../../store/store.ts";
import type { Findings, SurveyJob, SurveyRequest } from "./survey-job.ts";
import { EMPTY_LOG, extendLog, type SurveyLog } from "./survey-log.ts";

/** A crowd is costly, so it is surveyed only this share of its run ahead of the playhead. */
const CROWD_LEAD = 0.05;

function jobFor({ scene, setup, selected, view, referenceFrame: frame }: Lab): SurveyJob | null {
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

/** Keeps a log in step with what the instruments on show need, one request at a time. */
export class Surveyor {
  log: SurveyLog = EMPTY_LOG;
  private job: SurveyJob | null = null;
  private until = 0;
  /** The job that the worker has, and what it has found of it. */
  private given: { job: SurveyJob; log: SurveyLog } | null = null;
  private busy = false;
  private readonly send = connect(
    "survey",
    ({ data }) => this.receive(data),
    (_, again) => this.recover(again),
  );
  private readonly onNews: () => void;
  private readonly onFailure: () => void;

  constructor(onNews: () => void, onFailure: () => void) {
    this.onNews = onNews;
    this.onFailure = onFailure;
  }

  follow(lab: Lab): void {
    const job = jobFor(lab);
    if (!job || !this.job || !isAlike(job, this.job)) this.log = EMPTY_LOG;
    if (!job || !this.job || !isSame(job, this.job)) this.job = job;
    if (!job) this.given = null;
    const { duration } = lab.scene;
    const lead = bodyCount(lab.setup) <= SMALL_SCENE ? duration : CROWD_LEAD * duration;
    this.until = Math.min(duration, lab.time + lead);
    this.ask();
  }

  stop(): void {
    this.send.end();
    this.job = this.given = null;
    this.busy = false;
  }

  private ask(): void {
    const { job, given, until } = this;
    if (this.busy || !job || (given?.job === job && given.log.reached >= until)) return;
    const request: SurveyRequest = given?.job === job ? { until } : { job, until };
    if (request.job) this.given = { job, log: { ...EMPTY_LOG, bodies: job.bodies } };
    this.busy = true;
    this.send(request);
  }

  private recover(again: boolean): void {
    this.given = null;
    // Once it has given up it stays busy, so that the failure is told once.
    this.busy = !again;
    if (again) this.ask();
    else this.onFailure();
  }

  private receive(news: Findings): void {
    const { given, job } = this;
    this.busy = false;
    if (given) given.log = extendLog(given.log, news);
    if (given && job && isAlike(given.job, job)) {
      this.log = given.log;
      this.onNews();
    }
    this.ask();
  }
}
