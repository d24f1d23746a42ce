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
  const a = BOUND * i;
  const b = BOUND * j;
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
  const mostTests = broadPhase === "grid" ? Infinity : TESTS_AN_ITEM * count;
  if (broadPhase !== "quadtree" && visitGrid(bounds, mostTests, visit)) return;
  for (const region of quadtreeLeaves(bounds, leafSize)) visitRegion(region, bounds, visit);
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

/** With more pairs of items in shared cells than this for each item, a grid fits them badly. */
const TESTS_AN_ITEM = 200;

/**
 * Visits the pairs in a uniform grid with about a cell an item. An item is in every cell that it
 * reaches, and a pair belongs to the first that both do. Returns false, having visited none, if
 * that would take more than `mostTests`.
 */
function visitGrid(bounds: Float64Array, mostTests: number, visit: PairVisitor): boolean {
  const grid = cellsOf(bounds);
  const starts = new Int32Array(grid.columns * grid.rows + 1);
  if (countByCell(grid, starts) > mostTests) return false;
  const entries = sortByCell(grid, starts);
  const partners = new Int32Array(bounds.length / BOUND);
  for (let cell = 0; cell < starts.length - 1; cell++) {
    for (let k = starts[cell], end = starts[cell + 1]; k < end - 1; k++) {
      const found = findPartners(bounds, entries, k, end, partners);
      for (let l = 0; l < found; l++) visit(entries[k] >> 2, partners[l] >> 2);
    }
  }
  return true;
}

interface Grid {
  /** The column or row of each side of each item. */
  cells: Int32Array;
  columns: number;
  rows: number;
}

/** Counts each cell's items, and returns how many pairs of them share a cell. */
function countByCell({ cells, columns }: Grid, counts: Int32Array): number {
  let pairs = 0;
  for (let at = 0; at < cells.length; at += BOUND) {
    for (let row = cells[at + 1]; row <= cells[at + 3]; row++) {
      for (let column = cells[at]; column <= cells[at + 2]; column++)
        pairs += counts[row * columns + column]++;
    }
  }
  return pairs;
}

/** Lists each cell's entries in rising order, and turns the counts into where those lists start. */
function sortByCell({ cells, columns, rows }: Grid, starts: Int32Array): Int32Array {
  for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
  const entries = new Int32Array(starts[columns * rows]);
  for (let at = cells.length - BOUND; at >= 0; at -= BOUND) {
    for (let row = cells[at + 1]; row <= cells[at + 3]; row++) {
      for (let column = cells[at]; column <= cells[at + 2]; column++) {
        const firsts = (column === cells[at] ? 1 : 0) | (row === cells[at + 1] ? 2 : 0);
        entries[--starts[row * columns + column]] = at | firsts;
      }
    }
  }
  return entries;
}

/**
 * Lists the later entries of a cell that make a pair with entry k, and returns how many. An entry is
 * its item's place in `bounds`, plus 1 in the item's first column and 2 in its first row. Either
 * answer to a test is likely, so the tests are added up and not branched on.
 */
function findPartners(
  bounds: Float64Array,
  entries: Int32Array,
  k: number,
  end: number,
  partners: Int32Array,
): number {
  const mine = entries[k];
  const a = mine & ~3;
  let owned = 0;
  for (let l = k + 1; l < end; l++) {
    partners[owned] = entries[l];
    owned += +(((mine | entries[l]) & 3) === 3);
  }
  let found = 0;
  for (let l = 0; l < owned; l++) {
    const b = (partners[found] = partners[l] & ~3);
    const across = +(bounds[a] <= bounds[b + 2]) & +(bounds[b] <= bounds[a + 2]);
    found += across & +(bounds[a + 1] <= bounds[b + 3]) & +(bounds[b + 1] <= bounds[a + 3]);
  }
  return found;
}

function cellsOf(bounds: Float64Array): Grid {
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
  const cells = new Int32Array(bounds.length);
  for (let k = 0; k < bounds.length; k++) cells[k] = (bounds[k] - (k & 1 ? bottom : left)) / side;
  const cellsAlong = (length: number) => (Math.floor(length / side) || 0) + 1;
  return { cells, columns: cellsAlong(width), rows: cellsAlong(height) };
}
