// Finds the impulses at a set of contacts, with Coulomb's round cone of friction.
import { cross3, scale3, times3, type Mat3, type Vec3 } from "../math/space.ts";
import { Anderson } from "./anderson.ts";
import { along, type Body, length3, type Motion } from "./body.ts";
import type { Contact } from "./contact.ts";
import {
  EXTRA_PATIENCE,
  GROSS_ERROR,
  PASSABLE_ERROR,
  PATIENCE,
  SWEEP_LIMIT,
} from "./tolerances.ts";

/** A row has a part for each body's velocity and spin. */
const ROW = 12;
/** The place in `gained` of every body that is infinitely heavy. */
const UNMOVED = 0;

/** A unit normal and two tangents. */
function frameOf(normal: Vec3): Mat3 {
  const across = cross3(normal, Math.abs(normal[0]) < 0.6 ? [1, 0, 0] : [0, 1, 0]);
  const tangent = scale3(across, 1 / length3(across));
  return [normal, tangent, cross3(normal, tangent)];
}

/**
 * Each contact has three rows: its normal and two tangents. With u = `rates` + `rises`, the impulses
 * are such that no u closes a gap, only a contact with u = 0 pushes, and friction either stops the
 * slip or opposes it with all that it has. One solver is loaded again and again, to reuse its memory.
 */
export class Solver {
  contacts: Contact[] = [];
  /** By row: the rate without any impulse, the impulse, and what `respond` found that those add. */
  rates = new Float64Array(0);
  impulses = new Float64Array(0);
  rises = new Float64Array(0);
  /** The coefficient, by contact. */
  friction = new Float64Array(0);
  /** Whether the last solve needed its second stage, as it does where friction wedges a body. */
  stalled = false;
  private readonly bodies: Body[];
  private frames: Mat3[] = [];
  /** By row: ∇φ, M⁻¹∇φ, and the impulse that a sweep gives for each unit of rate. */
  private gradients = new Float64Array(0);
  private responses = new Float64Array(0);
  private gains = new Float64Array(0);
  private changes = new Float64Array(0);
  /** Where each pair's contacts end. */
  private ends: number[] = [];
  /** What the impulses add to each body's velocity and spin. */
  private readonly gained: Float64Array;
  /** For each half of a row: where its body's six numbers lie in that. */
  private places = new Int32Array(0);
  private anderson = new Anderson(0);

  constructor(bodies: Body[]) {
    this.bodies = bodies;
    this.gained = new Float64Array(6 * (1 + bodies.length));
  }

  /** The impulses start at 0. The rates and the friction are left for the caller to set. */
  load(contacts: Contact[], motions: Motion[]): void {
    if (3 * contacts.length > this.rates.length) this.grow(6 * contacts.length);
    this.contacts = contacts;
    this.frames = contacts.map(({ normal }) => frameOf(normal));
    this.impulses.fill(0, 0, 3 * contacts.length);
    this.ends = [];
    contacts.forEach(({ a, b, armA, armB, pair }, k) => {
      for (let row = 3 * k; row < 3 * k + 3; row++) {
        this.setHalf(ROW * row, this.bodies[a], motions[a], armA, this.frames[k][row % 3], 1);
        this.setHalf(ROW * row + 6, this.bodies[b], motions[b], armB, this.frames[k][row % 3], -1);
      }
      if (contacts[k + 1]?.pair === pair) return;
      this.setGains(this.ends.at(-1) ?? 0, k + 1);
      this.ends.push(k + 1);
    });
  }

  /** Writes a vector of the world as contact k's three rows. */
  set(rows: Float64Array, k: number, vector: Vec3): void {
    const parts = times3(this.frames[k], vector);
    for (let part = 0; part < 3; part++) rows[3 * k + part] = parts[part];
  }

  get(rows: Float64Array, k: number): Vec3 {
    return along(this.frames[k], [rows[3 * k], rows[3 * k + 1], rows[3 * k + 2]]);
  }

