import type { Assignment } from "../assignment/assignment.ts";
import { locksOf } from "../assignment/locks.ts";
import { LAB } from "../frames/frame.ts";
import { NO_RESULTS } from "../run/comparison.ts";
import type { Creator } from "./store.ts";

export interface AssignmentState {
  /** What the step on show locks, hides and adds noise to. */
  assignment: Assignment | null;
  /** Sets an assignment, as `readAssignment` gives it, on the present scene, or lifts it. */
  setAssignment: (assignment: Assignment | null) => void;
  /** Shows the hidden mass and the working. The locks and the noise stay. */
  showHidden: () => void;
}

export const createAssignment: Creator<AssignmentState> = (set, get) => ({
  assignment: null,
  showHidden() {
    const { assignment: terms } = get();
    const assignment = terms && { ...terms, locks: locksOf(terms), mystery: null };
    set({ assignment, hiddenBall: null, workingHidden: false });
  },
  setAssignment(assignment) {
    const lab = get();
    if (assignment === lab.assignment) return;
    if (assignment?.mystery) {
      // Either would give the ratio of the masses away.
      if (lab.referenceFrame.kind === "centre of mass") lab.setReferenceFrame(LAB);
      lab.setView({ centreOfMass: false });
    }
    set({
      assignment,
      workingHidden: assignment !== null,
      hiddenBall: assignment?.mystery?.ball ?? null,
      noise: assignment?.noise ?? null,
      // A student takes readings from the table.
      tab: lab.tab ?? (assignment && "Bodies"),
      // The last results stand in until the next scene's come, and would now be shown in full.
      ...(lab.assignment && { recorded: null, compared: NO_RESULTS }),
      // Undo must lead neither out of an assignment's scene nor back into it.
      past: [],
      future: [],
      gesture: "none",
    });
  },
});
