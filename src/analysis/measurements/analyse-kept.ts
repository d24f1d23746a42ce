import type { SceneMeasurement } from "../../scene/measurement.ts";
import { analyseRun, type Analysis } from "./fitting/analyse.ts";
import { findImpacts, type Findings } from "./fitting/find-impacts.ts";
import { runOf, type MeasuredRun } from "./measured-run.ts";

/** By the list of times, which every edit of a scene hands on as it is. */
const surveyed = new WeakMap<number[], { run: MeasuredRun; findings: Findings }>();

/** The analysis of a scene's measurement, by the choices that are saved with it. */
export function analyseKept(measurement: SceneMeasurement): Analysis {
  let known = surveyed.get(measurement.t);
  if (!known) {
    const run = runOf(measurement);
    surveyed.set(measurement.t, (known = { run, findings: findImpacts(run) }));
  }
  return analyseRun(known.run, measurement, known.findings);
}
