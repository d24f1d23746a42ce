// Finds the impulses λ ≥ 0 that raise each contact's speed of parting to its `least`, by Gauss–Seidel
// sweeps with Nesterov's momentum. Each contact's `impulse` is the first guess.
import { booked, chosen, earlier, ends, impulses, inertias, lastImpulses } from "./arrays";
import { leastRates, members, motion, normals, surfaces } from "./arrays";
import { book, contactCount, memberCount, pairCount, push } from "./contacts";
import { colourEnds, COLOURS } from "./pairs";
import { Numbers } from "./records";
import { dot, firsts, greater, minus, plus, scaled, seconds, times, vector, xOf } from "./vectors";
import { yOf } from "./vectors";

/** After n sweeps the momentum is n / (n + this), as in solver/table-problem.ts. */
const LAG: f64 = 2;
/** The first guess is close, so the count of sweeps starts here. That saves up to a fifteenth of them. */
const HEAD_START: f64 = 2;
/** The momentum starts again when a sweep's correction is this many times the least so far. */
const OVERSHOOT: f64 = 4;
/** Few rows cost little, so this many visits to them always try to do better than passable. */
const AIMING_VISITS: f64 = 10_000;

/** The error in φ̇ to aim for, how many sweeps try for it, and the error that will do after those. */
let wanted: f64;
let aiming: f64;
let passable: f64;
let visits: f64;

export function aimFor(error: f64, sweeps: f64, passableError: f64): void {
  wanted = error;
  aiming = sweeps;
  passable = passableError;
}

/** How many rows have been visited since this was last asked. */
export function takeVisits(): f64 {
  const taken = visits;
  visits = 0;
  return taken;
}

/** Gives and books the impulses of every contact. Returns the error left in φ̇. */
export function solveAll(): f64 {
  noteVelocities(members, memberCount);
  for (let c = 0; c < contactCount; c++) push(c, impulses[c]);
  const residual = iterate(members, memberCount, contactCount, true);
  takeMeans(members, memberCount);
  let work: f64 = 0;
  for (let c = 0; c < pairCount; c++) work += impulses[c] * meanRateOf(c);
  booked.dissipated -= work;
  for (let c = pairCount; c < contactCount; c++) book(c, impulses[c], meanRateOf(c));
  return residual;
}

/** The same for the first `count` of `chosen`, from no guess. They must move only these balls. */
export function solveChosen(count: i32, balls: Numbers<i32>, ballCount: i32): void {
  noteVelocities(balls, ballCount);
  iterate(balls, ballCount, count, false);
  takeMeans(balls, ballCount);
  for (let k = 0; k < count; k++) book(chosen[k], impulses[chosen[k]], meanRateOf(chosen[k]));
}

/** Returns the last sweep's largest correction to φ̇. */
function iterate(balls: Numbers<i32>, ballCount: i32, count: i32, all: bool): f64 {
  const most = 160 + (count >> 2);
  const aimingSweeps = max(aiming, AIMING_VISITS / count);
  let carry: f64 = 0;
  let sinceStart = HEAD_START;
  let least: f64 = Infinity;
  let residual: f64 = Infinity;
  for (let sweep = 1; sweep <= most; sweep++) {
    extrapolate(balls, ballCount, carry);
    residual = all ? sweepAll(carry) : sweepChosen(count, carry);
    visits += count;
    if (residual <= (sweep < aimingSweeps ? wanted : passable)) break;
    if (residual > OVERSHOOT * least) sinceStart = 0;
    if (residual > OVERSHOOT * least || residual < least) least = residual;
    carry = sinceStart / (sinceStart + LAG);
    sinceStart++;
  }
  return residual;
}

/** Takes each velocity on by the share `carry` of its last change. */
function extrapolate(balls: Numbers<i32>, ballCount: i32, carry: f64): void {
  for (let k = 0; k < ballCount; k++) {
    const ball = motion[balls[k]];
    const past = earlier[balls[k]];
    const velocity = ball.velocity;
    ball.velocity = plus(velocity, scaled(minus(velocity, past.last), carry));
    past.last = velocity;
  }
}

function sweepChosen(count: i32, carry: f64): f64 {
  let largest: f64 = 0;
  for (let k = 0; k < count; k++) largest = greater(largest, settle(chosen[k], carry));
  return largest;
}

