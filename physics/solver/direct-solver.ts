import type { Constraint } from "../collision/constraint.ts";
import { Skyline } from "../math/skyline.ts";
import { JOINT_RESIDUAL, JOINT_SOFTNESS, LAST_PLACES } from "../model/tolerances.ts";

const REFINEMENTS = 8;

/** ∇φ₁ᵀ M⁻¹ ∇φ₂: the rise in one row's φ̇ that a unit impulse at the other gives. */
function coupling(one: Constraint, other: Constraint): number {
  const { a, b, armA, armB } = one;
  const along = one.nx * other.nx + one.ny * other.ny;
  let sum = 0;
  if (a === other.a) sum += a.inverseMass * along + a.inverseInertia * armA * other.armA;
  if (a === other.b) sum -= a.inverseMass * along + a.inverseInertia * armA * other.armB;
  if (b === other.a) sum -= b.inverseMass * along + b.inverseInertia * armB * other.armA;
  if (b === other.b) sum += b.inverseMass * along + b.inverseInertia * armB * other.armB;
  return sum;
}

function shareBody(one: Constraint, other: Constraint): boolean {
  return [one.a, one.b].some(
    (body) => body.inverseMass > 0 && (body === other.a || body === other.b),
  );
}

/**
 * Solves the problem of `ContactSolver` for one fixed list of rows, by factoring ∇φ M⁻¹ ∇φᵀ. Joints
 * are solved at every stage of every step, and sweeps would crawl along a chain. A row acts both
 * ways (`least` is −∞), one way (0), or not at all (`most` is 0).
 */
export class DirectSolver {
  private readonly rows: readonly Constraint[];
  /** For each row, the earlier rows that share a movable body with it. */
  private readonly neighbours: number[][];
  private readonly matrix: Skyline;
  /** By row: whether it is now held as an equality, and the φ̇ that it is to reach. */
  private readonly active: Uint8Array;
  private readonly target: Float64Array;
  private readonly diagonal: Float64Array;
  private readonly leastPivot: Float64Array;
  private readonly change: Float64Array;

  /** The error in φ̇ that the last solve left beyond rounding. */
  residual = 0;

  /** Rows that share a body should be near each other in the list. */
  constructor(rows: readonly Constraint[]) {
    this.rows = rows;
    this.neighbours = rows.map((row, r) =>
      [...rows.keys()].filter((other) => other < r && shareBody(row, rows[other])),
    );
    this.matrix = new Skyline(Int32Array.from(this.neighbours, (earlier, r) => earlier[0] ?? r));
    this.active = new Uint8Array(rows.length);
    this.target = new Float64Array(rows.length);
    this.diagonal = new Float64Array(rows.length);
    this.leastPivot = new Float64Array(rows.length);
    this.change = new Float64Array(rows.length);
  }

  /**
   * Sets each `impulse` and gives it to the bodies. One-way rows are switched on and off by Murty's
   * rule, the first wrong one at a time. Returns false if that did not end. An error in φ̇ that is
   * `negligible` may be left.
   */
  solve(negligible = 0): boolean {
    const { rows, active, target } = this;
    let [largest, speed] = [0, 0];
    for (let r = 0; r < rows.length; r++) {
      const row = rows[r];
      row.impulse = 0;
      target[r] = row.rate() + row.shortfall;
      active[r] = Number(row.most > 0 && row.mobility() > 0);
      if (!active[r]) continue;
      largest = Math.max(largest, Math.abs(row.shortfall));
      speed = Math.max(
        speed,
        Math.abs(row.a.vx) + Math.abs(row.a.vy) + Math.abs(row.a.spin * row.armA),
      );
    }
    this.residual = 0;
    const tolerance = Math.max(JOINT_RESIDUAL * largest, LAST_PLACES * speed, negligible);
    if (largest <= tolerance) return true;
    for (let switches = 0; switches <= 20 + rows.length * rows.length; switches++) {
      this.factor();
      const residual = this.refine(tolerance);
      this.residual = Math.max(0, residual - 100 * tolerance);
      const wrong = this.firstWrong(Math.max(tolerance, 2 * residual));
      if (wrong < 0) return true;
      active[wrong] ^= 1;
      for (const row of rows) {
        row.push(-row.impulse);
        row.impulse = 0;
      }
    }
    return false;
  }

  private factor(): void {
    const { rows, active, diagonal, leastPivot, matrix } = this;
    for (let r = 0; r < rows.length; r++) {
      const mobility = active[r] ? rows[r].mobility() : 1;
      leastPivot[r] = JOINT_SOFTNESS * mobility;
      diagonal[r] = mobility + leastPivot[r];
    }
    matrix.reset(diagonal);
    for (let r = 0; r < rows.length; r++) {
      if (!active[r]) continue;
      for (const other of this.neighbours[r]) {
        if (active[other]) matrix.add(r, other, coupling(rows[r], rows[other]));
      }
    }
    matrix.factor(leastPivot);
  }

  /** Takes out what the softness leaves, for as long as that helps. Returns the error in φ̇. */
  private refine(tolerance: number): number {
    const { rows, active, target, change } = this;
    let before = Infinity;
    for (let pass = 0; ; pass++) {
      let residual = 0;
      for (let r = 0; r < rows.length; r++) {
        change[r] = active[r] ? target[r] - rows[r].rate() : 0;
        residual = Math.max(residual, Math.abs(change[r]));
      }
      if (!(residual > tolerance && residual < before / 2) || pass === REFINEMENTS) return residual;
      before = pass === 0 ? Infinity : residual;
      this.matrix.solve(change);
      for (let r = 0; r < rows.length; r++) {
        rows[r].impulse += change[r];
        rows[r].push(change[r]);
      }
    }
  }

  /** The first one-way row that acts the wrong way, or is off and falls short; otherwise −1. */
  private firstWrong(tolerance: number): number {
    const { rows, active, target } = this;
    let borne = 0;
    for (const { impulse } of rows) borne = Math.max(borne, Math.abs(impulse));
    for (let r = 0; r < rows.length; r++) {
      const row = rows[r];
      if (row.least < 0 || row.most === 0 || row.mobility() === 0) continue;
      const spare = active[r] ? row.impulse * row.mobility() : row.rate() - target[r];
      // A redundant row that lacks less than its softness gives would only share the others' push.
      const give = active[r] ? 0 : REFINEMENTS * JOINT_SOFTNESS * row.mobility() * borne;
      if (spare < -tolerance - give) return r;
    }
    return -1;
  }
}
