import {
  BOUND,
  enclose,
  setBound,
  visitPairs,
  type Rectangle,
} from "../../collision/broad-phase.ts";
import { norm } from "../../math/functions.ts";
import { createNumbers } from "../../math/numbers.ts";
import type { DriftFrame } from "./drift-frame.ts";
import { COLUMN, NEAR_WALL, NONE, recordOf, ROW, type Flights } from "./flights.ts";

/**
 * The broad phase of the calendar: which balls a ball could touch before it leaves its
 * present region. Every method speaks of the time `flights.now`.
 */
export interface Neighbourhood {
  /**
   * First, for each ball, the ball that follows it, or `NONE`. Then the queue in which `list` and
   * `cross` put what they find: an entry stands for that ball and for all that follow it.
   */
  readonly found: Int32Array;
  /** Pairs of a lower and an upper edge, in the drift frame. A ball's plan names two of them. */
  readonly edges: number[];
  /** Lays the regions out afresh, for where the balls now are, and enters them in the plans. */
  rebuild(): void;
  /** Whether the balls have spread or gathered enough for a rebuild to pay. */
  isOutgrown(): boolean;
  /** Queues all the ball's neighbours, which may include itself, and returns the queue's end. */
  list(ball: number): number;
  /** Moves the ball to its next region, and queues its new neighbours. −1 asks for a rebuild. */
  cross(ball: number): number;
  /** Says that the ball need not be listed until it is inserted again. It may still be. */
  remove(ball: number): void;
  /** Lists a removed ball where it now is. False asks for a rebuild. */
  insert(ball: number): boolean;
}

/** Starts with no followers, and with room to queue every ball and one `NONE`. */
export function createFound(ballCount: number): Int32Array {
  return new Int32Array(2 * ballCount + 1).fill(NONE);
}

/** Returns the queue's new end. `NONE` is negative, so its sign bit keeps the end where it was. */
export const enqueue = (found: Int32Array, end: number, ball: number): number => {
  found[end] = ball;
  return (end + (~ball >>> 31)) | 0;
};

/** All the ball's neighbours, written out. */
export function neighboursOf(ball: number, near: Neighbourhood, { count }: Flights): number[] {
  const neighbours: number[] = [];
  for (const first of near.found.subarray(count, near.list(ball))) {
    for (let other = first; other !== NONE; other = near.found[other]) {
      if (other !== ball) neighbours.push(other);
    }
  }
  return neighbours;
}

/** Every ball is every other's neighbour, for ever. */
export class AllPairs implements Neighbourhood {
  readonly found: Int32Array;
  readonly edges = createNumbers(2);
  private readonly flights: Flights;

  constructor(flights: Flights, { far }: DriftFrame) {
    const { count, plans } = flights;
    this.flights = flights;
    this.found = createFound(count);
    this.edges[0] = -far;
    this.edges[1] = far;
    for (let ball = 0; ball < count; ball++) {
      this.found[count + ball] = ball;
      plans[recordOf(ball) + NEAR_WALL] = 1;
    }
  }

  rebuild(): void {}

  isOutgrown(): boolean {
    return false;
  }

  list(): number {
    return 2 * this.flights.count;
  }

  cross(): number {
    return this.flights.count;
  }

  remove(): void {}

  insert(): boolean {
    return true;
  }
}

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

  remove(): void {}

  insert(): boolean {
    return false;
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
