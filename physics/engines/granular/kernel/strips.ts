// The broad phase: balls in upright strips, sorted by strip, then by height, then by slot. That order
// owes nothing to earlier steps, but it changes so little that it is quickly restored.
import { heights, listed, nearby, place, strips } from "./arrays";
import { dot, minus, xOf, yOf } from "./vectors";

/** The width of a strip, which is the farthest apart that the centres of a contact can be. */
let span: f64;
export let listedCount: i32;
/** The least and the greatest of `heights`. */
let lowest: f64;
let highest: f64;

function stripOf(x: f64): f64 {
  return floor(x / span);
}

/** Sorts the first `count` of `listed`, by insertion. */
export function sortStrips(count: i32, width: f64): void {
  span = width;
  listedCount = count;
  lowest = Infinity;
  highest = -Infinity;
  for (let k = 0; k < count; k++) {
    const ball = listed[k];
    const strip = stripOf(xOf(place[ball].position));
    const height = yOf(place[ball].position);
    if (height < lowest) lowest = height;
    if (height > highest) highest = height;
    let to = k;
    for (; to > 0 && strips[to - 1] >= strip; to--) {
      const below = heights[to - 1];
      const isAfter = below < height || (below === height && listed[to - 1] < ball);
      if (isAfter && strips[to - 1] === strip) break;
      listed[to] = listed[to - 1];
      strips[to] = strips[to - 1];
      heights[to] = below;
    }
    listed[to] = ball;
    strips[to] = strip;
    heights[to] = height;
  }
}

/** Writes in `nearby` at least the balls whose centres are in the rectangle, and returns how many. */
export function findWithin(left: f64, bottom: f64, right: f64, top: f64): i32 {
  if (bottom > highest || top < lowest) return 0;
  const last = stripOf(right);
  let count = 0;
  let k = firstFrom(stripOf(left), bottom, 0);
  while (k < listedCount && strips[k] <= last) {
    if (heights[k] < bottom) k = firstFrom(strips[k], bottom, k);
    else if (heights[k] > top) k = firstFrom(strips[k], Infinity, k);
    else nearby[count++] = listed[k++];
  }
  return count;
}

/** From the ball's centre to that of the nearest other that is listed, or `limit` if that is less. */
export function distanceToNearest(ball: i32, limit: f64): f64 {
  const centre = place[ball].position;
  const found = findWithin(
    xOf(centre) - limit,
    yOf(centre) - limit,
    xOf(centre) + limit,
    yOf(centre) + limit,
  );
  let least = limit * limit;
  for (let k = 0; k < found; k++) {
    const apart = minus(place[nearby[k]].position, centre);
    if (nearby[k] !== ball) least = min(least, dot(apart, apart));
  }
  return sqrt(least);
}

/** The place, from `low` on, of the first ball that is not before this height in this strip. */
function firstFrom(strip: f64, height: f64, low: i32): i32 {
  for (let high = listedCount; low < high;) {
    const middle = (low + high) >> 1;
    const before = strips[middle] < strip || (strips[middle] === strip && heights[middle] < height);
    if (before) low = middle + 1;
    else high = middle;
  }
  return low;
}
