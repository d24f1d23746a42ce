// Importing this file lets `Simulation` run scenes in three dimensions.
import { provideSolidEngine, type Simulation } from "./simulation.ts";
import { type SavedSolid, SolidEngine } from "./solid/engine.ts";

provideSolidEngine((setup, saved) => new SolidEngine(setup, saved as SavedSolid | undefined));

/** For a run in space: whether every movable body has come to rest in the box, and stayed so a moment. */
export function isAtRest(simulation: Simulation): boolean {
  const { engine } = simulation.keyframe();
  if (engine.kind !== "solid") throw new Error("Only a run in three dimensions can say so.");
  return (engine as SavedSolid).state.calm.every((calm) => calm === 1);
}
