import type { Setup } from "../model/setup.ts";

/** Each item takes four numbers in a list of bounds: left, bottom, right, top. */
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

function boundsOverlap(bounds: Float64Array, i: number, j: number): boolean {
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
function visitRegion(region: Region, bounds: Float64Array, visit: PairVisitor): void {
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

/** Splitting cannot part items at one point, so it must end somewhere. */
const DEPTH_CAP = 24;

/**
 * The leaves of a quadtree, breadth first. A node splits until it holds at most `leafSize` items,
 * and an item sits in every leaf that it reaches.
 */
export function quadtreeLeaves(
  bounds: Float64Array,
  leafSize: number,
  root: Rectangle = enclose(bounds),
): Region[] {
  const leaves: Region[] = [];
  let level: Region[] = [
    { ...root, items: Array.from({ length: bounds.length / BOUND }, (_, i) => i) },
  ];
  for (let depth = 0; level.length > 0; depth++) {
    const next: Region[] = [];
    for (const node of level) {
      if (node.items.length > leafSize && depth < DEPTH_CAP && canThin(node, bounds)) {
        next.push(...quadrants(node, bounds));
      } else {
        leaves.push(node);
      }
    }
    level = next;
  }
  return leaves;
}

/** Once a node is well within the size of its smallest item, its children would only repeat it. */
function canThin(node: Region, bounds: Float64Array): boolean {
  const side = Math.max(node.right - node.left, node.top - node.bottom);
  return node.items.some((i) => bounds[BOUND * i + 2] - bounds[BOUND * i] < side);
}

function quadrants({ left, bottom, right, top, items }: Region, bounds: Float64Array): Region[] {
  const x = (left + right) / 2;
  const y = (bottom + top) / 2;
  const children: Region[] = [
    { left, bottom, right: x, top: y, items: [] },
    { left: x, bottom, right, top: y, items: [] },
    { left, bottom: y, right: x, top, items: [] },
    { left: x, bottom: y, right, top, items: [] },
  ];
  for (const i of items) {
    const west = bounds[BOUND * i] < x;
    const south = bounds[BOUND * i + 1] < y;
    const east = bounds[BOUND * i + 2] >= x;
    const north = bounds[BOUND * i + 3] >= y;
    if (south && west) children[0].items.push(i);
    if (south && east) children[1].items.push(i);
    if (north && west) children[2].items.push(i);
    if (north && east) children[3].items.push(i);
  }
  return children;
}

/** The occupied cells of a uniform grid with about a cell an item. An item is in all it reaches. */
function gridCells(bounds: Float64Array): Region[] {
  const count = bounds.length / BOUND;
  const { left, bottom, right, top } = enclose(bounds);
  const [width, height] = [right - left, top - bottom];
  let widths = 0;
  for (let at = 0; at < bounds.length; at += BOUND) widths += bounds[at + 2] - bounds[at];
  const side = Math.max(
    widths / count,
    Math.sqrt((width * height) / count),
    Math.max(width, height) / count,
  );

  /** The cell whose edges, as they round, hold the coordinate. */
  const cellOf = (coordinate: number, origin: number) => {
    const cell = Math.floor((coordinate - origin) / side);
    if (coordinate < origin + cell * side) return cell - 1;
    return coordinate < origin + (cell + 1) * side ? cell : cell + 1;
  };
  const columns = cellOf(right, left) + 1;
  const cells = new Map<number, Region>();
  for (let i = 0; i < count; i++) {
    const [x0, y0, x1, y1] = bounds.subarray(BOUND * i, BOUND * (i + 1));
    for (let row = cellOf(y0, bottom); row <= cellOf(y1, bottom); row++) {
      for (let column = cellOf(x0, left); column <= cellOf(x1, left); column++) {
        const cell = cells.get(row * columns + column) ?? {
          left: left + column * side,
          bottom: bottom + row * side,
          right: left + (column + 1) * side,
          top: bottom + (row + 1) * side,
          items: [],
        };
        cell.items.push(i);
        cells.set(row * columns + column, cell);
      }
    }
  }
  return [...cells.values()];
}
