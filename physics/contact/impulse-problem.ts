import type { Body } from "./body.ts";
import type { Constraint } from "./constraint.ts";

/** Entries in a row of ∇φ: x, y and θ of each of two bodies. */
export const ROW = 6;

/**
 * Impulses λ ≥ 0 that make up every constraint's shortfall, exactly so where λ > 0: a linear
 * complementarity problem, in flat arrays that are reused from one problem to the next.
 */
export class ImpulseProblem {
  count = 0;
  /** The bodies that can move. Body k's x, y and θ are freedoms 3k, 3k + 1 and 3k + 2. */
  readonly bodies: Body[] = [];
  /** By constraint. An immovable body has the freedoms of one spare body after the last. */
  freedoms = new Int32Array(0);
  gradient = new Float64Array(0);
  shortfall = new Float64Array(0);
  mobility = new Float64Array(0);
  impulse = new Float64Array(0);
  /** By freedom. */
  inverseMass = new Float64Array(0);
  velocityChange = new Float64Array(0);

  load(constraints: readonly Constraint[]): void {
    const { bodies } = this;
    this.count = constraints.length;
    if (this.count > this.impulse.length) this.allocate(2 * this.count);

    bodies.length = 0;
    for (const { a, b } of constraints) {
      if (a.slot < 0 && a.inverseMass > 0) a.slot = bodies.push(a) - 1;
      if (b.slot < 0 && b.inverseMass > 0) b.slot = bodies.push(b) - 1;
    }
    const { freedoms, gradient, inverseMass } = this;
    const spare = 3 * bodies.length;
    for (let c = 0; c < this.count; c++) {
      const constraint = constraints[c];
      const { a, b, nx, ny } = constraint;
      freedoms[2 * c] = a.slot < 0 ? spare : 3 * a.slot;
      freedoms[2 * c + 1] = b.slot < 0 ? spare : 3 * b.slot;
      gradient[ROW * c] = nx;
      gradient[ROW * c + 1] = ny;
      gradient[ROW * c + 2] = constraint.armA;
      gradient[ROW * c + 3] = -nx;
      gradient[ROW * c + 4] = -ny;
      gradient[ROW * c + 5] = -constraint.armB;
      this.shortfall[c] = constraint.shortfall;
      this.mobility[c] = constraint.mobility();
      this.impulse[c] = constraint.impulse;
    }
    for (const body of bodies) {
      inverseMass[3 * body.slot] = inverseMass[3 * body.slot + 1] = body.inverseMass;
      inverseMass[3 * body.slot + 2] = body.inverseInertia;
      body.slot = -1;
    }
    inverseMass.fill(0, spare, spare + 3);
    this.velocityChange.fill(0, 0, spare + 3);
  }

  /** Hands the impulses to the constraints, and what they do to the bodies. */
  store(constraints: readonly Constraint[]): void {
    const { bodies, velocityChange } = this;
    for (let c = 0; c < this.count; c++) constraints[c].impulse = this.impulse[c];
    for (let k = 0; k < bodies.length; k++) {
      bodies[k].vx += velocityChange[3 * k];
      bodies[k].vy += velocityChange[3 * k + 1];
      bodies[k].spin += velocityChange[3 * k + 2];
    }
  }

  /** ∇φ · v for constraint c. */
  rate(c: number, v: Float64Array): number {
    const g = this.gradient;
    const a = this.freedoms[2 * c];
    const b = this.freedoms[2 * c + 1];
    const at = ROW * c;
    const sliding = g[at] * (v[a] - v[b]) + g[at + 1] * (v[a + 1] - v[b + 1]);
    return sliding + g[at + 2] * v[a + 2] + g[at + 5] * v[b + 2];
  }

  setImpulse(c: number, impulse: number): void {
    const { gradient: g, inverseMass: w, velocityChange: v } = this;
    const a = this.freedoms[2 * c];
    const b = this.freedoms[2 * c + 1];
    const at = ROW * c;
    const change = impulse - this.impulse[c];
    this.impulse[c] = impulse;
    v[a] += change * w[a] * g[at];
    v[a + 1] += change * w[a] * g[at + 1];
    v[a + 2] += change * w[a + 2] * g[at + 2];
    v[b] -= change * w[b] * g[at];
    v[b + 1] -= change * w[b] * g[at + 1];
    v[b + 2] += change * w[b + 2] * g[at + 5];
  }

  /** One Gauss–Seidel sweep: settles each constraint alone. Returns the largest correction to φ̇. */
  sweep(): number {
    const { shortfall, mobility, impulse, velocityChange } = this;
    let largest = 0;
    for (let c = 0; c < this.count; c++) {
      const lacking = shortfall[c] - this.rate(c, velocityChange);
      if (lacking <= 0 && impulse[c] === 0) continue;
      const wanted = Math.max(0, impulse[c] + lacking / mobility[c]);
      const correction = Math.abs(wanted - impulse[c]) * mobility[c];
      if (correction > largest) largest = correction;
      this.setImpulse(c, wanted);
    }
    return largest;
  }

  private allocate(capacity: number): void {
    this.freedoms = new Int32Array(2 * capacity);
    this.gradient = new Float64Array(ROW * capacity);
    this.shortfall = new Float64Array(capacity);
    this.mobility = new Float64Array(capacity);
    this.impulse = new Float64Array(capacity);
    this.inverseMass = new Float64Array(ROW * capacity + 3);
    this.velocityChange = new Float64Array(ROW * capacity + 3);
  }
}
