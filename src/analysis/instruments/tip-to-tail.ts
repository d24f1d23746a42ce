import type { Vector } from "../../../physics/index.ts";
import { bodyCount, type BodyRef } from "../../scene/kinds/index.ts";
import { trackedBodies } from "../../run/bodies.ts";
import type { Lab } from "../../store/store.ts";
import { readBody } from "../visibility/readings.ts";
import { along } from "./geometry.ts";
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
export function chainsOf(lab: Lab, log: SurveyLog): Chain[] {
  const { setup, selected, present, time } = lab;
  const bodies = trackedBodies(setup, selected);
  const crowd = bodies.filter(({ kind }) => kind !== "box").length < bodyCount(setup);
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
