import { BodySet, everyPart } from "../../model/body-set.ts";
import { Body } from "../../model/body.ts";
import { wallId, type BodyId } from "../../model/impact.ts";
import { addToLedger, type Ledger } from "../../model/ledger.ts";
import type { Scales } from "../../model/scales.ts";
import { scratchWorld, type Setup } from "../../model/setup.ts";
import type { Part } from "../../model/shapes.ts";
import type { World } from "../../model/world.ts";
import { Cluster } from "../ballistic/cluster.ts";
import type { Collider } from "../ballistic/collider.ts";
import type { Flights } from "../ballistic/flights.ts";
import type { Path } from "../ballistic/path.ts";
import type { EventPredictor } from "../ballistic/predictor.ts";
import { FixedPart } from "../ballistic/scenery.ts";
import type { Advance } from "../engine.ts";
import { mayHoldCrowd } from "../stepped/crowding.ts";
import type { Snapshot } from "../stepped/snapshot.ts";
import { Approach, companyOf, runnersOf, type Runner } from "./crowds.ts";
import { Island } from "./island.ts";
import { inherit, type Source } from "./memory.ts";
import { IslandQueue } from "./queue.ts";
import { bringToRest, hasSettled } from "./sleep.ts";
import { splitIsland } from "./split.ts";
import { isGranular, Ties } from "./ties.ts";

/** Whether the cluster has no other island, and no fixed part that this one lacks. */
function holdsAll(island: Island, { movers }: Cluster): boolean {
  for (const mover of movers) {
    if (mover !== island && !(mover instanceof FixedPart && island.holds(mover.id))) return false;
  }
  return true;
}

/** `into` has two numbers for each ball. Any other part is passed over. */
function writeCentre({ body, x, y, shapes }: Part, into: Float64Array): void {
  const at = 2 * shapes[0].id;
  if (at >= into.length) return;
  into[at] = body.x + (body.cos * x - body.sin * y);
  into[at + 1] = body.y + (body.sin * x + body.cos * y);
}

/** The islands of a run: it steps them, joins them to whatever they meet, and splits them again. */
export class Islands {
  readonly queue = new IslandQueue();
  readonly ties: Ties;
  /** By id. Pegs, and a box that stands still and square, are not among them. */
  readonly fixedParts = new Map<BodyId, FixedPart>();
  /** Whether one island holds the whole scene. The calendar then has nothing to do, and is not kept up. */
  whole = false;
  /** Whether its crowds are of grains, which leave their islands. */
  readonly granular: boolean;
  /** When an island first became such a crowd, since they were last taken. */
  crowdedAt = Infinity;
  private readonly fixedBalls: FixedPart[] = [];
  private readonly setup: Setup;
  private readonly scales: Scales;
  private readonly flights: Flights;
  private readonly predictor: EventPredictor;
  private readonly collider: Collider;
  private readonly partCount: number;
  /** The time from which gravity's linear impulse on the free balls is yet to be booked. */
  private readonly since: number;

  constructor(flights: Flights, predictor: EventPredictor, collider: Collider, since: number) {
    const { setup } = flights;
    this.setup = setup;
    this.scales = flights.scales;
    this.flights = flights;
    this.predictor = predictor;
    this.collider = collider;
    this.since = since;
    this.ties = new Ties(setup);
    this.partCount = everyPart(setup).length;
    flights.ids.forEach((id, slot) => {
      if (!this.ties.isFixed(id) || flights.isPeg(slot)) return;
      const fixed = new FixedPart(setup, id);
      this.fixedParts.set(id, fixed);
      if (slot < flights.ballCount) this.fixedBalls.push(fixed);
      fixed.offerAt(flights.now);
      predictor.obstacles.follow(predictor.obstacles.pathOf(slot), fixed.part, fixed);
    });
    this.granular = isGranular(setup, [...this.fixedParts.values()]);
  }

  /** The islands of a run that starts now. Each is reviewed at its first step. */
  firstIslands(world: World): Island[] {
    return this.ties.firstIslands(world).map((members) => {
      const island = this.build(members, world, []);
      island.review = island.from;
      return island;
    });
  }

  /** Starts the calendar, with these islands and every other ball in flight. */
  begin(islands: Island[]): void {
    const { flights } = this;
    for (const island of islands) {
      this.queue.add(island);
      for (const id of island.bodySet.members) if (id >= 0) flights.hold(flights.slotOf(id));
    }
    this.whole = this.holdsEverything(islands);
    if (!this.whole) this.startCalendar(islands);
  }

  /** Writes the centres of the balls that are not free. */
  readPositions(t: number, into: Float64Array): void {
    const { ballCount } = this.flights;
    for (const island of this.queue.unordered()) {
      if (island.lead >= ballCount) continue;
      island.pose(t);
      for (const part of island.bodySet.parts) writeCentre(part, into);
    }
    for (const fixed of this.fixedBalls) {
      fixed.place(fixed.part.body, t);
      writeCentre(fixed.part, into);
    }
  }

