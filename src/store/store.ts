import { create } from "zustand";
import { createEditingSlice, type EditingSlice } from "./editing-slice.ts";
import { createNoticeSlice, type NoticeSlice } from "./notice-slice.ts";
import { createPinSlice, type PinSlice } from "./pin-slice.ts";
import { createRunSlice, type RunSlice } from "./run-slice.ts";
import { createSceneSlice, type SceneSlice } from "./scene-slice.ts";
import { createViewSlice, type ViewSlice } from "./view-slice.ts";

export type Lab = NoticeSlice & SceneSlice & EditingSlice & ViewSlice & RunSlice & PinSlice;

/** The one store. A slice is a `StateCreator<Lab, [], [], ItsOwnType>`. */
export const useLab = create<Lab>()((...store) => ({
  ...createNoticeSlice(...store),
  ...createSceneSlice(...store),
  ...createEditingSlice(...store),
  ...createViewSlice(...store),
  ...createRunSlice(...store),
  ...createPinSlice(...store),
}));
