import type { BodyRef } from "../scene/kinds/index.ts";
import type { Setup } from "../../physics/index.ts";
import type { Scene } from "../scene/scene.ts";

/** What the teacher is editing. */
export interface SceneState {
  scene: Scene;
  /** `scene` as the engine takes it. Its balls include those of every gas. */
  setup: Setup;
  selected: BodyRef[];
}
