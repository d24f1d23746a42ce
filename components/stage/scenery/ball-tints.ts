import type { Setup } from "../../../physics/setup.ts";
import { bodyColor } from "../../../src/scene/colors.ts";
import type { Scene } from "../../../src/scene/scene.ts";

const known = new WeakMap<Setup, Uint8Array>();

/** The red, green and blue of a `#rrggbb` colour, from 0 to 255. */
export function channels(color: string): number[] {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}

/** Red, green and blue for each ball in turn. */
export function ballTints(scene: Scene, setup: Setup): Uint8Array {
  let tints = known.get(setup);
  if (tints) return tints;
  tints = new Uint8Array(3 * setup.radii.length);
  let [color, parts] = ["", [0, 0, 0]];
  for (let index = 0; index < setup.radii.length; index++) {
    const own = bodyColor(scene, { kind: "ball", index });
    if (own !== color) [color, parts] = [own, channels(own)];
    tints.set(parts, 3 * index);
  }
  known.set(setup, tints);
  return tints;
}
