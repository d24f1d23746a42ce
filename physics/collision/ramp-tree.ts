// The broad phase for ramps. They never move, so they are sorted once, into a tree of rectangles.
// Each is entered as short pieces, since the rectangle around a long one would hold every body.
import { cos, sin } from "../math/functions.ts";
import { joinRamps, type RampLine } from "../model/ramp-lines.ts";
import type { Setup } from "../model/setup.ts";
import type { Rectangle } from "./broad-phase.ts";

const PIECES = 32;

interface Node extends Rectangle {
  /** A leaf's. */
  ramp: number;
  children: Node[];
}

function piecesOf({ middle, direction: [ux, uy], length, bend }: RampLine, ramp: number): Node[] {
  const reach = (1.001 * length) / PIECES / 2;
  return Array.from({ length: PIECES }, (_, piece) => {
    const share = (piece + 0.5) / PIECES - 0.5;
    // The chord from the middle turns half as far as the tangent does.
    const turn = (share * bend) / 2;
    const chord = share * length * (turn === 0 ? 1 : sin(turn) / turn);
    const x = middle[0] + chord * (cos(turn) * ux - sin(turn) * uy);
    const y = middle[1] + chord * (sin(turn) * ux + cos(turn) * uy);
    const around = { left: x - reach, bottom: y - reach, right: x + reach, top: y + reach };
    return { ...around, ramp, children: [] };
  });
}

function treeOf(nodes: Node[]): Node {
  if (nodes.length === 1) return nodes[0];
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const node of nodes) {
    left = Math.min(left, node.left);
    bottom = Math.min(bottom, node.bottom);
    right = Math.max(right, node.right);
    top = Math.max(top, node.top);
  }
  const side = right - left > top - bottom ? "left" : "bottom";
  nodes.sort((one, other) => one[side] - other[side]);
  const half = nodes.length >> 1;
  const children = [treeOf(nodes.slice(0, half)), treeOf(nodes.slice(half))];
  return { left, bottom, right, top, ramp: -1, children };
}

const trees = new WeakMap<Setup["ramps"], Node>();

/** The numbers of all ramps that come within `reach` of (x, y), and of a few more, in rising order. */
export function rampsNear({ ramps }: Setup, x: number, y: number, reach: number): number[] {
  if (ramps.length === 0) return [];
  if (!trees.has(ramps)) trees.set(ramps, treeOf(joinRamps(ramps).flatMap(piecesOf)));
  const found = new Set<number>();
  const waiting = [trees.get(ramps)!];
  for (let node; (node = waiting.pop());) {
    const { left, bottom, right, top, ramp, children } = node;
    if (x + reach < left || x - reach > right || y + reach < bottom || y - reach > top) continue;
    if (ramp >= 0) found.add(ramp);
    else waiting.push(...children);
  }
  return [...found].sort((one, other) => one - other);
}
