import type { Gap } from "../../collision/faces.ts";
import type { Ledger } from "../../model/ledger.ts";
import type { CrowdMemory } from "./memory.ts";

// In `booked`.
const DISSIPATED = 0;
const WORK = 1;
const IMPULSE_X = 2;
const IMPULSE_Y = 3;
const ANGULAR = 4;
const WALL_IMPULSE = 5;

export type FixedGap = Pick<Gap, "nx" | "ny" | "gap">;

/**
 * The contacts that could close in one step of the crowd, which the kernel holds: first the pairs of
 * balls, and then those of a ball with a peg or a fixed shape.
 */
export class Contacts {
  count = 0;
  pairs = 0;
  /** The pairs that the broad phase has found to be near, whether or not they are members. */
  nearPairs = 0;
  private readonly memory: CrowdMemory;

  constructor(memory: CrowdMemory) {
    this.memory = memory;
  }

  /** The slot of a ball that can move. */
  firstSide(c: number): number {
    return this.memory.arrays.ends[2 * c];
  }

  /** The slot of the other ball or the peg, or `Grains.ground` plus the number of a fixed shape. */
  secondSide(c: number): number {
    return this.memory.arrays.secondSides[c];
  }

  /** For a shape that stands still. */
  addFixed(ball: number, side: number, { nx, ny, gap }: FixedGap): void {
    this.count = this.memory.kernel.addFixed(ball, side, nx, ny, gap, 0);
  }

  /** Moves what the kernel has booked into the ledger. */
  takeBooked(ledger: Ledger): void {
    const { booked } = this.memory.arrays;
    ledger.dissipated += booked[DISSIPATED];
    ledger.work += booked[WORK];
    ledger.walls.x += booked[IMPULSE_X];
    ledger.walls.y += booked[IMPULSE_Y];
    ledger.walls.angular += booked[ANGULAR];
    ledger.wallImpulse += booked[WALL_IMPULSE];
    booked.fill(0);
  }
}
