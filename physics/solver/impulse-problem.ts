import type { Constraint } from "../collision/constraint.ts";
import { norm } from "../math/functions.ts";
import { createNumbers, setAll } from "../math/numbers.ts";
import type { Body } from "../model/body.ts";

/** Entries in a row of ∇φ: x, y and θ of each of two bodies. */
export const ENTRIES = 6;

const hasCoupledBounds = ({ normal, partner }: Constraint) => normal !== null || partner !== null;

/**
 * Impulses λ that make up every constraint's shortfall, or else end on a bound: a mixed linear
 * complementarity problem, in flat arrays that are reused from one problem to the next.
 */
export class ImpulseProblem {
  count = 0;
  /** The constraints that were last loaded, in the problem's order. */
  rows: readonly Constraint[] = [];
  /** The first `plain` rows have fixed bounds. The rest are friction, whose bounds move. */
  plain = 0;
  /** The energy-like size of the last sweep's changes: Σ Δλ² ∇φᵀ M⁻¹ ∇φ. */
  progress = NaN;
  /** The bodies that can move. Body k's x, y and θ are freedoms 3k, 3k + 1 and 3k + 2. */
  readonly bodies: Body[] = [];
  /** By constraint. An immovable body has the freedoms of one spare body after the last. */
  freedoms = new Int32Array(0);
  gradient = createNumbers(0);
  shortfall = createNumbers(0);
  /** 1 / (∇φᵀ M⁻¹ ∇φ), or 0 for a row that can move nothing. */
  inertia = createNumbers(0);
  impulse = createNumbers(0);
  least = createNumbers(0);
  most = createNumbers(0);
  /** For friction: its contact's row and the coefficient, or else −1, its partner and their limit. */
  normal = new Int32Array(0);
  partner = new Int32Array(0);
  strength = createNumbers(0);
  /** By freedom. */
  inverseMass = createNumbers(0);
  velocityChange = createNumbers(0);
  /** Whether any of the bodies can turn. */
  protected turns = false;

