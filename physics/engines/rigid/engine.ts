import { norm } from "../../math/functions.ts";
import { everyPart } from "../../model/body-set.ts";
import type { Load } from "../../model/impact.ts";
import { addToLedger, copyLedger, type Ledger } from "../../model/ledger.ts";
import type { Scales } from "../../model/scales.ts";
import { isLossy, type Setup } from "../../model/setup.ts";
import { BALLISTIC_BURST_LIMIT, LimitReached, RATTLE_TRAVEL } from "../../model/tolerances.ts";
import { BALL_STRIDE, type World } from "../../model/world.ts";
import { Cluster } from "../ballistic/cluster.ts";
import { Collider } from "../ballistic/collider.ts";
import { DUE, Flights, PARTNER, recordOf, SINCE, startFlights } from "../ballistic/flights.ts";
import type { SavedFlights } from "../ballistic/flights.ts";
import { createPredictor, wallsOf } from "../ballistic/layout.ts";
import type { EventPredictor } from "../ballistic/predictor.ts";
import { horizon, type Advance, type Engine, type Handover } from "../engine.ts";
import { GrainCrowd, type SavedGrains } from "../granular/crowd.ts";
import { Workspace } from "../granular/workspace.ts";
import { Island, type SavedIsland } from "../islands/island.ts";
import { Islands } from "../islands/islands.ts";
import { Ties } from "../islands/ties.ts";

/** Impacts a ball, in the time that it takes to move its own size, that mark a lossy jam. */
const JAM_IMPACTS = 200;

/** The impacts are counted off in batches, to notice when they stop moving the clock. */
interface Batch {
  since: number;
  left: number;
}

export interface SavedRigid extends SavedFlights {
  kind: "rigid";
  time: number;
  /**
   * Without what the islands hold. Gravity's linear impulse on the free balls is as of `since`, and
   * its angular one as of each ball's last impact.
   */
  ledger: Ledger;
  since: number;
  batch: Batch;
  carried: number;
  islands: SavedIsland[];
  grains: SavedGrains | null;
}

/** Whether every movable body starts in free flight, so that no step is taken until one rests. */
export function startsInFlight(setup: Setup): boolean {
  return new Ties(setup).firstIslands(setup.start).length === 0;
}

/**
 * Moves rigid bodies. Free balls go from one event in the calendar straight to the next, and the
 * rest are stepped in islands or in the crowd of grains, whose steps take their turns among those events.
 */
export class RigidEngine implements Engine<SavedRigid> {
  time = NaN;
  private readonly setup: Setup;
  private readonly flights: Flights;
  private readonly predictor: EventPredictor;
  private readonly collider: Collider;
  private readonly islands: Islands;
  /** From when grains first crowd. */
  private crowd: GrainCrowd | null = null;
  private readonly since: number;
  private readonly batch: Batch;
  private readonly batchSize: number;
  private readonly lossy: boolean;
  /** The time in which a typical ball moves its own size. */
  private readonly crossingTime: number;

  constructor(setup: Setup, scales: Scales, from: Handover | SavedRigid) {
    const saved = "flights" in from ? from : null;
    this.setup = setup;
    this.time = from.time;
    this.since = saved?.since ?? from.time;
    const box = wallsOf(setup);
    const others = everyPart(setup).filter((id) => id >= setup.masses.length || (id < 0 && !box));
    const start = "flights" in from ? from : startFlights(from.world, others, from.time);
    this.flights = new Flights(setup, scales, start, from.time);

    const { flights } = this;
    this.lossy = isLossy(setup);
    this.crossingTime = scales.size / scales.speed;
    this.batchSize = JAM_IMPACTS * flights.count + (this.lossy ? 1e5 : BALLISTIC_BURST_LIMIT);
    this.batch = { ...(saved?.batch ?? { since: from.time, left: this.batchSize }) };
    this.predictor = createPredictor(flights);
    this.collider = new Collider(setup, flights, this.predictor, copyLedger(from.ledger));
    this.collider.carry.carried = saved?.carried ?? 0;
    this.islands = new Islands(flights, this.predictor, this.collider, this.since);
    if (saved?.grains) this.grainCrowd().restore(saved.grains);
    this.islands.begin(
      "flights" in from
        ? from.islands.map((island) => Island.restore(setup, scales, island))
        : this.islands.firstIslands(from.world),
    );
  }

  advanceTo(target: number, advance: Advance): "arrived" | "impact" | "exhausted" {
    const { flights, islands } = this;
    const end = horizon(target);
    const pauseAfter = advance.pauseAtImpact ? this.time : Infinity;

    for (;;) {
      const island = islands.queue.first();
      // Islands that have become crowded wait for the crowd's next step, if it is under way.
      const crowdEnds = this.crowd?.until ?? Infinity;
      const crowdDue = crowdEnds < Infinity ? crowdEnds : islands.crowdedAt;
      const stepEnds = Math.min(crowdDue, island?.until ?? Infinity);
      const progress = islands.whole
        ? null
        : this.fly(Math.min(end, stepEnds), pauseAfter, advance);
      if (progress === "regrouped") continue;
      if (progress) return progress;
      if (stepEnds >= end) break;

      const later = stepEnds > this.time;
      this.time = flights.now = stepEnds;
      const next = crowdDue > stepEnds ? island : undefined;
      if (stepEnds > pauseAfter && next?.stepper.endsInImpact()) return "impact";
      if (later && advance.effort <= 0) return "exhausted";
      if (next) islands.advance(next, advance);
      else {
        islands.crowdedAt = Infinity;
        this.grainCrowd().advance(advance);
      }
    }
    this.time = target;
    return "arrived";
  }

