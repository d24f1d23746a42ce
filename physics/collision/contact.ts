import type { Body } from "../model/body.ts";
import { norm } from "../math/functions.ts";
import { orderImpact, type Impact } from "../model/impact.ts";
import { mixMaterials } from "../model/material.ts";
import type { Shape } from "../model/shapes.ts";
import { DEEPEST_CONTACT } from "../model/tolerances.ts";
import { Constraint } from "./constraint.ts";
import { overhangOf } from "./corners.ts";
import { SHAPE_PAIRS, type ShapePair } from "./shape-pairs.ts";

/** Two shapes that may touch. `a` carries the first, and `b` the second. Only `b` may be fixed. */
export class Contact extends Constraint {
  readonly first: Shape;
  readonly second: Shape;
  readonly pair: ShapePair;
  readonly restitution: number;
  friction: number;
  staticFriction: number;
  readonly grip: number;
  /** Whether the two join for good when they meet. */
  readonly sticky: boolean;
  /** Of the smaller shape. */
  readonly size: number;
  /** A gap up to the first is only rounding. A bounce that stays within the second rests. */
  closedGap = NaN;
  restingGap = NaN;
  /** See `Gap` and `Meeting`. */
  margin = Infinity;
  marginBefore = Infinity;
  apart = NaN;
  slowSpeed = NaN;
  /** Whether it could push at the start of the step. It is kept only for those all but closed. */
  live = true;
  /** Whether it counts as closed in the present impacts: see `markFlush`. */
  flush = false;
  /** A slower approach is only the unevenness of a seam between ramps, and is no impact. */
  seamSpeed = 0;
  /** Of the path that one shape takes around the other, in 1/m, if either is an arc, corner or peg. */
  readonly curvature: number = NaN;
  /** Names the contact from one step to the next, and orders contacts. */
  key = NaN;
  /** Whether the present step holds it as a resting contact, and does not look for its impact. */
  rests = false;
  /** The load that it carries, in N. */
  force = NaN;
  /** Its impulse along (−ny, nx) in the present round. */
  frictionImpulse = NaN;
  /** φ̇ at the start of the present round or step. */
  rateBefore = NaN;
  /** Its geometry at the start of the present step. */
  readonly start: Constraint;
  /** Whether the table lists the second shape first. */
  private readonly turned: boolean;

  /** The table must list the shapes' kinds in this order. */
  constructor(one: Shape, other: Shape) {
    const turned = one.body.inverseMass === 0 && other.body.inverseMass > 0 && other.id >= 0;
    const first = turned ? other : one;
    const second = turned ? one : other;
    super(first.body, second.body, second.kind === "half-plane");
    const material = mixMaterials(first.material, second.material);
    this.first = first;
    this.second = second;
    this.pair = SHAPE_PAIRS[one.kind][other.kind]!;
    this.turned = turned;
    this.closedGap = this.restingGap = this.apart = this.slowSpeed = 0;
    this.key = this.frictionImpulse = this.force = this.rateBefore = 0;
    this.curvature = curvatureOfPath(one, other);
    this.restitution = material.restitution;
    this.friction = material.friction;
    this.staticFriction = material.staticFriction;
    this.grip = material.grip;
    this.sticky = canJoin(this.a, this.b) && (material.sticky || this.a.isClay || this.b.isClay);
    this.size = Math.min(first.size, second.size);
    this.start = new Constraint(this.a, this.b, this.onWall);
  }

  /** Finds the gap and its gradient for where the bodies now are. */
  measure(): void {
    if (!this.turned) return this.pair.measure(this, this.first, this.second);
    this.pair.measure(this, this.second, this.first);
    const { armA, armB } = this;
    this.nx = -this.nx;
    this.ny = -this.ny;
    this.armA = -armB;
    this.armB = -armA;
  }

  /** Takes its friction away, or gives it back. */
  setSmooth(smooth: boolean): void {
    if (smooth) this.friction = this.staticFriction = 0;
    else if (this.staticFriction === 0) {
      const material = mixMaterials(this.first.material, this.second.material);
      this.friction = material.friction;
      this.staticFriction = material.staticFriction;
    }
  }

  /** Whether it can push where it was last measured. One that is `held` has been found to already. */
  canPush(held = false): boolean {
    const { pair, first, second } = this;
    if (!pair.meets) return true;
    if (this.margin < -overhangOf(this)) return false;
    if (held) return true;
    if (this.gap < -DEEPEST_CONTACT * this.size) return false;
    return this.turned ? pair.meets(this, second, first, -1) : pair.meets(this, first, second, 1);
  }

  /** A kink throws a body off at that angle, and drops its far end by that share of its length. */
  seamBump(pressing: number): number {
    const { a, curvature } = this;
    const { kink } = this.second;
    const speed = norm(a.vx, a.vy) + Math.abs(a.spin) * a.turningRadius;
    return 2 * kink * speed + Math.sqrt(8 * (pressing + curvature * speed * speed) * kink * a.size);
  }

  /** The record of an impulse here. */
  impact(t: number, impulse: number, friction = 0): Impact {
    const { nx, ny, x, y } = this;
    const [a, b] = [this.first.id, this.second.id];
    const impact = orderImpact({ t, a, b, impulse, nx, ny, x, y });
    if (this.friction > 0) impact.friction = friction;
    return impact;
  }
}

/** Only balls, dice and blocks that can move become one body. */
function canJoin(a: Body, b: Body): boolean {
  return a.inverseMass > 0 && b.inverseMass > 0 && b.id >= 0;
}

function curvatureOfPath(one: Shape, other: Shape): number {
  const bent = one.curvature + other.curvature;
  if (bent !== 0) return Math.abs(bent / (1 + bent * (one.radius + other.radius)));
  const fixed = one.body.inverseMass === 0 || other.body.inverseMass === 0;
  const round = other.kind === "corner" || (other.kind === "disc" && fixed);
  if (round) return 1 / (one.radius + other.radius);
  const onPeg = one.radius > 0 && one.body.inverseMass === 0;
  return onPeg ? 1 / (one.radius + other.size) : 0;
}

function isListed(one: Shape, other: Shape): boolean {
  const pair = SHAPE_PAIRS[one.kind][other.kind];
  return pair !== undefined && (pair.fits?.(one, other) ?? true);
}

/** A contact, not yet measured, for each pair of these shapes that the table lists. */
export function pairShapes(mine: Shape[], theirs: Shape[]): Contact[] {
  const contacts: Contact[] = [];
  for (const one of mine) {
    for (const other of theirs) {
      if (isListed(one, other)) contacts.push(new Contact(one, other));
      else if (isListed(other, one)) contacts.push(new Contact(other, one));
    }
  }
  return contacts;
}
