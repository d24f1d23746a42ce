import type { Constraint } from "../../collision/constraint.ts";
import type { Contact } from "../../collision/contact.ts";
import { norm } from "../../math/functions.ts";
import type { Ledger } from "../../model/ledger.ts";
import { STOP_SPEED } from "../../model/tolerances.ts";
import { contactFriction, tableFriction, type FrictionRow } from "./friction-row.ts";
import type { BodyIntegrator } from "./integrator.ts";
import type { MeasuredIsland } from "./islands.ts";
import type { Rubbing } from "./snapshot.ts";

const STOP_SEARCHES = 12;
/** × the limit of static friction. A contact that bears less is not looked at for breaking away. */
const NEAR_LIMIT = 0.75;

/**
 * Coulomb friction at an island's resting contacts and on the table, as more rows of their step. A
 * row that holds gets the force that lets it slip no distance, if that is within its limit. A row
 * that slides gets its whole force against the slip, and the step is cut where the slip ends.
 */
export class LastingFriction {
  readonly rows: FrictionRow[];
  /** The rows that break away where the step ends. */
  released: FrictionRow[] = [];
  /** Heat is quadratic in the share s of the step: s (1 − s) times this is beyond its proportion. */
  heatBow = 0;
  /** The rows that should hold, but did slip in the planned flight. */
  slipping: FrictionRow[] = [];
  private readonly island: MeasuredIsland;
  private readonly remembered: Rubbing;

  /** Null if nothing rubs. The bodies and contacts must be at the start of the step. */
  static of(island: MeasuredIsland, contacts: Contact[], table: number, remembered: Rubbing) {
    const rubs = table > 0 || contacts.some(({ staticFriction }) => staticFriction > 0);
    return rubs ? new LastingFriction(island, contacts, table, remembered) : null;
  }

  private constructor(
    island: MeasuredIsland,
    contacts: Contact[],
    table: number,
    remembered: Rubbing,
  ) {
    const { bodies, restingSpeed, stillSpeed } = island;
    this.island = island;
    this.remembered = remembered;
    this.rows = contacts.filter(({ staticFriction }) => staticFriction > 0).map(contactFriction);
    if (table > 0) for (const body of bodies) this.rows.push(...tableFriction(body, table));
    for (const row of this.rows) row.begin();
    for (const row of this.rows) {
      const { force = 0, state = "sliding" } = remembered.get(row.key) ?? {};
      const speed = row.speed();
      // What the solver leaves of a held slip must not count as having broken away.
      const still = speed <= (state === "holding" ? restingSpeed : stillSpeed);
      row.holds = still && state !== "released";
      row.way = still ? 0 : row.rateBefore / speed;
      row.bound(1);
      const limit = row.contact ? row.coefficient * row.contact.force : row.limit;
      row.force = still ? Math.max(-limit, Math.min(limit, force)) : -row.way * limit;
    }
  }

  /** Readies each row's `start` for the solver, with the bodies flown. Returns the error in the slips. */
  aim(step: number): number {
    const { acceleration, speed, stillSpeed } = this.island;
    for (const row of this.rows) row.measure();
    for (const row of this.rows) {
      const { start, way, contact, rateBefore } = row;
      row.bound(step / 2);
      start.impulse = (row.force * step) / 2;
      // Where friction would jam a contact (Painlevé), no finite force is its whole force. So a slip
      // is asked only to turn well back, which stops a jam early in the step.
      const back = 4 * Math.abs(rateBefore) + 64 * acceleration * step + speed / 4;
      if (!slides(row)) start.shortfall = -row.slipped() / step;
      else if (contact) start.shortfall = -(way * back + row.rate()) / 2;
      else start.shortfall = -way * WHOLE_FORCE * (speed + acceleration * step);
    }
    this.slipping = this.rows.filter(
      (row) => canBreakAway(row) && row.force !== 0 && Math.abs(row.start.shortfall) > stillSpeed,
    );
    return this.rows.reduce((error, { start }) => Math.max(error, errorOf(start)), 0);
  }

  /** In a wedge no force can turn a slip back, so it is asked only to stop. Returns whether any was sliding. */
  stopInsteadOfTurning(): boolean {
    const sliding = this.rows.filter(({ contact, way }) => contact && way !== 0);
    for (const row of sliding) row.way = 0;
    return sliding.length > 0;
  }

  /** When the first slip ends, or else `length`. The search moves the bodies. */
  firstStop(length: number, integrator: BodyIntegrator): number {
    const sliding = this.rows.filter((row) => row.way !== 0 && row.isPressed());
    let first = length;
    for (const row of sliding) {
      const after = onwardAt(row, length, integrator);
      if (after < 0) first = Math.min(first, this.timeOfStop(row, length, after, integrator));
    }
    return first;
  }

