import type { StateCreator } from "zustand";
import {
  NO_RESULTS,
  DEFAULT_COMPARISON,
  type Comparison,
  type ComparisonResults,
} from "../run/comparison.ts";
import { describeError } from "../run/messages.ts";
import type { Lab } from "./store.ts";

export interface CompareSlice {
  /** What the teacher has chosen, as plain JSON. */
  comparison: Comparison;
  /** What has been computed from `comparison` and the present scene. */
  compared: ComparisonResults;
  /** A change of mode brings that mode's own run to the second stage, unless `beside` is given. */
  setComparison: (patch: Partial<Comparison>) => void;
  /** Takes the sweep or the twin off the charts, as a step that can be undone. */
  endStudy: () => void;
}

export const createCompareSlice: StateCreator<Lab, [], [], CompareSlice> = (set, get, store) => {
  let studies: Promise<void> | null = null;

  function setComparison(patch: Partial<Comparison>): void {
    const before = get().comparison;
    const next = { ...before, ...patch };
    if (next.mode !== before.mode && patch.beside === undefined) {
      next.beside = next.mode === "twin" ? { kind: "twin" } : null;
    }
    if (next.beside?.kind === "sweep" && next.beside.index >= next.sweep.count) next.beside = null;
    set({ comparison: next });
    if (next.mode === "runs") return;
    studies ??= import("../features/compare/studies.ts")
      .then(({ keepStudying }) => keepStudying(store))
      .catch((error: unknown) => {
        studies = null;
        set({ compared: { ...NO_RESULTS, fault: describeError(error) } });
      });
  }

  store.subscribe((now, before) => {
    const { beside, mode } = now.comparison;
    if (beside?.kind === "pin" && !now.pins.some(({ id }) => id === beside.id)) {
      setComparison({ beside: null });
    } else if (now.sceneEpoch !== before.sceneEpoch && now.tab !== "Compare" && mode !== "runs") {
      // Out of sight, a sweep of whatever is opened next would be a surprise.
      setComparison({ mode: "runs" });
    }
  });

  function endStudy(): void {
    const { mode, beside } = get().comparison;
    get().removeUndoably({
      message: `Ended the ${mode}.`,
      remove: () => setComparison({ mode: "runs" }),
      restore: () => setComparison({ mode, beside }),
    });
  }

  return { comparison: DEFAULT_COMPARISON, compared: NO_RESULTS, setComparison, endStudy };
};
