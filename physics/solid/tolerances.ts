// The tolerances that only the engine for space has. They are apart from model/tolerances.ts so that
// a scene in the plane does not load them. A pair's size is its thinner body's radius or half-side.

// Shapes.

/** The sine below which two edges are parallel, so that the faces decide. */
export const PARALLEL_EDGES = 1e-6;

/** × a pair's size. A later axis must separate two blocks by this much more, so rounding picks none. */
export const BETTER_AXIS = 1e-10;

/** × a pair's size. A face reaches this far past its edges, so flush blocks meet at four corners. */
export const OVERHANG = 1e-7;

/** × a pair's size. A graze that would go less deep than this may be missed. */
export const GRAZE = 1e-7;

// Flight.

/** In radians a step, for a block whose spin wanders. The error is then below 1e-13 a step. */
export const TUMBLING_TURN = 0.03;

/** × a body's own size and speed. The bound on one step's error under a force. */
export const FORCED_STEP_ERROR = 2e-10;

/** × √(size / acceleration). No step is longer, which keeps the bounds on a gap's motion close. */
export const LONGEST_FALL = 4;

/** Steps in the time that a body takes to move its own size. Past it the run stops. */
export const BURST_LIMIT = 10_000;

// Impacts.

/** In radians. How far a slip may turn in one piece of an impact: at one contact, and at several. */
export const SLIP_TURN = 0.002;
export const SHARED_SLIP_TURN = 0.3;

/** × the closing speed. In an impact a slower slip has stopped: at one contact, and at several. */
export const SPENT_SLIP = 1e-8;
export const SHARED_SPENT_SLIP = 1e-4;

/** Pieces of one impact. An impact that is cut short there can lose energy, but never gain it. */
export const PIECE_LIMIT = 5000;

// Contacts that last.

/** × √(size / acceleration). The longest step with such a contact. */
export const LASTING_FALL = 0.02;

/** In radians, and × a pair's size. How far its bodies may turn, and pass each other, in that step. */
export const LASTING_TURN = 0.01;
export const LASTING_TRAVEL = 0.02;

/** × a pair's size. A contact that carried a load still counts as closed at this gap. */
export const HELD_GAP = 1e-3;

/** × acceleration × step². How much of an overlap one step eases out. */
export const EASING = 0.02;

/** × acceleration × step. How closely lasting forces are solved, and the least slip that breaks away. */
export const LASTING_RESIDUAL = 1e-10;
export const BREAKING_SLIP = 1e-6;

/** × the same. A loaded contact that parts more slowly does so only by the solver's error. */
export const LEFT_OVER = 1e-3;

/** × friction × acceleration × step. A faster slip slides, and its end is located. */
export const SLIDING_SLIP = 1 / 16;

/** Sweeps in each of a solve's two stages. */
export const SWEEP_LIMIT = 1000;

/** Sweeps for each contact. The first stage ends when this many have not halved its error. */
export const PATIENCE = 4;

/** Sweeps added to those while the error is more than `PASSABLE_ERROR`. */
export const EXTRA_PATIENCE = 100;

/** × what a solve must stop. Contacts that hold a body in more ways than it can move may disagree by this. */
export const PASSABLE_ERROR = 1e-4;

/** × the same. A larger error takes a solve to its second stage. Easing an overlap cannot cause one. */
export const GROSS_ERROR = 0.04;

/** × what weight and motion explain. Once a wedged contact bears more, the forces are found afresh. */
export const STRESS_LIMIT = 10;

/** × √(size × acceleration), for the time √(size / acceleration). A body that stays so slow is at rest. */
export const CALM_SPEED = 1e-8;

/** The same for a body that presses on another movable one, since a stack is solved less closely. */
export const STACKED_CALM_SPEED = 1e-5;

// Rattling.

/** × √(size / acceleration). Slow lossy impacts are counted over about this long. */
export const RATTLE_TIME = 4;

/** The least bounce is raised by `RESTING_HEIGHT` × (count / this)⁴. */
export const RATTLE_COUNT = 8;

/** × a pair's size. The least bounce grows no higher, and a higher bounce is not counted. */
export const RATTLE_HEIGHT = 1e-2;

/** How many times longer a step with lasting contacts becomes in a rattle. */
export const RATTLE_STRETCH = 4;
