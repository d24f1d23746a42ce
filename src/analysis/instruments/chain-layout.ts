import type { Vector } from "../../../physics/index.ts";
import { distance } from "../../scene/edits/placement.ts";
import { along, difference, unitFrom } from "./geometry.ts";
import type { Chain } from "./momenta.ts";

/** An arrow of the momentum diagram, in pixels. */
export interface Stroke {
  tail: Vector;
  tip: Vector;
  /** Its name goes on the side that faces away from this pixel. */
  inside: Vector;
}

const ORIGIN: Vector = [0, 0];
/** Pixels kept free at the edges, for the names. */
const MARGIN = 16;
/** Arrows along one line would hide each other, so each is then drawn this far beside the last. */
const ROW_PIXELS = 20;
const FAR = 1e4;

function cornersOf({ links }: Chain): Vector[] {
  return [ORIGIN, ...links.map(({ tip }) => tip)];
}

function extentOf(points: Vector[]): { middle: Vector; span: Vector } {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const low: Vector = [Math.min(...xs), Math.min(...ys)];
  const span = difference([Math.max(...xs), Math.max(...ys)], low);
  return { middle: along(low, span, 0.5), span };
}

export function largestOf(chains: Chain[]): number {
  return Math.max(...chains.flatMap(cornersOf).map((corner) => distance(corner, ORIGIN)));
}

/** The most pixels for 1 kg·m/s at which every chain fits a picture of this size. */
export function sharedScale(chains: Chain[], [width, height]: Vector): number {
  const spans = chains.map((chain) => extentOf(cornersOf(chain)).span);
  return Math.min(
    ...spans.flatMap(([x, y]) => [(width - 2 * MARGIN) / x, (height - 2 * MARGIN) / y]),
  );
}

/** Leaves out a momentum too small to see. */
export function layOut(chain: Chain, scale: number, size: Vector) {
  const { middle } = extentOf(cornersOf(chain));
  const toPixel = ([x, y]: Vector) =>
    along([(x - middle[0]) * scale, (middle[1] - y) * scale], size, 0.5);
  const corners = cornersOf(chain).map(toPixel);
  const [origin] = corners;
  const centroid = corners.reduce((sum, at) => along(sum, at, 1 / corners.length), ORIGIN);
  const farthest = corners.reduce((a, b) => (distance(b, origin) > distance(a, origin) ? b : a));
  const [ux, uy] = unitFrom(origin, farthest);
  const inLine = corners.every(
    ([x, y]) => Math.abs((x - origin[0]) * uy - (y - origin[1]) * ux) < 3,
  );
  const down: Vector = ux >= 0 ? [-uy, ux] : [uy, -ux];

  const links = chain.links.filter(({ tail, tip }) => distance(tail, tip) * scale >= 1);
  const hasTotal = distance(chain.total, ORIGIN) * scale >= 1;
  const lastRow = Math.max(0, links.length - Number(!hasTotal));
  const pitch = inLine ? Math.min(ROW_PIXELS, (size[1] - 2.5 * MARGIN) / Math.max(1, lastRow)) : 0;
  function stroke(tail: Vector, tip: Vector, row: number): Stroke {
    const place = (point: Vector) => along(toPixel(point), down, (row - lastRow / 2) * pitch);
    const inside = inLine ? along(centroid, down, row === lastRow ? -FAR : FAR) : centroid;
    return { tail: place(tail), tip: place(tip), inside };
  }
  return {
    arrows: links.map((link, row) => ({ link, ...stroke(link.tail, link.tip, row) })),
    total: stroke(ORIGIN, chain.total, hasTotal ? lastRow : lastRow / 2),
  };
}
