// What the physics tests import as "#engine".
export * from "../../physics/index.ts";
export { loadScene } from "../../src/scene/load.ts";
