// The impact law with friction. See "Impacts with friction" in docs/physics.md.
import { Constraint } from "../collision/constraint.ts";
import type { Contact } from "../collision/contact.ts";
import type { Ledger } from "../model/ledger.ts";
import {
  COLLAPSED_SPEED,
  FOLLOWING_RESIDUAL,
  GRIP_HALVINGS,
  SHARING_RESIDUAL,
  STOPPED_SLIP,
} from "../model/tolerances.ts";
import type { ContactSolver } from "./contact-solver.ts";

/** × the rise in φ̇ that the law asks for. Asked to change by so much, a slip meets all its friction. */
const FULL_FRICTION = 1e3;

/** A contact's normal, its slip, or a joint's row, with what has happened to it so far in the impact. */
class Track extends Constraint {
  readonly contact: Contact;
  /** Its rate, and for a slip or a joint the rate at which it holds. */
  speed = 0;
  aim = 0;
  total = 0;
  work = 0;

  constructor(contact: Contact) {
    super(contact.a, contact.b, false);
    this.contact = contact;
    this.copyGeometry(contact);
  }
}

/**
 * Routh's method: follows every slip as the normal impulses grow. While no slip stops, all rates are
 * linear in the impulses, so the impact is a few straight pieces, each found in closed form. It ends
 * when the normal impulses have given back e² of the work that they took (Stronge's coefficient).
 */
class FollowedImpact {
  readonly normals: Track[];
  readonly slips: Track[];
  readonly joints: Track[];
  /** The work that the normal impulses have taken from the motion, and given back. */
  absorbed = 0;
  returned = 0;
  private readonly rows: Track[];
  /** By slip. */
  private readonly pressing: Track[];
  private readonly solver: ContactSolver;
  private readonly fastest: number;

  constructor(contacts: Contact[], joints: Contact[], solver: ContactSolver, fastest: number) {
    this.normals = contacts.map((contact) => new Track(contact));
    this.pressing = this.normals.filter(({ contact }) => contact.friction > 0);
    this.slips = this.pressing.map(({ contact }) => new Track(contact));
    for (const slip of this.slips) slip.lieAlong(slip.contact);
    this.joints = joints.map((row) => new Track(row));
    this.rows = [...this.normals, ...this.joints, ...this.slips];
    this.solver = solver;
    this.fastest = fastest;
  }

  /** Works the impact out with this share of each grip. Returns the energy that the bodies would gain. */
  follow(gripShare: number): number {
    for (const row of this.rows) {
      row.speed = row.rate();
      row.total = row.work = 0;
    }
    for (const slip of this.slips) slip.aim = -gripShare * slip.contact.grip * slip.speed;
    for (const joint of this.joints) joint.aim = joint.speed;
    this.absorbed = this.returned = 0;

    this.boundJoints();
    const smooth = this.smoothShares();
    let restitution = 0;
    // A slip stops once, unless others set it going again. Cut short, an impact only loses more.
    for (let piece = 0; piece < 4 * this.rows.length; piece++) {
      this.boundJoints();
      this.findRises(this.roughShares(smooth) ?? smooth);
      if (piece === 0) restitution = this.meanRestitution();
      if (!this.takePiece(restitution)) break;
    }
    // A joint's rate is only rounding, but friction that locks against it multiplies that up.
    const others = [...this.slips, ...this.joints];
    return others.reduce((sum, { work }) => sum + work, this.returned - this.absorbed);
  }

  private isOffAim({ speed, aim }: Track): boolean {
    return Math.abs(speed - aim) > STOPPED_SLIP * this.fastest;
  }

  /** The normal impulses that the law would give without friction. Only their proportions matter. */
  private smoothShares(): number[] {
    const { normals, joints, fastest } = this;
    if (normals.length === 1) return [-normals[0].speed / normals[0].mobility()];
    this.askForBounce();
    this.solver.respond([...normals, ...joints], FOLLOWING_RESIDUAL * fastest);
    return normals.map(({ impulse }) => impulse);
  }

  /**
   * The shares with which each φ̇ rises in step in spite of friction, so that a block that lands flat
   * leaves flat. Null if there are none, or if they free a contact, which could break a symmetry.
   */
  private roughShares(smooth: number[]): number[] | null {
    const { normals, slips, fastest } = this;
    if (normals.length === 1) return null;
    this.askForBounce();
    slips.forEach((slip, k) => {
      const way = this.isOffAim(slip) ? Math.sign(slip.speed - slip.aim) : 0;
      slip.shortfall = -way * FULL_FRICTION * fastest;
      slip.normal = this.pressing[k];
      slip.coefficient = slip.contact.friction;
    });
    // Sweeps that stop short favour their last row, and the next bounce would be lopsided.
    const bounces = normals.every(({ contact }) => contact.restitution > 0);
    const passable = (bounces ? FOLLOWING_RESIDUAL : SHARING_RESIDUAL) * fastest;
    const residual = this.solver.respond(this.rows, FOLLOWING_RESIDUAL * fastest, passable);
    const frees = normals.some(
      ({ shortfall, rise }, k) => smooth[k] > 0 && rise > shortfall + COLLAPSED_SPEED * fastest,
    );
    const solved = residual <= SHARING_RESIDUAL * fastest;
    return solved && !frees ? normals.map(({ impulse }) => impulse) : null;
  }

  private askForBounce(): void {
    for (const row of this.rows) row.impulse = 0;
    for (const row of this.normals) {
      row.shortfall = -(1 + row.contact.restitution) * row.contact.rateBefore;
      row.least = row.contact.least;
      row.most = Infinity;
    }
  }

