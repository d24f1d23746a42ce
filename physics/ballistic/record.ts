// A ball's record: all that the ballistic engine knows of it, side by side in one Float64Array.
// With 100,000 balls an event costs what its cache misses cost, so nothing is kept elsewhere. The
// first half is what a pair test reads of a neighbour; only the ball's own events touch the second.

/** A record starts at `ball << RECORD`: it has 2⁴ numbers. */
export const RECORD = 4;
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
/** The next ball in the same cell of the grid, or `NONE`. */
export const CELLMATE = 6;
/** Counts the ball's impacts, so that a forecast made before the latest one is seen as stale. */
export const VERSION = 7;

export const INVERSE_MASS = 8;
// The next impact: when, with whom (a slot, or a wall's id), and that partner's version.
export const IMPACT_TIME = 9;
export const PARTNER = 10;
export const PARTNER_VERSION = 11;
/** The time of the next event: the impact, or an earlier exit from the ball's region. */
export const DUE = 12;
// The ball's place in the grid, and the side that it will leave by, in the order of `WALLS`.
export const COLUMN = 13;
export const ROW = 14;
export const EXIT_SIDE = 15;
