import type { StoreApi } from "zustand";
import type { Lab } from "../../store/store.ts";
import { workOf } from "../../store/work-slice.ts";
import { captureSetUp, showSetUp } from "./set-up.ts";

/** Remembers what is on show, with its drafts and its undo. Returns what brings it back. */
export function putAside(store: StoreApi<Lab>, borrower: "lesson" | "visit"): () => void {
  const lab = store.getState();
  const { past, future } = lab;
  const [setUp, work] = [captureSetUp(lab), workOf(lab)];
  return () => {
    lab.returnPins(borrower);
    showSetUp(store, setUp);
    store.setState({ past, future, ...work });
  };
}