  /** A string that the impact has made slack takes no part until it is taut again. */
  private boundJoints(): void {
    for (const joint of this.joints) {
      joint.least = joint.contact.least;
      joint.most = joint.least === 0 && this.isOffAim(joint) ? 0 : Infinity;
    }
  }

  /** With the normal impulses given, a slip meets all its friction, and one that has stopped holds if it can. */
  private findRises(shares: number[]): void {
    this.normals.forEach((row, k) => (row.least = row.most = shares[k]));
    this.slips.forEach((slip, k) => {
      const limit = slip.contact.friction * this.pressing[k].most;
      slip.normal = null;
      slip.shortfall = 0;
      slip.least = -limit;
      slip.most = limit;
      if (this.isOffAim(slip)) slip.least = slip.most = -Math.sign(slip.speed - slip.aim) * limit;
    });
    // The solver takes an impulse on entry as one that the bodies have had already.
    for (const row of this.rows) row.impulse = 0;
    this.solver.respond(this.rows, FOLLOWING_RESIDUAL * this.fastest);
  }

  /** With this mean, a round without friction would end where Newton's rule ends it. */
  private meanRestitution(): number {
    let [weighted, weights] = [0, 0];
    for (const { impulse, speed, contact } of this.normals) {
      weighted += impulse * speed * contact.restitution;
      weights += impulse * speed;
    }
    return weights < 0 ? Math.max(0, Math.min(1, weighted / weights)) : 0;
  }

  /** Goes on to where a slip stops or a phase ends. Returns whether there is more to come. */
  private takePiece(restitution: number): boolean {
    // Over the length x, the normal impulses do the work power · x + growth · x² / 2.
    let [power, growth, least] = [0, 0, 0];
    for (const { impulse, speed, rise } of this.normals) {
      power += impulse * speed;
      growth += impulse * rise;
      least += STOPPED_SLIP * Math.abs(impulse) * this.fastest;
    }
    const compressing = power < -least;
    const owed = restitution * restitution * this.absorbed - this.returned;
    if (!compressing && !(owed > 0)) return false;

    const squared = power * power + 2 * growth * owed;
    let whole = Infinity;
    if (compressing) whole = growth > least ? -power / growth : Infinity;
    else if (growth > least || power > least)
      whole = squared > 0 ? (2 * owed) / (power + Math.sqrt(squared)) : -power / growth;
    let length = whole;
    let stopped: Track | null = null;
    for (const row of [...this.slips, ...this.joints]) {
      const toAim = (row.aim - row.speed) / row.rise;
      if (this.isOffAim(row) && toAim > 0 && toAim < length) [length, stopped] = [toAim, row];
    }
    // Friction has wedged the bodies, and what they stored is lost.
    if (!(length < Infinity)) return false;

    for (const row of this.rows) {
      row.total += length * row.impulse;
      row.work += length * row.impulse * (row.speed + (length * row.rise) / 2);
      row.speed += length * row.rise;
    }
    if (stopped) stopped.speed = stopped.aim;
    const work = length * (power + (length * growth) / 2);
    const ended = !compressing && !stopped && squared > 0;
    if (compressing) this.absorbed -= work;
    else this.returned = ended ? restitution * restitution * this.absorbed : this.returned + work;
    return !ended;
  }
}

/**
 * One round of impacts, some with friction, on bodies that `joints` may hold. It sets each
 * contact's `impulse` and `frictionImpulse`, gives them to the bodies, and books them.
 */
export function bounceWithFriction(
  contacts: Contact[],
  joints: Contact[],
  fastest: number,
  { solver, ledger }: { solver: ContactSolver; ledger: Ledger },
): void {
  const impact = new FollowedImpact(contacts, joints, solver, fastest);
  let gain = impact.follow(1);
  if (gain > STOPPED_SLIP * impact.absorbed && contacts.some(({ grip }) => grip > 0)) {
    // Off centre, turning a slip round can give more than stopping it took, so less grip is used.
    let [safe, gaining] = [0, 1];
    for (let halving = 0; halving < GRIP_HALVINGS; halving++) {
      const share = (safe + gaining) / 2;
      if (impact.follow(share) > 0) gaining = share;
      else safe = share;
    }
    gain = impact.follow(safe);
  }

  ledger.dissipated -= gain;
  for (const { contact, total } of [...impact.normals, ...impact.joints]) {
    contact.impulse = total;
    contact.push(total);
    contact.book(ledger, total, 0);
  }
  for (const slip of impact.slips) {
    slip.contact.frictionImpulse = slip.total;
    slip.push(slip.total);
    slip.book(ledger, slip.total, 0);
  }
}

/** The slips of the contacts that have friction, to be stopped by a solve that has those contacts too. */
export function slipsOf(contacts: readonly Contact[]): Track[] {
  const slips: Track[] = [];
  for (const contact of contacts) {
    if (contact.friction === 0) continue;
    const slip = new Track(contact);
    slip.lieAlong(contact);
    slip.speed = slip.rate();
    slip.shortfall = -slip.speed;
    slip.normal = contact;
    slip.coefficient = contact.friction;
    slips.push(slip);
  }
  return slips;
}

export function bookSlips(slips: Track[], ledger: Ledger): void {
  for (const slip of slips) {
    slip.contact.frictionImpulse = slip.impulse;
    slip.book(ledger, slip.impulse, (slip.speed + slip.rate()) / 2);
  }
}
