// A rigid body in space, and its motion at one instant.
import { add3, axesOf, cross3, dot3, rotate, scale3, sub3, times3 } from "../math/space.ts";
import type { Mat3, Quat, SolidState, Vec3 } from "../math/space.ts";
import type { Force } from "../model/force.ts";
import { type BodyId, wallId } from "../model/impact.ts";
import { ballInertia, type Setup } from "../model/setup.ts";
import { solidShapeOf } from "../model/solids.ts";
import type { BodyKind } from "../model/world.ts";

export const ZERO: Vec3 = [0, 0, 0];

export const length3 = (v: Vec3): number => Math.sqrt(dot3(v, v));

export function distance(a: Vec3, b: Vec3): number {
  const x = a[0] - b[0];
  const y = a[1] - b[1];
  const z = a[2] - b[2];
  return Math.sqrt(x * x + y * y + z * z);
}

/** a + b × by. */
export function addScaled(a: Vec3, b: Vec3, by: number): Vec3 {
  return [a[0] + b[0] * by, a[1] + b[1] * by, a[2] + b[2] * by];
}

/** The vector that has these parts along these axes. `times3(axes, v)` is its inverse. */
export function along(axes: Mat3, parts: Vec3): Vec3 {
  const x = axes[0];
  const y = axes[1];
  const z = axes[2];
  return [
    x[0] * parts[0] + y[0] * parts[1] + z[0] * parts[2],
    x[1] * parts[0] + y[1] * parts[1] + z[1] * parts[2],
    x[2] * parts[0] + y[2] * parts[1] + z[2] * parts[2],
  ];
}

/** For a symmetric matrix. */
function inverse([a, b, c]: Mat3): Mat3 {
  const by = 1 / dot3(a, cross3(b, c));
  return [scale3(cross3(b, c), by), scale3(cross3(c, a), by), scale3(cross3(a, b), by)];
}

/** In the world's frame. It is never changed, so a keyframe can share it. */
export interface Motion {
  /** Of the centre of mass. */
  readonly centre: Vec3;
  readonly velocity: Vec3;
  readonly orientation: Quat;
  /** About the centre of mass. It is what flight keeps, so the spin is derived from it. */
  readonly angularMomentum: Vec3;
  readonly spin: Vec3;
  /** The body's own axes, and the middle of its shape. */
  readonly axes: Mat3;
  readonly position: Vec3;
}

/** Of the body's point that lies at `arm` from its centre of mass. */
export function velocityAt({ velocity: v, spin: w }: Motion, arm: Vec3): Vec3 {
  return [
    v[0] + w[1] * arm[2] - w[2] * arm[1],
    v[1] + w[2] * arm[0] - w[0] * arm[2],
    v[2] + w[0] * arm[1] - w[1] * arm[0],
  ];
}

export const isStill = ({ velocity, spin }: Motion): boolean =>
  dot3(velocity, velocity) + dot3(spin, spin) === 0;

/** A ball has a radius and no sides. A block and the box have sides and no radius. */
export class Body {
  readonly kind: BodyKind;
  /** Its number within its kind. */
  readonly index: number;
  /** Its number among all bodies: the balls, the blocks and then the box. */
  readonly slot: number;
  readonly id: BodyId;
  readonly mass: number;
  readonly inverseMass: number;
  readonly movable: boolean;
  readonly radius: number;
  readonly halves: Vec3;
  /** Its radius or its least half-side. */
  readonly size: number;
  /** No point of it is farther from its centre of mass. */
  readonly reach: number;
  /** Whether its spin stays as it is in free flight: so for a ball, a cube and whatever is fixed. */
  readonly spinsSteadily: boolean;
  readonly force: Force | null;
  /** From its position to its centre of mass, in its own frame; null if they are one point. */
  private readonly offset: Vec3 | null;
  private readonly inertia: Mat3;
  private readonly inverseInertia: Mat3;