  readWorld(into: World): void {
    const { flights, islands, time } = this;
    for (let ball = 0; ball < flights.ballCount; ball++) flights.write(ball, time, into);
    into.box.set(this.setup.start.box);
    const stuck = [];
    for (const island of islands.queue.all()) {
      island.readWorld(into, time);
      stuck.push(...into.stuck);
    }
    into.stuck = stuck;
    this.crowd?.readBalls(time, into.balls, BALL_STRIDE);
    // A sleeping island's copy of a peg does not turn.
    if (this.setup.ballsTurn) for (const peg of flights.pegs) flights.write(peg, time, into);
    for (const fixed of islands.fixedParts.values()) fixed.write(into, time);
  }

  readPositions(into: Float64Array): void {
    const { flights, islands, time } = this;
    flights.readPositions(time, into);
    islands.readPositions(time, into);
    this.crowd?.readBalls(time, into, 2);
  }

  readLedger(): Ledger {
    const { flights, time } = this;
    const ledger = copyLedger(this.collider.ledger);
    for (const mover of this.movers()) {
      const own = mover.readLedger(time);
      addToLedger(ledger, own, 1);
      ledger.impactCount += own.impactCount;
    }
    if (!flights.falling) return ledger;
    let mass = 0;
    for (let ball = 0; ball < flights.ballCount; ball++) {
      if (!flights.isFree(ball)) continue;
      mass += this.setup.masses[flights.ids[ball]];
      ledger.gravity.angular += flights.gravityTorque(ball, time);
    }
    ledger.gravity.x += mass * flights.gx * (time - this.since);
    ledger.gravity.y += mass * flights.gy * (time - this.since);
    return ledger;
  }

  readLoads(): Load[] {
    return this.movers().flatMap((mover) => mover.readLoads(this.time));
  }

  save(): SavedRigid {
    const { flights, time, since } = this;
    return {
      kind: "rigid",
      time,
      ...flights.save(),
      ledger: copyLedger(this.collider.ledger),
      since,
      batch: { ...this.batch },
      carried: this.collider.carry.carried,
      islands: this.islands.queue.all().map((island) => island.save()),
      grains: this.crowd?.save() ?? null,
    };
  }

  private grainCrowd(): GrainCrowd {
    return (this.crowd ??= new GrainCrowd(
      new Workspace(this.flights, this.predictor, this.islands),
    ));
  }

  private movers(): (Island | GrainCrowd)[] {
    return [...this.islands.queue.all(), ...(this.crowd ? [this.crowd] : [])];
  }

  /** Takes the calendar's events up to `end`. Returns why it broke off, if it did. */
  private fly(end: number, pauseAfter: number, advance: Advance) {
    const { flights, predictor, collider, batch } = this;
    const { calendar } = predictor;
    for (let ball = calendar.first(); ball >= 0; ball = calendar.first()) {
      const due = flights.plans[recordOf(ball) + DUE];
      if (due >= end) break;
      flights.now = due;
      if (!predictor.confirm(ball)) continue;

      const later = due > this.time;
      this.time = due;
      // Two parts that are not free only come near each other here, and meet in their island.
      if (due > pauseAfter && flights.isFree(ball)) return "impact";
      if (later && advance.effort <= 0) return "exhausted";
      if (batch.left === 0 && this.isJammed()) {
        this.holdAll(advance);
        return "regrouped";
      }
      const since = flights.records[recordOf(ball) + SINCE];
      const partner = flights.plans[recordOf(ball) + PARTNER] | 0;
      if (partner >= flights.ballCount && this.bounces(ball, partner, due - since, advance))
        return "regrouped";
      const cluster = collider.collide(ball, partner, advance);
      if (cluster) {
        this.islands.meet(cluster, this.staysOn(ball, partner, due - since), advance);
        return "regrouped";
      }
      batch.left--;
      advance.effort--;
    }
    return null;
  }

  private bounces(ball: number, partner: number, flown: number, advance: Advance): boolean {
    const path = this.predictor.obstacles.paths[partner]!;
    if (path.mover.fixed || !this.flights.isFree(ball)) return false;
    // An elastic rattle does not die away, so it need not be stepped.
    if (this.lossy && this.staysOn(ball, partner, flown)) return false;
    if (!this.islands.bounce(ball, path, advance)) return false;
    this.batch.left--;
    return true;
  }

  /** Whether the slot is no free ball, or one that has hardly flown since its last impact. */
  private staysOn(ball: number, partner: number, flown: number): boolean {
    const { flights } = this;
    if (!flights.isFree(ball)) return true;
    const { now } = flights;
    const path = this.predictor.obstacles.paths[partner];
    const speed =
      norm(flights.velocity(ball, 0, now), flights.velocity(ball, 1, now)) +
      (path?.speedAt(now) ?? 0);
    return speed * flown <= RATTLE_TRAVEL * flights.radius(ball);
  }

  /** Makes one island of all the free balls. Its first review frees those that are not jammed. */
  private holdAll(advance: Advance): void {
    const { flights } = this;
    const cluster = new Cluster(flights, this.predictor);
    for (let ball = 0; ball < flights.ballCount; ball++)
      if (flights.isFree(ball)) cluster.add(ball);
    this.islands.meet(cluster, true, advance);
  }

  /** Ends a batch. A lossy jam must be stepped, and nothing can get through an elastic one. */
  private isJammed(): boolean {
    const { batch, flights } = this;
    const jammed = flights.now - batch.since < this.crossingTime;
    if (jammed && !this.lossy) {
      throw new LimitReached(
        `Elastic balls are all but wedged: ${this.batchSize} impacts came in less time than a ` +
          `ball takes to move its own radius. Leave a wider gap, or lower the restitution.`,
      );
    }
    batch.since = flights.now;
    batch.left = this.batchSize;
    return jammed;
  }
}
