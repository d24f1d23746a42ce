import type { BodyRef } from "../../scene/kinds/index.ts";
import type { Encounter, Findings, Flash } from "./survey-job.ts";

/** All that a survey has found so far. */
export interface SurveyLog extends Findings {
  bodies: BodyRef[];
}

export const EMPTY_LOG: SurveyLog = {
  bodies: [],
  flashes: [],
  encounters: [],
  centrePath: [],
  reached: 0,
  fullAt: null,
};

/** Older marks would bury the stage. They are shared among the bodies. */
const MOST_MARKS_SHOWN = 600;

export function extendLog(log: SurveyLog, news: Findings): SurveyLog {
  return {
    ...news,
    bodies: log.bodies,
    flashes: log.flashes.concat(news.flashes),
    // A long touch is found only as it ends, after any brief ones that began within it.
    encounters: log.encounters.concat(news.encounters).sort((a, b) => a.t - b.t),
    centrePath: log.centrePath.concat(news.centrePath),
  };
}

/** The latest flashes up to the playhead. */
export function flashesBy({ flashes, bodies }: SurveyLog, time: number): Flash[] {
  const end = flashes.findLastIndex(({ t }) => t <= time * (1 + 1e-12)) + 1;
  const most = Math.ceil(MOST_MARKS_SHOWN / Math.max(2, bodies.length));
  return flashes.slice(Math.max(0, end - most), end);
}

/** Those begun by the playhead; none while a later one may be missing. */
export function encountersBy(log: SurveyLog, time: number): Encounter[] {
  if (time > Math.min(log.reached, log.fullAt ?? Infinity)) return [];
  return log.encounters.slice(0, log.encounters.findLastIndex(({ t }) => t < time) + 1);
}
