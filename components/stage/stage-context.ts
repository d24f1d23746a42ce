import { createContext, useContext } from "react";
import type { Viewpoint } from "./viewpoint.ts";
import type { Palette } from "./palette.ts";
import type { Pointer } from "./pointer.ts";

/** What the layers of one stage share. All of it changes outside React. */
export interface StageParts {
  viewpoint: Viewpoint;
  pointer: Pointer;
  palette: Palette;
}

export const StageContext = createContext<StageParts | null>(null);

export function useStage(): StageParts {
  const parts = useContext(StageContext);
  if (!parts) throw new Error("A stage layer was rendered outside a stage.");
  return parts;
}
