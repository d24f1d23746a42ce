import type { Force } from "./forces/force.ts";
import type { World } from "./world.ts";

export type Vector = [x: number, y: number];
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
