import type { Contact } from "../../collision/contact.ts";
import type { Gap } from "../../collision/faces.ts";
import { norm } from "../../math/functions.ts";
import { orderImpact, type BodyId } from "../../model/impact.ts";
import { addImpulse, copyLedger, type Ledger } from "../../model/ledger.ts";
import { hasFriction, type Setup } from "../../model/setup.ts";
import type { Shape } from "../../model/shapes.ts";
import { checkPlace, LimitReached, RESTING_HEIGHT } from "../../model/tolerances.ts";
import { ContactSolver } from "../../solver/contact-solver.ts";
import { impactImpulse, impactLoss, type Outcome, resolveRounds } from "../../solver/impact-law.ts";
import type { Advance } from "../engine.ts";
import { Cluster } from "./cluster.ts";
import { INVERSE_MASS, RADIUS, recordOf, SINCE, type Flights } from "./flights.ts";
import { VERSION, VX, VY, X, Y } from "./flights.ts";
import type { Path } from "./path.ts";
import type { EventPredictor } from "./predictor.ts";
import { RoundingCarry } from "./rounding-carry.ts";

/** Among more balls each impact moves too little of the energy for its rounding to matter. */
const CARRY_BALLS = 500;

/** A part whose body takes an impulse alone, with nothing to solve. */
interface Yielding {
  /** Its share of a contact's mobility. */
  mobility(gap: Gap): number;
  push(gap: Gap, impulse: number): void;
}

/**
 * Carries out the impacts of free balls, at `flights.now`. Nearly all involve just two plain
 * bodies, so each is first tried as such; predicting the next impacts shows at no extra cost if
 * anything else was touching, and only then is it done again with its whole cluster.
 */
export class Collider {
  ledger: Ledger;
  readonly carry = new RoundingCarry();
  private readonly carries: boolean;
  private readonly setup: Setup;
  private readonly flights: Flights;
  private readonly predictor: EventPredictor;
  private readonly solver = new ContactSolver();
  /** How hard gravity presses a ball against each wall, in the order of `WALLS`. */
  private readonly pressing: Float64Array;
  /** Whether no friction or clay is anywhere, and whether any ball has a material of its own. */
  private readonly smooth: boolean;
  private readonly varied: boolean;

  constructor(setup: Setup, flights: Flights, predictor: EventPredictor, ledger: Ledger) {
    this.setup = setup;
    this.flights = flights;
    this.predictor = predictor;
    this.ledger = ledger;
    this.carries = setup.restitution === 1 && flights.count <= CARRY_BALLS;
    this.smooth = !hasFriction(setup) && !setup.stick;
    this.varied = setup.ballTraits.size > 0;
    const [gx, gy] = setup.gravity;
    this.pressing = Float64Array.of(-gx, gx, -gy, gy);
  }

  /** Returns null, or else a cluster, with no velocity changed, that must be stepped as an island. */
  collide(ball: number, partner: number, advance: Advance): Cluster | null {
    const { flights } = this;
    if (!flights.isFree(ball)) return this.gather(ball, partner);
    const onPath = partner >= 0 && !flights.isFree(partner);
    const first = partner >= 0 && partner < ball && !onPath ? partner : ball;
    const second = first === ball ? partner : ball;
    this.arrive(first);
    if (second < 0) {
      if (this.rests(first, -1 - second)) return this.gather(first, second);
      if (this.isPlain(first) && this.strikeWall(first, -1 - second, advance)) return null;
    } else if (onPath) {
      if (this.isPlain(first) && this.strikeFixed(first, second, advance)) return null;
    } else {
      this.land(second);
      const plain = this.isPlain(first) && this.isPlain(second);
      if (plain && this.strikePair(first, second, advance)) return null;
    }
    const cluster = this.gather(first, second);
    return this.strikeCluster(cluster, advance) ? null : cluster;
  }

  /** Leaves the part's body at the present, and pushed. False, with no velocity changed, if more is involved. */
  strikeCoasting(ball: number, path: Path, coast: Yielding, advance: Advance): boolean {
    if (!this.isPlain(ball)) return false;
    this.arrive(ball);
    const shape = this.predictor.obstacles.meetings.soleShape(ball, path);
    return this.strikeShape(ball, path.slot, shape, coast, advance);
  }

  /** Lands a ball for an impact. */
  private arrive(ball: number): void {
    this.land(ball);
    const { records, now } = this.flights;
    const at = recordOf(ball);
    const distance = Math.abs(records[at + X]) + Math.abs(records[at + Y]);
    const speed = Math.abs(records[at + VX]) + Math.abs(records[at + VY]);
    checkPlace(records[at + RADIUS], distance, speed, now);
  }

  private isPlain(ball: number): boolean {
    return this.smooth && !(this.varied && this.setup.ballTraits.has(this.flights.ids[ball]));
  }

  private gather(first: number, second: number): Cluster {
    return new Cluster(this.flights, this.predictor).addPair(first, second);
  }