  /** Goes on from the end of the island's step, which is now. */
  advance(island: Island, advance: Advance): void {
    const { flights } = this;
    const due = flights.now >= island.review;
    if (island.paths.length > 0 && !this.whole && (due || island.stepper.endsInImpact())) {
      // Whatever it touches takes part in the same impacts.
      const cluster = new Cluster(flights, this.predictor);
      cluster.add(island.paths[0].slot);
      if (due) this.awaitAtCrowd(island, cluster);
      if (cluster.balls.size > 0 || !holdsAll(island, cluster)) return this.join(cluster, advance);
    }
    island.arrive();
    if (!this.coastClump(island, advance)) this.proceed(island, [], advance);
  }

  /** A sticky gas is soon many small clumps, which spin so fast that their steps would be very short. */
  private coastClump(island: Island, advance: Advance): boolean {
    if (this.whole || island.bodySet.clumps.length !== 1) return false;
    island.pose(island.from);
    if (!island.coast()) return false;
    island.review = Infinity;
    advance.effort -= 2 + island.paths.length;
    this.queue.update(island);
    this.publish([island], []);
    return true;
  }

  /** Deals with a cluster that the calendar cannot. A rattling ball stays in the island that it meets. */
  meet(cluster: Cluster, rattling: boolean, advance: Advance): void {
    const islands = [...cluster.movers].filter((mover) => mover instanceof Island);
    if (!rattling && islands.length === 1 && this.strike(islands[0], cluster, advance)) return;
    for (const island of islands) this.awaitAtCrowd(island, cluster);
    this.join(cluster, advance);
  }

  /** The ball whose event is due bounces off a coasting body. False, with no velocity changed, if more is involved. */
  bounce(ball: number, path: Path, advance: Advance): boolean {
    const island = path.mover;
    if (!(island instanceof Island)) return false;
    const { stepper } = island;
    const { coasting } = stepper;
    if (!coasting || island.paths.length > 1) return false;
    if (this.predictor.obstacles.touchesAnother(path, ball)) return false;
    if (!this.collider.strikeCoasting(ball, path, coasting, advance)) return false;
    stepper.recoil(coasting, this.flights.now);
    this.goOn(island, [], advance);
    return true;
  }

  /** After an impact by free balls. The next is likely to come before a coast would end. */
  private goOn(island: Island, struck: number[], advance: Advance): void {
    if (island.paths.length > 1 || !island.coast()) return this.proceed(island, struck, advance);
    const { predictor } = this;
    const path = island.paths[0];
    advance.effort -= 4;
    this.queue.update(island);
    const kept = predictor.obstacles.follow(path, path.part, island);
    predictor.drawLine(path);
    for (const ball of struck) predictor.predict(ball);
    if (kept) predictor.renew(path);
    else predictor.predict(path.slot);
  }

  /** Free balls strike an island and fly on. False, with no velocity changed, if they must join it. */
  private strike(island: Island, cluster: Cluster, advance: Advance): boolean {
    const { flights, collider, predictor } = this;
    const { now } = flights;
    const hasStuck = island.bodySet.clumps !== island.stepper.start.clumps;
    if (hasStuck || island.isCrowded() || !holdsAll(island, cluster)) return false;
    const { discs, contacts } = cluster.measure(predictor.walls.exist);
    if (contacts.some(({ sticky }) => sticky)) return false;

    if (mayHoldCrowd(island.bodySet, island.breakOff(now))) return false;
    for (const contact of contacts) {
      contact.measure();
      contact.gap = Math.min(0, contact.gap);
      contact.key = NaN;
    }
    island.restart(island.resolve(advance.onImpact, contacts));
    for (const [ball, { body }] of discs) {
      collider.land(ball);
      flights.launch(ball, body);
    }
    this.goOn(island, [...discs.keys()], advance);
    return true;
  }

  /** Null for a ball that is free or withdrawn. */
  islandOf(ball: number): Island | null {
    const mover = this.predictor.obstacles.paths[ball]?.mover;
    return mover instanceof Island ? mover : null;
  }

  /** Ends a free ball's flight, and takes it out of the calendar. */
  withdraw(ball: number): void {
    this.collider.land(ball);
    this.bookFall(ball, 1);
    this.predictor.withdraw(ball);
  }

  /** Does the same for all the balls of an island, whose bodies are left in their present states. */
  dissolve(island: Island): Snapshot {
    const { flights, predictor } = this;
    const snapshot = island.breakOff(flights.now);
    this.retire(island, snapshot.ledger);
    if (this.whole) predictor.rebuild();
    else for (const { slot } of island.paths) predictor.withdraw(slot);
    this.whole = false;
    return snapshot;
  }

