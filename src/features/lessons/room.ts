import type { Setup } from "../../../physics/index.ts";
import { homeBounds, type Path } from "../../scene/edits/framing.ts";

/** Stands in for the forecast in framing open space: the same room on both sides tells nothing. */
export function roomToPredict(setup: Setup): Path[] {
  const { left, right, bottom, top } = homeBounds(setup, []);
  const [room, y] = [0.3 * (right - left), (bottom + top) / 2];
  return [{ body: 0, points: Float64Array.of(0, left - room, y, 0, right + room, y) }];
}