  /** Sets `rises` from `impulses`. */
  respond(): void {
    this.giveImpulses();
    for (let row = 0; row < 3 * this.contacts.length; row++) this.rises[row] = this.riseOf(row);
  }

  /**
   * Improves `impulses` until no rate is wrong by more than `tolerance`, and returns the error that is
   * left. `scale` is that of the rates to be stopped. With `onlyFriction` the normal impulses are given.
   */
  solve(tolerance: number, scale: number, onlyFriction = false): number {
    const error = this.sweepWithMixing(tolerance, scale, onlyFriction);
    this.stalled = error > Math.max(tolerance, PASSABLE_ERROR * scale);
    const gross = Math.max(tolerance, GROSS_ERROR * scale);
    return error > gross ? this.sweepWithMomentum(gross / 4, error, onlyFriction) : error;
  }

  private sweepWithMixing(tolerance: number, scale: number, onlyFriction: boolean): number {
    const { anderson, impulses, gains } = this;
    anderson.begin(impulses, gains, 3 * this.contacts.length);
    let halved = Infinity;
    for (let sweep = 0, last = 1; sweep < Math.min(last, SWEEP_LIMIT); sweep++) {
      this.giveImpulses();
      const error = this.sweep(onlyFriction);
      if (!(error > tolerance)) return error;
      anderson.extrapolate(error);
      if (error > halved) continue;
      halved = error / 2;
      const extra = error > PASSABLE_ERROR * scale ? EXTRA_PATIENCE : 0;
      last = sweep + PATIENCE * (2 + this.contacts.length) + extra;
    }
    return anderson.takeBest();
  }

  /**
   * Where a light body is wedged, each sweep adds the same small impulses until some contact sticks or
   * lets go. Mixing cannot see that far, but momentum gathers speed. It is dropped when a sweep opposes it.
   */
  private sweepWithMomentum(tolerance: number, leastError: number, onlyFriction: boolean): number {
    const { impulses, gains, changes } = this;
    const rows = 3 * this.contacts.length;
    const [last, best] = [impulses.slice(0, rows), impulses.slice(0, rows)];
    for (let sweep = 0; sweep < SWEEP_LIMIT && leastError > tolerance; sweep++) {
      this.giveImpulses();
      const error = this.sweep(onlyFriction);
      const isBest = error < leastError / 2;
      if (isBest) leastError = error;
      let agreement = 0;
      for (let row = 0; row < rows; row++) {
        agreement += (changes[row] * (impulses[row] - last[row])) / gains[row];
      }
      for (let row = 0; row < rows; row++) {
        const swept = impulses[row];
        if (agreement > 0) impulses[row] += swept - last[row];
        if (isBest) best[row] = swept;
        last[row] = swept;
      }
    }
    impulses.set(best);
    return leastError;
  }

  /**
   * Goes from pair to pair (Gauss–Seidel), but changes a pair's contacts all at once (Jacobi). So
   * where statics leaves the shares open, as at a die's four corners, they come out even.
   */
  private sweep(onlyFriction: boolean): number {
    const { rates, impulses, gains, changes, friction } = this;
    let from = 0;
    let error = 0;
    for (let pair = 0; pair < this.ends.length; pair++) {
      const to = this.ends[pair];
      for (let row = 3 * from; row < 3 * to && !onlyFriction; row += 3) {
        changes[row] = Math.max(-impulses[row], -gains[row] * (rates[row] + this.riseOf(row)));
      }
      for (let row = 3 * from; row < 3 * to && !onlyFriction; row += 3) {
        error = Math.max(error, this.change(row));
      }
      for (let k = from; k < to; k++) {
        const row = 3 * k + 1;
        const most = friction[k] * impulses[row - 1];
        const gain = most > 0 ? gains[row] : 0;
        const x = impulses[row] - (gain && gain * (rates[row] + this.riseOf(row)));
        const y = impulses[row + 1] - (gain && gain * (rates[row + 1] + this.riseOf(row + 1)));
        const size = Math.sqrt(x * x + y * y);
        const kept = size > most ? most / size : 1;
        changes[row] = x * kept - impulses[row];
        changes[row + 1] = y * kept - impulses[row + 1];
      }
      for (let k = from; k < to; k++) {
        error = Math.max(error, this.change(3 * k + 1), this.change(3 * k + 2));
      }
      from = to;
    }
    return error;
  }

