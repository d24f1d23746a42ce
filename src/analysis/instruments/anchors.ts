import type { Vector } from "../../../physics/index.ts";
import { bodyCount, bodyLabel } from "../../scene/kinds/index.ts";
import { originOf } from "../../scene/edits/continuation.ts";
import { distance } from "../../scene/edits/placement.ts";
import { sameFrame } from "../../frames/frame.ts";
import { valueAt } from "../../run/trace.ts";
import type { RunState } from "../../run/run-state.ts";
import { difference } from "./geometry.ts";
import { CENTRE_OF_MASS, type Landmark } from "./landmarks.ts";
import type { SurveyLog, Encounter } from "./survey-log.ts";

type Run = Pick<RunState, "scene" | "setup" | "referenceFrame" | "run" | "recorded"> & {
  /** Rises when another scene is opened. */
  sceneEpoch: number;
};

/** A body's path from one of its impacts to the next. The first begins with the run. */
interface Leg {
  /** Whom the body met as the leg began, and how many times it had met them: "Ball 2 #0". */
  name: string;
  from: number;
  to: number;
  encounter: Encounter | null;
}

/** What a tool's point was put on, in terms that outlast an edit or a change of frame. */
interface Anchor extends Pick<Run, "scene" | "referenceFrame"> {
  kind: Landmark["kind"];
  owner: string;
  leg: string;
  /** Seconds into the leg. */
  since: number;
  /** Where it was in that scene and frame. */
  at: Vector;
}

interface Held {
  point: Vector;
  anchor: Anchor | null;
  /** Whether the point is on its anchor in the present run. */
  found: boolean;
}

function columnOf(log: SurveyLog, owner: string): number {
  return log.bodies.findIndex((body) => bodyLabel(body) === owner);
}

function legsOf(log: SurveyLog, owner: string): Leg[] {
  const column = columnOf(log, owner);
  const legs: Leg[] = [{ name: "start", from: 0, to: Infinity, encounter: null }];
  const meetings = new Map<string, number>();
  for (const encounter of column < 0 ? [] : log.encounters) {
    const { t, exchanges } = encounter;
    if (!exchanges[column].struck) continue;
    const others = log.bodies.filter((_, i) => i !== column && exchanges[i].struck);
    const met = others.map((body) => bodyLabel(body)).join() || "wall";
    const count = meetings.get(met) ?? 0;
    meetings.set(met, count + 1);
    legs[legs.length - 1].to = t;
    legs.push({ name: `${met} #${count}`, from: t, to: Infinity, encounter });
  }
  return legs;
}

function legOf({ owner, leg }: Anchor, log: SurveyLog): Leg | undefined {
  return legsOf(log, owner).find(({ name }) => name === leg);
}

/**
 * With a protractor's vertex at an impact and its arms on paths that leave it: each arm as seen
 * from where its own body was struck. The vertex need not lie on both paths.
 */
function pathsFrom([vertex, ...arms]: Held[], log: SurveyLog): Vector[] | null {
  const atImpact = ({ kind }: Anchor) => kind === "impact" || kind === "contact";
  const encounter =
    vertex.anchor && atImpact(vertex.anchor) && legOf(vertex.anchor, log)?.encounter;
  const paths = arms.flatMap(({ anchor, point, found }) => {
    if (!encounter || !anchor || !found || legOf(anchor, log)?.encounter !== encounter) return [];
    return [difference(point, encounter.exchanges[columnOf(log, anchor.owner)].place)];
  });
  return paths.length === 2 ? paths : null;
}

function strobeMarks(log: SurveyLog, owner: string): Landmark[] {
  const column = columnOf(log, owner);
  return log.flashes.flatMap(({ t, poses, centre }): Landmark[] => {
    if (owner === CENTRE_OF_MASS) return centre ? [{ kind: "strobe", at: centre, owner, t }] : [];
    return column < 0 ? [] : [{ kind: "strobe", at: [poses[column].x, poses[column].y], owner, t }];
  });
}

function impactMarks(log: SurveyLog, owner: string): Landmark[] {
  const column = columnOf(log, owner);
  return legsOf(log, owner).flatMap(({ encounter, from: t }): Landmark[] => {
    if (!encounter) return [];
    return [
      { kind: "impact", at: encounter.exchanges[column].place, owner, t },
      { kind: "contact", at: encounter.contacts[0], owner, t },
    ];
  });
}

