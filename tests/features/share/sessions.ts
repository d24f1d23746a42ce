import { loadScene } from "../../../src/scene/load.ts";
import { DEFAULT_SETTINGS } from "../../../src/features/share/session.ts";

export const CARTS = {
  title: "Carts",
  duration: 2,
  balls: [
    { position: [-1, 0], velocity: [1, 0], mass: 1.5, radius: 0.125 },
    { position: [0, 0], mass: 0.5, radius: 0.125 },
  ],
};

/** A scene as the lab first shows it. */
export function sessionOf(input) {
  return { scene: loadScene(input).scene, pins: [], ...DEFAULT_SETTINGS };
}
