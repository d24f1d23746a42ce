import { grownIntegers } from "../../math/numbers.ts";
import { firstFreeColour } from "../../solver/sweeping.ts";
import type { Grains } from "./grains.ts";

/** A pair that is not between members has the colour after the last. */
const COLOURS = 8;

/** The pairs of balls that the broad phase has found to be near. */
export class Pairs {
  count = 0;
  /** Two slots for each pair. */
  ends = new Int32Array(0);
  private readonly grains: Grains;
  private colourOf = new Uint8Array(0);
  private readonly starts = new Int32Array(COLOURS + 2);
  /** By slot: a bit for each colour that its pairs have. */
  private readonly colours: Uint8Array;

  constructor(grains: Grains) {
    this.grains = grains;
    this.colours = new Uint8Array(grains.ground);
  }

  grow(): void {
    this.colourOf = new Uint8Array(Math.ceil(1.2 * this.colourOf.length) + 64);
    this.ends = grownIntegers(this.ends, 2 * this.colourOf.length);
  }

  /** Whether any is between a member and a ball that is not one. */
  leadOutside(): boolean {
    const { ends, count } = this;
    const { isMember } = this.grains;
    for (let k = 0; k < count; k++) {
      if (isMember[ends[2 * k]] !== isMember[ends[2 * k + 1]]) return true;
    }
    return false;
  }

  /**
   * Writes them by colour, so that those next to each other share no ball: in the solver's sweeps
   * the processor then overlaps their work. Those between members come first. Returns how many they are.
   */
  sortInto(sorted: Int32Array): number {
    const { ends, count, colours, colourOf, starts } = this;
    const { isMember } = this.grains;
    colours.fill(0);
    starts.fill(0);
    for (let k = 0; k < count; k++) {
      const a = ends[2 * k];
      const b = ends[2 * k + 1];
      const firstFree = firstFreeColour(colours[a] | colours[b], COLOURS);
      const colour = isMember[a] === 1 ? firstFree : COLOURS;
      colours[a] |= 1 << colour;
      colours[b] |= 1 << colour;
      colourOf[k] = colour;
      starts[colour + 1]++;
    }
    for (let colour = 1; colour <= COLOURS; colour++) starts[colour] += starts[colour - 1];
    const betweenMembers = starts[COLOURS];
    for (let k = 0; k < count; k++) {
      const to = 2 * starts[colourOf[k]]++;
      sorted[to] = ends[2 * k];
      sorted[to + 1] = ends[2 * k + 1];
    }
    return betweenMembers;
  }
}
