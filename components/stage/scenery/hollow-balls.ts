import type { Setup } from "../../../physics/index.ts";
import { refOf, bodyColor } from "../../../src/scene/kinds/index.ts";
import type { Scene } from "../../../src/scene/scene.ts";

/** A colour that fewer than this share of the balls have marks individuals, not a gas. */
const LEAST_SHARE = 0.02;
const LEAST_COUNT = 10;

/**
 * 1 for each ball of a crowd that is drawn as a ring, so that two gases differ in more than colour.
 * It goes by colour, since an edit writes a gas out as balls that have nothing else in common.
 */
export function hollowBalls(scene: Scene, setup: Setup): Float32Array {
  const { radii } = setup;
  const hollow = new Float32Array(radii.length);
  if (scene.balls.length < LEAST_COUNT && scene.gas.length < 2) return hollow;
  const colors = Array.from(radii, (_, index) =>
    index < scene.balls.length ? scene.balls[index].color : bodyColor(scene, refOf(setup, index)),
  );
  const counts = new Map<string | undefined, number>();
  for (const color of colors) if (color) counts.set(color, (counts.get(color) ?? 0) + 1);
  const gases = [...counts].filter(
    ([, n]) => n >= Math.max(LEAST_COUNT, LEAST_SHARE * radii.length),
  );
  const ringed = new Set(gases.filter((_, place) => place % 2 === 1).map(([color]) => color));
  return hollow.map((_, index) => Number(ringed.has(colors[index])));
}
