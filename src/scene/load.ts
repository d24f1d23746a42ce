import type { Setup } from "../../physics/index.ts";
import { buildSetup } from "./build-setup.ts";
import { checkConsistency } from "./consistency.ts";
import { changedBalls } from "./kinds/ball.ts";
import { checkOverlaps, checkStuckGroups } from "./layout.ts";
import type { Scene } from "./scene.ts";
import { readScene } from "./schema.ts";

/** The one way in for files, storage, edits, the command line and the library. Throws SceneError. */
export function loadScene(input: unknown): { scene: Scene; setup: Setup } {
  const scene = readScene(input);
  checkConsistency(scene);
  // A gas is placed clear of everything else, so only listed bodies and moved balls can overlap.
  const hasGas = scene.gas.length > 0;
  const listed = buildSetup(hasGas ? { ...scene, gas: [], stuck: [], explosions: [] } : scene);
  checkOverlaps(listed);
  const setup = hasGas ? buildSetup(scene) : listed;
  const isMoved = scene.gas.flatMap(changedBalls).some((ball) => ball.position ?? ball.radius);
  if (isMoved) checkOverlaps(setup);
  checkStuckGroups(setup);
  return { scene, setup };
}