function sweepAll(carry: f64): f64 {
  let largest: f64 = 0;
  let c = 0;
  for (let colour = 0; colour < COLOURS - 1; colour++) {
    const end = colourEnds[colour];
    const odd = (end - c) & 1;
    largest = greater(largest, settleInTwos(c, end - odd, carry));
    if (odd) largest = greater(largest, settle(end - 1, carry));
    c = end;
  }
  for (; c < contactCount; c++) largest = greater(largest, settle(c, carry));
  return largest;
}

/** Carries the contact's impulse on, as the velocities have been, and settles it. Returns the correction to φ̇. */
function settle(c: i32, carry: f64): f64 {
  const a = motion[ends[c].first];
  const b = motion[ends[c].second];
  const normal = normals[c];
  const va = a.velocity;
  const vb = b.velocity;
  const parting = times(normal, minus(va, vb));
  const before = impulses[c];
  const had = before + carry * (before - lastImpulses[c]);
  const next = greater(0, had + (leastRates[c] - xOf(parting) - yOf(parting)) * inertias[c]);
  const shareA = (next - had) * a.inverseMass;
  const shareB = (next - had) * b.inverseMass;
  lastImpulses[c] = before;
  impulses[c] = next;
  a.velocity = plus(va, scaled(normal, shareA));
  if (b.inverseMass > 0) b.velocity = minus(vb, scaled(normal, shareB));
  return abs(shareA + shareB);
}

/** The same for contacts that share no ball, two at once: a against b, and p against q. */
function settleInTwos(from: i32, to: i32, carry: f64): f64 {
  // V8 would read each of the module's variables again for every pair.
  const balls = motion;
  const sides = ends;
  const directions = normals;
  const now = impulses;
  const last = lastImpulses;
  let largest = vector(0, 0);
  for (let c = from; c < to; c += 2) {
    const a = balls[sides[c].first];
    const b = balls[sides[c].second];
    const p = balls[sides[c + 1].first];
    const q = balls[sides[c + 1].second];
    const n = directions[c];
    const m = directions[c + 1];
    const va = a.velocity;
    const vb = b.velocity;
    const vp = p.velocity;
    const vq = q.velocity;
    const ab = times(n, minus(va, vb));
    const pq = times(m, minus(vp, vq));
    const before = now.two(c);
    const had = plus(before, scaled(minus(before, last.two(c)), carry));
    const lacking = minus(minus(leastRates.two(c), firsts(ab, pq)), seconds(ab, pq));
    const next = f64x2.pmax(vector(0, 0), plus(had, times(lacking, inertias.two(c))));
    const change = minus(next, had);
    const shareA = scaled(firsts(change, change), a.inverseMass);
    const shareB = scaled(firsts(change, change), b.inverseMass);
    const shareP = scaled(seconds(change, change), p.inverseMass);
    const shareQ = scaled(seconds(change, change), q.inverseMass);
    last.setTwo(c, before);
    now.setTwo(c, next);
    a.velocity = plus(va, times(n, shareA));
    b.velocity = minus(vb, times(n, shareB));
    p.velocity = plus(vp, times(m, shareP));
    q.velocity = minus(vq, times(m, shareQ));
    largest = f64x2.pmax(largest, f64x2.abs(firsts(plus(shareA, shareB), plus(shareP, shareQ))));
  }
  return greater(xOf(largest), yOf(largest));
}

function noteVelocities(balls: Numbers<i32>, ballCount: i32): void {
  for (let k = 0; k < ballCount; k++) earlier[balls[k]].start = motion[balls[k]].velocity;
}

/** Each impulse works at the mean of the velocities before and after the solve, which is put in `last`. */
function takeMeans(balls: Numbers<i32>, ballCount: i32): void {
  for (let k = 0; k < ballCount; k++) {
    const past = earlier[balls[k]];
    past.last = scaled(plus(past.start, motion[balls[k]].velocity), 0.5);
  }
}

function meanRateOf(c: i32): f64 {
  const parting = minus(earlier[ends[c].first].last, earlier[ends[c].second].last);
  return dot(normals[c], parting) - surfaces[c];
}
