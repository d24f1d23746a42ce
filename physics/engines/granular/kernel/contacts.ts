// The contacts that could close in one step: first the pairs of balls, and then those of a ball with
// a peg or a fixed shape.
import { booked, ends, gaps, inertias, motion, normals, place, secondSides } from "./arrays";
import { surfaces } from "./arrays";
import { sortPairs } from "./pairs";
import { capacity, ground, wallCount } from "./settings";
import { cross, dot, minus, plus, scaled, vector } from "./vectors";

export let memberCount: i32;
export let contactCount: i32;
export let pairCount: i32;

/** Starts again with the pairs that are between members, and returns how many they are. */
export function takePairs(members: i32): i32 {
  memberCount = members;
  contactCount = pairCount = sortPairs();
  for (let c = 0; c < pairCount; c++) {
    const first = ends[c].first;
    const second = ends[c].second;
    const apart = minus(place[first].position, place[second].position);
    const distance = sqrt(dot(apart, apart));
    // Coincident centres have no line between them: any direction will part them.
    normals[c] = distance > 0 ? scaled(apart, 1 / distance) : vector(1, 0);
    gaps[c] = distance - (motion[first].radius + motion[second].radius);
    surfaces[c] = 0;
    inertias[c] = 1 / (motion[first].inverseMass + motion[second].inverseMass);
    secondSides[c] = second;
  }
  return pairCount;
}

/** Returns how many contacts there now are, even if they do not all fit. */
export function addFixed(ball: i32, side: i32, nx: f64, ny: f64, gap: f64, surface: f64): i32 {
  const c = min(contactCount, capacity - 1);
  ends[c].first = ball;
  ends[c].second = ground;
  secondSides[c] = side;
  normals[c] = vector(nx, ny);
  gaps[c] = gap;
  surfaces[c] = surface;
  inertias[c] = 1 / motion[ball].inverseMass;
  return ++contactCount;
}

/** φ̇. */
export function rateOf(c: i32): f64 {
  const parting = minus(motion[ends[c].first].velocity, motion[ends[c].second].velocity);
  return dot(normals[c], parting) - surfaces[c];
}

export function push(c: i32, impulse: f64): void {
  const a = motion[ends[c].first];
  const b = motion[ends[c].second];
  const along = scaled(normals[c], impulse);
  a.velocity = plus(a.velocity, scaled(along, a.inverseMass));
  if (b.inverseMass > 0) b.velocity = minus(b.velocity, scaled(along, b.inverseMass));
}

/** Books an impulse during which φ̇ averaged `meanRate`, as `Constraint.book` does. */
export function book(c: i32, impulse: f64, meanRate: f64): void {
  booked.dissipated -= impulse * meanRate;
  if (c >= pairCount) bookOutside(c, impulse);
}

function bookOutside(c: i32, impulse: f64): void {
  const along = scaled(normals[c], impulse);
  booked.work += impulse * surfaces[c];
  booked.impulse = plus(booked.impulse, along);
  booked.angular += cross(place[ends[c].first].position, along);
  const shape = secondSides[c] - ground;
  if (shape >= 0 && shape < wallCount) booked.wallImpulse += impulse;
}

/** Gives and books one impulse. */
export function give(c: i32, impulse: f64): void {
  const before = rateOf(c);
  push(c, impulse);
  book(c, impulse, (before + rateOf(c)) / 2);
}