  /** Makes a row's change, and returns the error in its rate that this stood for. */
  private change(row: number): number {
    const change = this.changes[row];
    this.impulses[row] += change;
    this.give(row, change);
    return Math.abs(change) / this.gains[row];
  }

  private giveImpulses(): void {
    const { gained, places, impulses, ends } = this;
    for (let pair = 0; pair < ends.length; pair++) {
      const row = 3 * ends[pair] - 1;
      for (let k = 0; k < 6; k++) gained[places[2 * row] + k] = gained[places[2 * row + 1] + k] = 0;
    }
    for (let row = 0; row < 3 * this.contacts.length; row++) this.give(row, impulses[row]);
  }

  private give(row: number, impulse: number): void {
    if (impulse === 0) return;
    const { gained, responses, places } = this;
    for (let half = 2 * row; half < 2 * row + 2; half++) {
      const to = places[half];
      if (to === UNMOVED) continue;
      for (let k = 0; k < 6; k++) gained[to + k] += impulse * responses[6 * half + k];
    }
  }

  private riseOf(row: number): number {
    const { gained, gradients, places } = this;
    let rise = 0;
    for (let half = 2 * row; half < 2 * row + 2; half++) {
      const from = places[half];
      if (from === UNMOVED) continue;
      for (let k = 0; k < 6; k++) rise += gradients[6 * half + k] * gained[from + k];
    }
    return rise;
  }

  private setHalf(
    at: number,
    body: Body,
    motion: Motion,
    arm: Vec3,
    direction: Vec3,
    sign: number,
  ) {
    this.places[at / 6] = body.movable ? 6 * (1 + body.slot) : UNMOVED;
    const moment = cross3(arm, direction);
    const spin = body.spinFrom(motion.axes, moment);
    for (let k = 0; k < 3; k++) {
      this.gradients[at + k] = sign * direction[k];
      this.gradients[at + 3 + k] = sign * moment[k];
      this.responses[at + k] = sign * direction[k] * body.inverseMass;
      this.responses[at + 3 + k] = sign * spin[k];
    }
  }

  /** For one pair's contacts: the largest gains with which changing all at once cannot overshoot. */
  private setGains(from: number, to: number): void {
    const { gradients, responses, gains } = this;
    let [ofNormals, ofTangents] = [0, 0];
    for (let row = 3 * from; row < 3 * to; row++) {
      let sum = 0;
      for (let other = 3 * from; other < 3 * to; other++) {
        if ((row % 3 === 0) !== (other % 3 === 0)) continue;
        let mobility = 0;
        for (let k = 0; k < ROW; k++)
          mobility += gradients[ROW * row + k] * responses[ROW * other + k];
        sum += Math.abs(mobility);
      }
      if (row % 3 === 0) ofNormals = Math.max(ofNormals, sum);
      else ofTangents = Math.max(ofTangents, sum);
    }
    for (let row = 3 * from; row < 3 * to; row++)
      gains[row] = 1 / (row % 3 ? ofTangents : ofNormals);
  }

  private grow(rows: number): void {
    this.rates = new Float64Array(rows);
    this.impulses = new Float64Array(rows);
    this.rises = new Float64Array(rows);
    this.gains = new Float64Array(rows);
    this.changes = new Float64Array(rows);
    this.friction = new Float64Array(rows / 3);
    this.gradients = new Float64Array(ROW * rows);
    this.responses = new Float64Array(ROW * rows);
    this.places = new Int32Array(2 * rows);
    this.anderson = new Anderson(rows);
  }
}
