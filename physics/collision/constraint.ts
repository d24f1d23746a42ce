import type { Body } from "../model/body.ts";
import { addImpulse, type Ledger } from "../model/ledger.ts";
import { SUM_ROUNDING } from "../model/tolerances.ts";

/**
 * One row of the solver: the gradient of a gap φ between two bodies, ∇φ = (n, armA) for `a` and
 * −(n, armB) for `b`, with the bounds on its impulse.
 */
export class Constraint {
  readonly a: Body;
  readonly b: Body;
  /** Whether `b` is the box. */
  readonly onWall: boolean;
  gap = NaN;
  /** A contact's unit normal, from `b` towards `a`. A row that holds only an angle has 0, 0. */
  nx = NaN;
  ny = NaN;
  /** r × n, with r from each centre of mass to the point of contact. */
  armA = NaN;
  armB = NaN;
  /** The point of contact. */
  x = NaN;
  y = NaN;
  /** For the solver: by how much φ̇ must rise, and the impulse λ given so far. */
  shortfall = NaN;
  impulse = NaN;
  /** The bounds on λ. A contact or a string acts one way only; a rod has −∞ and ∞. */
  least = 0;
  most = Infinity;
  /** For friction at a contact: the bounds are instead ± `coefficient` × that row's impulse. */
  normal: Constraint | null = null;
  coefficient = 0;
  /** For friction in any direction, as two rows at right angles: `most` bounds their resultant. */
  partner: Constraint | null = null;
  /** What `ContactSolver.respond` found that the impulses would add to φ̇. */
  rise = NaN;
  /** The solver's number for this row while it works. */
  slot = 0;
  /** φ̇ at the end of a step's flight, before the impulses that end the step. */
  rateFlown = NaN;

  constructor(a: Body, b: Body, onWall: boolean) {
    this.a = a;
    this.b = b;
    this.onWall = onWall;
    this.gap = this.nx = this.ny = this.armA = this.armB = this.x = this.y = 0;
    this.shortfall = this.impulse = this.rise = this.rateFlown = 0;
  }

  /** φ̇, which is negative while the bodies approach. */
  rate(): number {
    const { a, b } = this;
    const ofCentres = this.nx * (a.vx - b.vx) + this.ny * (a.vy - b.vy);
    return ofCentres + this.armA * a.spin - this.armB * b.spin;
  }

  /** ∇φᵀ M⁻¹ ∇φ: the rise in φ̇ that a unit impulse gives. */
  mobility(): number {
    const { a, b, nx, ny, armA, armB } = this;
    const turning = a.inverseInertia * armA * armA + b.inverseInertia * armB * armB;
    const squared = nx * nx + ny * ny;
    // A unit normal's rounding is kept out, so that round masses give round answers.
    const linear = Math.abs(squared - 1) < SUM_ROUNDING ? 1 : squared;
    return (a.inverseMass + b.inverseMass) * linear + turning;
  }

  /** Makes the generalised momentum jump by λ∇φ. */
  push(impulse: number): void {
    const { a, b, nx, ny } = this;
    a.vx += impulse * a.inverseMass * nx;
    a.vy += impulse * a.inverseMass * ny;
    a.spin += impulse * a.inverseInertia * this.armA;
    b.vx -= impulse * b.inverseMass * nx;
    b.vy -= impulse * b.inverseMass * ny;
    b.spin -= impulse * b.inverseInertia * this.armB;
  }

  /** Widens the gap by about `distance`, keeping the common centre of mass where it is. */
  separate(distance: number): void {
    const { a, b, nx, ny } = this;
    const shove = distance / this.mobility();
    a.x += shove * a.inverseMass * nx;
    a.y += shove * a.inverseMass * ny;
    a.turnTo(a.angle + shove * a.inverseInertia * this.armA);
    b.x -= shove * b.inverseMass * nx;
    b.y -= shove * b.inverseMass * ny;
    b.turnTo(b.angle - shove * b.inverseInertia * this.armB);
  }

  /**
   * Books an impulse during which φ̇ averaged `meanRate`. The bodies gain the energy
   * λ (φ̇⁻ + φ̇⁺) / 2, which is minus the loss, and from a driven body also −λ ∂φ/∂t.
   */
  book(ledger: Ledger, impulse: number, meanRate: number): void {
    const { a, b } = this;
    ledger.dissipated -= impulse * meanRate;
    if (this.onWall) ledger.wallImpulse += impulse;
    if (b.inverseMass === 0) this.bookOutside(ledger, b, this.armB, impulse);
    else if (a.inverseMass === 0) this.bookOutside(ledger, a, this.armA, -impulse);
  }

  /** Books what an infinitely heavy body gives the other, which gains `impulse` along n. */
  private bookOutside(ledger: Ledger, heavy: Body, arm: number, impulse: number): void {
    const { nx, ny } = this;
    ledger.work += impulse * (nx * heavy.vx + ny * heavy.vy + arm * heavy.spin);
    if (nx === 0 && ny === 0) ledger.walls.angular += impulse * arm;
    else addImpulse(ledger.walls, impulse * nx, impulse * ny, this.x, this.y);
  }

  /** Becomes the row of the slip at a contact, along (−ny, nx). */
  lieAlong({ a, b, nx, ny, x, y }: Constraint): void {
    this.nx = -ny;
    this.ny = nx;
    this.armA = (x - a.x) * nx + (y - a.y) * ny;
    this.armB = (x - b.x) * nx + (y - b.y) * ny;
    this.x = x;
    this.y = y;
  }

  copyGeometry(from: Constraint): void {
    this.gap = from.gap;
    this.nx = from.nx;
    this.ny = from.ny;
    this.armA = from.armA;
    this.armB = from.armB;
    this.x = from.x;
    this.y = from.y;
  }
}
