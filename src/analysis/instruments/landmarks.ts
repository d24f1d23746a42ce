import type { Vector } from "../../../physics/index.ts";
import { motionOf, bodyLabel, nameIn } from "../../scene/kinds/index.ts";
import { distance } from "../../scene/edits/placement.ts";
import { trackedBodies } from "../../run/recording.ts";
import type { RunState } from "../../run/run-state.ts";
import { centreOf } from "./geometry.ts";
import { encountersBy, flashesBy, type SurveyLog, type Encounter } from "./survey-log.ts";

/** A point that a tool snaps to. */
export interface Landmark {
  kind: "strobe" | "centre" | "impact" | "contact";
  at: Vector;
  /** "Ball 1", "Centre of mass"; empty for a point of contact. */
  owner: string;
  /** The owner's name on screen, where the user has given it one. */
  name?: string;
  t: number;
}

export const CENTRE_OF_MASS = "Centre of mass";
const MOST_IMPACTS_MARKED = 12;
/** Pixels by which the corner of a path wins over a strobe mark that happens to lie beside it. */
const CORNER_PULL = 5;

export function markedEncounters(log: SurveyLog, time: number): Encounter[] {
  return encountersBy(log, time).slice(-MOST_IMPACTS_MARKED);
}

/** The landmarks that are drawn up to the playhead, in time order. */
export function landmarksOf(
  lab: RunState & { view: { centreOfMass: boolean } },
  log: SurveyLog,
): Landmark[] {
  const { setup, selected, present, time, view } = lab;
  const owners = log.bodies.map((body) => bodyLabel(body));
  const marks: Landmark[] = [];
  for (const { t, poses, centre } of flashesBy(log, time)) {
    poses.forEach(({ x, y }, i) => marks.push({ kind: "strobe", at: [x, y], owner: owners[i], t }));
    if (centre && view.centreOfMass) {
      marks.push({ kind: "strobe", at: centre, owner: CENTRE_OF_MASS, t });
    }
  }
  for (const { t, exchanges, contacts } of markedEncounters(log, time)) {
    exchanges.forEach(({ place, struck }, i) => {
      if (struck) marks.push({ kind: "impact", at: place, owner: owners[i], t });
    });
    for (const at of contacts) marks.push({ kind: "contact", at, owner: "", t });
  }
  for (const body of trackedBodies(setup, selected)) {
    const { x, y } = motionOf(present.world, body);
    marks.push({ kind: "centre", at: [x, y], owner: bodyLabel(body), t: time });
  }
  const centre = view.centreOfMass && centreOf(present.totals);
  if (centre) marks.push({ kind: "centre", at: centre, owner: CENTRE_OF_MASS, t: time });
  const bodies = [...log.bodies, ...trackedBodies(setup, selected)];
  const names = new Map(bodies.map((body) => [bodyLabel(body), nameIn(lab.scene, body)]));
  for (const mark of marks) mark.name = names.get(mark.owner);
  return marks.toSorted((a, b) => a.t - b.t);
}

/** The landmark that a pointer at `pixel` takes, if any is within `reach` pixels. */
export function snap(
  marks: Landmark[],
  toScreen: (point: Vector) => Vector,
  pixel: Vector,
  reach: number,
): Landmark | null {
  let [nearest, least]: [Landmark | null, number] = [null, reach];
  for (const mark of marks) {
    const gap = distance(toScreen(mark.at), pixel) - (mark.kind === "impact" ? CORNER_PULL : 0);
    if (gap < least) [nearest, least] = [mark, gap];
  }
  return nearest;
}

/** Every landmark at a point: a body at rest leaves many in one place. */
export function landmarksAt(marks: Landmark[], point: Vector, tolerance: number): Landmark[] {
  return marks.filter(({ at }) => distance(at, point) <= tolerance);
}
