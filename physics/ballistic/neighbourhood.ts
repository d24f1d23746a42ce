import type { Flights } from "./flights.ts";
import { DUE, RECORD } from "./record.ts";

/**
 * The broad phase of the ballistic engine: which balls a ball could touch before it leaves its
 * present region. Every method speaks of the time `flights.now`.
 */
export interface Neighbourhood {
  /** Where the balls that are found are put. The caller may overwrite it. */
  readonly found: Int32Array;
  /** Lays the regions out afresh, for where the balls now are. */
  rebuild(): void;
  /** Whether the balls have spread or gathered enough for a rebuild to pay. */
  isOutgrown(): boolean;
  /** Finds all the ball's neighbours, which may include itself, and returns their count. */
  list(ball: number): number;
  /** As `list`, after moving the ball to the region that best suits its new flight. */
  settle(ball: number): number;
  /** Moves the ball to its next region, and finds its new neighbours. −1 asks for a rebuild. */
  cross(ball: number): number;
  /** Writes the time when the ball leaves its region to `DUE`. Returns whether a wall is near. */
  planExit(ball: number): boolean;
}

/** All the ball's neighbours, written out. */
export function neighboursOf(ball: number, near: Neighbourhood): Int32Array {
  return near.found.subarray(0, near.list(ball)).filter((other) => other !== ball);
}

/** Every ball is every other's neighbour, for ever. */
export class AllPairs implements Neighbourhood {
  readonly found: Int32Array;
  private readonly flights: Flights;

  constructor(flights: Flights) {
    this.flights = flights;
    this.found = new Int32Array(flights.count);
  }

  rebuild(): void {}

  isOutgrown(): boolean {
    return false;
  }

  list(): number {
    for (let ball = 0; ball < this.found.length; ball++) this.found[ball] = ball;
    return this.found.length;
  }

  settle(): number {
    return this.list();
  }

  cross(): number {
    return 0;
  }

  planExit(ball: number): boolean {
    this.flights.plans[(ball << RECORD) | DUE] = Infinity;
    return true;
  }
}
