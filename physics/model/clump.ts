import type { Vector } from "../math/functions.ts";
import type { Setup } from "./setup.ts";
import { BALL_STRIDE, ballX, ballY, setBallVelocity, stateOf, type World } from "./world.ts";

/** Balls stuck together, with each one's offset from their centre of mass at angle 0. */
export interface Clump {
  balls: number[];
  offsets: Vector[];
}

/**
 * The one rigid motion with the same momentum and angular momentum as these balls. Balls are point
 * masses that do not spin, so I = Σ m r². Sums start from the first ball, which keeps a level row
 * exactly level.
 */
export function rigidMotion(setup: Setup, world: World, balls: number[]) {
  const of = (ball: number, k: number) => world.balls[BALL_STRIDE * ball + k];
  const sum = (term: (ball: number) => number) =>
    balls.reduce((total, ball) => total + setup.masses[ball] * term(ball), 0);
  const mass = sum(() => 1);
  const [x, y, vx, vy] = [0, 1, 2, 3].map(
    (k) => of(balls[0], k) + sum((ball) => of(ball, k) - of(balls[0], k)) / mass,
  );
  const inertia = sum((i) => (of(i, 0) - x) * (of(i, 0) - x) + (of(i, 1) - y) * (of(i, 1) - y));
  const turning = sum((i) => (of(i, 0) - x) * (of(i, 3) - vy) - (of(i, 1) - y) * (of(i, 2) - vx));
  return { mass, x, y, vx, vy, spin: inertia > 0 ? turning / inertia : 0 };
}

/** The world's stuck groups as they now lie. */
export function clumpsOf(setup: Setup, world: World): Clump[] {
  return world.stuck.map((balls) => {
    const { x, y } = rigidMotion(setup, world, balls);
    const offsetOf = (ball: number): Vector => [ballX(world, ball) - x, ballY(world, ball) - y];
    return { balls, offsets: balls.map(offsetOf) };
  });
}

/**
 * Gives the balls their common rigid motion. Returns the impulse on each and the energy lost,
 * which by Carnot's theorem is the kinetic energy of the changes in velocity.
 */
export function moveAsOne(setup: Setup, world: World, balls: number[]) {
  const { x, y, vx, vy, spin } = rigidMotion(setup, world, balls);
  let loss = 0;
  const impulses = balls.map((ball): Vector => {
    const mass = setup.masses[ball];
    const own = stateOf(world, "ball", ball);
    const dvx = vx - spin * (own.y - y) - own.vx;
    const dvy = vy + spin * (own.x - x) - own.vy;
    setBallVelocity(world, ball, own.vx + dvx, own.vy + dvy);
    loss += (mass * (dvx * dvx + dvy * dvy)) / 2;
    return [mass * dvx, mass * dvy];
  });
  return { impulses, loss };
}

/** Joins the groups of balls a and b. Returns the impulse on a's group; null if they are one. */
export function join(setup: Setup, world: World, a: number, b: number) {
  const [first, second] = [a, b].map((i) => world.stuck.find((group) => group.includes(i)) ?? [i]);
  if (first === second) return null;
  const joined = [...first, ...second];
  const { impulses, loss } = moveAsOne(setup, world, joined);
  const others = world.stuck.filter((group) => group !== first && group !== second);
  world.stuck = [...others, joined.sort((i, j) => i - j)];
  const total = (axis: number) => first.reduce((sum, _, k) => sum + impulses[k][axis], 0);
  return { jx: total(0), jy: total(1), loss };
}
