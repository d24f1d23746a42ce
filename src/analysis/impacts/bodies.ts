import {
  bodyLabel,
  KINDS,
  massDistribution,
  measureBody,
  motionOf,
  refOf,
  type BodyRef,
  type Kind,
  type Motion,
} from "../../scene/kinds/index.ts";
import {
  type BodyId,
  type Setup,
  type Vector,
  rigidMotion,
  type World,
} from "../../../physics/index.ts";
import { motionSeenBy, type Observer } from "../../frames/frame.ts";
import type { Capture } from "../../run/replay.ts";

/** One rigid body in an impact, at its centre of mass. A "wall" is a box that nothing can move. */
export interface ImpactBody {
  kind: Kind | "clump" | "wall";
  /** A clump's first ball, and −1 for the box. */
  id: BodyId;
  label: string;
  mass: number;
  /** Infinity for what an impulse cannot turn. */
  inertia: number;
  /** −m g·r, with r in the lab. */
  potential: number;
  before: Motion;
  after: Motion;
}

export function dot([ax, ay]: Vector, [bx, by]: Vector): number {
  return ax * bx + ay * by;
}

export function velocityOf({ vx, vy }: Motion): Vector {
  return [vx, vy];
}

/** r × n, with r from the centre of mass to a point. */
export function leverArm({ x, y }: Motion, [px, py]: Vector, [nx, ny]: Vector): number {
  return (px - x) * ny - (py - y) * nx;
}

export function canTurn({ inertia }: ImpactBody): boolean {
  return inertia < Infinity;
}

export function kineticOf(body: ImpactBody, { vx, vy, spin }: Motion): number {
  return (body.mass * (vx * vx + vy * vy) + (canTurn(body) ? body.inertia * spin * spin : 0)) / 2;
}

type Rigid = Pick<ImpactBody, "kind" | "label" | "mass" | "inertia"> & {
  motionIn: (world: World) => Motion;
};

/** An inertia below this share of the one it was subtracted from is only rounding. */
const NO_INERTIA = 1e-12;

function oneBody(setup: Setup, body: BodyRef): Rigid {
  const { mass, inertia, centre } = massDistribution(setup, body);
  // The parallel-axis theorem, from the body's position to its centre of mass.
  const central = (inertia ?? 0) - (centre ? mass * Math.hypot(...centre) ** 2 : 0);
  return {
    kind: mass < Infinity ? body.kind : "wall",
    label: bodyLabel(body),
    mass,
    inertia: central > NO_INERTIA * (inertia ?? 0) ? central : Infinity,
    motionIn(world) {
      if (!centre) return motionOf(world, body);
      const { momentX, momentY, px, py, angle, spin } = measureBody(setup, world, body);
      return { x: momentX / mass, y: momentY / mass, angle, vx: px / mass, vy: py / mass, spin };
    },
  };
}

/** Balls that are stuck together, as they lie in `lying`. */
function clumpOf(setup: Setup, lying: World, balls: number[]): Rigid {
  const { mass, x, y } = rigidMotion(setup, lying, balls);
  const inertia = balls.reduce((sum, index) => {
    const ball = motionOf(lying, { kind: "ball", index });
    return sum + setup.masses[index] * ((ball.x - x) ** 2 + (ball.y - y) ** 2);
  }, 0);
  const numbers = balls.map((ball) => ball + 1);
  const named = numbers.length > 3 ? `${numbers[0]}+${numbers[1]}+…` : numbers.join("+");
  const motionIn = (world: World) => ({ angle: 0, ...rigidMotion(setup, world, balls) });
  return { kind: "clump", label: `Balls ${named}`, mass, inertia, motionIn };
}

