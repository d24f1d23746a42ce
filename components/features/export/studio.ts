import type { RootState } from "@react-three/fiber";
import type { StageParts } from "../../stage/core/stage-context.ts";

interface Studio {
  /** The stages on show, each with the way to its renderer. */
  readonly stages: Map<StageParts, () => RootState>;
  /** The video's pixels to one of the page's, while a video is being made. */
  density: number | null;
}

/** All that the stages know of the making of a video. */
export const studio: Studio = { stages: new Map(), density: null };
