import type { Vector } from "../../../physics/index.ts";
import { reachOf, type BodyRef } from "../../../src/scene/kinds/index.ts";
import { contactOnShow } from "../../../src/analysis/impacts/on-show.ts";
import { trackedBodies } from "../../../src/run/bodies.ts";
import type { Lab } from "../../../src/store/store.ts";
import type { Viewpoint } from "../viewpoint.ts";

// On a track every arrow would lie on one line, so the broad ones get lanes beside it.
/** In pixels: a lane, the speeds written over the balls, and an inspected impulse pair. */
const LANE = 27;
const SPEEDS = 24;
const IMPULSES = 54;

/** How far below the track each thing lies, in pixels. */
export interface Lanes {
  /** The rim of the largest ball, on either side. */
  edge: number;
  momentum: (body: BodyRef) => number;
  change: number;
  /** Where there is room to write again. */
  clear: number;
}

export function lanesOf(lab: Lab, view: Viewpoint): Lanes | null {
  const { scene, setup, selected } = lab;
  if (!scene.track) return null;
  const balls = trackedBodies(setup, selected).filter(({ kind }) => kind === "ball");
  const largest = view.scale * Math.max(0, ...balls.map((ball) => reachOf(setup, ball)));
  // However far the camera closes in, the lanes stay on the stage.
  const edge = Math.min(largest, 0.18 * view.height);
  const above = edge + (lab.view.arrows && !lab.view.values ? SPEEDS : 0);
  const below = edge + (contactOnShow(lab) ? IMPULSES : 0);
  return {
    edge,
    momentum: ({ index }) => -above - LANE * (0.6 + (index % 2)),
    change: below + 0.6 * LANE,
    clear: below + (lab.view.changeArrows ? LANE : 0),
  };
}

export function lowered([x, y]: Vector, pixels: number): Vector {
  return [x, y + pixels];
}
