import type { Setup } from "../setup.ts";
import { BOUND, boundsOverlap, visitRegion, type PairVisitor } from "./bounds.ts";
import { gridCells } from "./grid.ts";
import { quadtreeLeaves } from "./quadtree.ts";

/** Up to this many items, testing every pair beats building anything. */
const FEW_ITEMS = 48;

export type PairSearch = Pick<Setup, "broadPhase" | "leafSize">;

/** Visits each pair i < j whose bounds overlap, once. Every broad phase finds the same pairs. */
export function visitPairs(bounds: Float64Array, search: PairSearch, visit: PairVisitor): void {
  const { broadPhase, leafSize } = search;
  const count = bounds.length / BOUND;
  if (count < 2) return;
  if (broadPhase === "all-pairs" || (broadPhase === "auto" && count <= FEW_ITEMS)) {
    for (let i = 0; i < count; i++) {
      for (let j = i + 1; j < count; j++) if (boundsOverlap(bounds, i, j)) visit(i, j);
    }
    return;
  }
  const regions = broadPhase === "grid" ? gridCells(bounds) : quadtreeLeaves(bounds, leafSize);
  for (const region of regions) visitRegion(region, bounds, visit);
}
