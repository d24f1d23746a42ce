// All that the ballistic engine knows of a ball is in two records of eight numbers: its flight,
// which its neighbours read too, and its plan, which only its own events touch. With 100,000 balls
// an event costs what its cache misses cost, and a record is the size of one cache line.

export const NONE = -1;

// The flight: the state at `SINCE`, the time of the ball's own last impact.
export const X = 0;
export const Y = 1;
export const VX = 2;
export const VY = 3;
export const SINCE = 4;
/** The fields before this one are all that a keyframe needs. */
export const FLIGHT_FIELDS = 5;
export const RADIUS = 5;
/** Counts the ball's impacts, so that a forecast made before the latest one is seen as stale. */
export const VERSION = 6;
export const INVERSE_MASS = 7;

// The plan.
/** The time of the next event: the impact, or an earlier exit from the ball's region. */
export const DUE = 0;
// The next impact: when, with whom (a slot, or a wall's id), and that partner's version.
export const IMPACT_TIME = 1;
export const PARTNER = 2;
export const PARTNER_VERSION = 3;
// The ball's region: a pair of the neighbourhood's `edges` along x, and a pair along y.
export const COLUMN = 4;
export const ROW = 5;
/** 0 if no wall can be met from the region, and 1 if one might be. */
export const NEAR_WALL = 6;
/** The side that the ball will leave its region by, in the order of `WALLS`. */
export const EXIT_SIDE = 7;

/** Numbers before the first record. In Node 20 they bring it to the start of a cache line. */
const LEAD = 5;

/**
 * Where the ball's record starts. The mask tells V8 that adding a field cannot overflow. The hottest
 * helpers are constants, since V8 checks at every call that a `function` has not been replaced.
 */
export const recordOf = (ball: number): number => ((ball << 3) + LEAD) & 0x3fffffff;

/**
 * Zeros in a plain array, which V8 reads with half the checks that a `Float64Array` needs. It holds
 * them unboxed, and without a test for holes, only if it was pushed fractions and never sized ahead.
 */
export function createNumbers(length: number): number[] {
  const numbers: number[] = [];
  while (numbers.length < length) numbers.push(0.5);
  // The copy drops the room that was kept for growing.
  return numbers.slice().fill(0);
}

export function createRecords(ballCount: number): number[] {
  return createNumbers(recordOf(ballCount));
}
