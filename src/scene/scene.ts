import type { BroadPhaseName, Integrator, Method, Vector } from "../../physics/index.ts";
import type { SceneBodies } from "./kinds/index.ts";
import type { SceneMeasurement } from "./measurement.ts";

export interface SceneExplosion {
  /** Seconds into the run. */
  time: number;
  energy: number;
  /** The balls that take part, by index. Without it, all. */
  balls?: number[];
}

/** A valid scene with its defaults filled in. It is plain JSON, and is never mutated. */
export interface Scene extends SceneBodies {
  version: 1;
  title: string;
  /** A sentence on what to watch. */
  description?: string;
  duration: number;
  startTime: number;
  gravity: Vector;
  restitution: number;
  /** At restitution 0, balls that meet stay joined; otherwise they slip. */
  stick: boolean;
  /** Groups of balls that start joined, by index. */
  stuck: number[][];
  /** Holds the balls to one horizontal line. */
  track: boolean;
  /** Makes impacts take time. The stiffness, in N/m, is that of each contact. */
  bumper?: { stiffness: number };
  method: Method;
  integrator: Integrator;
  step?: number;
  broadPhase: BroadPhaseName;
  leafSize: number;
  explosions: SceneExplosion[];
  measurement?: SceneMeasurement;
}
