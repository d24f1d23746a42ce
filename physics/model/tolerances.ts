// Every tolerance and limit of the engine. Each is relative to a scale of the scene (scales.ts) or of
// the bodies concerned, so that a run does not depend on the units. docs/physics.md states the limits.
// Numbers that change only how fast a run is found stay beside the code that they tune.

// Gaps and rounding.

/** × the scene's extent. A smaller gap is closed; impacts that close together are simultaneous. */
export const CLOSED_GAP = 1e-12;

/** × the smaller body's size. No wider gap is closed, however large the scene, unless by rounding. */
export const WIDEST_CLOSED_GAP = 1e-9;

/** × a typical radius. The same in the calendar, whose broad phase lists no wider gap. */
export const WIDEST_LISTED_GAP = 1 / 2560;

/** × the coordinates of two bodies. Rounding can move their gap by this much. */
export const ROUNDING_GAP = CLOSED_GAP / 64;

/** × a body's size. A run stops at an impact whose place is rounded by more than this. */
const ROUNDED_PLACE = 0.1;

/**
 * In m: how deep bodies may start in each other, since typed numbers are rounded. It stays too
 * small to see beside a typical body, unless the last digits of the scene's extent are larger.
 */
export function allowedOverlap(extent: number, size: number): number {
  return Math.max(4e-15 * extent, Math.min(1e-9 * extent, 1e-4 * size));
}

/** × a number. Four units in its last place, and what rounding can add to a sum of a few terms. */
export const LAST_PLACES = 4 * Number.EPSILON;
export const SUM_ROUNDING = 16 * Number.EPSILON;

/** × σ², for balls that touch at the distance σ. Farther apart, σ is lost in the last digits of d². */
export const FAR_APART = 1e4;

/** × a pair's energy. Less rounding than this is not carried, so round numbers give round answers. */
export const WORTH_CARRYING = 4e-15;

// Corners, faces and seams.

/** × the smaller shape's size. A face reaches this far past its ends. */
export const FACE_OVERHANG = 1e-8;

/** × that size. A corner this little below a face passes onto it: resting bodies may sink so far. */
export const CORNER_SKIN = 2e-5;
export const CROWDED_CORNER_SKIN = 5e-3;

/** × that size. Where one corner of a face strikes, another that is this near strikes with it. */
export const FLUSH_GAP = 1e-5;

/** × that size. A point farther behind a face than this did not come through it. */
export const DEEPEST_CONTACT = 0.05;

/** × a hollow arc's radius. A disc that is smaller by less than this fills it, and meets only its ends. */
export const SNUG_FIT = 1e-6;

/** In radians. A corner touches a face only if neither of its edges dips behind it by more. */
export const EDGE_DIP = 0.02;

/** In radians. Faces whose directions differ by less are parallel. */
export const PARALLEL_FACES = 1e-9;

/** The cosine of 30°. Where two faces turn by less, both may hold a corner that rests between them. */
export const BLUNT_CORNER = 0.866;

/** In m, and × the shorter ramp. People type to the millimetre, so ends this near are one point. */
export const SEAM_GAP = 1e-3;
export const SEAM_SHARE = 2e-3;

/** In radians. Ramps meet at a tangent if they miss it by less: a quarter turn typed as 1.6 does. */
export const SEAM_KINK = 0.015;

/** In radians. Stepping errs too, so no seam counts as truer than this. */
export const LEAST_KINK = 1e-6;

// Impacts.

/** × the scene's speed. A slower approach is rounding, as between balls that coast after e = 0. */
export const STILL_SPEED = 1e-12;

/** × the time. An impact this near a sample is at the sample's instant, so it comes after it. */
export const SAME_INSTANT = 1e-13;

/** × the step. How closely the stepped engine locates an impact: to the last bits. */
export const IMPACT_TIME_ERROR = 4e-16;

/** × the smaller body's size. A bounce that would rise less than this is resting contact. */
export const RESTING_HEIGHT = 1e-8;

/** × the resting speed. A contact that carries no load bounces at down to this speed. */
export const UNLOADED_SPEED = 1e-3;

/** × the resting speed. Slower lossy bounces in quick succession are settling, and are not listed. */
export const SETTLING_SPEED = 100;

/** × the instant's first closing speed. Lossy rounds that die down to this have collapsed. */
export const COLLAPSED_SPEED = 1e-9;

