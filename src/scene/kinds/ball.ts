import { BALL_STRIDE, measureBall, type Vector } from "../../../physics/index.ts";
import type { KindEntry, SceneForce } from "./kind.ts";

export interface SceneBall {
  position: Vector;
  velocity: Vector;
  radius: number;
  mass: number;
  /** `#rrggbb`. Without it the ball takes its number's colour. */
  color?: string;
  force?: SceneForce;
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

export interface SceneBalls {
  balls: SceneBall[];
  gas: SceneGas[];
}

const PALETTE = ["#0072b2", "#c85200", "#24357f", "#8f7200", "#0b7f8e", "#6f4020"];

export function countBalls(scene: SceneBalls): number {
  return firstBallOf(scene, scene.gas.length);
}

export function gasColor({ balls, gas }: SceneBalls, index: number): string {
  return gas[index].color ?? PALETTE[(balls.length + index) % PALETTE.length];
}

/** The scene's number for the first ball of a gas, counted from 0. */
export function firstBallOf({ balls, gas }: SceneBalls, index: number): number {
  return gas.slice(0, index).reduce((sum, { count }) => sum + count, balls.length);
}

/** Which gas holds a ball, and its number within that gas. Null for a listed ball. */
export function placeInGas(
  scene: SceneBalls,
  ball: number,
): { gas: number; number: number } | null {
  let number = ball - scene.balls.length;
  for (let gas = 0; number >= 0 && gas < scene.gas.length; gas++) {
    if (number < scene.gas[gas].count) return { gas, number };
    number -= scene.gas[gas].count;
  }
  return null;
}

/** What the user has set in single balls of a gas. */
export function changedBalls(gas: SceneGas): Partial<SceneBall>[] {
  return Object.values(gas.changed ?? {});
}

/** Whether every ball's place is given, so that none is left to the seed. */
export function isPlaced(gas: SceneGas): boolean {
  return changedBalls(gas).filter(({ position }) => position).length === gas.count;
}

/** The balls of a gas whose places are given. One with no radius of its own counts as the widest. */
export function placedDiscs(gas: SceneGas): Pick<SceneBall, "position" | "radius">[] {
  const widest = Math.max(...[gas.radius].flat());
  return changedBalls(gas).flatMap(({ position, radius = widest }) =>
    position ? [{ position, radius }] : [],
  );
}

/** What the scene says of one ball. Of a gas's ball it says only what the user has changed. */
function written(scene: SceneBalls, index: number): Partial<SceneBall> | undefined {
  const place = placeInGas(scene, index);
  return place ? scene.gas[place.gas].changed?.[place.number] : scene.balls[index];
}

export const BALL: KindEntry<SceneBalls, SceneBall> = {
  noun: "ball",
  plural: "balls",
  turns: false,
  encloses: false,
  palette: PALETTE,
  listed: (scene) => scene.balls,
  color(scene, index) {
    const place = placeInGas(scene, index);
    return written(scene, index)?.color ?? (place ? gasColor(scene, place.gas) : undefined);
  },
  force: (scene, index) => written(scene, index)?.force,
  count: (setup) => setup.radii.length,
  motion({ balls }, index) {
    const at = BALL_STRIDE * index;
    return {
      x: balls[at],
      y: balls[at + 1],
      angle: 0,
      vx: balls[at + 2],
      vy: balls[at + 3],
      spin: 0,
    };
  },
  reach: (setup, index) => setup.radii[index],
  mass: (setup, index) => ({ mass: setup.masses[index], inertia: null, centre: null }),
  measure: measureBall,
};
