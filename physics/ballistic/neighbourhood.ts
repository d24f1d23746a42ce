import type { DriftFrame } from "./drift-frame.ts";
import type { Flights } from "./flights.ts";
import { createNumbers, NEAR_WALL, NONE, recordOf } from "./record.ts";

/**
 * The broad phase of the ballistic engine: which balls a ball could touch before it leaves its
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
}
