// The loads of a step, by SHAKE: one impulse at its start, which is whatever keeps every gap from
// closing by its end. It stands for a steady force from the middle of the last step to that of this.
import { booked, earlier, ends, gaps, impulses, inertias, leastRates, members } from "./arrays";
import { motion, place, secondSides, surfaces } from "./arrays";
import { contactCount, memberCount, pairCount, rateOf } from "./contacts";
import { bendOf } from "./fixtures";
import { clearLoads, findLoad, setLoad } from "./loads";
import { acceleration, restingSpeed, slop, speed, step } from "./settings";
import { aimFor, solveAll } from "./solver";
import { dot, minus, scaled } from "./vectors";

/** Sweeps that try to do better than passable. With fewer, a heap that has landed would sway for long. */
const AIMING_SWEEPS: f64 = 8;
const SETTLING_SWEEPS: f64 = 24;
/** × the weight that the crowd would have if all its balls were like the one that bears it. */
const WEDGED_LOAD: f64 = 1;
/** The share of an overlap that is eased out in a step. The balls keep the speed that this gives them. */
const EASED_SHARE = 0.1;

/** Gives and books the impulses of loads that act for this time. Returns the error left in φ̇. */
export function carryLoads(time: f64): f64 {
  const eases = aim(time);
  // A crowd needs precision only as it comes to rest.
  const wanted = max(restingSpeed / 1000, min(restingSpeed / 50, speed / 300));
  const aiming = speed < 4 * restingSpeed ? SETTLING_SWEEPS : AIMING_SWEEPS;
  aimFor(wanted, isWedged(time) ? Infinity : aiming, max(wanted, slop / step / 4));
  const residual = solveAll();
  if (eases) unbookEasing();
  return residual;
}

/**
 * Sets how fast each gap must at least grow in the step, and returns whether any overlap is eased out.
 * A loaded contact keeps the hair's breadth by which the last solve missed: chasing it would keep the
 * whole heap trembling.
 */
function aim(time: f64): bool {
  const closing = -1 / step;
  let eases = false;
  for (let c = 0; c < contactCount; c++) {
    const gap = gaps[c];
    const force = findLoad(ends[c].first, secondSides[c]);
    let least = gap < (force > 0 ? slop / 4 : 0) ? 0 : gap * closing;
    if (gap < -slop) {
      least = easing(gap);
      eases = true;
    }
    if (c >= pairCount) least += surfaces[c] - (bendOf(c) * step) / 2;
    leastRates[c] = least;
    impulses[c] = force * time;
  }
  return eases;
}

/**
 * Whether a fixed shape bears on a ball with far more than the crowd's weight. The ball is then in
 * a narrow wedge, down which a passable error in its gaps would let it slide a long way.
 */
function isWedged(time: f64): bool {
  const most = WEDGED_LOAD * memberCount * acceleration * time;
  for (let c = pairCount; c < contactCount; c++) {
    if (impulses[c] > most * inertias[c]) return true;
  }
  return false;
}

/** The speed at which a deep overlap is eased out. */
function easing(gap: f64): f64 {
  return min((EASED_SHARE * (-gap - slop)) / step, restingSpeed / 20);
}

/** The energy that easing takes is error, and is not booked. A wedged ball may not yield at all. */
function unbookEasing(): void {
  for (let c = 0; c < contactCount; c++) {
    if (gaps[c] >= -slop) continue;
    const lacking = leastRates[c] - surfaces[c] - rateOf(c);
    booked.dissipated += impulses[c] * max(0, easing(gaps[c]) - max(0, lacking));
  }
}

/** Keeps the impulses as loads that acted for this time, and returns how many there are. */
export function keepLoads(time: f64): i32 {
  const rate = 1 / time;
  let count = 0;
  clearLoads();
  for (let c = 0; c < contactCount; c++) {
    const impulse = impulses[c];
    if (impulse > 0) setLoad(count++, ends[c].first, secondSides[c], impulse * rate);
  }
  return count;
}

/**
 * Reads the impulses as a steady force, and returns the share of them that it gives in a second. They
 * also stop what the impacts have left, and a stop that was carried on to the step's end would be read
 * as a bounce, so no ball is lifted by more than the resting speed in this time.
 */
export function setLifts(time: f64): f64 {
  let most: f64 = 0;
  for (let k = 0; k < memberCount; k++) {
    const change = changeOf(members[k]);
    if (dot(change, change) > most) most = dot(change, change);
  }
  const rate = (most > 0 ? min(1, restingSpeed / sqrt(most)) : 1) / time;
  for (let k = 0; k < memberCount; k++) place[members[k]].lift = scaled(changeOf(members[k]), rate);
  return rate;
}

/** What the last solve did to the ball's velocity. */
function changeOf(ball: i32): v128 {
  return minus(motion[ball].velocity, earlier[ball].start);
}
