import type { BroadPhaseName, Integrator, Method, Vector } from "../../physics/index.ts";
import type { SceneMeasurement } from "./measurement.ts";

/** Each part is a number or a formula; a missing one is 0. */
export interface SceneForce {
  x?: number | string;
  y?: number | string;
  torque?: number | string;
}

export interface SceneBall {
  position: Vector;
  velocity: Vector;
  radius: number;
  mass: number;
  /** `#rrggbb`. Without it the ball takes its number's colour. */
  color?: string;
  force?: SceneForce;
}

export interface SceneDie {
  position: Vector;
  velocity: Vector;
  angle: number;
  spin: number;
  arm: number;
  masses: [number, number, number, number];
  tipRadius: number;
  color?: string;
  force?: SceneForce;
}

export interface SceneBox {
  size: Vector;
  position: Vector;
  velocity: Vector;
  angle: number;
  spin: number;
  /** Without it, the scene's. */
  restitution?: number;
  /** Without it the box is infinitely heavy. */
  mass?: number;
  /** Without it, a thin frame's. */
  inertia?: number;
  force?: SceneForce;
}

export interface SceneExplosion {
  /** Seconds into the run. */
  time: number;
  energy: number;
  /** The balls that take part, by index. Without it, all. */
  balls?: number[];
}

/** Seeded balls, numbered after the listed ones and after any earlier gas. */
export interface SceneGas {
  count: number;
  /** One value, or a range to draw from. */
  radius: number | [min: number, max: number];
  mass: number | [min: number, max: number];
  /** The root-mean-square speed. */
  speed: number;
  distribution: "maxwell" | "equal";
  /** In the box's frame. Without it, the whole box. */
  region?: { position: Vector; size: Vector };
  seed: number;
  color?: string;
  /** What has been set in single balls, by their numbers within the gas, counted from 0. */
  changed?: Record<number, Partial<SceneBall>>;
}

/** A valid scene with its defaults filled in. It is plain JSON, and is never mutated. */
export interface Scene {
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
  box?: SceneBox;
  balls: SceneBall[];
  dice: SceneDie[];
  gas: SceneGas[];
  explosions: SceneExplosion[];
  measurement?: SceneMeasurement;
}
