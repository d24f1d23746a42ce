import type { Flights } from "./flights.ts";
import { CELLMATE, DUE, NONE, RECORD } from "./record.ts";

/**
 * The broad phase of the ballistic engine: which balls a ball could touch before it leaves its
 * present region. Every method speaks of the time `flights.now`.
 */
export interface Neighbourhood {
  /**
   * Where `list` and `cross` put what they find. Each entry stands for that ball and for all that
   * follow it by `CELLMATE`; after them there is room for the caller to list every ball.
   */
  readonly found: Int32Array;
  /** Lays the regions out afresh, for where the balls now are. */
  rebuild(): void;
  /** Whether the balls have spread or gathered enough for a rebuild to pay. */
  isOutgrown(): boolean;
  /** Finds all the ball's neighbours, which may include itself, and returns the count of entries. */
  list(ball: number): number;
  /** Moves the ball to its next region, and finds its new neighbours. −1 asks for a rebuild. */
  cross(ball: number): number;
  /** Writes the time when the ball leaves its region to `DUE`. Returns whether a wall is near. */
  planExit(ball: number): boolean;
}

/** All the ball's neighbours, written out. */
export function neighboursOf(ball: number, near: Neighbourhood, { records }: Flights): number[] {
  const neighbours: number[] = [];
  for (const first of near.found.subarray(0, near.list(ball))) {
    for (let other = first; other !== NONE; other = records[(other << RECORD) + CELLMATE]) {
      if (other !== ball) neighbours.push(other);
    }
  }
  return neighbours;
}

/** Every ball is every other's neighbour, for ever. */
export class AllPairs implements Neighbourhood {
  readonly found: Int32Array;
  private readonly flights: Flights;

  constructor(flights: Flights) {
    this.flights = flights;
    this.found = Int32Array.from({ length: 2 * flights.count }, (_, ball) => ball);
  }

  rebuild(): void {}

  isOutgrown(): boolean {
    return false;
  }

  list(): number {
    return this.flights.count;
  }

  cross(): number {
    return 0;
  }

  planExit(ball: number): boolean {
    this.flights.records[(ball << RECORD) + DUE] = Infinity;
    return true;
  }
}
