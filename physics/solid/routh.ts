// One round of an impact in space. See "Three dimensions" in docs/physics.md.
import { norm } from "../math/functions.ts";
import type { Vec3 } from "../math/space.ts";
import { GRIP_HALVINGS, STOPPED_SLIP } from "../model/tolerances.ts";
import type { Motion } from "./body.ts";
import { relativeVelocity } from "./contact.ts";
import type { Pair } from "./separation.ts";
import type { Solver } from "./solver.ts";
import { PIECE_LIMIT, SHARED_SLIP_TURN, SHARED_SPENT_SLIP } from "./tolerances.ts";
import { SLIP_TURN, SPENT_SLIP } from "./tolerances.ts";

/** × the closing speed. The solver is given a slip this fast where it must use all its friction. */
const FULL_FRICTION = 1e4;

/** How closely an impact is followed. See `Thresholds`. */
interface Care {
  residual: number;
  stretch: number;
}

/**
 * Routh's method: follows every slip as the normal impulses grow, until those have given back e² of
 * the work that they took (Stronge's coefficient). Within a piece all rates are linear in the
 * impulses. In space a slip also turns, so a piece ends before it has turned far.
 */
class FollowedImpact {
  /** By row: the impulse so far. */
  totals: Float64Array;
  /** The work that the normal impulses have taken from the motion, and given back. */
  absorbed = 0;
  private returned = 0;
  private readonly solver: Solver;
  private readonly materials: Pair[];
  private readonly alone: boolean;
  private readonly before: Float64Array;
  private readonly fastest: number;
  private readonly tolerance: number;
  private readonly turn: number;
  /** By row: φ̇, or what is left of a slip until it holds. */
  private speeds: Float64Array;

  constructor(solver: Solver, materials: Pair[], motions: Motion[], care: Care) {
    const { contacts, rates } = solver;
    contacts.forEach((contact, k) => solver.set(rates, k, relativeVelocity(contact, motions)));
    this.solver = solver;
    this.materials = materials;
    this.alone = contacts.length === 1;
    this.before = rates.slice(0, 3 * contacts.length);
    this.speeds = this.totals = this.before;
    this.fastest = Math.max(...contacts.map((_, k) => -rates[3 * k]));
    this.tolerance = care.residual * this.fastest;
    this.turn = SLIP_TURN * care.stretch * care.stretch * care.stretch;
  }

  /** Works the impact out with this share of each grip. */
  follow(gripShare: number): void {
    const { materials, before } = this;
    const gripOf = (row: number) => (row % 3 ? gripShare * materials[Math.floor(row / 3)].grip : 0);
    this.speeds = before.map((speed, row) => speed * (1 + gripOf(row)));
    this.totals = before.map(() => 0);
    this.absorbed = this.returned = 0;

    const smooth = this.sharesWith(false)!;
    const sharesFriction = !this.alone && materials.some(({ friction }) => friction > 0);
    let [shares, slipping, restitution] = [smooth, -1, 0];
    for (let piece = 0; piece < PIECE_LIMIT; piece++) {
      let nowSlipping = 0;
      for (let k = 0; k < materials.length; k++) if (this.slipOf(k) > 0) nowSlipping++;
      if (sharesFriction && (slipping < 0 || nowSlipping < slipping)) {
        shares = this.sharesWith(true, smooth) ?? smooth;
        slipping = nowSlipping;
      }
      if (piece === 0) restitution = this.meanRestitution(shares);
      this.findRises(shares, 0);
      if (this.alone && nowSlipping > 0) {
        // Friction opposes the slip of the piece's middle, which is right to second order.
        const length = Math.min(this.phase(restitution).length, this.untilSlipsTurn());
        if (length < Infinity) this.findRises(shares, length / 2);
        if (!this.takePiece(restitution, length)) break;
      } else if (!this.takePiece(restitution, this.untilSlipsTurn())) break;
    }
  }

  /** The energy that the bodies would gain is `linear` × s + `square` × s², with s × the impulses. */
  gain(): { linear: number; square: number } {
    const { solver, totals, before } = this;
    solver.impulses.set(totals);
    solver.respond();
    let [linear, square] = [0, 0];
    totals.forEach((total, row) => {
      linear += total * before[row];
      square += (total * solver.rises[row]) / 2;
    });
    return { linear, square };
  }

  /** 0 once it has stopped, and without friction. */
  private slipOf(k: number): number {
    const slip = norm(this.speeds[3 * k + 1], this.speeds[3 * k + 2]);
    const spent = (this.alone ? SPENT_SLIP : SHARED_SPENT_SLIP) * this.fastest;
    return slip > spent && this.materials[k].friction > 0 ? slip : 0;
  }

  /**
   * The normal impulses with which each φ̇ rises in step; only their proportions matter. With friction
   * there may be none, or they may free a contact, which could break a symmetry. Then it is null.
   */
  private sharesWith(rough: boolean, smooth: number[] = []): number[] | null {
    const { solver, materials, before, fastest, tolerance } = this;
    if (this.alone) return [fastest];
    materials.forEach(({ restitution, friction }, k) => {
      const slip = this.slipOf(k);
      solver.friction[k] = rough ? friction : 0;
      solver.rates[3 * k] = (1 + restitution) * before[3 * k];
      for (let row = 3 * k + 1; row < 3 * k + 3; row++) {
        solver.rates[row] = slip && (FULL_FRICTION * fastest * this.speeds[row]) / slip;
      }
    });
    const error = solver.solve(tolerance, fastest);
    const shares = materials.map((_, k) => solver.impulses[3 * k]);
    if (!rough) return shares;
    solver.respond();
    const isFreed = (share: number, k: number) =>
      share > 0 && solver.rates[3 * k] + solver.rises[3 * k] > 100 * tolerance;
    return error <= 100 * tolerance && !smooth.some(isFreed) ? shares : null;
  }

