// What the keys along the bottom of the stage have in common.
import type { Rectangle } from "../core/covers.ts";

// In units of the keys' type size.
export const KEY_HEIGHT = 1.7;
export const GAP = 0.7;

/** A key that has its place, and is drawn once all else is. */
export interface Key {
  place: Rectangle;
  draw: () => void;
}
