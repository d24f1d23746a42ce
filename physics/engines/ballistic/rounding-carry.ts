import { LAST_PLACES, WORTH_CARRYING } from "../../model/tolerances.ts";

/** What rounding took from a − b: Knuth's two-sum. */
function lostFromDifference(a: number, b: number): number {
  const difference = a - b;
  const shifted = difference - a;
  return a - (difference - shifted) - (b + shifted);
}

/**
 * Compensated rounding for elastic impacts, as Kahan's is for sums. A few balls that repeat an
 * impact also repeat its rounding, and would drift by 2e-17 of their energy each time. So what
 * rounding added is carried to the next impact, whose impulse is rounded the other way.
 */
export class RoundingCarry {
  /** Twice the energy that rounding has added so far, in J. */
  carried = 0;

  /** The factor for the next impulse, given Σ m v² of the pair. A larger impulse adds energy. */
  correction(pair: number): number {
    if (Math.abs(this.carried) < WORTH_CARRYING * pair) return 1;
    return this.carried > 0 ? 1 - LAST_PLACES : 1 + LAST_PLACES;
  }

  /** Each ball's m v² before and after. Their own roundings cancel from one impact to the next. */
  add(a: number, b: number, aAfter: number, bAfter: number): void {
    const lost = lostFromDifference(aAfter, a) + lostFromDifference(bAfter, b);
    this.carried += aAfter - a + (bAfter - b) + lost;
  }
}
