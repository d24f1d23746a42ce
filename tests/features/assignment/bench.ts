import { createStore } from "zustand/vanilla";
import { BLANK_ASSIGNMENT } from "../../../src/features/assignment/assignment.ts";
import { NO_RESULTS } from "../../../src/run/comparison.ts";
import { LAB } from "../../../src/frames/frame.ts";
import { Player } from "../../../src/run/run-jobs.ts";
import { createAssignmentSlice } from "../../../src/store/assignment.ts";
import { createEditingSlice } from "../../../src/store/editing.ts";
import { createSceneSlice } from "../../../src/store/document.ts";
import { createViewSlice } from "../../../src/store/view.ts";
import { withVisibility } from "../../../src/store/with-visibility.ts";
import { headOn } from "../../run/rig.ts";

export const [FIRST, SECOND] = [0, 1].map((index) => ({ kind: "ball", index }));
export const MYSTERY = { ball: 1, tolerance: 0.05 };
export const NOISE = { position: 0.01, velocity: 0.02, angle: 0.01, seed: 7, shared: true };

/** The store's own slices for editing, over a run that is worked out on the spot. */
export function assigned(terms, input = headOn(), recorded = null) {
  const store = createStore(
    withVisibility((set, get, api) => ({
      ...createSceneSlice(set, get, api),
      ...createEditingSlice(set, get, api),
      ...createViewSlice(set, get, api),
      ...createAssignmentSlice(set, get, api),
      referenceFrame: LAB,
      recorded,
      pins: [],
      compared: NO_RESULTS,
      pause() {},
      notify() {},
      seek: (time) => get().startRun(get().scene, get().setup, time),
      startRun(scene, setup, time) {
        const player = new Player(setup);
        player.approach(time, Infinity);
        set({ scene, setup, time, present: player.frame() });
      },
    })),
  );
  const lab = store.getState;
  lab().seek(0);
  lab().openScene(input);
  lab().setAssignment({ ...BLANK_ASSIGNMENT, ...terms });
  return lab;
}
