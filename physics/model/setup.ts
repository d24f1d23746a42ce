import type { Vector } from "../math/functions.ts";
import type { World } from "./world.ts";

export type Method = "exact" | "fixed-step";
export type Integrator = "rk4" | "euler";
export type BroadPhaseName = "auto" | "quadtree" | "grid" | "all-pairs";

export interface DieSetup {
  arm: number;
  masses: readonly [number, number, number, number];
  tipRadius: number;
  force: Force | null;
}

export interface BoxSetup {
  size: Vector;
  /** Infinity for a fixed or steadily driven box, and then `inertia` is too. */
  mass: number;
  inertia: number;
  restitution: number;
  force: Force | null;
}

export interface Explosion {
  /** On the run's own clock, which starts at 0. */
  time: number;
  energy: number;
  /** The balls that take part; null for all. */
  balls: number[] | null;
}

/** A valid scene as the engine takes it: plain numbers and compiled forces. Never mutated. */
export interface Setup {
  /** The `t` that forces see when the run's clock reads 0. */
  startTime: number;
  /** The planned length of the run. A run may go on, but its steps may not be far too short for it. */
  duration: number;
  gravity: Vector;
  restitution: number;
  /** Balls that meet stay joined. Only ever true at restitution 0. */
  stick: boolean;
  /** Makes impacts take time. The stiffness, in N/m, is that of each contact. */
  bumper: { stiffness: number } | null;
  method: Method;
  integrator: Integrator;
  /** A chosen time step in seconds; null lets the engine choose. */
  step: number | null;
  broadPhase: BroadPhaseName;
  /** The most balls that a quadtree leaf holds before it splits. */
  leafSize: number;
  radii: Float64Array;
  masses: Float64Array;
  ballForces: Map<number, Force>;
  dice: DieSetup[];
  box: BoxSetup | null;
  /** In time order. */
  explosions: Explosion[];
  start: World;
}

/** Whether any impact in the scene loses energy. */
export function isLossy({ restitution, box }: Setup): boolean {
  return restitution < 1 || (box?.restitution ?? 1) < 1;
}

/** What a force may depend on: the time (counted from `startTime`) and its own body's state. */
export interface ForceInput {
  t: number;
  x: number;
  y: number;
  theta: number;
  vx: number;
  vy: number;
  omega: number;
  /** The values of the switches that are holding their arguments at zero. */
  held?: Map<Switch, number>;
}

export type ForceLaw = (input: ForceInput) => number;

/** A `step` or `sign` of something that depends on the velocity, as in dry friction. */
export interface Switch {
  argument: ForceLaw;
  /** Its value for a negative argument. For a positive one it is 1. */
  below: number;
}

/** Each variable's least and greatest value during a step. */
export interface InputRange {
  low: ForceInput;
  high: ForceInput;
}

/** The generalised forces on one body's x, y and θ. */
export interface Force {
  x: ForceLaw;
  y: ForceLaw;
  torque: ForceLaw;
  switches: Switch[];
  /**
   * By how much the force and the torque could differ, within the range, from what a few samples of
   * them suggest: there may be a jump, a pulse or a fast wave between the samples. It is null for
   * polynomials, which can hide nothing.
   */
  unresolved: ((range: InputRange) => { force: number; torque: number }) | null;
  /** Whether it divides by something that depends on the velocity. */
  dividesByVelocity: boolean;
}

export function createInput(): ForceInput {
  return { t: 0, x: 0, y: 0, theta: 0, vx: 0, vy: 0, omega: 0, held: undefined };
}
