import { createStore } from "zustand/vanilla";
import { BLANK_ASSIGNMENT } from "../../../src/assignment/assignment.ts";
import { DEFAULT_COMPARISON, NO_RESULTS } from "../../../src/run/comparison.ts";
import { LAB } from "../../../src/frames/frame.ts";
import { createAssignment } from "../../../src/store/assignment.ts";
import { createEditing } from "../../../src/store/editing.ts";
import { createDocument } from "../../../src/store/document.ts";
import { createView } from "../../../src/store/view.ts";
import { withVisibility } from "../../../src/store/with-visibility.ts";
import { headOn, snapshotAt } from "../../run/rig.ts";

export const [FIRST, SECOND] = [0, 1].map((index) => ({ kind: "ball", index }));
export const MYSTERY = { ball: 1, tolerance: 0.05 };
export const NOISE = { position: 0.01, velocity: 0.02, angle: 0.01, seed: 7, shared: true };

/** The store's own slices for editing, over a run that is worked out on the spot. */
export function assigned(terms, input = headOn(), recorded = null) {
  const store = createStore(
    withVisibility((set, get, api) => ({
      ...createDocument(set, get, api),
      ...createEditing(set, get, api),
      ...createView(set, get, api),
      ...createAssignment(set, get, api),
      referenceFrame: LAB,
      recorded,
      pins: [],
      comparison: DEFAULT_COMPARISON,
      announcement: { text: "", count: 0 },
      compared: NO_RESULTS,
      pause() {},
      notify() {},
      seek: (time) => get().startRun(get().scene, get().setup, time),
      startRun(scene, setup, time) {
        set({ scene, setup, time, present: snapshotAt(setup, time) });
      },
    })),
  );
  const lab = store.getState;
  lab().seek(0);
  lab().openScene(input);
  lab().setAssignment({ ...BLANK_ASSIGNMENT, ...terms });
  return lab;
}