  /** A slip meets all its friction, as it is after `ahead`. One that has stopped holds if it can. */
  private findRises(shares: number[], ahead: number): void {
    const { solver, speeds, fastest } = this;
    const { impulses, rates, rises } = solver;
    let holds = false;
    for (let k = 0; k < shares.length; k++) {
      const { friction } = this.materials[k];
      const row = 3 * k + 1;
      const most = friction * shares[k];
      impulses[3 * k] = shares[k];
      solver.friction[k] = friction;
      rates[row] = rates[row + 1] = 0;
      if (most === 0) impulses[row] = impulses[row + 1] = 0;
      else if (this.slipOf(k) === 0) holds = true;
      else {
        const x = speeds[row] + (ahead && ahead * rises[row]);
        const y = speeds[row + 1] + (ahead && ahead * rises[row + 1]);
        const slip = norm(x, y);
        impulses[row] = (-most * x) / slip;
        impulses[row + 1] = (-most * y) / slip;
        rates[row] = (FULL_FRICTION * fastest * x) / slip;
        rates[row + 1] = (FULL_FRICTION * fastest * y) / slip;
      }
    }
    if (holds) solver.solve(this.tolerance, fastest, true);
    solver.respond();
  }

  /** With this mean, a round without friction would end where Newton's rule ends it. */
  private meanRestitution(shares: number[]): number {
    let [weighted, weights] = [0, 0];
    shares.forEach((share, k) => {
      weighted += share * this.before[3 * k] * this.materials[k].restitution;
      weights += share * this.before[3 * k];
    });
    return weights < 0 ? weighted / weights : 0;
  }

  /** The length after which a slip has stopped, or turned as far as it may. A slow one may turn farther. */
  private untilSlipsTurn(): number {
    const { speeds, fastest } = this;
    const { rises } = this.solver;
    let length = Infinity;
    for (let k = 0; k < this.materials.length; k++) {
      const row = 3 * k + 1;
      const slip = this.slipOf(k);
      if (slip === 0) continue;
      const growth = (speeds[row] * rises[row] + speeds[row + 1] * rises[row + 1]) / slip;
      const across = Math.abs(speeds[row] * rises[row + 1] - speeds[row + 1] * rises[row]) / slip;
      const fine = this.turn * Math.sqrt(Math.max(1, fastest / slip));
      const turn = this.alone ? Math.min(fine, SHARED_SLIP_TURN) : SHARED_SLIP_TURN;
      if (across > turn * growth)
        length = Math.min(length, (turn * slip) / (across - turn * growth));
    }
    return length;
  }

  /** Over the length x, the normal impulses do the work power · x + growth · x² / 2. */
  private phase(restitution: number) {
    const { impulses, rises } = this.solver;
    let power = 0;
    let growth = 0;
    let least = 0;
    for (let row = 0; row < this.speeds.length; row += 3) {
      power += impulses[row] * this.speeds[row];
      growth += impulses[row] * rises[row];
      least += STOPPED_SLIP * impulses[row] * this.fastest;
    }
    const compressing = power < -least;
    const owed = restitution * restitution * this.absorbed - this.returned;
    const squared = power * power + 2 * growth * owed;
    let length = Infinity;
    if (compressing) length = growth > 0 ? -power / growth : Infinity;
    else if (!(owed > 0)) length = 0;
    else if (!(squared > 0)) length = power > least ? -power / growth : Infinity;
    else length = (2 * owed) / (power + Math.sqrt(squared));
    return { power, growth, compressing, length, ends: !compressing && (squared > 0 || owed <= 0) };
  }

  /** Goes on by `longest`, or to the end of a phase. Returns whether there is more to come. */
  private takePiece(restitution: number, longest: number): boolean {
    const { impulses, rises } = this.solver;
    const { power, growth, compressing, length: whole, ends } = this.phase(restitution);
    const length = Math.min(whole, longest);
    // Friction has wedged the bodies, and what they stored is lost.
    if (!(length < Infinity)) return false;
    for (let row = 0; row < this.speeds.length; row++) {
      this.totals[row] += length * impulses[row];
      this.speeds[row] += length * rises[row];
    }
    const work = length * (power + (length * growth) / 2);
    if (compressing) this.absorbed -= work;
    else this.returned += work;
    return !(ends && length === whole);
  }
}

/** The impulses on `a` at the contacts that the solver holds, which all approach. */
export function bounce(solver: Solver, pairs: Pair[], motions: Motion[], care: Care): Vec3[] {
  const materials = solver.contacts.map(({ pair }) => pairs[pair]);
  const impact = new FollowedImpact(solver, materials, motions, care);
  const gains = (gripShare: number) => {
    impact.follow(gripShare);
    const { linear, square } = impact.gain();
    return linear + square > STOPPED_SLIP * impact.absorbed;
  };
  let scale = 1;
  if (gains(1)) {
    // Off centre, turning a slip round can give more than stopping it took, so less grip is used.
    let [safe, gaining] = [0, materials.some(({ grip }) => grip > 0) ? 1 : 0];
    for (let halving = 0; halving < GRIP_HALVINGS && gaining > 0; halving++) {
      const share = (safe + gaining) / 2;
      if (gains(share)) gaining = share;
      else safe = share;
    }
    // What a slip that counts as stopped could still add is taken off the whole impulse.
    impact.follow(safe);
    const { linear, square } = impact.gain();
    scale = Math.max(0, Math.min(1, -linear / square));
  }
  solver.impulses.set(impact.totals.map((total) => total * scale));
  return materials.map((_, k) => solver.get(solver.impulses, k));
}
