import { createContext, useContext, type RefObject } from "react";
import type { RootState } from "@react-three/fiber";
import { useStore, type StoreApi } from "zustand";
import type { Vector } from "../../../physics/index.ts";
import type { BodyRef } from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { Painter } from "./painter.ts";
import type { Covers } from "./covers.ts";
import type { Cameras } from "./framing.ts";
import type { Drag, Viewpoint } from "./viewpoint.ts";
import type { InstrumentState } from "./instrument-state.ts";
import type { Palette } from "./palette.ts";

/** A body being dragged, and what the pointer last asked of it. */
export interface Dragging {
  body: BodyRef;
  patch: NonNullable<ReturnType<Drag>>;
  /** Where the pointer is. */
  pixel: Vector;
  /** False while the scene does not hold the patch, as when there is no room. */
  applied: boolean;
}

/** What the layers of one stage share. All of it changes outside React. */
export interface StageParts {
  viewpoint: Viewpoint;
  dragging: RefObject<Dragging | null>;
  palette: Palette;
  instruments: InstrumentState;
  /** Shared with the other stage. */
  cameras: Cameras;
  covers: Covers;
  /** The store as this stage sees it: on the second stage, the run in it is the other one. */
  lab: StoreApi<Lab>;
  /** The second stage is only looked at; nothing on it can be dragged. */
  second: boolean;
}

/** One layer of flat marks over the bodies, drawn in CSS pixels. */
export type Overlay = (painter: Painter, lab: Lab, stage: StageParts) => void;

export const StageContext = createContext<StageParts | null>(null);

export function useStage(): StageParts {
  const parts = useContext(StageContext);
  if (!parts) throw new Error("A stage layer was rendered outside a stage.");
  return parts;
}

export function useStageLab<Part>(select: (lab: Lab) => Part): Part {
  return useStore(useStage().lab, select);
}

/** What an export needs of the stages. */
export const capture = {
  /** The stages on show, each with the way to its renderer. */
  stages: new Map<StageParts, () => RootState>(),
  /** The video's pixels to one of the page's, while a video is being made. */
  density: null as number | null,
};
