import type { Scene, SceneBall, SceneGas } from "./scene.ts";

/** The scene's number for the first ball of a gas, counted from 0. */
export function firstBallOf({ balls, gas }: Scene, index: number): number {
  return gas.slice(0, index).reduce((sum, { count }) => sum + count, balls.length);
}

/** Which gas holds a ball, and its number within that gas. Null for a listed ball. */
export function placeInGas(scene: Scene, ball: number): { gas: number; number: number } | null {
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