  constructor(setup: Setup, kind: BodyKind, index: number) {
    const balls = setup.masses.length;
    const shape = solidShapeOf(setup, kind, index);
    const owner = kind === "box" ? setup.box : setup.blocks[index];
    this.kind = kind;
    this.index = index;
    this.slot = kind === "ball" ? index : balls + (kind === "box" ? setup.blocks.length : index);
    this.id = kind === "box" ? wallId(0) : this.slot;
    this.mass = kind === "ball" ? setup.masses[index] : (owner?.mass ?? Infinity);
    this.inverseMass = 1 / this.mass;
    this.movable = this.mass < Infinity;
    this.radius = kind === "ball" ? setup.radii[index] : 0;
    this.halves = scale3(shape?.size ?? ZERO, 0.5);
    this.size = this.radius + Math.min(...this.halves);
    this.offset = shape && length3(shape.centre) > 0 ? shape.centre : null;
    this.reach = this.radius + length3(this.halves) + length3(this.offset ?? ZERO);
    const force = kind === "ball" ? setup.ballForces.get(index) : owner?.force;
    this.force = (this.movable && force) || null;

    const moment = kind === "ball" && this.movable ? ballInertia(setup, index) : 0;
    const inertia = (this.movable && shape?.inertia) || scaled(moment);
    this.inertia = inertia;
    this.inverseInertia = this.movable ? inverse(inertia) : inertia;
    this.spinsSteadily = inertia.every((row, i) =>
      row.every((entry, j) => entry === (i === j ? inertia[0][0] : 0)),
    );
  }

  /** I⁻¹ L, in the world's frame. */
  spinFrom(axes: Mat3, angularMomentum: Vec3): Vec3 {
    if (this.spinsSteadily) return scale3(angularMomentum, this.inverseInertia[0][0]);
    return along(axes, times3(this.inverseInertia, times3(axes, angularMomentum)));
  }

  /** A fixed body has no angular momentum, so it is given its spin. */
  moving(
    centre: Vec3,
    velocity: Vec3,
    orientation: Quat,
    angularMomentum: Vec3,
    fixedSpin = ZERO,
  ): Motion {
    const axes = axesOf(orientation);
    const spin = this.movable ? this.spinFrom(axes, angularMomentum) : fixedSpin;
    const position = this.offset ? sub3(centre, along(axes, this.offset)) : centre;
    return { centre, velocity, orientation, angularMomentum, spin, axes, position };
  }

  /** After `by` times this impulse, and this angular impulse about its centre of mass. */
  kicked(motion: Motion, impulse: Vec3, angularImpulse: Vec3, by = 1): Motion {
    if (!this.movable) return motion;
    const { centre, orientation, axes, position } = motion;
    const velocity = addScaled(motion.velocity, impulse, by * this.inverseMass);
    const angularMomentum = addScaled(motion.angularMomentum, angularImpulse, by);
    const spin = this.spinFrom(axes, angularMomentum);
    return { centre, velocity, orientation, angularMomentum, spin, axes, position };
  }

  motionOf({ position, velocity, orientation, spin }: SolidState): Motion {
    const arm = rotate(orientation, this.offset ?? ZERO);
    const axes = axesOf(orientation);
    const angularMomentum = along(axes, times3(this.inertia, times3(axes, spin)));
    const ofCentre = add3(velocity, cross3(spin, arm));
    return this.moving(add3(position, arm), ofCentre, orientation, angularMomentum, spin);
  }

  stateOf(motion: Motion): SolidState {
    const { position, centre, orientation, spin } = motion;
    return { position, velocity: velocityAt(motion, sub3(position, centre)), orientation, spin };
  }
}

function scaled(by: number): Mat3 {
  return [
    [by, 0, 0],
    [0, by, 0],
    [0, 0, by],
  ];
}

/** In the order of their slots. In open space the box stands still and has no walls. */
export function createBodies(setup: Setup): Body[] {
  return [
    ...Array.from(setup.masses, (_, ball) => new Body(setup, "ball", ball)),
    ...setup.blocks.map((_, block) => new Body(setup, "block", block)),
    new Body(setup, "box", 0),
  ];
}
