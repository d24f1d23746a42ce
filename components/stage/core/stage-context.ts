import { createContext, useContext } from "react";
import { useStore, type StoreApi } from "zustand";
import type { Lab } from "../../../src/store/store.ts";
import type { Pointer } from "../input/pointer.ts";
import type { Cameras } from "./framing.ts";
import type { Viewpoint } from "./viewpoint.ts";
import type { InstrumentState } from "./instrument-state.ts";
import type { Palette } from "./palette.ts";

/** What the layers of one stage share. All of it changes outside React. */
export interface StageParts {
  viewpoint: Viewpoint;
  pointer: Pointer;
  palette: Palette;
  instruments: InstrumentState;
  /** Shared with the other stage. */
  cameras: Cameras;
  /** The store as this stage sees it: on the second stage, the run in it is the other one. */
  lab: StoreApi<Lab>;
  /** The second stage is only looked at; nothing on it can be dragged. */
  second: boolean;
}

export const StageContext = createContext<StageParts | null>(null);

export function useStage(): StageParts {
  const parts = useContext(StageContext);
  if (!parts) throw new Error("A stage layer was rendered outside a stage.");
  return parts;
}

export function useStageLab<Part>(select: (lab: Lab) => Part): Part {
  return useStore(useStage().lab, select);
}