  /** Lets a ball that was held fly again, in the body's state. It is yet to be predicted. */
  launch(ball: number, body: Body): void {
    this.flights.launch(ball, body);
    this.predictor.obstacles.paths[ball] = null;
    this.bookFall(ball, -1);
  }

  /** Works out the first step of an island that has just been merged. */
  start(island: Island, asleep: boolean, advance: Advance): void {
    if (!asleep) return this.proceed(island, [], advance);
    this.putToSleep(island, island.stepper.start);
    this.step([island], [], advance);
  }

  private putToSleep(island: Island, snapshot: Snapshot): void {
    bringToRest(island, snapshot);
    island.restart(snapshot);
    island.asleep = true;
    island.resolve(null);
  }

  private join(cluster: Cluster, advance: Advance): void {
    this.proceed(this.merge(cluster, advance), [], advance);
  }

  /** Makes one island of a cluster. `company` counts the grains of any crowd that it has just left. */
  merge(cluster: Cluster, advance: Advance, company = 0): Island {
    const { flights, collider, setup } = this;
    const { now } = flights;
    const world = scratchWorld(setup);
    const members = new Set<BodyId>(setup.box?.mass === Infinity ? [wallId(0)] : []);
    const islands: Island[] = [];
    for (const mover of cluster.movers) {
      if (mover instanceof Island) islands.push(mover);
      if (mover instanceof FixedPart) members.add(mover.id);
    }
    islands.sort((one, other) => one.lead - other.lead);

    const stuck: BodyId[][] = [];
    const sources: Source[] = [];
    let review = Infinity;
    for (const island of islands) {
      const snapshot = island.breakOff(now);
      const { bodySet } = island;
      this.retire(island, snapshot.ledger);
      bodySet.writeWorld(world);
      stuck.push(...world.stuck);
      for (const id of bodySet.members) members.add(id);
      for (const id of this.pegsAround(island)) members.add(id);
      sources.push({ bodySet, snapshot });
      review = Math.min(review, island.review);
    }
    world.stuck = stuck;
    for (const ball of Int32Array.from(cluster.balls).sort()) {
      collider.land(ball);
      flights.write(ball, now, world);
      flights.hold(ball);
      this.bookFall(ball, 1);
      members.add(flights.ids[ball]);
    }
    for (const id of members) {
      if (id >= 0 && flights.isPeg(flights.slotOf(id)))
        flights.write(flights.slotOf(id), now, world);
      else this.fixedParts.get(id)?.write(world, now);
    }

    const ids = [...members].sort((a, b) => a - b);
    const joined = this.build(ids, world, sources);
    joined.review = review;
    const { history } = joined.stepper.start;
    if (this.granular)
      history.company = companyOf(joined, flights, Math.max(company, history.company));
    this.queue.add(joined);
    advance.effort -= 10 + 2 * ids.length;
    return joined;
  }

  /** Resolves the impacts at the island's clock, reviews it if that is due, and works out its step. */
  private proceed(island: Island, struck: number[], advance: Advance): void {
    const { flights, ties } = this;
    const review = flights.now >= island.review;
    const snapshot = island.resolve(advance.onImpact);
    const reviewed = review && !ties.asOne && island.lead > -Infinity;
    const split = reviewed ? splitIsland(island, ties, flights, 2 * flights.widestGap) : null;
    if (review) island.review = Infinity;
    if (!split) {
      if (reviewed && hasSettled(island, ties, this.scales)) this.putToSleep(island, snapshot);
      return this.step([island], struck, advance);
    }

    const { bodySet } = island;
    const world = scratchWorld(this.setup);
    bodySet.writeWorld(world);
    const pieces = Array.from(split.pieces, (members) =>
      this.build(members, world, [{ bodySet, snapshot }]),
    );
    this.retire(island, snapshot.ledger);
    for (const piece of pieces) this.queue.add(piece);
    const freed = Array.from(split.free, ({ body }) => {
      const ball = flights.slotOf(body.id);
      this.launch(ball, body);
      return ball;
    });
    for (const piece of pieces) piece.resolve(advance.onImpact);
    if (pieces.length > 0 && split.pieces[0].length + freed.length < bodySet.members.length) {
      // Parts that were in one island have no events with each other.
      for (const id of bodySet.members) this.pathOf(id)?.forgetLimit();
    }
    this.step(pieces, struck.concat(freed), advance);
  }

  private step(islands: Island[], freed: number[], advance: Advance): void {
    for (const island of islands) {
      advance.effort -= island.step();
      this.queue.update(island);
      if (this.granular && !island.asleep && island.isCrowded())
        this.crowdedAt = Math.min(this.crowdedAt, island.from);
    }
    this.publish(islands, freed);
  }

