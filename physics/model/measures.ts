import type { Vector } from "../math/functions.ts";
import {
  add3,
  cross3,
  dot3,
  scale3,
  type SolidState,
  toVec3,
  unitQuat,
  type Vec3,
} from "../math/space.ts";
import {
  bodyTransform,
  bodyVelocity,
  followedBy,
  kineticEnergy,
  type BodyState,
  type MovingTransform,
} from "../math/transform.ts";
import type { BodyId } from "./impact.ts";
import type { Ledger } from "./ledger.ts";
import { ballInertia, hasLength, type Setup } from "./setup.ts";
import { TIP_DIRECTIONS } from "./shapes.ts";
import { solidCentre, spinMomentum } from "./solids.ts";
import {
  type BodyKind,
  solidStateOf,
  BALL_STRIDE,
  TURN_STRIDE,
  ballVx,
  ballVy,
  ballX,
  ballY,
  stateOf,
  type World,
} from "./world.ts";

/** The mechanical quantities of one body or of several. */
export interface Measures {
  mass: number;
  /** Σ m r: the mass times the position of the centre of mass. */
  momentX: number;
  momentY: number;
  /** The moment of inertia about the origin. It is NaN in space, where it is not one number. */
  inertia: number;
  px: number;
  py: number;
  /** About the origin. In space it is the z part. */
  angularMomentum: number;
  /** These four are 0 in the plane. */
  momentZ: number;
  pz: number;
  angularMomentumX: number;
  angularMomentumY: number;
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
    momentZ: 0,
    pz: 0,
    angularMomentumX: 0,
    angularMomentumY: 0,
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
  sum.momentZ += part.momentZ;
  sum.pz += part.pz;
  sum.angularMomentumX += part.angularMomentumX;
  sum.angularMomentumY += part.angularMomentumY;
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

function measureAt(setup: Setup, centre: MovingTransform, mass: number, inertia: number): Measures {
  const { g, rate } = centre;
  const { spin } = bodyVelocity(centre);
  return {
    mass,
    momentX: mass * g.x,
    momentY: mass * g.y,
    inertia: mass * (g.x * g.x + g.y * g.y) + inertia,
    px: mass * rate.x,
    py: mass * rate.y,
    angularMomentum: mass * (g.x * rate.y - g.y * rate.x) + inertia * spin,
    momentZ: 0,
    pz: 0,
    angularMomentumX: 0,
    angularMomentumY: 0,
    kinetic: kineticEnergy(centre, mass, inertia),
    rotational: (inertia * spin * spin) / 2,
    potential: -mass * (setup.gravity[0] * g.x + setup.gravity[1] * g.y),
  };
}

function measureSolid(
  setup: Setup,
  world: World,
  kind: BodyKind,
  index: number,
  mass: number,
): Measures {
  if (mass === Infinity) return zeroMeasures();
  const { position, velocity } = solidCentre(setup, world, kind, index);
  const [moment, p] = [scale3(position, mass), scale3(velocity, mass)];
  const own = spinMomentum(setup, world, kind, index);
  const angular = add3(cross3(position, p), own);
  const rotational = dot3(own, solidStateOf(world, kind, index).spin) / 2;
  return {
    mass,
    momentX: moment[0],
    momentY: moment[1],
    inertia: NaN,
    px: p[0],
    py: p[1],
    angularMomentum: angular[2],
    momentZ: moment[2],
    pz: p[2],
    angularMomentumX: angular[0],
    angularMomentumY: angular[1],
    kinetic: dot3(p, velocity) / 2 + rotational,
    rotational,
    potential: 0 - dot3(toVec3(setup.gravity), moment),
  };
}

/** Balls `from` up to, but not including, `to`. Fixed ones count for nothing. */
function measureBalls(setup: Setup, world: World, from: number, to: number): Measures {
  const { balls, turns } = world;
  const [gx, gy] = setup.gravity;
  const sum = zeroMeasures();
  if (world.solid) {
    for (let i = from; i < to; i++)
      add(sum, measureSolid(setup, world, "ball", i, setup.masses[i]));
    return sum;
  }
  let roundedOff = 0;
  for (let i = from; i < to; i++) {
    const mass = setup.masses[i];
    if (mass === Infinity) continue;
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
    if (!setup.ballsTurn) continue;
    const inertia = ballInertia(setup, i);
    const spin = turns[TURN_STRIDE * i + 1];
    sum.inertia += inertia;
    sum.angularMomentum += inertia * spin;
    sum.rotational += (inertia * spin * spin) / 2;
  }
  sum.kinetic += sum.rotational;
  return sum;
}

export function measureBall(setup: Setup, world: World, ball: number): Measures {
  return measureBalls(setup, world, ball, ball + 1);
}

export function measureDie(setup: Setup, world: World, die: number): Measures {
  const { arm, masses } = setup.dice[die];
  const crossing = bodyTransform(stateOf(world, "die", die));
  const tips = TIP_DIRECTIONS.map(([c, s]) =>
    followedBy(crossing, { c, s, x: arm * c, y: arm * s }),
  );
  return asRigidBody(tips.map((tip, k) => measureAt(setup, tip, masses[k], 0)));
}

/** A fixed block counts for nothing. */
export function measureBlock(setup: Setup, world: World, block: number): Measures {
  const { centre, mass, inertia } = setup.blocks[block];
  if (mass === Infinity) return zeroMeasures();
  if (world.solid) return measureSolid(setup, world, "block", block, mass);
  const position = bodyTransform(stateOf(world, "block", block));
  const offset = { c: 1, s: 0, x: centre[0], y: centre[1] };
  return measureAt(setup, followedBy(position, offset), mass, inertia);
}

/** A ball, a die or a block. */
export function measureById(setup: Setup, world: World, id: BodyId): Measures {
  const die = id - setup.masses.length;
  const block = die - setup.dice.length;
  if (die < 0) return measureBall(setup, world, id);
  return block < 0 ? measureDie(setup, world, die) : measureBlock(setup, world, block);
}

/** Null unless the box is a free body. */
export function measureBox(setup: Setup, world: World): Measures | null {
  const { box } = setup;
  if (!box || box.mass === Infinity) return null;
  if (world.solid) return measureSolid(setup, world, "box", 0, box.mass);
  return measureAt(setup, bodyTransform(stateOf(world, "box")), box.mass, box.inertia);
}

/** The totals over every body that has a mass. */
export function measureAll(setup: Setup, world: World): Measures {
  const total = measureBalls(setup, world, 0, setup.masses.length);
  for (const group of world.stuck) {
    const members = group.map((id) => measureById(setup, world, id));
    const ownSpins = members.reduce((sum, { rotational }) => sum + rotational, 0);
    total.rotational += asRigidBody(members).rotational - ownSpins;
  }
  for (let die = 0; die < setup.dice.length; die++) add(total, measureDie(setup, world, die));
  setup.blocks.forEach((_, block) => add(total, measureBlock(setup, world, block)));
  return add(total, measureBox(setup, world) ?? zeroMeasures());
}

export interface BallSample {
  position: Vector;
  velocity: Vector;
  /** Both are given only in a scene whose balls can turn. */
  angle?: number;
  spin?: number;
}

export interface RigidSample extends BallSample {
  angle: number;
  spin: number;
}

export interface JointSample {
  /** In N, and negative for a push. A pin or a slider has none. */
  tension?: number;
}

/** The state and the totals at one time. Totals cover every body that has a mass. */
export interface Sample {
  t: number;
  box: RigidSample | null;
  balls: BallSample[];
  dice: RigidSample[];
  /** Each is given only if the scene has some. */
  blocks?: RigidSample[];
  joints?: JointSample[];
  momentum: Vector;
  /** About the origin. */
  angularMomentum: number;
  kinetic: number;
  /** −Σ m g·r. */
  potential: number;
  /** Held in springs and squashed bumpers. */
  stored: number;
  work: number;
  dissipated: number;
}

/** A sample of a scene in space. Each orientation has w ≥ 0. */
export interface SolidSample extends Pick<
  Sample,
  "t" | "kinetic" | "potential" | "stored" | "work" | "dissipated"
> {
  box: SolidState | null;
  balls: SolidState[];
  /** Always empty: a die in space is a block. */
  dice: never[];
  blocks: SolidState[];
  momentum: Vec3;
  /** About the origin. */
  angularMomentum: Vec3;
}

export function takeSolidSample(
  setup: Setup,
  t: number,
  world: World,
  ledger: Ledger,
): SolidSample {
  const totals = measureAll(setup, world);
  const sample = (kind: BodyKind, index = 0) => {
    const state = solidStateOf(world, kind, index);
    return { ...state, orientation: unitQuat(state.orientation) };
  };
  return {
    t,
    box: setup.box && sample("box"),
    balls: Array.from(setup.masses, (_, ball) => sample("ball", ball)),
    dice: [],
    blocks: setup.blocks.map((_, block) => sample("block", block)),
    momentum: [totals.px, totals.py, totals.pz],
    angularMomentum: [totals.angularMomentumX, totals.angularMomentumY, totals.angularMomentum],
    kinetic: totals.kinetic,
    potential: totals.potential,
    stored: ledger.stored,
    work: ledger.work,
    dissipated: ledger.dissipated,
  };
}

function rigidSample({ x, y, angle, vx, vy, spin }: BodyState): RigidSample {
  return { position: [x, y], velocity: [vx, vy], angle, spin };
}

export function takeSample(setup: Setup, t: number, world: World, ledger: Ledger): Sample {
  if (world.solid) throw new Error("A scene in three dimensions has no plane sample.");
  const { px, py, angularMomentum, kinetic, potential } = measureAll(setup, world);
  const blocks = setup.blocks.map((_, block) => rigidSample(stateOf(world, "block", block)));
  const joints = setup.joints.map(({ kind }, joint) =>
    hasLength(kind) ? { tension: world.tensions[joint] } : {},
  );
  return {
    t,
    box: setup.box && rigidSample(stateOf(world, "box")),
    balls: Array.from(setup.masses, (_, ball): BallSample => {
      if (setup.ballsTurn) return rigidSample(stateOf(world, "ball", ball));
      return {
        position: [ballX(world, ball), ballY(world, ball)],
        velocity: [ballVx(world, ball), ballVy(world, ball)],
      };
    }),
    dice: setup.dice.map((_, die) => rigidSample(stateOf(world, "die", die))),
    ...(blocks.length > 0 && { blocks }),
    ...(joints.length > 0 && { joints }),
    momentum: [px, py],
    angularMomentum,
    kinetic,
    potential,
    stored: ledger.stored,
    work: ledger.work,
    dissipated: ledger.dissipated,
  };
}