/** Gives the rigid body that an id belongs to: the same object for every ball of a clump. */
export function bodyFinder(setup: Setup, capture: Capture, stuck: number[][], observer: Observer) {
  const found = new Map<BodyId, ImpactBody>();
  const clumps = new Map(stuck.flatMap((balls) => balls.map((ball) => [ball, balls] as const)));
  function create(id: BodyId): ImpactBody {
    const clump = clumps.get(id);
    const { motionIn, ...shape } = clump
      ? clumpOf(setup, capture.after, clump)
      : oneBody(setup, refOf(setup, id));
    const [before, after] = [motionIn(capture.before), motionIn(capture.after)];
    return {
      ...shape,
      id,
      potential: shape.kind === "wall" ? 0 : -shape.mass * dot(setup.gravity, [after.x, after.y]),
      before: motionSeenBy(observer, before),
      after: motionSeenBy(observer, after),
    };
  }
  return (member: BodyId): ImpactBody => {
    const id = member < 0 ? -1 : (clumps.get(member)?.[0] ?? member);
    const body = found.get(id) ?? create(id);
    found.set(id, body);
    return body;
  };
}

/** One listed impulse: `a` gains it along the normal, at the point, and `b` loses it. */
export interface Impulse {
  a: ImpactBody;
  b: ImpactBody;
  /** In N·s. */
  size: number;
  normal: Vector;
  point: Vector;
}

/** 1 for the body that gains the impulse, −1 for the one that loses it, and 0 for any other. */
export function signOf({ a, b }: Impulse, body: ImpactBody): number {
  return Number(a === body) - Number(b === body);
}

/** An impulse on a ball passes through its centre. */
const isCentral = ({ kind }: ImpactBody) => kind in KINDS && !KINDS[kind as Kind].turns;

/** Arms are taken after the impact, since the fixed-step method first pushes the bodies apart. */
export function armOf({ point, normal }: Impulse, body: ImpactBody): number {
  return isCentral(body) ? 0 : leverArm(body.after, point, normal);
}

/** How fast the body's own point of contact moves along the normal. */
export function normalSpeed(impulse: Impulse, body: ImpactBody, motion: Motion): number {
  return dot(impulse.normal, velocityOf(motion)) + armOf(impulse, body) * motion.spin;
}

/** ∇φᵀ M⁻¹ ∇φ: the change in separating speed that a unit impulse makes. */
export function mobilityOf(impulse: Impulse): number {
  const of = (body: ImpactBody) => 1 / body.mass + armOf(impulse, body) ** 2 / body.inertia;
  return of(impulse.a) + of(impulse.b);
}

/** −λ ∂φ/∂t: the work done by a moving wall, which no impulse can slow. */
export function wallWork(impulse: Impulse): number {
  const { b, size } = impulse;
  return b.kind === "wall" ? size * normalSpeed(impulse, b, b.before) : 0;
}

/** A body's motion once it has taken these impulses. */
export function afterImpulses(body: ImpactBody, impulses: Impulse[]): Motion {
  const motion = { ...body.before };
  for (const impulse of impulses) {
    const size = signOf(impulse, body) * impulse.size;
    motion.vx += (size * impulse.normal[0]) / body.mass;
    motion.vy += (size * impulse.normal[1]) / body.mass;
    motion.spin += (size * armOf(impulse, body)) / body.inertia;
  }
  return motion;
}

/** The impulses that are linked to one through bodies that can move, in their order, and those bodies. */
export function linkedTo(
  first: Impulse,
  impulses: Impulse[],
): { impulses: Impulse[]; bodies: ImpactBody[] } {
  const neighbours = new Map<ImpactBody, Set<ImpactBody>>();
  for (const { a, b } of impulses) {
    if (b.kind === "wall") continue;
    neighbours.set(a, (neighbours.get(a) ?? new Set()).add(b));
    neighbours.set(b, (neighbours.get(b) ?? new Set()).add(a));
  }
  const linked = new Set([first.a]);
  for (const body of linked) for (const next of neighbours.get(body) ?? []) linked.add(next);
  const boxLast = ({ id }: ImpactBody) => (id < 0 ? Number.MAX_SAFE_INTEGER : id);
  return {
    impulses: impulses.filter(({ a }) => linked.has(a)),
    bodies: [...linked].sort((p, q) => boxLast(p) - boxLast(q)),
  };
}