  /** Tells the calendar of these islands' new steps, and of the balls that have left them. */
  private publish(islands: Island[], freed: number[]): void {
    const { predictor } = this;
    const wasWhole = this.whole;
    this.whole = this.holdsEverything(islands);
    if (this.whole) {
      // These paths are not kept up, and would hold on to the islands that they last followed.
      if (!wasWhole) predictor.obstacles.forgetMovable();
      islands[0].paths = [];
      return;
    }
    if (wasWhole) return this.startCalendar(islands);

    const { renewed, changed } = this.followSteps(islands);
    for (const { slot } of changed) predictor.predict(slot);
    for (const ball of freed) predictor.predict(ball);
    for (const path of renewed) predictor.renew(path);
  }

  private holdsEverything(islands: Island[]): boolean {
    if (this.queue.size !== 1 || islands.length !== 1) return false;
    return islands[0].bodySet.members.length === this.partCount;
  }

  private startCalendar(islands: Island[]): void {
    this.followSteps(islands);
    this.predictor.rebuild();
  }

  /** Puts their parts' paths on their new steps. A path that broke its speed limit is `changed`. */
  private followSteps(islands: Island[]) {
    const { flights, predictor } = this;
    const { obstacles } = predictor;
    const renewed: Path[] = [];
    const changed: Path[] = [];
    for (const island of islands) {
      const { paths, bodySet } = island;
      for (let k = 0; k < bodySet.movableParts.length; k++) {
        const part = bodySet.movableParts[k];
        if (k === paths.length) paths.push(obstacles.pathOf(flights.slotOf(part.shapes[0].id)));
        (obstacles.follow(paths[k], part, island) ? renewed : changed).push(paths[k]);
        predictor.drawLine(paths[k]);
      }
    }
    return { renewed, changed };
  }

  /** `world` must hold the members' states, and may hold the stuck groups of others too. */
  private build(members: BodyId[], world: World, sources: Source[]): Island {
    const held = world.stuck.length > 0 ? new Set(members) : null;
    const own = held ? { ...world, stuck: world.stuck.filter(([id]) => held.has(id)) } : world;
    const bodySet = BodySet.from(this.setup, own, members);
    return new Island(bodySet, this.scales, inherit(bodySet, this.flights.now, sources));
  }

  private pathOf(id: BodyId): Path | null {
    return this.predictor.obstacles.paths[this.flights.slotOf(id)];
  }

  private retire(island: Island, ledger: Ledger): void {
    this.queue.remove(island);
    addToLedger(this.collider.ledger, ledger, 1);
    this.collider.ledger.impactCount += ledger.impactCount;
  }

  /** Books, or takes back, the linear impulse that gravity would have given a ball in free flight. */
  private bookFall(ball: number, sign: number): void {
    const { gx, gy, now, ids } = this.flights;
    const weighed = sign * this.setup.masses[ids[ball]] * (now - this.since);
    this.collider.ledger.gravity.x += weighed * gx;
    this.collider.ledger.gravity.y += weighed * gy;
  }

  /** The pegs near a crowd. Each that it met without them would have it built again. */
  private pegsAround(island: Island): BodyId[] {
    const { flights } = this;
    if (this.granular || flights.pegs.length === 0 || !island.isCrowded()) return [];
    const isAround = new Approach(island).beside(runnersOf(island));
    const pegs: BodyId[] = [];
    const body = new Body(0, Infinity, Infinity);
    for (const peg of flights.pegs) {
      flights.place(peg, body, flights.now);
      if (isAround(body)) pegs.push(flights.ids[peg]);
    }
    return pegs;
  }

  /** Adds to the cluster the balls that are set to reach the island's crowd, if it has one. */
  private awaitAtCrowd(island: Island, cluster: Cluster): void {
    if (this.granular || !island.isCrowded()) return;
    const { flights } = this;
    const { now } = flights;
    island.pose(now);
    const runners: Runner[] = runnersOf(island);
    const members = runners.length;
    const approach = new Approach(island);
    const isAround = approach.around(runners);
    const flying = new Body(0, 1, Infinity);
    const balls: number[] = [];
    for (let ball = 0; ball < flights.ballCount; ball++) {
      if (flights.isPeg(ball)) continue;
      const path = flights.isFree(ball) ? null : this.predictor.obstacles.paths[ball]!;
      if (path && (path.mover === island || path.mover.fixed)) continue;
      if (path) path.place(now);
      else flights.place(ball, flying, now);
      const body = path?.part.body ?? flying;
      if (!isAround(body)) continue;
      const { x, y, vx, vy } = body;
      runners.push({ x, y, vx, vy, size: flights.radius(ball), collapsing: false });
      balls.push(ball);
    }
    if (balls.length === 0) return;
    const reaches = approach.reaches(runners);
    balls.forEach((ball, k) => reaches[members + k] && cluster.add(ball));
  }
}
