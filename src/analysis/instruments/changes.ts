import type { Vector } from "../../../physics/index.ts";
import { exists, type BodyRef } from "../../scene/kinds/index.ts";
import type { Lab } from "../../store/store.ts";
import { readBody } from "../visibility/readings.ts";
import { difference } from "./geometry.ts";
import { encountersBy, type SurveyLog } from "./survey-log.ts";

export interface Change {
  body: BodyRef;
  /** Where the body was as the impact began. */
  place: Vector;
  vector: Vector;
}

/** Δp of each body in its own latest impact; in one that is still going on, the change so far. */
export function latestChanges(lab: Lab, log: SurveyLog): Change[] {
  const { setup, time } = lab;
  const encounters = encountersBy(log, time);
  return log.bodies.flatMap((body, i) => {
    const latest = encounters.findLast(({ exchanges }) => exchanges[i].struck);
    if (!latest || !exists(setup, body)) return [];
    const { place, before, after } = latest.exchanges[i];
    const { px, py } = readBody(lab, body);
    return [{ body, place, vector: difference(time < latest.end ? [px, py] : after, before) }];
  });
}
