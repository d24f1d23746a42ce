import {
  isInner,
  type BodyRef,
  exists,
  measureBody,
  movableCount,
  type ItemRef,
} from "../../scene/kinds/index.ts";
import { type Vector, measureAll, type Setup } from "../../../physics/index.ts";
import { trackedBodies } from "../../run/recording.ts";
import { readBody, type AtPlayhead } from "../visibility/readings.ts";
import { along, difference } from "./geometry.ts";
import { encountersBy, type SurveyLog } from "./survey-log.ts";

export interface Link {
  /** Null for all of a crowd but its selected bodies. */
  body: BodyRef | null;
  tail: Vector;
  tip: Vector;
}

/** Momenta laid tip to tail from the origin, so that the last tip is the total's. */
export interface Chain {
  title: "Before" | "During" | "After" | "Now";
  t: number;
  links: Link[];
  total: Vector;
}

function link(bodies: BodyRef[], momenta: Vector[], total: Vector, crowd: boolean): Link[] {
  let tip: Vector = [0, 0];
  const links = bodies.map((body, i): Link => {
    const tail = tip;
    tip = along(tail, momenta[i]);
    return { body, tail, tip };
  });
  return crowd ? [...links, { body: null, tail: tip, tip: total }] : links;
}

/** The momenta just before the latest impact, if there has been one, and those at the playhead. */
export function chainsOf(lab: AtPlayhead & { selected: ItemRef[] }, log: SurveyLog): Chain[] {
  const { setup, selected, present, time } = lab;
  const bodies = trackedBodies(setup, selected);
  const crowd = bodies.filter(isInner).length < movableCount(setup);
  const momenta = bodies.map((body): Vector => {
    const { px, py } = readBody(lab, body);
    return [px, py];
  });
  const total: Vector = [present.totals.px, present.totals.py];
  const now = { t: time, links: link(bodies, momenta, total, crowd), total };
  const latest = encountersBy(log, time).at(-1);
  if (!latest) return [{ title: "Now", ...now }];
  const { t, end, exchanges, totalBefore } = latest;
  const before = exchanges.map((exchange) => exchange.before);
  return [
    { title: "Before", t, links: link(log.bodies, before, totalBefore, crowd), total: totalBefore },
    { title: time < end ? "During" : "After", ...now },
  ];
}

export interface Change {
  body: BodyRef;
  /** Where the body was as the impact began. */
  place: Vector;
  vector: Vector;
}

/** Δp of each body in its own latest impact; in one that is still going on, the change so far. */
export function latestChanges(lab: AtPlayhead, log: SurveyLog): Change[] {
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

/** The mass of the bodies that carry the motion at the start: the mean, weighted by energy. */
export function typicalMass(setup: Setup): number {
  const bodies = trackedBodies(setup, []).map((body) => measureBody(setup, setup.start, body));
  const energy = bodies.reduce((sum, { kinetic }) => sum + kinetic, 0);
  if (energy > 0) return bodies.reduce((sum, body) => sum + body.mass * body.kinetic, 0) / energy;
  return measureAll(setup, setup.start).mass / Math.max(1, movableCount(setup)) || 1;
}
