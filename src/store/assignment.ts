import type { StateCreator } from "zustand";
import type { Assignment } from "../features/assignment/assignment.ts";
import { withOwnSeed } from "../features/assignment/own-seed.ts";
import { NO_RESULTS } from "../run/comparison.ts";
import { LAB } from "../frames/frame.ts";
import { hasMystery } from "../analysis/visibility/policy.ts";
import type { Lab } from "./store.ts";

export interface AssignmentSlice {
  assignment: Assignment | null;
  /** Sets an assignment, as `readAssignment` gives it, on the present scene, or lifts it. */
  setAssignment: (assignment: Assignment | null) => void;
}

export const createAssignmentSlice: StateCreator<Lab, [], [], AssignmentSlice> = (
  set,
  get,
  store,
) => {
  // The centre of mass divides the line between two balls in the ratio of their masses.
  store.subscribe((lab, before) => {
    if (!lab.view.centreOfMass || !hasMystery(lab)) return;
    lab.setView({ centreOfMass: false });
    if (hasMystery(before)) lab.notify("The centre of mass is hidden while a mass is hidden.");
  });
  return {
    assignment: null,
    setAssignment(given) {
      if (given === get().assignment) return;
      if (given?.mystery && get().referenceFrame.kind === "centre of mass") {
        get().setReferenceFrame(LAB);
      }
      const assignment = given && withOwnSeed(given);
      set({
        assignment,
        workingHidden: assignment !== null,
        hiddenBall: assignment?.mystery?.ball ?? null,
        noise: assignment?.noise ?? null,
        // The last results stand in until the next scene's come, and would now be shown in full.
        ...(get().assignment && { recorded: null, compared: NO_RESULTS }),
        // Undo must lead neither out of an assignment's scene nor back into it.
        past: [],
        future: [],
        gesture: "none",
      });
    },
  };
};
