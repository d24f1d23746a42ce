import { createStore } from "zustand/vanilla";
import { measureAll } from "../../physics/measures.ts";
import { Simulation } from "../../physics/simulation.ts";
import { BLANK_ASSIGNMENT } from "../../src/assignment/assignment.ts";
import { LAB } from "../../src/frames/frame.ts";
import { createAssignmentSlice } from "../../src/store/assignment-slice.ts";
import { createEditingSlice } from "../../src/store/editing-slice.ts";
import { createSceneSlice } from "../../src/store/scene-slice.ts";
import { createViewSlice } from "../../src/store/view-slice.ts";
import { headOn } from "../run/rig.js";

export const [FIRST, SECOND] = [0, 1].map((index) => ({ kind: "ball", index }));
export const MYSTERY = { ball: 1, tolerance: 0.05 };
export const NOISE = { position: 0.01, velocity: 0.02, angle: 0.01, seed: 7, shared: true };

/** The store's own slices for editing, over a run that is worked out on the spot. */
export function assigned(terms, input = headOn()) {
  const store = createStore((set, get, api) => ({
    ...createSceneSlice(set, get, api),
    ...createEditingSlice(set, get, api),
    ...createViewSlice(set, get, api),
    ...createAssignmentSlice(set, get, api),
    referenceFrame: LAB,
    pause() {},
    notify() {},
    seek: (time) => get().startRun(get().scene, get().setup, time),
    startRun(scene, setup, time) {
      const simulation = new Simulation(setup);
      simulation.advanceTo(time);
      const [world, ledger] = [simulation.world(), simulation.ledger()];
      set({ scene, setup, time, present: { world, ledger, totals: measureAll(setup, world) } });
    },
  }));
  const lab = store.getState;
  lab().seek(0);
  lab().openScene(input);
  lab().setAssignment({ ...BLANK_ASSIGNMENT, ...terms });
  return lab;
}
