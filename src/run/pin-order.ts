import type { ReferenceFrame } from "../frames/frame.ts";
import { buildSetup } from "../scene/build-setup.ts";
import type { Scene } from "../scene/scene.ts";
import { trackedBodies } from "./bodies.ts";
import type { RecorderOrder } from "./messages.ts";

/** The order to record a run that is charted beside the present one. */
export function recordOrder(
  slot: string,
  run: number,
  scene: Scene,
  frame: ReferenceFrame,
): RecorderOrder {
  // A gas is costly to build, and has too many balls to draw one by one.
  const tracked = scene.gas.length > 0 ? [] : trackedBodies(buildSetup(scene), []);
  return { type: "record", slot, run, scene, tracked, frame };
}
