import type { Constraint } from "../collision/constraint.ts";
import { createNumbers, grownIntegers, grownNumbers } from "../math/numbers.ts";
import type { Body } from "../model/body.ts";

/** Numbers that a row's geometry takes: nx, ny, armA and armB, as in a `Constraint`. */
export const GEOMETRY = 4;

/**
 * Thousands of `Constraint`s and their bodies' velocities, in flat arrays. As objects they would
 * outgrow the processor's cache. Rows whose bounds move with other rows come last.
 */
export class RowTable {
  count = 0;
  /** The first rows are between balls: they only push, along a unit normal, and have no arms. */
  pairs = 0;
  /** Body k's x, y and θ are freedoms 3k, 3k + 1 and 3k + 2. */
  bodies: Body[] = [];
  /** By freedom. */
  velocity = createNumbers(0);
  inverseMass = createNumbers(0);
  /** By row: the first freedom of each of its bodies. */
  a = new Int32Array(0);
  b = new Int32Array(0);
  geometry = createNumbers(0);
  shortfall = createNumbers(0);
  impulse = createNumbers(0);
  least = createNumbers(0);
  most = createNumbers(0);
  /** A row's number, or −1. */
  normal = new Int32Array(0);
  partner = new Int32Array(0);
  coefficient = createNumbers(0);
  /** The rows that the solver is to work on, in rising order. */
  chosen = new Int32Array(0);
  chosenCount = 0;

  /** Adds a row that can only push, and returns its number. */
  add(a: number, b: number): number {
    const c = this.count++;
    this.reserve(this.count);
    this.a[c] = a;
    this.b[c] = b;
    this.least[c] = 0;
    this.most[c] = Infinity;
    this.normal[c] = this.partner[c] = -1;
    return c;
  }

  choose(c: number): void {
    this.chosen[this.chosenCount++] = c;
  }

  setGeometry(c: number, { nx, ny, armA, armB }: Constraint): void {
    const { geometry } = this;
    geometry[GEOMETRY * c] = nx;
    geometry[GEOMETRY * c + 1] = ny;
    geometry[GEOMETRY * c + 2] = armA;
    geometry[GEOMETRY * c + 3] = armB;
  }

  /** φ̇. */
  rate(c: number, g = this.geometry, v = this.velocity): number {
    const a = this.a[c];
    const b = this.b[c];
    const at = GEOMETRY * c;
    const ofCentres = g[at] * (v[a] - v[b]) + g[at + 1] * (v[a + 1] - v[b + 1]);
    return ofCentres + g[at + 2] * v[a + 2] - g[at + 3] * v[b + 2];
  }

  /** Sets φ̇ for every row. */
  findRates(into: number[], g = this.geometry, v = this.velocity): void {
    const { a: firsts, b: seconds, pairs, count } = this;
    for (let c = 0; c < pairs; c++) {
      const a = firsts[c];
      const b = seconds[c];
      into[c] = g[GEOMETRY * c] * (v[a] - v[b]) + g[GEOMETRY * c + 1] * (v[a + 1] - v[b + 1]);
    }
    for (let c = pairs; c < count; c++) into[c] = this.rate(c, g, v);
  }

  /** ∇φᵀ M⁻¹ ∇φ. */
  mobility(c: number): number {
    const { geometry: g, inverseMass: w } = this;
    const a = this.a[c];
    const b = this.b[c];
    const at = GEOMETRY * c;
    const linear = (w[a] + w[b]) * (g[at] * g[at] + g[at + 1] * g[at + 1]);
    return linear + w[a + 2] * g[at + 2] * g[at + 2] + w[b + 2] * g[at + 3] * g[at + 3];
  }

  /** Adds Σ `sign` × `sizes` × ∇φ, over a range of rows, to a vector by freedom. */
  sumGradients(from: number, to: number, sizes: number[], into: number[], sign = 1): void {
    const { a: first, b: second, geometry: g, pairs } = this;
    for (let c = from; c < to; c++) {
      const size = sign * sizes[c];
      const a = first[c];
      const b = second[c];
      const x = size * g[GEOMETRY * c];
      const y = size * g[GEOMETRY * c + 1];
      into[a] += x;
      into[a + 1] += y;
      into[b] -= x;
      into[b + 1] -= y;
      if (c < pairs) continue;
      into[a + 2] += size * g[GEOMETRY * c + 2];
      into[b + 2] -= size * g[GEOMETRY * c + 3];
    }
  }

  readVelocities(): void {
    const { bodies, velocity } = this;
    for (let k = 0; k < bodies.length; k++) {
      velocity[3 * k] = bodies[k].vx;
      velocity[3 * k + 1] = bodies[k].vy;
      velocity[3 * k + 2] = bodies[k].spin;
    }
  }

  writeVelocities(): void {
    const { bodies, velocity } = this;
    for (let k = 0; k < bodies.length; k++) {
      bodies[k].vx = velocity[3 * k];
      bodies[k].vy = velocity[3 * k + 1];
      bodies[k].spin = velocity[3 * k + 2];
    }
  }

  protected reserve(rows: number): void {
    if (rows > this.a.length) this.grow(Math.ceil(1.25 * rows) + 8);
  }

  protected grow(capacity: number): void {
    this.a = grownIntegers(this.a, capacity);
    this.b = grownIntegers(this.b, capacity);
    this.geometry = grownNumbers(this.geometry, GEOMETRY * capacity);
    this.shortfall = grownNumbers(this.shortfall, capacity);
    this.impulse = grownNumbers(this.impulse, capacity);
    this.least = grownNumbers(this.least, capacity);
    this.most = grownNumbers(this.most, capacity);
    this.normal = grownIntegers(this.normal, capacity);
    this.partner = grownIntegers(this.partner, capacity);
    this.coefficient = grownNumbers(this.coefficient, capacity);
    if (capacity > this.chosen.length) this.chosen = grownIntegers(this.chosen, capacity);
  }
}