/** The anchor under a point: any mark of the whole run, or a body's centre as it is drawn now. */
function anchorAt(point: Vector, run: Run, log: SurveyLog, shown: Landmark[], tolerance: number) {
  const owners = [...log.bodies.map((body) => bodyLabel(body)), CENTRE_OF_MASS];
  const mark = [
    ...owners.flatMap((owner) => impactMarks(log, owner)),
    ...owners.flatMap((owner) => strobeMarks(log, owner)),
    ...shown.filter(({ kind, t }) => kind === "centre" && t <= log.reached),
  ].find(({ at }) => distance(at, point) <= tolerance);
  if (!mark) return null;
  const { kind, owner, t } = mark;
  const legs = legsOf(log, owner);
  const atImpact = kind === "impact" || kind === "contact";
  const leg = legs.findLast(({ from }) => (atImpact ? from <= t : from < t)) ?? legs[0];
  const { scene, referenceFrame } = run;
  return { kind, owner, leg: leg.name, since: t - leg.from, at: point, scene, referenceFrame };
}

/** Where the charts' recording has a body, for a leg that no flash falls on. */
function recordedPlace({ recorded, run, referenceFrame }: Run, owner: string, t: number) {
  if (recorded?.run !== run) return null;
  const { frame, bodies, reached } = recorded.recording;
  const traces = bodies.find(({ body }) => bodyLabel(body) === owner)?.traces;
  if (!traces || !sameFrame(frame.reference, referenceFrame)) return null;
  const when = Math.min(t, reached);
  const place: Vector = [valueAt(traces.x, when), valueAt(traces.y, when)];
  return place;
}

/** Where an anchor lies in this run; null if the run has no such leg, or none yet. */
function placeOf(anchor: Anchor, run: Run, log: SurveyLog): Vector | null {
  const { kind, owner, scene, referenceFrame } = anchor;
  if (scene === run.scene && sameFrame(referenceFrame, run.referenceFrame)) return anchor.at;
  // A run that goes on from a later instant has other impacts, whatever they are called.
  if (originOf(scene)?.elapsed !== originOf(run.scene)?.elapsed) return null;
  const leg = legOf(anchor, log);
  if (!leg || log.bodies.length === 0) return null;
  if (kind === "contact") return leg.encounter?.contacts[0] ?? null;
  if (kind === "impact") return leg.encounter?.exchanges[columnOf(log, owner)].place ?? null;
  const wanted = Math.min(leg.to, leg.from + anchor.since);
  const onLeg = ({ t }: Landmark) => (t > leg.from || !leg.encounter) && t <= leg.to;
  const marks = kind === "strobe" ? strobeMarks(log, owner).filter(onLeg) : [];
  const [nearest] = marks.toSorted((a, b) => Math.abs(a.t - wanted) - Math.abs(b.t - wanted));
  return nearest?.at ?? recordedPlace(run, owner, wanted);
}

/**
 * Keeps one tool's points on what they were put on: the same impact, or the same stretch of the
 * same body's path, wherever an edit or a change of frame takes it.
 */
export class Anchors {
  /** The directions of the two paths that a protractor's arms are on, if they leave its vertex's impact. */
  paths: Vector[] | null = null;
  private held: Held[] = [];
  private last: (Run & { log: SurveyLog }) | null = null;

  /** `shown` are the landmarks on the stage, and `tolerance` is in metres. */
  follow(points: Vector[], run: Run, log: SurveyLog, shown: Landmark[], tolerance: number) {
    const { last } = this;
    const { scene, setup, referenceFrame, sceneEpoch, recorded } = run;
    this.last = { scene, setup, referenceFrame, sceneEpoch, recorded, run: run.run, log };
    // Removing a body renumbers the rest, so the anchors are found again.
    if (last?.sceneEpoch !== sceneEpoch || bodyCount(setup) < bodyCount(last.setup)) this.held = [];
    const changed = last?.log !== log || last.recorded !== recorded || last.scene !== scene;
    const before = this.held;
    this.held = points.map((point, i) => {
      const held = before.at(i);
      const unmoved = held && distance(held.point, point) <= tolerance;
      if (unmoved && !changed) return held;
      const anchor = (unmoved && held.anchor) || anchorAt(point, run, log, shown, tolerance);
      const place = anchor && placeOf(anchor, run, log);
      return { anchor, point: place ?? point, found: place !== null };
    });
    if (this.held.some((held, i) => held !== before[i])) this.paths = pathsFrom(this.held, log);
    return this.held.map(({ point }) => point);
  }
}