  /** Whether static friction is near a limit from which it would fall to less. */
  mayBreakAway(): boolean {
    const { speed, restingSpeed, bodies } = this.island;
    const steady = speed <= restingSpeed && bodies.every(({ forces }) => forces.length === 0);
    if (steady && this.slipping.length === 0) return false;
    return this.rows.some(
      (row) =>
        canBreakAway(row) &&
        Math.abs(row.force) > NEAR_LIMIT * row.coefficient * row.contact!.force,
    );
  }

  /** Books the impulses at both ends of the step. Returns the work that they did beyond that. */
  book(rows: FrictionRow[], flown: number, planned: number, ledger: Ledger): number {
    const { stillSpeed } = this.island;
    let strayWork = 0;
    for (const row of rows) {
      const { start, impulse, rateBefore } = row;
      const half = (row.force * flown) / 2;
      const rate = row.rate();
      const actedFirst = rateBefore + (start.rateFlown - start.rate()) / 2;
      const actedLast = (row.rateFlown + rate) / 2;
      const between = flown > 0 ? row.slipped() / flown : rateBefore;
      const held = Math.abs(rateBefore) <= stillSpeed && Math.abs(rate) <= stillSpeed;
      // The mean slips of the step's two halves, which add up to the distance slipped.
      const quarter = (row.rateFlown - rateBefore) / 4;
      const first = held ? 0 : between - quarter;
      // What the last impulse has beyond its half acts at the very end, as when it stops a jam.
      const late = half * (between + quarter) + (impulse - half) * actedLast;
      const last = held ? 0 : late;
      start.book(ledger, half, first);
      row.book(ledger, impulse, 0);
      ledger.dissipated -= last;
      ledger.heat -= half * first + last;
      this.heatBow += 2 * (last - half * first);
      strayWork += half * (actedFirst - first) + impulse * actedLast - last;
      row.force += (2 * (impulse - half)) / planned;
    }
    return strayWork;
  }

  /** Marks the bodies that lay still all through the step, and stops those on a table to the last bit. */
  noteRest({ origin }: BodyIntegrator): void {
    const { stillSpeed, bodies } = this.island;
    for (const row of this.rows) {
      if (row.contact || row.speed() > STOP_SPEED * stillSpeed) continue;
      if (row.partner) row.a.vx = row.a.vy = 0;
      else row.a.spin = 0;
    }
    for (const body of bodies) {
      const { at, vx, vy, spin, size } = body;
      const before = norm(origin[at + 3], origin[at + 4]) + Math.abs(origin[at + 5]) * size;
      body.held = Math.max(before, norm(vx, vy) + Math.abs(spin) * size) <= stillSpeed;
    }
  }

  /** A step of no length, which only lets rows go, leaves those that had gone before as they were. */
  remember(into: Rubbing, length: number): void {
    for (const row of this.rows) {
      const waiting = length === 0 && this.remembered.get(row.key)?.state === "released";
      const released = waiting || this.released.includes(row);
      const state = released ? "released" : row.holds ? "holding" : "sliding";
      if (row.isPressed() || row.holds) into.set(row.key, { force: row.force, state });
    }
  }

  /** By false position: under the step's steady forces the slip is all but linear in time. */
  private timeOfStop(row: FrictionRow, late: number, after: number, integrator: BodyIntegrator) {
    const partner = row.partner as FrictionRow | null;
    let [early, before] = [0, norm(row.rateBefore, partner?.rateBefore ?? 0)];
    let time = late;
    for (let search = 0; search < STOP_SEARCHES; search++) {
      time = early + ((late - early) * before) / (before - after);
      const onward = onwardAt(row, time, integrator);
      if (Math.abs(onward) <= STOP_SPEED * this.island.stillSpeed) break;
      if (onward > 0) [early, before] = [time, onward];
      else [late, after] = [time, onward];
    }
    return time;
  }
}

function onwardAt(row: FrictionRow, time: number, integrator: BodyIntegrator): number {
  integrator.fly(row.a, time);
  integrator.fly(row.b, time);
  row.contact?.measure();
  row.measure();
  return row.onward();
}

/** × a speed or an acceleration. Asked to change by so much, a slip meets all its friction, dead against it. */
export const WHOLE_FORCE = 1e12;

/** A row of a pair has no part in a slip at right angles to it, and slides all the same. */
export function slides({ way, partner }: FrictionRow): boolean {
  return way !== 0 || (partner !== null && (partner as FrictionRow).way !== 0);
}

export function canBreakAway({ holds, contact }: FrictionRow): boolean {
  return holds && contact !== null && contact.staticFriction > contact.friction;
}

/** The correction to its slip that the solver would make to this row alone. */
function errorOf(row: Constraint): number {
  const { normal, partner, impulse } = row;
  const mobility = row.mobility();
  const wanted = impulse + row.shortfall / mobility;
  const across = partner ? partner.impulse + partner.shortfall / mobility : 0;
  const limit = normal ? row.coefficient * normal.impulse : row.most;
  const resultant = norm(wanted, across);
  return Math.abs(wanted * (resultant > limit ? limit / resultant : 1) - impulse) * mobility;
}
