import { Contact, pairShapes } from "../../collision/contact.ts";
import { norm } from "../../math/functions.ts";
import { wallId } from "../../model/impact.ts";
import { ballPart, placedPart, type Shape } from "../../model/shapes.ts";
import { LAST_PLACES } from "../../model/tolerances.ts";
import { NEAR_WALL, recordOf, type Flights } from "./flights.ts";
import { gapBetweenBounds } from "./meetings.ts";
import { neighboursOf } from "./neighbourhood.ts";
import type { Mover, Path } from "./path.ts";
import type { EventPredictor } from "./predictor.ts";

/**
 * Everything that is joined to some balls and islands by closed gaps, at `flights.now`. What it
 * holds owes nothing to the broad phase, but the order in which it was found does.
 */
export class Cluster {
  /** The free balls, by slot. */
  readonly balls = new Set<number>();
  readonly movers = new Set<Mover>();
  private readonly pairs: [number, number][] = [];
  /** Each free ball that touches a part on a path, with the shapes that it touches. */
  private readonly touches: { ball: number; path: Path; shapes: Shape[] }[] = [];
  /** A peg has a new path each time that it is asked for, and must have only one here. */
  private readonly pegPaths = new Map<number, Path | null>();
  private readonly flights: Flights;
  private readonly predictor: EventPredictor;
  /** The pair whose event this is. Its gap counts as closed whatever rounding made of it. */
  private first = -1;
  private partner = -1;

  constructor(flights: Flights, predictor: EventPredictor) {
    this.flights = flights;
    this.predictor = predictor;
  }

  /** Starts from an event's two slots. The partner may be a wall's id. */
  addPair(first: number, partner: number): this {
    this.first = first;
    this.partner = partner;
    this.add(first);
    if (partner >= 0) this.add(partner);
    return this;
  }

  /** Takes in a slot, with its whole island and all that touches them. */
  add(slot: number): void {
    const { flights, balls, movers } = this;
    const queue = [slot];
    for (const next of queue) {
      if (flights.isFree(next)) {
        if (balls.has(next)) continue;
        balls.add(next);
        this.queueTouchingBall(next, queue);
        continue;
      }
      const { mover } = this.pathAt(next)!;
      if (movers.has(mover)) continue;
      movers.add(mover);
      for (const path of mover.paths) this.queueTouchingPath(path, queue);
    }
  }

  /** For a cluster with no island: each ball as a disc, and the contacts, both in the slots' order. */
  measure(squareBox: boolean) {
    const { flights } = this;
    const { setup, now, ids } = flights;
    const discs = new Map<number, Shape>();
    for (const ball of Int32Array.from(this.balls).sort()) {
      const { body, shapes } = ballPart(setup, ids[ball]);
      flights.place(ball, body, now);
      flights.turn(ball, body, now);
      discs.set(ball, shapes[0]);
    }
    this.pairs.sort((p, q) => p[0] - q[0] || p[1] - q[1]);
    const contacts: Contact[] = [];
    for (const [a, b] of this.pairs) contacts.push(new Contact(discs.get(a)!, discs.get(b)!));
    this.touches.sort((p, q) => p.path.slot - q.path.slot || p.ball - q.ball);
    for (const { ball, shapes } of this.touches) {
      contacts.push(...pairShapes([discs.get(ball)!], shapes));
    }
    for (const contact of contacts) contact.measure();

    const isNearWall = (ball: number) => flights.plans[recordOf(ball) + NEAR_WALL] > 0;
    const walled = squareBox && [...discs.keys()].some(isNearWall);
    for (const wall of walled ? placedPart(setup, setup.start, wallId(0)).shapes : []) {
      for (const [ball, disc] of discs) {
        const contact = new Contact(disc, wall);
        contact.measure();
        const struck = ball === this.first && wall.id === this.partner;
        if (struck || contact.gap <= flights.closedGap(ball)) contacts.push(contact);
      }
    }
    return { discs, contacts };
  }

  private pathAt(slot: number): Path | null {
    const path = this.pegPaths.get(slot) ?? this.predictor.obstacles.pathAt(slot);
    if (this.flights.isPeg(slot)) this.pegPaths.set(slot, path);
    return path;
  }

  private isStruck(one: number, other: number): boolean {
    const { first, partner } = this;
    return (one === first && other === partner) || (one === partner && other === first);
  }

  private queueTouchingBall(ball: number, queue: number[]): void {
    const { flights } = this;
    const { now } = flights;
    const { neighbourhood } = this.predictor;
    for (const other of neighboursOf(ball, neighbourhood, flights)) {
      if (!flights.isFree(other)) {
        const path = this.pathAt(other);
        if (!path) continue;
        const shapes = this.shapesTouching(ball, path);
        if (shapes.length === 0) continue;
        this.touches.push({ ball, path, shapes });
        queue.push(other);
        continue;
      }
      const dx = flights.position(ball, 0, now) - flights.position(other, 0, now);
      const dy = flights.position(ball, 1, now) - flights.position(other, 1, now);
      const reach = flights.radius(ball) + flights.radius(other);
      const closed = Math.max(flights.closedGap(ball), flights.closedGap(other));
      if (norm(dx, dy) - reach > closed && !this.isStruck(ball, other)) continue;
      queue.push(other);
      if (ball < other) this.pairs.push([ball, other]);
    }
  }

  private queueTouchingPath(path: Path, queue: number[]): void {
    const { flights } = this;
    const { obstacles } = this.predictor;
    for (const slot of path.near ?? []) {
      const other = this.pathAt(slot);
      if (other?.mover === path.mover || obstacles.isWithdrawn(slot)) continue;
      const touches = other
        ? gapBetweenBounds(path, other, flights.now) <= flights.widestGap
        : this.shapesTouching(slot, path).length > 0;
      if (touches) queue.push(slot);
    }
  }

  private shapesTouching(ball: number, path: Path): Shape[] {
    const { flights } = this;
    const { now } = flights;
    const { obstacles } = this.predictor;
    let gap = flights.closedGap(ball);
    if (this.isStruck(ball, path.slot)) {
      // A late clock's last digit can leave the gap a little open.
      const speed = norm(flights.velocity(ball, 0, now), flights.velocity(ball, 1, now));
      gap += LAST_PLACES * now * (speed + (path.mover.fixed ? path.speedLimit : 0));
    } else if (!obstacles.mayTouch(ball, path)) return [];
    return obstacles.meetings.shapesWithin(gap, ball, path);
  }
}