  /** Ends the ball's flight: its record then holds its present state. */
  land(ball: number): void {
    const { flights } = this;
    const { records, now, gx, gy } = flights;
    const at = recordOf(ball);
    const flown = now - records[at + SINCE];
    if (flights.falling) this.ledger.gravity.angular += flights.gravityTorque(ball, now);
    records[at + X] += (records[at + VX] + gx * flown * 0.5) * flown;
    records[at + Y] += (records[at + VY] + gy * flown * 0.5) * flown;
    records[at + VX] += gx * flown;
    records[at + VY] += gy * flown;
    records[at + SINCE] = now;
    records[at + VERSION]++;
  }

  private twiceEnergy(ball: number): number {
    const { records } = this.flights;
    const at = recordOf(ball);
    const squared = records[at + VX] * records[at + VX] + records[at + VY] * records[at + VY];
    return squared / records[at + INVERSE_MASS];
  }

  private rests(ball: number, wall: number): boolean {
    const { flights } = this;
    const pressing = this.pressing[wall];
    if (pressing <= 0) return false;
    const speed = flights.records[recordOf(ball) + VX + (wall >> 1)];
    const height = Math.max(RESTING_HEIGHT * flights.radius(ball), flights.closedGap(ball));
    return speed * speed < 2 * pressing * height;
  }

  /** The impact law along the line of centres d, with d in place of the unit normal to spare a square root. */
  private strikePair(first: number, second: number, advance: Advance): boolean {
    const { predictor, ledger, carries } = this;
    const { records } = this.flights;
    const { restitution } = this.setup;
    const a = recordOf(first);
    const b = recordOf(second);
    const avx = records[a + VX];
    const avy = records[a + VY];
    const bvx = records[b + VX];
    const bvy = records[b + VY];
    const dx = records[a + X] - records[b + X];
    const dy = records[a + Y] - records[b + Y];
    const squared = dx * dx + dy * dy;
    const approach = dx * (avx - bvx) + dy * (avy - bvy);
    if (approach >= 0) return false;

    const wa = records[a + INVERSE_MASS];
    const wb = records[b + INVERSE_MASS];
    const energyA = carries ? this.twiceEnergy(first) : 0;
    const energyB = carries ? this.twiceEnergy(second) : 0;
    let kick = impactImpulse(approach, (wa + wb) * squared, restitution);
    if (carries) kick *= this.carry.correction(energyA + energyB);
    records[a + VX] = avx + kick * dx * wa;
    records[a + VY] = avy + kick * dy * wa;
    records[b + VX] = bvx - kick * dx * wb;
    records[b + VY] = bvy - kick * dy * wb;
    predictor.touching = 0;
    predictor.predict(first, second);
    predictor.predict(second, first);

    if (predictor.touching > 0) {
      records[a + VX] = avx;
      records[a + VY] = avy;
      records[b + VX] = bvx;
      records[b + VY] = bvy;
      return false;
    }
    if (carries)
      this.carry.add(energyA, energyB, this.twiceEnergy(first), this.twiceEnergy(second));
    ledger.dissipated += impactLoss(kick, approach, restitution);
    ledger.impactCount++;
    if (advance.onImpact !== null) {
      const distance = Math.sqrt(squared);
      this.report(
        first,
        this.flights.ids[second],
        [kick * dx, kick * dy],
        kick * distance,
        advance,
      );
    }
    return true;
  }

  private strikeWall(ball: number, wall: number, advance: Advance): boolean {
    const { predictor, ledger } = this;
    const { records } = this.flights;
    const restitution = this.setup.box!.restitution;
    const at = recordOf(ball);
    const axis = wall >> 1;
    const inward = 1 - 2 * (wall & 1);
    const before = records[at + VX + axis];
    if (inward * before >= 0) return false;

    records[at + VX + axis] = -restitution * before;
    predictor.touching = 0;
    predictor.predict(ball);
    // It finds this wall too, unless a late clock's rounding left the gap a little open.
    if (predictor.touching > +predictor.walls.touches(ball, wall)) {
      records[at + VX + axis] = before;
      return false;
    }
    const change = impactImpulse(before, records[at + INVERSE_MASS], restitution);
    const jx = axis === 0 ? change : 0;
    const jy = axis === 0 ? 0 : change;
    ledger.walls.x += jx;
    ledger.walls.y += jy;
    ledger.walls.angular += records[at + X] * jy - records[at + Y] * jx;
    ledger.wallImpulse += inward * change;
    ledger.dissipated += impactLoss(change, before, restitution);
    ledger.impactCount++;
    if (advance.onImpact !== null) this.report(ball, -1 - wall, [jx, jy], inward * change, advance);
    return true;
  }

