import { type Measures, RIGID_STRIDE, type Setup, type World } from "../../../physics/index.ts";

/** Each part is a number or a formula; a missing one is 0. */
export interface SceneForce {
  x?: number | string;
  y?: number | string;
  torque?: number | string;
}

/** One body's state. The angle and spin of a body that does not turn are 0. */
export interface Motion {
  x: number;
  y: number;
  angle: number;
  vx: number;
  vy: number;
  spin: number;
}

export interface MassDistribution {
  /** Infinity for a fixed or driven box. */
  mass: number;
  /** About the body's position. Null if it does not turn. */
  inertia: number | null;
  /** The centre of mass in the body's own frame. Null if it is at the body's position. */
  centre: number[] | null;
}

/** All that the lab knows of one kind of body. `Part` is the kind's own part of a scene. */
export interface KindEntry<Part, Body> {
  /** In lower case. */
  noun: string;
  plural: string;
  /** Whether it has an angle and a spin, and takes a torque. */
  turns: boolean;
  /** Whether it is the walls round the other bodies, and so has no number and no engine id. */
  encloses: boolean;
  /**
   * Default colours, by number. Each has a contrast of at least 4.5 on white, so it serves for
   * labels too, and neighbours differ in lightness or along blue–yellow, which red–green colour
   * blindness spares. Purple and pink are left for pinned runs.
   */
  palette: string[];
  /** The bodies that a scene lists one by one. */
  listed(scene: Part): readonly Body[];
  color(scene: Part, index: number): string | undefined;
  force(scene: Part, index: number): SceneForce | undefined;
  count(setup: Setup): number;
  motion(world: World, index: number): Motion;
  /** The radius of the smallest circle about its position that holds it at any angle. */
  reach(setup: Setup, index: number): number;
  mass(setup: Setup, index: number): MassDistribution;
  /** Null if it is infinitely heavy. */
  measure(setup: Setup, world: World, index: number): Measures | null;
}

export function rigidMotion(states: Float64Array, index: number): Motion {
  const [x, y, angle, vx, vy, spin] = states.subarray(RIGID_STRIDE * index);
  return { x, y, angle, vx, vy, spin };
}
