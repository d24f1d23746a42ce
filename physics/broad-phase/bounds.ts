/** Numbers an item in a list of bounds: left, bottom, right, top. */
export const BOUND = 4;

export interface Rectangle {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

export type PairVisitor = (i: number, j: number) => void;

export function setBound(bounds: Float64Array, i: number, x: number, y: number, reach: number) {
  bounds[BOUND * i] = x - reach;
  bounds[BOUND * i + 1] = y - reach;
  bounds[BOUND * i + 2] = x + reach;
  bounds[BOUND * i + 3] = y + reach;
}

export function boundsOverlap(bounds: Float64Array, i: number, j: number): boolean {
  const [a, b] = [BOUND * i, BOUND * j];
  return (
    bounds[a] <= bounds[b + 2] &&
    bounds[b] <= bounds[a + 2] &&
    bounds[a + 1] <= bounds[b + 3] &&
    bounds[b + 1] <= bounds[a + 3]
  );
}

export function enclose(bounds: Float64Array): Rectangle {
  const all = { left: Infinity, bottom: Infinity, right: -Infinity, top: -Infinity };
  for (let at = 0; at < bounds.length; at += BOUND) {
    all.left = Math.min(all.left, bounds[at]);
    all.bottom = Math.min(all.bottom, bounds[at + 1]);
    all.right = Math.max(all.right, bounds[at + 2]);
    all.top = Math.max(all.top, bounds[at + 3]);
  }
  return all;
}

/** A part of the plane with the items that reach into it, in rising order. */
export interface Region extends Rectangle {
  items: number[];
}

/**
 * Visits the pairs of a region whose bounds overlap. A pair may share several regions, and belongs
 * to the one that holds the lower left corner of its overlap, so each is visited once.
 */
export function visitRegion(region: Region, bounds: Float64Array, visit: PairVisitor): void {
  const { items } = region;
  for (let k = 0; k < items.length; k++) {
    for (let l = k + 1; l < items.length; l++) {
      const i = items[k];
      const j = items[l];
      if (!boundsOverlap(bounds, i, j)) continue;
      const x = Math.max(bounds[BOUND * i], bounds[BOUND * j]);
      const y = Math.max(bounds[BOUND * i + 1], bounds[BOUND * j + 1]);
      if (x >= region.left && x < region.right && y >= region.bottom && y < region.top) visit(i, j);
    }
  }
}
