import { Color } from "three";
import type { Setup } from "../../physics/index.ts";
import { homeBounds, typicalSpeed } from "../../src/scene/edits/framing.ts";
import type { SceneState } from "../../src/store/state.ts";

/**
 * Slow to fast. Lightness rises all the way, so the order survives colour blindness, and it starts
 * high enough to show on a dark floor.
 */
export const SPEED_RAMP = ["#3548d4", "#9a38c8", "#d9508a", "#f2853a", "#f2c41d"];

const STOPS = SPEED_RAMP.map((hex) => new Color(hex).convertLinearToSRGB());
const topSpeeds = new WeakMap<Setup, number>();

/** The speed at the ramp's end. It is fixed for a run, so that heating and cooling show. */
export function topSpeed({ scene, setup }: SceneState): number {
  let speed = topSpeeds.get(setup);
  if (speed === undefined) {
    speed = Number(typicalSpeed(setup, homeBounds(setup, []), scene.duration).toPrecision(2));
    topSpeeds.set(setup, speed);
  }
  return speed;
}

export function setSpeedColor(color: Color, shareOfTop: number): void {
  const along = Math.min(1, shareOfTop) * (STOPS.length - 1);
  const stop = Math.min(STOPS.length - 2, Math.floor(along));
  color.lerpColors(STOPS[stop], STOPS[stop + 1], along - stop).convertSRGBToLinear();
}
