import { bodyFrame, kineticEnergy, tipFrame, type MovingFrame } from "./frames.ts";
import type { Setup } from "./setup.ts";
import { BALL_STRIDE, RIGID_STRIDE, type World } from "./world.ts";

/** The mechanical quantities of one body or of several. */
export interface Measures {
  mass: number;
  /** Σ m r: the mass times the position of the centre of mass. */
  momentX: number;
  momentY: number;
  /** The moment of inertia about the origin. */
  inertia: number;
  px: number;
  py: number;
  /** About the origin. */
  angularMomentum: number;
  kinetic: number;
  /** The part of `kinetic` that is rotation about each rigid body's own centre of mass. */
  rotational: number;
  /** −Σ m g·r. */
  potential: number;
}

export function zeroMeasures(): Measures {
  return {
    mass: 0,
    momentX: 0,
    momentY: 0,
    inertia: 0,
    px: 0,
    py: 0,
    angularMomentum: 0,
    kinetic: 0,
    rotational: 0,
    potential: 0,
  };
}

function add(sum: Measures, part: Measures): Measures {
  sum.mass += part.mass;
  sum.momentX += part.momentX;
  sum.momentY += part.momentY;
  sum.inertia += part.inertia;
  sum.px += part.px;
  sum.py += part.py;
  sum.angularMomentum += part.angularMomentum;
  sum.kinetic += part.kinetic;
  sum.rotational += part.rotational;
  sum.potential += part.potential;
  return sum;
}

/** Counts as rotation whatever energy the motion of the centre of mass does not account for. */
function asRigidBody(parts: Measures[]): Measures {
  const body = parts.reduce(add, zeroMeasures());
  const translational = (body.px * body.px + body.py * body.py) / (2 * body.mass);
  body.rotational = Math.max(0, body.kinetic - translational);
  return body;
}

function measureFrame(setup: Setup, frame: MovingFrame, mass: number, inertia: number): Measures {
  const { g, rate } = frame;
  const spin = g.c * rate.s - g.s * rate.c;
  return {
    mass,
    momentX: mass * g.x,
    momentY: mass * g.y,
    inertia: mass * (g.x * g.x + g.y * g.y) + inertia,
    px: mass * rate.x,
    py: mass * rate.y,
    angularMomentum: mass * (g.x * rate.y - g.y * rate.x) + inertia * spin,
    kinetic: kineticEnergy(frame, mass, inertia),
    rotational: (inertia * spin * spin) / 2,
    potential: -mass * (setup.gravity[0] * g.x + setup.gravity[1] * g.y),
  };
}

/** Balls `from` up to, but not including, `to`. */
export function measureBalls(setup: Setup, { balls }: World, from: number, to: number): Measures {
  const [gx, gy] = setup.gravity;
  const sum = zeroMeasures();
  let roundedOff = 0;
  for (let i = from; i < to; i++) {
    const mass = setup.masses[i];
    const x = balls[BALL_STRIDE * i];
    const y = balls[BALL_STRIDE * i + 1];
    const vx = balls[BALL_STRIDE * i + 2];
    const vy = balls[BALL_STRIDE * i + 3];
    sum.mass += mass;
    sum.momentX += mass * x;
    sum.momentY += mass * y;
    sum.inertia += mass * (x * x + y * y);
    sum.px += mass * vx;
    sum.py += mass * vy;
    sum.angularMomentum += mass * (x * vy - y * vx);
    sum.potential -= mass * (gx * x + gy * y);
    // Kahan's sum: adding 100,000 like energies plainly errs by more than the engine does.
    const term = (mass * (vx * vx + vy * vy)) / 2 - roundedOff;
    const kinetic = sum.kinetic + term;
    roundedOff = kinetic - sum.kinetic - term;
    sum.kinetic = kinetic;
  }
  return sum;
}

export function measureBall(setup: Setup, world: World, ball: number): Measures {
  return measureBalls(setup, world, ball, ball + 1);
}

export function measureDie(setup: Setup, world: World, die: number): Measures {
  const { arm, masses } = setup.dice[die];
  const centre = bodyFrame(world.dice, RIGID_STRIDE * die);
  return asRigidBody(masses.map((m, tip) => measureFrame(setup, tipFrame(centre, tip, arm), m, 0)));
}

/** Null unless the box is a free body. */
export function measureBox(setup: Setup, world: World): Measures | null {
  const { box } = setup;
  if (!box || box.mass === Infinity) return null;
  return measureFrame(setup, bodyFrame(world.box, 0), box.mass, box.inertia);
}

/** The totals over every body that has a mass. */
export function measureAll(setup: Setup, world: World): Measures {
  const total = measureBalls(setup, world, 0, setup.masses.length);
  for (const group of world.stuck) {
    total.rotational += asRigidBody(group.map((i) => measureBall(setup, world, i))).rotational;
  }
  for (let die = 0; die < setup.dice.length; die++) add(total, measureDie(setup, world, die));
  return add(total, measureBox(setup, world) ?? zeroMeasures());
}
