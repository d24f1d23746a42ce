import type { StateCreator } from "zustand";
import type { Vector } from "../../physics/setup.ts";
import type { ReferenceFrame } from "../frames/frame.ts";
import type { Lab } from "./store.ts";

export interface FrameSlice {
  /** `present`, the forecast and every recording are given in this frame. */
  referenceFrame: ReferenceFrame;
  setReferenceFrame: (frame: ReferenceFrame) => void;
  /** The point about which angular momentum is taken, in that frame. */
  pivot: Vector;
  setPivot: (pivot: Vector) => void;
}

export const createFrameSlice: StateCreator<Lab, [], [], FrameSlice> = (set) => ({
  referenceFrame: { kind: "lab" },
  setReferenceFrame: (referenceFrame) => set({ referenceFrame }),
  pivot: [0, 0],
  setPivot: (pivot) => set({ pivot }),
});
