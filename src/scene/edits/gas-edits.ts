import type { Setup } from "../../../physics/index.ts";
import { changedBalls, firstBallOf, type SceneGas } from "../kinds/gas.ts";
import type { SceneBall } from "../kinds/ball.ts";
import { restartFrom } from "../restart-from.ts";
import type { Scene } from "../scene.ts";
import { patched } from "./scene-edits.ts";

/** The same start with every gas's balls listed, so that an edit can treat all balls alike. */
export function writtenOut(scene: Scene, setup: Setup): Scene {
  return scene.gas.length > 0 ? restartFrom(scene, setup, setup.start, 0) : scene;
}

/**
 * Puts the last balls of a written-out scene back into the gases of `source`, which keep their
 * settings. `counts` is how many balls each gas now has.
 */
export function regrouped(
  listed: Scene,
  source: Scene,
  counts = source.gas.map(({ count }) => count),
): Scene {
  if (source.gas.length === 0) return listed;
  const outside = listed.balls.length - counts.reduce((sum, count) => sum + count);
  let first = outside;
  const gases = source.gas.map((gas, index): SceneGas => {
    const count = counts[index];
    const ownColors = new Set(changedBalls(gas).map(({ color }) => color));
    const balls = listed.balls.slice(first, first + count).map((ball) =>
      patched<Partial<SceneBall>>(ball, {
        // What the ball has from its gas is left out, so that it follows the gas's settings.
        radius: ball.radius === gas.radius ? undefined : ball.radius,
        mass: ball.mass === gas.mass ? undefined : ball.mass,
        color: ownColors.has(ball.color) ? ball.color : undefined,
      }),
    );
    first += count;
    return { ...gas, count, changed: Object.fromEntries(balls.entries()) };
  });
  const gas = gases.filter(({ count }) => count > 0);
  return { ...listed, balls: listed.balls.slice(0, outside), gas };
}

/** How many balls each gas has left when these balls of the scene are gone. */
export function countsWithout(scene: Scene, removed: number[]): number[] {
  return scene.gas.map(({ count }, index) => {
    const first = firstBallOf(scene, index);
    return count - removed.filter((ball) => ball >= first && ball < first + count).length;
  });
}

/** The parts of a single ball that each setting of its gas decides afresh. */
const DECIDES: Record<string, (keyof SceneBall)[]> = {
  count: ["position", "velocity", "radius"],
  radius: ["position", "velocity", "radius"],
  region: ["position", "velocity", "radius"],
  seed: ["position", "velocity", "radius"],
  mass: ["mass"],
  speed: ["velocity"],
  distribution: ["velocity"],
  color: ["color"],
};

/** A new setting holds for the whole gas, in place of what was set in single balls. */
export function withSettings(gas: SceneGas, patch: Partial<SceneGas>): SceneGas {
  const next = patched(gas, patch);
  const parts = Object.keys(patch).flatMap((setting) => DECIDES[setting] ?? []);
  const dropped: Partial<SceneBall> = Object.fromEntries(parts.map((part) => [part, undefined]));
  const kept = Object.entries(next.changed ?? {})
    .map(([number, ball]) => [number, patched(ball, dropped)] as const)
    .filter(([number, ball]) => Number(number) < next.count && Object.keys(ball).length > 0);
  return patched(next, { changed: kept.length > 0 ? Object.fromEntries(kept) : undefined });
}
