import { BOUND, enclose, setBound, type Rectangle } from "../broad-phase/bounds.ts";
import { visitPairs } from "../broad-phase/pairs.ts";
import { norm } from "../math.ts";
import type { DriftFrame } from "./drift-frame.ts";
import type { Flights } from "./flights.ts";
import { createFound, type Neighbourhood } from "./neighbourhood.ts";
import { COLUMN, createNumbers, NEAR_WALL, recordOf, ROW } from "./record.ts";

/** The share of its padding that a ball may use; the rest covers rounding. */
const USABLE_PADDING = 0.99;
/** × the box's width and height, a ball. Else a lone speck would rebuild the tree at every radius. */
const LEAST_SPACING = 1 / 64;

/**
 * The quadtree as a source of exact events. Each ball's bound is padded, the tree lists the pairs
 * whose bounds overlap, and it is built again when any ball leaves its bound.
 */
export class PaddedTree implements Neighbourhood {
  readonly found: Int32Array;
  /** Where each ball's centre may roam: two pairs a ball. */
  readonly edges: number[];
  private readonly flights: Flights;
  private readonly frame: DriftFrame;
  private readonly leafSize: number;
  private readonly leastSpacing: number;
  /** Ball i's neighbours are `neighbours[starts[i]]` up to `neighbours[starts[i + 1]]`. */
  private readonly starts: Int32Array;
  private neighbours = new Int32Array(0);

  constructor(flights: Flights, frame: DriftFrame, walls: Rectangle | null, leafSize: number) {
    this.flights = flights;
    this.frame = frame;
    this.leafSize = leafSize;
    const around = walls ? walls.right - walls.left + walls.top - walls.bottom : 0;
    this.leastSpacing = (LEAST_SPACING * around) / flights.count;
    this.found = createFound(flights.count);
    this.edges = createNumbers(4 * flights.count);
    this.starts = new Int32Array(flights.count + 1);
  }

  rebuild(): void {
    const { starts, leafSize } = this;
    const pairs: number[] = [];
    visitPairs(this.padBounds(), { broadPhase: "quadtree", leafSize }, (i, j) => pairs.push(i, j));

    starts.fill(0);
    for (const ball of pairs) starts[ball]++;
    for (let ball = 1; ball < starts.length; ball++) starts[ball] += starts[ball - 1];
    this.neighbours = new Int32Array(pairs.length);
    for (let k = 0; k < pairs.length; k++) this.neighbours[--starts[pairs[k]]] = pairs[k ^ 1];
  }

  isOutgrown(): boolean {
    return false;
  }

  list(ball: number): number {
    const { found, starts, neighbours } = this;
    let end = this.flights.count;
    for (let k = starts[ball]; k < starts[ball + 1]; k++) found[end++] = neighbours[k];
    return end;
  }

  cross(): number {
    return -1;
  }

  /** Pads by half the spacing of the balls, and more for a fast one, which would leave first. */
  private padBounds(): Float64Array {
    const { flights, frame } = this;
    const { count } = flights;
    const bounds = new Float64Array(BOUND * count);
    let meanSpeed = 0;
    for (let ball = 0; ball < count; ball++) {
      frame.locate(ball);
      setBound(bounds, ball, frame.x, frame.y, flights.radius(ball));
      meanSpeed += norm(frame.vx, frame.vy) / count;
    }
    const { left, bottom, right, top } = enclose(bounds);
    const [width, height] = [right - left, top - bottom];
    const spacing = Math.max(
      Math.sqrt((width * height) / count),
      (width + height) / count,
      this.leastSpacing,
    );

    for (let ball = 0; ball < count; ball++) {
      frame.locate(ball);
      const haste = meanSpeed > 0 ? norm(frame.vx, frame.vy) / meanSpeed : 0;
      const padding = (spacing / 2) * Math.min(8, Math.max(1, haste));
      setBound(bounds, ball, frame.x, frame.y, flights.radius(ball) + padding);
      this.confine(ball, USABLE_PADDING * padding);
    }
    return bounds;
  }

  /** Gives the ball that was last located a square region around it. */
  private confine(ball: number, reach: number): void {
    const { edges, frame } = this;
    const { plans } = this.flights;
    const at = recordOf(ball);
    plans[at + COLUMN] = 2 * ball;
    plans[at + ROW] = 2 * ball + 1;
    plans[at + NEAR_WALL] = 1;
    edges[4 * ball] = frame.x - reach;
    edges[4 * ball + 1] = frame.x + reach;
    edges[4 * ball + 2] = frame.y - reach;
    edges[4 * ball + 3] = frame.y + reach;
  }
}
