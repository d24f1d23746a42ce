import { createNumbers, INDEX } from "../../math/numbers.ts";
import type { Ledger } from "../../model/ledger.ts";
import { Momentum } from "../../solver/sweeping.ts";
import { IMPULSE, INERTIA, LAST_IMPULSE, LEAST, NX, NY, ROW, type Contacts } from "./contacts.ts";
import { FIELDS, INVERSE_MASS, VX, VY } from "./grains.ts";

/** In `earlier`, after a ball's velocity before the solve: that which the sweep before last left. */
const LAST_VX = 2;
const LAST_VY = 3;

/** After n sweeps the momentum is n / (n + this). */
const LAG = 2;
/** Few rows cost little, so this many visits to them always try to do better than passable. */
const AIMING_VISITS = 10_000;

/**
 * Finds the impulses λ ≥ 0 that raise each chosen contact's speed of parting to its `LEAST`, by
 * Gauss–Seidel sweeps with Nesterov's momentum. Each contact's `IMPULSE` is the first guess.
 */
export class GrainSolver {
  /** The contacts to work on. */
  chosen = new Int32Array(0);
  count = 0;
  /** The error in φ̇ to aim for, and the error that will do when that is costly. */
  wanted = NaN;
  passable = NaN;
  /** How many sweeps try for the first. */
  aiming = 0;
  /** Rows visited so far. */
  visits = 0;
  private readonly contacts: Contacts;
  private readonly momentum = new Momentum();
  private readonly earlier: number[];

  constructor(contacts: Contacts) {
    const { ground } = contacts.grains;
    this.contacts = contacts;
    this.earlier = createNumbers(FIELDS * (ground + 1));
  }

  /** Chooses none, with room for all. */
  clear(): void {
    const capacity = this.contacts.rows.length / ROW;
    this.count = 0;
    if (capacity > this.chosen.length) this.chosen = new Int32Array(capacity);
  }

  chooseAll(): void {
    this.clear();
    const { chosen } = this;
    const count = (this.count = this.contacts.count);
    for (let c = 0; c < count; c++) chosen[c] = c;
  }

  /** Gives and books the impulses. The first `ballCount` of `balls` must be all that they move. Returns the error left in φ̇. */
  solve(balls: Int32Array, ballCount: number, ledger: Ledger): number {
    const { contacts, earlier, chosen, count } = this;
    const { rows, grains } = contacts;
    const { motion } = grains;
    for (let k = 0; k < ballCount; k++) {
      const at = FIELDS * balls[k];
      earlier[at + VX] = motion[at + VX];
      earlier[at + VY] = motion[at + VY];
    }
    for (let k = 0; k < count; k++) contacts.push(chosen[k], rows[ROW * chosen[k] + IMPULSE]);
    const residual = this.iterate(balls, ballCount);
    this.book(balls, ballCount, ledger);
    return residual;
  }

  /** Returns the last sweep's largest correction to φ̇. */
  private iterate(balls: Int32Array, ballCount: number): number {
    const { wanted, passable, count, momentum } = this;
    const most = 160 + (count >> 2);
    const aiming = Math.max(this.aiming, AIMING_VISITS / count);
    momentum.start(LAG);
    for (let sweep = 1; ; sweep++) {
      this.extrapolate(balls, ballCount, momentum.carry);
      const residual = this.sweepRows(momentum.carry);
      this.visits += count;
      if (residual <= (sweep < aiming ? wanted : passable) || sweep === most) return residual;
      momentum.follow(residual);
    }
  }

  /** Takes each velocity on by the share `carry` of its last change. */
  private extrapolate(balls: Int32Array, ballCount: number, carry: number): void {
    const { earlier } = this;
    const { motion } = this.contacts.grains;
    for (let k = 0; k < ballCount; k++) {
      const at = (balls[k] << 2) & INDEX;
      const vx = motion[at + VX];
      const vy = motion[at + VY];
      motion[at + VX] = vx + carry * (vx - earlier[at + LAST_VX]);
      motion[at + VY] = vy + carry * (vy - earlier[at + LAST_VY]);
      earlier[at + LAST_VX] = vx;
      earlier[at + LAST_VY] = vy;
    }
  }

  /** Carries each impulse on, as the velocities have been, and settles it. */
  private sweepRows(carry: number): number {
    const { chosen, count } = this;
    const { rows, ends, grains } = this.contacts;
    const { motion } = grains;
    let largest = 0;
    for (let k = 0; k < count; k++) {
      const c = chosen[k];
      const side = (c << 1) & INDEX;
      const a = (ends[side] << 2) & INDEX;
      const b = (ends[side + 1] << 2) & INDEX;
      const at = (c << 3) & INDEX;
      const nx = rows[at + NX];
      const ny = rows[at + NY];
      const avx = motion[a + VX];
      const avy = motion[a + VY];
      const bvx = motion[b + VX];
      const bvy = motion[b + VY];
      const before = rows[at + IMPULSE];
      const had = before + carry * (before - rows[at + LAST_IMPULSE]);
      const lacking = rows[at + LEAST] - nx * (avx - bvx) - ny * (avy - bvy);
      const wanted = had + lacking * rows[at + INERTIA];
      // The greater of `wanted` and 0, with no branch for the processor to guess at.
      const next = 0.5 * (wanted + Math.abs(wanted));
      const shareA = (next - had) * motion[a + INVERSE_MASS];
      const shareB = (next - had) * motion[b + INVERSE_MASS];
      rows[at + LAST_IMPULSE] = before;
      rows[at + IMPULSE] = next;
      motion[a + VX] = avx + shareA * nx;
      motion[a + VY] = avy + shareA * ny;
      motion[b + VX] = bvx - shareB * nx;
      motion[b + VY] = bvy - shareB * ny;
      const correction = Math.abs(shareA + shareB);
      if (correction > largest) largest = correction;
    }
    return largest;
  }

  /** Each impulse works at the mean of the velocities before and after the solve. */
  private book(balls: Int32Array, ballCount: number, ledger: Ledger): void {
    const { contacts, earlier: mean, chosen, count } = this;
    const { rows, grains } = contacts;
    const { motion } = grains;
    for (let k = 0; k < ballCount; k++) {
      const at = FIELDS * balls[k];
      mean[at + VX] = (mean[at + VX] + motion[at + VX]) / 2;
      mean[at + VY] = (mean[at + VY] + motion[at + VY]) / 2;
    }
    for (let k = 0; k < count; k++) {
      const c = chosen[k];
      contacts.book(c, ledger, rows[ROW * c + IMPULSE], contacts.rate(c, mean));
    }
  }
}
