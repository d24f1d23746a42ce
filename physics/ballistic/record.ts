// What the ballistic engine knows of a ball lies side by side, in a record and a plan. With 100,000
// balls an event costs what its cache misses cost. Pair tests and readings of the positions need
// only the start of a record, so the plans are kept out of their way, in an array of their own.

/** A record and a plan each start at `ball << RECORD`: they have 2³ numbers. */
export const RECORD = 3;
export const NONE = -1;

// The record. First the flight: the state at `SINCE`, the time of the ball's own last impact.
export const X = 0;
export const Y = 1;
export const VX = 2;
export const VY = 3;
export const SINCE = 4;
/** The fields before this one are all that a keyframe needs. */
export const FLIGHT_FIELDS = 5;
export const RADIUS = 5;
export const INVERSE_MASS = 6;
/** Counts the ball's impacts, so that a forecast made before the latest one is seen as stale. */
export const VERSION = 7;

// The plan.
/** The time of the next event: the impact, or an earlier exit from the ball's region. */
export const DUE = 0;
// The next impact: when, with whom (a slot, or a wall's id), and that partner's version.
export const IMPACT_TIME = 1;
export const PARTNER = 2;
// The ball's place in the grid, and the side that it will leave by, in the order of `WALLS`.
export const EXIT_SIDE = 3;
export const COLUMN = 4;
export const ROW = 5;
export const PARTNER_VERSION = 6;
