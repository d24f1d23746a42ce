import type { Vector } from "../../../physics/index.ts";
import type { ReferenceFrame } from "../../frames/frame.ts";
import type { Scene } from "../../scene/scene.ts";
import type { BodyRef } from "../../scene/kinds/index.ts";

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

export interface SurveyRequest {
  /** Sent with a job's first request. */
  job?: SurveyJob;
  until: number;
}
