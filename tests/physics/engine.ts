// What the physics tests import as "#engine".
export { measureAll } from "../../physics/measures.ts";
export { clearOverlaps, findOverlaps } from "../../physics/overlaps.ts";
export { justAfter, Simulation } from "../../physics/simulation.ts";
export { loadScene } from "../../src/scene/load.ts";
