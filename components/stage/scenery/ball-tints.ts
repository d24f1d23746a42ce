import type { Setup } from "../../../physics/index.ts";
import { bodyColor, refOf } from "../../../src/scene/kinds/index.ts";
import type { Scene } from "../../../src/scene/scene.ts";
import { channels, paintOf, type Theme } from "../../../src/text/contrast.ts";

const known = { light: new WeakMap<Setup, Uint8Array>(), dark: new WeakMap<Setup, Uint8Array>() };

const PEG = "#6f7d90";

/** Red, green and blue for each ball in turn. */
export function ballTints(scene: Scene, setup: Setup, theme: Theme): Uint8Array {
  let tints = known[theme].get(setup);
  if (tints) return tints;
  tints = new Uint8Array(3 * setup.radii.length);
  let [color, parts] = ["", [0, 0, 0]];
  for (let index = 0; index < setup.radii.length; index++) {
    const peg = setup.masses[index] === Infinity && !scene.balls[index]?.color;
    const own = peg ? PEG : bodyColor(scene, refOf(setup, index));
    if (own !== color) [color, parts] = [own, channels(paintOf(own, theme))];
    tints.set(parts, 3 * index);
  }
  known[theme].set(setup, tints);
  return tints;
}