/** × the closing speed. How closely simultaneous impulses meet the impact law. */
export const IMPULSE_RESIDUAL = 4e-16;

/** × a Newton step. A line search ends this near its minimum, and one this near 1 is a full step. */
export const LINE_SEARCH_ERROR = 1e-10;
export const FULL_NEWTON_STEP = 1e-9;

/** × the smaller radius. Balls this close count as touching when an explosion goes off. */
export const EXPLOSION_GAP = 0.01;

/** How closely an explosion's impulses are solved, before scaling, at parting speeds of about 2. */
export const EXPLOSION_RESIDUAL = 1e-14;

// Resting contacts and crowds.

/** × an island's smallest body. Resting contacts that sink deeper than this are eased back. */
export const OVERLAP_SLOP = 1e-6;
export const CROWDED_OVERLAP_SLOP = 2e-3;

/** × an island's smallest body. A step that would let a resting contact sink this far is retaken. */
export const SINKING = 1.5e-3;

/** × an island's smallest body. If contacts sink this far even in the retaken step, the run stops. */
export const CRUSHED = 0.02;

/** × a driven body's speed. If its contacts still close at this after the solve, the run stops. */
export const CRUSHING_SPEED = 0.01;

/**
 * × what an island's weight and motion could ask, and × its energy. A corner that bears more than
 * the first, in a step that creates more than the second, is wedged, and the run stops.
 */
export const WEDGING_FORCE = 1e4;
export const WEDGING_WORK = 1e-5;

/** × the energy in play. The work that resting contacts may do by error in one step. */
export const STRAY_WORK = 1e-6;

/** Loaded contacts between the bodies of one island. With more it is a heap; walls do not count. */
export const HEAP_CONTACTS = 32;

/** What a contact on a block counts as in that. Stacked blocks keep their contacts, and so cost little. */
export const BLOCK_CONTACT_SHARE = 1 / 16;

/** Impacts at restitution 0. A body whose last few steps lost as much as this many is collapsing. */
export const COLLAPSE_LOSSES = 4;

/** Rounds of impacts in one step of a crowd. Its loads take up whatever they leave. */
export const CROWDED_ROUNDS = 24;

/** The largest over the smallest. Balls that differ more are no grains: sweeps alone would let them sink. */
export const GRAIN_MASS_RATIO = 30;
export const GRAIN_RADIUS_RATIO = 4;

/** × the largest ball's radius. A tighter arc turns too far under a grain in one step, and would let it sink. */
export const GRAIN_HOLLOW_RADIUS = 4;

/** × its distance from a crowd of grains. How much farther than they a ball may go in their step. */
export const DISTANT_TRAVEL = 1 / 16;

/**
 * × its gap to the nearest ball around the crowd, less a contact's reach. A ball may go so much farther
 * too. It must be under a half, since two such balls can approach each other.
 */
export const LONE_TRAVEL = 1 / 4;

// Friction.

/** × the closing speed. In an impact a slower slip has stopped, and its pieces are solved this closely. */
export const STOPPED_SLIP = 1e-12;
export const FOLLOWING_RESIDUAL = 1e-14;

/** × the closing speed. The error that will do in how several contacts share an impact. */
export const SHARING_RESIDUAL = 1e-10;

/** × the change in φ̇ that contacts ask for. A solve that ends with more has been locked by friction. */
export const LOCKED_RESIDUAL = 1e-4;

/** The share of a grip that creates no energy is found to 2 to the minus this power. */
export const GRIP_HALVINGS = 30;

/** Elastic rounds with friction can die away too, and are given as many as at this restitution. */
export const RUBBING_RESTITUTION = 0.95;

/** × the slowest speed that bounces. How closely the end of a slip is located. */
export const STOP_SPEED = 1e-4;

/** × an island's acceleration. How closely forces at an instant are solved, and the least slip that breaks away. */
export const FORCE_RESIDUAL = 1e-11;
export const BREAKING_ACCELERATION = 1e-8;

/** × the same. With a larger error there are no such forces, as in a jam, and the step's own stand in. */
export const UNSOLVED_FORCE = 1e-5;

/** A breakaway is located to the step times 2 to the minus this power. */
export const BREAKING_HALVINGS = 24;

