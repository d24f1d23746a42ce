import type { Vector } from "../../physics/index.ts";
import { distance } from "../../src/scene/edits/placement.ts";
import { dragStep, roundTo } from "../../src/text/rounding.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import { arrowFrom } from "./handles.ts";
import type { Viewpoint } from "./viewpoint.ts";

/** How near a press must be to an arrow's tip or root, in pixels. */
const REACH = 44;
/** A tip this near its root means rest. */
const REST_PIXELS = 5;

/** What moves the predicted arrow under a pixel, if there is one. */
export function takeExpectedArrow({ prediction }: Lab, view: Viewpoint, pixel: Vector) {
  const departures = prediction?.impact?.departures ?? [];
  const gaps = departures.map(({ at }, place) => {
    const { from, tip } = arrowFrom(view, at, prediction?.arrows[place] ?? [0, 0], view.arrowScale);
    return Math.min(distance(from, pixel), distance(tip, pixel) + 1);
  });
  const place = gaps.indexOf(Math.min(REACH, ...gaps));
  if (place < 0) return undefined;
  const { at } = departures[place];
  return (to: Vector): void => {
    const { prediction: now, concealed, predict, scene } = useLab.getState();
    const point = view.toWorld(to);
    if (!point || !concealed) return;
    const still = distance(view.toScreen(...at), to) < REST_PIXELS;
    const step = dragStep(1 / view.arrowScale);
    const [vx, vy] = point.map((end, axis) =>
      still ? 0 : roundTo(((end - at[axis]) * view.scale) / view.arrowScale, step),
    );
    predict({ arrows: { ...now?.arrows, [place]: [vx, scene.track ? 0 : vy] } });
  };
}
