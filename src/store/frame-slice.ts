import type { StateCreator } from "zustand";
import type { Vector } from "../../physics/index.ts";
import type { Lab } from "./store.ts";

export interface FrameSlice {
  /** The point about which angular momentum is taken, in the frame on show. */
  pivot: Vector;
  setPivot: (pivot: Vector) => void;
}

const ORIGIN: Vector = [0, 0];

export const createFrameSlice: StateCreator<Lab, [], [], FrameSlice> = (set, _get, store) => {
  // A point of one frame or scene means nothing in another.
  store.subscribe((now, before) => {
    const elsewhere = now.referenceFrame !== before.referenceFrame;
    if ((elsewhere || now.sceneEpoch !== before.sceneEpoch) && now.pivot !== ORIGIN) {
      set({ pivot: ORIGIN });
    }
  });
  return { pivot: ORIGIN, setPivot: (pivot) => set({ pivot }) };
};
