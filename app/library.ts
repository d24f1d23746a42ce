export { SceneError } from "../src/scene/fields/scene-error.ts";
export type { SceneInput } from "../src/scene/scene.ts";
export { Ball, type BallOptions } from "../src/api/ball.ts";
export {
  createSimulation,
  type ImpactRecord,
  type Sample,
  type Simulation,
  type SimulationOptions,
  type SolidSample,
} from "../src/api/create-simulation.ts";
export { Space } from "../src/api/space.ts";
