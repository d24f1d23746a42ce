// The inner loops of a crowd of grains, in AssemblyScript. scripts/kernel.js compiles them to WebAssembly.
// No index is checked here, so each list must have room for all that is written in it.
export * from "./arrays";
export { addFixed, give, takePairs } from "./contacts";
export { addPegs, addWall, setBox } from "./fixtures";
export { resolveImpacts, restitutionOf } from "./impacts";
export { findLoad, setLoad } from "./loads";
export { findPairs, leadOutside } from "./pairs";
export { capacity, ground, gx, gy, restitution, setStep, wallCount } from "./settings";
export { takeVisits } from "./solver";
export { distanceToNearest, findWithin, sortStrips } from "./strips";
export { carryLoads, keepLoads, setLifts } from "./support";
