import { create } from "zustand";
import { motionOf } from "../../src/scene/kinds/index.ts";
import { useLab } from "../../src/store/store.ts";
import type { Viewpoint } from "./viewpoint.ts";

export const LEAST_ZOOM = 1 / 8;
export const MOST_ZOOM = 64;

/** The first stage's zoom, for the buttons: the viewpoint itself tells no one of a change. */
export const useZoom = create(() => 1);

// The framer drops the zoom at these two.
useLab.subscribe((lab, before) => {
  const afresh =
    lab.sceneEpoch !== before.sceneEpoch || lab.referenceFrame !== before.referenceFrame;
  if (afresh) useZoom.setState(1);
});

/** A factor of 0 fits the scene. Closing in centres on the selected body. Returns the new zoom. */
export function zoomStage(view: Viewpoint, factor: number): number {
  const { selected, present } = useLab.getState();
  const next = factor === 0 ? 1 : Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, view.zoom * factor));
  if (next <= 1) view.pan = [0, 0];
  else if (next > view.zoom && selected.length > 0) {
    const { x, y } = motionOf(present.world, selected[0]);
    view.pan = [view.pan[0] + x - view.x, view.pan[1] + y - view.y];
  }
  view.zoom = next;
  view.redraw();
  useZoom.setState(next);
  return next;
}
