import type { Vector } from "../../../physics/index.ts";
import type { ReferenceFrame } from "../../frames/frame.ts";
import type { BodyRef } from "../../scene/kinds/index.ts";
import type { Scene } from "../../scene/scene.ts";

/** What the instruments want to know of a run. The answers are in `frame`. */
export interface SurveyJob {
  scene: Scene;
  frame: ReferenceFrame;
  bodies: BodyRef[];
  /** Seconds between strobe flashes; null for none. */
  interval: number | null;
  encounters: boolean;
  centrePath: boolean;
}

export interface Pose {
  x: number;
  y: number;
  angle: number;
}

/** The job's bodies, in its order, and the centre of mass of the whole scene, at one instant. */
export interface Flash {
  t: number;
  poses: Pose[];
  centre: Vector | null;
}

export interface Exchange {
  place: Vector;
  before: Vector;
  after: Vector;
  /** Whether the body took part, itself or through one that it is stuck to. */
  struck: boolean;
}

/** Impacts that happen together, with the momentum of each of the job's bodies on either side. */
export interface Encounter {
  t: number;
  /** The first instant that shows the outcome. */
  end: number;
  contacts: Vector[];
  exchanges: Exchange[];
  /** Of the whole scene. */
  totalBefore: Vector;
}

/** In time order, but for a long touch. A reply holds only what is new since the last. */
export interface Findings {
  flashes: Flash[];
  encounters: Encounter[];
  centrePath: Flash[];
  /** Nothing is missing before this time. */
  reached: number;
  /** The time at which a list met its limit; null if none has. */
  fullAt: number | null;
}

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