  private strikeFixed(ball: number, slot: number, advance: Advance): boolean {
    const { obstacles } = this.predictor;
    const { meetings } = obstacles;
    const path = obstacles.paths[slot];
    if (path && !path.mover.fixed) return false;
    const shape = path ? meetings.soleShape(ball, path) : meetings.pegShape(ball, slot);
    if (!this.strikeShape(ball, slot, shape, null, advance)) return false;
    obstacles.testHeld(ball, slot);
    return true;
  }

  /** One measured shape of a fixed or coasting part. It needs no rounds, and so no cluster. */
  private strikeShape(
    ball: number,
    slot: number,
    shape: Shape | null,
    coast: Yielding | null,
    advance: Advance,
  ): boolean {
    const { flights, predictor, ledger, setup } = this;
    if (!shape || shape.kind === "corner" || shape.kink > 0 || shape.body.isClay) return false;

    const { records } = flights;
    const { measured } = predictor.obstacles.meetings;
    const { nx, ny, armB, x, y } = measured;
    const { body } = shape;
    const at = recordOf(ball);
    const vx = records[at + VX];
    const vy = records[at + VY];
    const rate = nx * (vx - body.vx) + ny * (vy - body.vy) - armB * body.spin;
    if (rate >= -2 * flights.scales.stillSpeed) return false;

    const restitution = shape.material.own.restitution ?? setup.restitution;
    const inverseMass = records[at + INVERSE_MASS];
    const mobility = inverseMass + (coast ? coast.mobility(measured) : 0);
    const impulse = impactImpulse(rate, mobility, restitution);
    records[at + VX] = vx + impulse * inverseMass * nx;
    records[at + VY] = vy + impulse * inverseMass * ny;
    // Predicting measures other gaps. If the impact is undone, placing the body undoes its push.
    coast?.push(measured, impulse);
    predictor.touching = 0;
    predictor.predict(ball, slot);
    if (predictor.touching > 0) {
      records[at + VX] = vx;
      records[at + VY] = vy;
      return false;
    }
    if (!coast) {
      ledger.work += impulse * (nx * body.vx + ny * body.vy + armB * body.spin);
      addImpulse(ledger.walls, impulse * nx, impulse * ny, x, y);
    }
    if (shape.id < 0) ledger.wallImpulse += impulse;
    ledger.dissipated -= impulse * ((rate * (1 - restitution)) / 2);
    ledger.impactCount++;
    if (advance.onImpact !== null)
      this.report(ball, shape.id, [impulse * nx, impulse * ny], impulse, advance);
    return true;
  }

  /** False if the cluster holds an island, or if its balls stick or come to rest. */
  private strikeCluster(cluster: Cluster, advance: Advance): boolean {
    const { flights, predictor, solver } = this;
    for (const { fixed } of cluster.movers) if (!fixed) return false;
    const { discs, contacts } = cluster.measure(predictor.walls.exist);
    // Only the stepper can tell whether a corner is really met, or a seam only crossed.
    const gravity = norm(flights.gx, flights.gy);
    const isDoubtful = (one: Contact) =>
      one.second.kind === "corner" || (one.second.kink > 0 && -one.rate() <= one.seamBump(gravity));
    if (contacts.some(isDoubtful)) return false;
    const ledger = copyLedger(this.ledger);

    const { stillSpeed } = flights.scales;
    const speeds = { restingSpeed: stillSpeed, stillSpeed };
    const instant = { solver, ledger, ...speeds };
    let outcome: Outcome;
    try {
      outcome = resolveRounds(contacts, instant);
    } catch (error) {
      // The stepper meets the same jam, and names the driven body behind it.
      if (error instanceof LimitReached && cluster.movers.size > 0) return false;
      throw error;
    }
    const { impulses, collapsed, joining } = outcome;
    advance.effort -= solver.takeEffort() + 4 * contacts.length + impulses.length;
    const pressed = flights.falling && contacts.some(({ b }) => b.inverseMass === 0);
    const rests = cluster.movers.size > 0 && impulses.length === 0;
    if ((collapsed && pressed) || rests || joining.length > 0) return false;

    this.ledger = ledger;
    for (const [ball, { body }] of discs) {
      this.land(ball);
      flights.launch(ball, body);
    }
    for (const ball of discs.keys()) predictor.predict(ball);
    ledger.impactCount += impulses.length;
    for (const { contact, impulse, friction } of impulses)
      advance.onImpact?.(contact.impact(flights.now, impulse, friction));
    return true;
  }

  /** The ball in the slot `first` gained the momentum (jx, jy) from the part with the id `other`. */
  private report(first: number, other: BodyId, [jx, jy]: number[], impulse: number, to: Advance) {
    const { records, ids, now } = this.flights;
    const size = norm(jx, jy);
    const radius = records[recordOf(first) + RADIUS];
    const x = records[recordOf(first) + X] - (radius * jx) / size;
    const y = records[recordOf(first) + Y] - (radius * jy) / size;
    const [nx, ny] = [jx / size, jy / size];
    to.onImpact?.(orderImpact({ t: now, a: ids[first], b: other, impulse, nx, ny, x, y }));
  }
}
