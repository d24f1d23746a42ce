// The table of kinds, and the questions that can be asked of any body, ramp or joint.
export { bodyRef, isSolid, itemKey, rosterOf } from "../../../physics/index.ts";
export { planeSpin, spinOf } from "./kind.ts";
export * from "./table.ts";
export * from "./in-scene.ts";
export * from "./in-setup.ts";
export * from "./names.ts";