  load(given: readonly Constraint[]): void {
    const { bodies } = this;
    const constraints = this.order(given);
    this.count = constraints.length;
    if (this.count > this.impulse.length) this.allocate(2 * this.count);
    this.reserveBodies(2 * this.impulse.length);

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
      gradient[ENTRIES * c] = nx;
      gradient[ENTRIES * c + 1] = ny;
      gradient[ENTRIES * c + 2] = constraint.armA;
      gradient[ENTRIES * c + 3] = -nx;
      gradient[ENTRIES * c + 4] = -ny;
      gradient[ENTRIES * c + 5] = -constraint.armB;
      const mobility = constraint.mobility();
      this.shortfall[c] = mobility > 0 ? constraint.shortfall : 0;
      this.inertia[c] = mobility > 0 ? 1 / mobility : 0;
      this.least[c] = constraint.least;
      this.most[c] = constraint.most;
      this.impulse[c] = constraint.impulse;
      if (c < this.plain) continue;
      this.normal[c] = constraint.normal?.slot ?? -1;
      this.partner[c] = constraint.partner?.slot ?? -1;
      this.strength[c] = constraint.normal ? constraint.coefficient : constraint.most;
    }
    this.turns = false;
    for (const body of bodies) {
      this.turns ||= body.inverseInertia > 0;
      inverseMass[3 * body.slot] = inverseMass[3 * body.slot + 1] = body.inverseMass;
      inverseMass[3 * body.slot + 2] = body.inverseInertia;
      body.slot = -1;
    }
    setAll(inverseMass, 0, spare + 3, spare);
    setAll(this.velocityChange, 0, spare + 3);
  }

  /** Hands the impulses to the constraints, and what they do to the bodies. */
  store(): void {
    const { bodies, rows, velocityChange } = this;
    for (let c = 0; c < this.count; c++) rows[c].impulse = this.impulse[c];
    for (let k = 0; k < bodies.length; k++) {
      bodies[k].vx += velocityChange[3 * k];
      bodies[k].vy += velocityChange[3 * k + 1];
      bodies[k].spin += velocityChange[3 * k + 2];
    }
  }

  /** Sets the bounds of friction row c for these impulses of the others. */
  bind(c: number, impulses: number[]): void {
    let limit = this.strength[c];
    if (this.normal[c] >= 0) limit *= Math.max(0, impulses[this.normal[c]]);
    else {
      const resultant = norm(impulses[c], this.partner[c] < 0 ? 0 : impulses[this.partner[c]]);
      if (resultant > limit) limit *= Math.abs(impulses[c]) / resultant;
    }
    this.least[c] = -limit;
    this.most[c] = limit;
  }

  /** ∇φ · v for constraint c. */
  rate(c: number, v: number[]): number {
    const g = this.gradient;
    const a = this.freedoms[2 * c];
    const b = this.freedoms[2 * c + 1];
    const at = ENTRIES * c;
    const ofCentres = g[at] * (v[a] - v[b]) + g[at + 1] * (v[a + 1] - v[b + 1]);
    return ofCentres + g[at + 2] * v[a + 2] + g[at + 5] * v[b + 2];
  }

  /** The nearest impulse that constraint c may have. */
  bounded(c: number, impulse: number): number {
    return Math.max(this.least[c], Math.min(this.most[c], impulse));
  }

  /** −1 at or below constraint c's bounds, 1 at or above them, and 0 between them. */
  side(c: number, impulse: number): number {
    return impulse <= this.least[c] ? -1 : Number(impulse >= this.most[c]);
  }

  setImpulse(c: number, impulse: number): void {
    const { gradient: g, inverseMass: w, velocityChange: v } = this;
    const a = this.freedoms[2 * c];
    const b = this.freedoms[2 * c + 1];
    const at = ENTRIES * c;
    const change = impulse - this.impulse[c];
    this.impulse[c] = impulse;
    v[a] += change * w[a] * g[at];
    v[a + 1] += change * w[a] * g[at + 1];
    v[a + 2] += change * w[a + 2] * g[at + 2];
    v[b] -= change * w[b] * g[at];
    v[b + 1] -= change * w[b] * g[at + 1];
    v[b + 2] += change * w[b + 2] * g[at + 5];
  }

  /**
   * One Gauss–Seidel sweep: settles each constraint from this one on alone. Returns the largest correction to φ̇.
   * Most of a solve is spent here, so `rate` and `setImpulse` are written out.
   */
  sweep(from = 0): number {
    const { plain, freedoms, gradient: g, shortfall, inertia, impulse, turns } = this;
    const { inverseMass: w, velocityChange: v, least, most } = this;
    let largest = 0;
    let progress = 0;
    for (let c = from; c < plain; c++) {
      const a = freedoms[2 * c];
      const b = freedoms[2 * c + 1];
      const nx = g[ENTRIES * c];
      const ny = g[ENTRIES * c + 1];
      const avx = v[a];
      const avy = v[a + 1];
      const bvx = v[b];
      const bvy = v[b + 1];
      let lacking = shortfall[c] - nx * (avx - bvx) - ny * (avy - bvy);
      if (turns) lacking -= g[ENTRIES * c + 2] * v[a + 2] + g[ENTRIES * c + 5] * v[b + 2];
      const had = impulse[c];
      let change = lacking * inertia[c];
      let next = had + change;
      if (next < least[c] || next > most[c]) {
        next = next < least[c] ? least[c] : most[c];
        if (next === had) continue;
        change = next - had;
        lacking = inertia[c] > 0 ? change / inertia[c] : 0;
      }
      impulse[c] = next;
      const shareA = change * w[a];
      const shareB = change * w[b];
      v[a] = avx + shareA * nx;
      v[a + 1] = avy + shareA * ny;
      v[b] = bvx - shareB * nx;
      v[b + 1] = bvy - shareB * ny;
      if (turns) {
        v[a + 2] += change * w[a + 2] * g[ENTRIES * c + 2];
        v[b + 2] += change * w[b + 2] * g[ENTRIES * c + 5];
      }
      progress += change * lacking;
      if (Math.abs(lacking) > largest) largest = Math.abs(lacking);
    }
    this.progress = progress;
    return plain < this.count ? Math.max(largest, this.sweepFriction()) : largest;
  }

  private sweepFriction(): number {
    const { impulse, normal, partner, strength } = this;
    let largest = 0;
    for (let c = this.plain; c < this.count; c++) {
      const wanted = this.wanted(c);
      if (partner[c] < 0) {
        const limit = normal[c] < 0 ? strength[c] : strength[c] * impulse[normal[c]];
        largest = Math.max(largest, this.correct(c, Math.max(-limit, Math.min(limit, wanted))));
      } else if (partner[c] > c) {
        const across = this.wanted(partner[c]);
        const resultant = norm(wanted, across);
        const share = resultant > strength[c] ? strength[c] / resultant : 1;
        largest = Math.max(largest, this.correct(c, share * wanted));
        largest = Math.max(largest, this.correct(partner[c], share * across));
      }
    }
    return largest;
  }

  /** The impulse that would make up row c's shortfall. */
  private wanted(c: number): number {
    const lacking = this.shortfall[c] - this.rate(c, this.velocityChange);
    return this.impulse[c] + lacking * this.inertia[c];
  }

  /** Returns the size of the correction to φ̇. */
  private correct(c: number, impulse: number): number {
    const change = impulse - this.impulse[c];
    if (change === 0) return 0;
    this.setImpulse(c, impulse);
    this.progress += (change * change) / this.inertia[c];
    return Math.abs(change) / this.inertia[c];
  }

  /** Friction comes last, so that a sweep ends with it inside the bounds that the others give it. */
  private order(given: readonly Constraint[]): readonly Constraint[] {
    this.plain = given.length;
    if (!given.some(hasCoupledBounds)) return (this.rows = given);
    const rows = given.filter((row) => !hasCoupledBounds(row));
    this.plain = rows.length;
    for (const row of given) if (hasCoupledBounds(row)) rows.push(row);
    for (let c = 0; c < rows.length; c++) rows[c].slot = c;
    return (this.rows = rows);
  }

  protected allocate(capacity: number): void {
    this.freedoms = new Int32Array(2 * capacity);
    this.gradient = createNumbers(ENTRIES * capacity);
    this.shortfall = createNumbers(capacity);
    this.inertia = createNumbers(capacity);
    this.impulse = createNumbers(capacity);
    this.least = createNumbers(capacity);
    this.most = createNumbers(capacity);
    this.normal = new Int32Array(capacity);
    this.partner = new Int32Array(capacity);
    this.strength = createNumbers(capacity);
  }

  protected reserveBodies(count: number): void {
    if (3 * count + 3 <= this.inverseMass.length) return;
    this.inverseMass = createNumbers(3 * count + 3);
    this.velocityChange = createNumbers(3 * count + 3);
  }
}