/** × a body's size. The travel over which a contact's turning is differenced: near ∛ε, where the error is least. */
export const COASTING_TRAVEL = 1e-5;

/** × the solver's usual tolerance, for what friction holds still: errors in a slip would add up to creep. */
export const HELD_ERROR = 1e-3;

// Islands and the calendar.

/** Whole steps. An island is reviewed this often: its free balls leave, and it may split or sleep. */
export const REVIEW_STEPS = 16;

/** × a ball's radius. It stays in its island while this near something that it is not leaving. */
export const KEPT_GAP = 0.125;

/** × the smaller of two parts' circles. Parts this near stay in one island. */
export const KEPT_TOGETHER = 0.5;

/** × a ball's radius. One that flew less since its last impact is rattling, and stays in its island. */
export const RATTLE_TRAVEL = 1e-3;

/** × a shape's size. A lone body coasts until it is this near a wall, and is stepped from there. */
export const COASTING_GAP = 1e-3;

/** × a crowd's smallest body, and × √(size / g). It sleeps if none moves so far in so long: 4 mm/s for 10 cm. */
export const SLEEP_TRAVEL = 0.02;
export const SLEEP_FALLS = 5;

/** The same travel for a free box or a jointed body, which may slowly carry the whole crowd off. */
export const CARRIER_SLEEP_TRAVEL = 2e-4;

/** × a ball's radius. How far an island's ball may be from the line that the broad phase follows. */
export const LINE_ERROR = 0.002;

/** Steps of a search for a meeting, in all and while all but touching. Past either, the two are stepped together. */
export const MEETING_STEPS = 100_000;
export const GLIDING_STEPS = 40;

// The length of a step.

/** × a typical size, and in radians. A step this short lets a gap have at most one minimum. */
export const STEP_TRAVEL = 0.4;
export const STEP_TURN = 0.02;

/** × √(size / acceleration). For the same reason; a crowd locates no impacts, and may take longer. */
export const STEP_FALL = 0.04;
export const CROWDED_FALL = 0.06;

/** × a typical size. Sliding contacts are stepped to second order only, so their steps are shorter. */
export const SLIDING_TRAVEL = 0.004;

/** In radians. On a ramp, a corner or a peg, a loaded contact's normal turns by at most this. */
export const SLIDING_TURN = 0.002;

// Joints.

/** × the speeds within a linkage. The bound on one step's error; the true error is 100 times less. */
export const LINKAGE_STEP_ERROR = 2e-10;

/** × a string's length. With less slack it is taut, if its ends move too slowly to leave that range. */
export const TAUT_GAP = 1e-10;

/**
 * × a row's mobility. It is added to the diagonal, so that redundant joints share their load. A row
 * within 1e-5 rad of depending on the others, as at a dead centre, then counts as redundant.
 */
export const JOINT_SOFTNESS = 1e-10;

/** × the largest shortfall. How closely the forces of joints are solved. */
export const JOINT_RESIDUAL = 1e-13;

/** × a joint's size. If it has opened by more, the joints cannot all hold and the run stops. */
export const TORN_GAP = 1e-7;

/** × a driven body's speed. If joints lever a body past this with a wedge's force, the run stops. */
export const JAMMING_LEVERAGE = 30;

/** × an island's acceleration. A contact that gives less does not shorten a linkage's steps. */
export const SLIGHT_LOAD = 1e-6;

/** × an island's speed. A step in which a spring parts a contact faster is taken again, shorter. */
export const RELEASE_ERROR = 1e-6;

/** × the centripetal acceleration of joints. If their forces leave more unmet, they are locked. */
export const LOCKED_SHARE = 0.05;

/** × the closing speed. If an impact leaves joints moving apart faster, they cannot all hold. */
export const TORN_SPEED = 1e-3;

/** In radians. Where only flat faces slide, all error is from turning: this much a body, up to a limit. */
export const FACE_TURN = 0.0025;
export const MOST_FACE_TURN = 0.01;

// Force formulas.

/** The bound on the relative error of one RK4 step under a force. A smooth one errs 100 times less. */
export const STEP_ERROR = 5e-10;

/** s. No round number, so that a formula's round roots cannot lie at all of the first step's nodes. */
export const LONGEST_FIRST_STEP = 0.6180339887;

