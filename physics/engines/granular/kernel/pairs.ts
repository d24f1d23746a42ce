// The pairs of balls that are near each other, found in the strips that strips.ts has sorted.
import { ballColours, ends, heights, isMember, listed, motion, pairColours, pairs } from "./arrays";
import { place, strips } from "./arrays";
import { Numbers } from "./records";
import { capacity, ground } from "./settings";
import { listedCount } from "./strips";
import { dot, minus } from "./vectors";

/** Pairs of one colour share no ball, but for those of the last, which takes all that are left. */
export const COLOURS = 8;

let count = 0;
/** By colour: where its contacts end. The pairs that are not between members come after the last. */
export const colourEnds = changetype<Numbers<i32>>(memory.data(4 * (COLOURS + 2), 4));

/** Lists each pair whose gap is within reach. Returns how many there are, even if they do not all fit. */
export function findPairs(largestRadius: f64, reach: f64): i32 {
  let found = 0;
  for (let from = 0, to = endOfStrip(0); from < listedCount;) {
    // The next strip ends at `beyond`, and its first ball that is not too low is `across`.
    const beyond = endOfStrip(to);
    let across = to < listedCount && strips[to] === strips[from] + 1 ? to : beyond;
    for (let k = from; k < to; k++) {
      const padded = motion[listed[k]].radius + reach;
      const bottom = heights[k] - (2 * largestRadius + reach);
      const top = heights[k] + padded + largestRadius;
      while (across < beyond && heights[across] < bottom) across++;
      found = pairUpTo(top, listed[k], padded, k + 1, to, found);
      found = pairUpTo(top, listed[k], padded, across, beyond, found);
    }
    from = to;
    to = beyond;
  }
  count = found;
  return found;
}

function endOfStrip(from: i32): i32 {
  let to = min(from + 1, listedCount);
  while (to < listedCount && strips[to] === strips[from]) to++;
  return to;
}

/** Pairs the ball with those in a part of a strip that come within `padded` of its centre. Returns the new count. */
function pairUpTo(top: f64, ball: i32, padded: f64, from: i32, to: i32, found: i32): i32 {
  const centre = place[ball].position;
  for (let k = from; k < to && heights[k] <= top; k++) {
    const other = listed[k];
    const apart = minus(centre, place[other].position);
    const farthest = padded + motion[other].radius;
    // Each is written, but only one that is near is kept.
    const pair = pairs[min(found, capacity)];
    pair.first = ball;
    pair.second = other;
    found += i32(dot(apart, apart) <= farthest * farthest);
  }
  return found;
}

/** Whether any pair is between a member and a ball that is not one. */
export function leadOutside(): bool {
  for (let k = 0; k < count; k++) {
    if (isMember[pairs[k].first] !== isMember[pairs[k].second]) return true;
  }
  return false;
}

/** Writes them in `ends` by colour, so that the solver can take two at once. Returns how many are between members. */
export function sortPairs(): i32 {
  const starts = colourEnds;
  ballColours.fillBytes(0, ground);
  starts.fillBytes(0, COLOURS + 2);
  for (let k = 0; k < count; k++) {
    const a = pairs[k].first;
    const b = pairs[k].second;
    const firstFree = min(COLOURS - 1, ctz(~i32(ballColours[a] | ballColours[b])));
    const colour = isMember[a] === 1 ? firstFree : COLOURS;
    ballColours[a] |= u8(i32(1) << colour);
    ballColours[b] |= u8(i32(1) << colour);
    pairColours[k] = u8(colour);
    starts[colour + 1]++;
  }
  for (let colour = 1; colour <= COLOURS; colour++) starts[colour] += starts[colour - 1];
  for (let k = 0; k < count; k++) {
    const sorted = ends[starts[pairColours[k]]++];
    sorted.first = pairs[k].first;
    sorted.second = pairs[k].second;
  }
  return colourEnds[COLOURS - 1];
}
