import type { StateCreator } from "zustand";
import { BUILT_IN_SCENES } from "../scene/built-in.ts";
import { loadScene } from "../scene/load.ts";
import type { SceneState } from "./state.ts";
import type { Lab } from "./store.ts";

export type SceneSlice = SceneState;

export const createSceneSlice: StateCreator<Lab, [], [], SceneSlice> = () => ({
  ...loadScene(BUILT_IN_SCENES[0].input),
  selected: [],
});
