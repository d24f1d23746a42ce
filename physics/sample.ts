import type { Ledger } from "./ledger.ts";
import { measureAll } from "./measures.ts";
import type { Setup, Vector } from "./setup.ts";
import { BALL_STRIDE, RIGID_STRIDE, type World } from "./world.ts";

export interface BallSample {
  position: Vector;
  velocity: Vector;
}

export interface RigidSample extends BallSample {
  angle: number;
  spin: number;
}

/** The state and the totals at one time. Totals cover every body that has a mass. */
export interface Sample {
  t: number;
  box: RigidSample | null;
  balls: BallSample[];
  dice: RigidSample[];
  momentum: Vector;
  /** About the origin. */
  angularMomentum: number;
  kinetic: number;
  /** −Σ m g·r. */
  potential: number;
  /** Held in squashed bumpers; none in impacts that take no time. */
  stored: number;
  work: number;
  dissipated: number;
}

function rigidSample(state: Float64Array, at: number): RigidSample {
  const [x, y, angle, vx, vy, spin] = state.subarray(at, at + RIGID_STRIDE);
  return { position: [x, y], velocity: [vx, vy], angle, spin };
}

export function takeSample(setup: Setup, t: number, world: World, ledger: Ledger): Sample {
  const { px, py, angularMomentum, kinetic, potential } = measureAll(setup, world);
  const { balls } = world;
  return {
    t,
    box: setup.box && rigidSample(world.box, 0),
    balls: Array.from(setup.masses, (_, ball) => ({
      position: [balls[BALL_STRIDE * ball], balls[BALL_STRIDE * ball + 1]],
      velocity: [balls[BALL_STRIDE * ball + 2], balls[BALL_STRIDE * ball + 3]],
    })),
    dice: setup.dice.map((_, die) => rigidSample(world.dice, RIGID_STRIDE * die)),
    momentum: [px, py],
    angularMomentum,
    kinetic,
    potential,
    stored: ledger.stored,
    work: ledger.work,
    dissipated: ledger.dissipated,
  };
}
