import type { Flights } from "./flights.ts";

/**
 * The broad phase of the ballistic engine: which balls a ball could touch before it leaves its
 * present region. Every method speaks of the time `flights.now`.
 */
export interface Neighbourhood {
  /** Where `list` and `cross` put the balls that they find. */
  readonly found: Int32Array;
  /** When each ball leaves its region, as `planExit` last found. */
  readonly exits: Float64Array;
  /** Lays the regions out afresh, for where the balls now are. */
  rebuild(): void;
  /** Whether the balls have spread or gathered enough for a rebuild to pay. */
  isOutgrown(): boolean;
  /** Finds all the ball's neighbours, and returns how many. */
  list(ball: number): number;
  /** Moves the ball to its next region, and finds its new neighbours. −1 asks for a rebuild. */
  cross(ball: number): number;
  planExit(ball: number): void;
  mayReachWall(ball: number): boolean;
}

/** Every ball is every other's neighbour, for ever. */
export class AllPairs implements Neighbourhood {
  readonly found: Int32Array;
  readonly exits: Float64Array;

  constructor({ count }: Flights) {
    this.found = new Int32Array(count);
    this.exits = new Float64Array(count).fill(Infinity);
  }

  rebuild(): void {}

  isOutgrown(): boolean {
    return false;
  }

  list(ball: number): number {
    const others = this.found.length - 1;
    for (let k = 0; k < others; k++) this.found[k] = k < ball ? k : k + 1;
    return others;
  }

  cross(): number {
    return 0;
  }

  planExit(): void {}

  mayReachWall(): boolean {
    return true;
  }
}
