// The box's walls, and how the gap to anything fixed curves in a step.
import { ends, gaps, hollows, isMember, members, motion, nearby, normals, pegs } from "./arrays";
import { place, secondSides } from "./arrays";
import { addFixed, contactCount, memberCount } from "./contacts";
import { ground, gx, gy, wallCount } from "./settings";
import { findWithin } from "./strips";
import { cross, dot, minus, vector, xOf, yOf } from "./vectors";

let boxPosition = f64x2(0, 0);
let boxVelocity = f64x2(0, 0);
let boxSpin: f64;

export function setBox(x: f64, y: f64, vx: f64, vy: f64, spin: f64): void {
  boxPosition = vector(x, y);
  boxVelocity = vector(vx, vy);
  boxSpin = spin;
}

/** For a wall that is `distance` behind the box's centre. Returns how many contacts there now are. */
export function addWall(wall: i32, nx: f64, ny: f64, distance: f64, reach: f64): i32 {
  const normal = vector(nx, ny);
  for (let k = 0; k < memberCount; k++) {
    const ball = members[k];
    const arm = minus(place[ball].position, boxPosition);
    const gap = distance + nx * xOf(arm) + ny * yOf(arm) - motion[ball].radius;
    if (gap > reach) continue;
    const surface = dot(normal, boxVelocity) + cross(arm, normal) * boxSpin;
    addFixed(ball, ground + wall, nx, ny, gap, surface);
  }
  return contactCount;
}

/** For the first `count` pegs. Returns how many contacts there now are. */
export function addPegs(count: i32, largestRadius: f64, reach: f64): i32 {
  for (let k = 0; k < count; k++) {
    const peg = pegs[k];
    const x = xOf(place[peg].position);
    const y = yOf(place[peg].position);
    const span = motion[peg].radius + largestRadius + reach;
    const found = findWithin(x - span, y - span, x + span, y + span);
    for (let n = 0; n < found; n++) {
      const ball = nearby[n];
      const apart = minus(place[ball].position, place[peg].position);
      const distance = sqrt(dot(apart, apart));
      const gap = distance - motion[ball].radius - motion[peg].radius;
      if (isMember[ball] === 1 && gap <= reach)
        addFixed(ball, peg, xOf(apart) / distance, yOf(apart) / distance, gap, 0);
    }
  }
  return contactCount;
}

/** φ̈ of a contact with something fixed, for a ball that flies freely. A bulge's part is left out, to be safe. */
export function bendOf(c: i32): f64 {
  const normal = normals[c];
  const ball = ends[c].first;
  const shape = secondSides[c] - ground;
  const falling = dot(normal, vector(gx, gy));
  if (shape < 0) return falling;
  if (shape < wallCount) {
    const along = cross(normal, minus(motion[ball].velocity, boxVelocity));
    const out = dot(normal, minus(place[ball].position, boxPosition));
    return falling + boxSpin * (2 * along - boxSpin * out);
  }
  const along = cross(normal, motion[ball].velocity);
  return falling - (along * along) / (hollows[shape] - motion[ball].radius - gaps[c]);
}
