import { BOUND, enclose, type Rectangle, type Region } from "./bounds.ts";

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