/** × a body's speed. What a force may do in one step between the samples taken of it. */
export const UNRESOLVED_ERROR = 1e-11;

/** × those two, for the shortest possible step across a jump in a force. A pole errs by far more. */
export const JUMP_ALLOWANCE = 1e6;

/** × the time. A shorter step may pass a zero divisor, if its samples show nothing amiss. */
export const POLE_STEP = 1e-9;

/** × a body's speed. This close to a jump that pushes back from both sides, the body is on it. */
export const HELD_SPEED = 1e-9;

/** × what the whole jump would give. A body that drifts off a jump faster is not held on it. */
export const HELD_DRIFT = 1e-6;

/** × a body's size. A speed that would not carry it this far in the time so far has run out. */
export const SPENT_TRAVEL = 1e-6;

// Limits, at which a run stops.

/** m/s: the speed of light. A run stops when a body passes it. */
export const SPEED_LIMIT = 299_792_458;

/** × the run's first step. A run stops once it is `CRAWL_LIMIT` steps behind a run at this step. */
export const CRAWLING_STEP = 1e-4;
export const CRAWL_LIMIT = 10_000;

/** × the run's duration. The most that its first step counts as, for `CRAWLING_STEP`. */
export const FIRST_STEP = 2e-4;

/** Rounds at one instant. Past it, elastic bodies are wedged and the run stops. */
export const ROUND_LIMIT = 100_000;

/**
 * Rounds at one instant. Past it, lossy bodies are given the limit that the rounds tend to. Rounds
 * that end by themselves need one a contact to cross a row, and at most about 4π / (1 − e) to turn
 * a heavy body round.
 */
export function lossyRoundLimit(contacts: number, restitution: number): number {
  return Math.min(ROUND_LIMIT, 8 * contacts + 100 / (1 - restitution));
}

/**
 * The same for rounds with friction, which cost far more, and × the instant's first closing speed,
 * the speed at which those have collapsed.
 */
export function rubbingRoundLimit(contacts: number, restitution: number): number {
  return Math.min(ROUND_LIMIT, contacts + 13 / (1 - restitution));
}
export const RUBBING_COLLAPSED_SPEED = 1e-4;

/** Impulses at one instant: the bound on rounds where each round is large. */
export const IMPULSE_LIMIT = 1_000_000;

/** Impacts in the time that a body takes to move its own size. Past it the run stops. */
export const BALLISTIC_BURST_LIMIT = 4_000_000;
export const STEPPED_BURST_LIMIT = 50_000;

// Bumpers.

/** In radians of a moving bumper's oscillation, for one step: 63 steps a touch. */
export const BUMPER_STEP_PHASE = 0.05;

/** × the smallest radius, or the smallest gap. No gap closes by more in one step, so none is missed. */
export const BUMPER_STEP_TRAVEL = 0.5;

/** × the scene's speed. The bound on the error of one step of a scene with bumpers. */
export const BUMPER_STEP_ERROR = 1e-10;

/** × the step. How closely the start, the turn and the end of a touch are located. */
export const EVENT_WIDTH = 1e-12;

/** × k δ. How closely the forces of held bumpers are solved, within so many sweeps. */
export const HOLD_RESIDUAL = 1e-11;
export const HOLD_SWEEPS = 40;

/** × k δ. A bumper that pushes with less than this has let go. */
export const SLACK_FORCE = 1e-9;

/** × the scene's extent. A bumper that gives less is lost in the rounding of positions. */
export const LEAST_SQUASH = 1e-9;

/** Steps in the time that a ball with bumpers takes to move its own size. Past it the run stops. */
export const BUMPER_STEP_LIMIT = 100_000;

/** The run cannot go on. The engine is left at the last instant that it could reach. */
export class LimitReached extends Error {}

export function tooTight(): LimitReached {
  return new LimitReached("Bodies are jammed so tightly that no forces can keep them apart.");
}

/** Stops the run at an impact of a body of this size, if numbers can no longer say where it is. */
export function checkPlace(size: number, distance: number, speed: number, t: number): void {
  if (Number.EPSILON * (distance + speed * t) <= ROUNDED_PLACE * size) return;
  throw new LimitReached(
    "Bodies meet so far from the origin, or so late, that their size is lost in the last digit " +
      "of their position or of the time. Make them larger, or start them closer to the origin.",
  );
}
