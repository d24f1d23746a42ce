import { norm, timeToClose } from "../../math/functions.ts";
import { partById, type Part } from "../../model/shapes.ts";
import { LINE_ERROR } from "../../model/tolerances.ts";
import type { Calendar } from "./calendar.ts";
import type { DriftFrame } from "./drift-frame.ts";
import { DUE, IMPACT_TIME, PARTNER, PARTNER_VERSION, recordOf, type Flights } from "./flights.ts";
import { PADDING, SINCE, VERSION, VX, VY, X, Y } from "./flights.ts";
import { gapBetweenBounds, Meetings } from "./meetings.ts";
import { Path, type Mover } from "./path.ts";
import { FixedPart } from "./scenery.ts";

/** No slot has this version, so an event that names it only makes its holder look again. */
const LOOK_AGAIN = -1;

/**
 * × a ball's radius. Within this gap its meeting is searched for. On a movable part the search is
 * made again at each change of course, so it is put off for longer.
 */
const NEAR_FIXED = 1 / 4;
const NEAR_MOVABLE = 1 / 16;

/** The rectangle around a part that is not round, from its circle's centre and in its own frame. */
interface Outline {
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
  /** The box holds the balls inside its rectangle. */
  hollow: boolean;
  /** A die fills only a cross, whose bars reach this far from their middle lines. */
  bars: number;
}

function outlineOf({ shapes, x, y }: Part): Outline {
  if (shapes[0].kind === "half-plane") {
    const [halfWidth, halfHeight] = [shapes[0].reach, shapes[2].reach];
    return { x: 0, y: 0, halfWidth, halfHeight, hollow: true, bars: Infinity };
  }
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const shape of shapes) {
    const bent = shape.curvature !== 0;
    const across = shape.radius + shape.reach * (bent ? 1 : Math.abs(shape.ux));
    const up = shape.radius + shape.reach * (bent ? 1 : Math.abs(shape.uy));
    left = Math.min(left, shape.x - x - across);
    right = Math.max(right, shape.x - x + across);
    bottom = Math.min(bottom, shape.y - y - up);
    top = Math.max(top, shape.y - y + up);
  }
  const [halfWidth, halfHeight] = [(right - left) / 2, (top - bottom) / 2];
  const bars = shapes[0].kind === "disc" ? shapes[0].radius : Infinity;
  return {
    x: left + halfWidth,
    y: bottom + halfHeight,
    halfWidth,
    halfHeight,
    hollow: false,
    bars,
  };
}

/**
 * The slots that are on paths, as the calendar sees them. A pair's event is held by its free ball,
 * or else by a part that is not fixed. While the two are far apart, the event is only the time at
 * which to look again, set by the path's speed limit.
 */
export class Obstacles {
  /** By slot; null for a peg, and for a ball that is free or withdrawn. */
  readonly paths: (Path | null)[];
  readonly meetings: Meetings;
  private readonly flights: Flights;
  private readonly frame: DriftFrame;
  private readonly calendar: Calendar;
  /** By slot, counted from the first that is no ball. */
  private readonly outlines: Outline[] = [];
  private readonly gravity: number = NaN;

  constructor(flights: Flights, frame: DriftFrame, calendar: Calendar) {
    this.flights = flights;
    this.frame = frame;
    this.calendar = calendar;
    this.paths = Array.from({ length: flights.count }, () => null);
    this.meetings = new Meetings(flights);
    this.gravity = norm(flights.gx, flights.gy);
  }

  /** Puts a slot on its mover's present step. Returns false if all its neighbours must be told. */
  follow(path: Path, part: Part, mover: Mover): boolean {
    const { records, plans, setup, ballCount } = this.flights;
    const at = recordOf(path.slot);
    if (path.slot >= ballCount)
      this.outlines[path.slot - ballCount] ??= outlineOf(partById(setup, path.id));
    records[at + VERSION]++;
    plans[at + PARTNER_VERSION] = LOOK_AGAIN;
    return path.follow(part, mover, setup.gravity);
  }

  isWithdrawn(slot: number): boolean {
    return this.paths[slot] === null && !this.flights.isFree(slot) && !this.flights.isPeg(slot);
  }

  /** Null for a ball that is free or withdrawn. A peg keeps no path, and gets a new one. */
  pathAt(slot: number): Path | null {
    if (!this.flights.isPeg(slot)) return this.paths[slot];
    const { setup, ids } = this.flights;
    const peg = new FixedPart(setup, ids[slot]);
    const path = new Path(slot, peg.id, null);
    path.follow(peg.part, peg, setup.gravity);
    return path;
  }

  forgetMovable(): void {
    for (const path of this.paths) if (path && !path.mover.fixed) this.paths[path.slot] = null;
  }

  pathOf(slot: number): Path {
    const { flights } = this;
    return (this.paths[slot] ??= new Path(slot, flights.ids[slot], flights.rectangle(slot)));
  }

  /**
   * Gives the broad phase a straight line to follow from now. Under the acceleration a, a chord of
   * duration h is within a h² / 8 of its path.
   */
  drawLine(path: Path, exact: boolean): void {
    const { flights } = this;
    const { records, now } = flights;
    const { mover, part } = path;
    if (now >= mover.until && mover instanceof FixedPart) {
      mover.offerAt(now);
      this.follow(path, part, mover);
    }
    const allowed = path.round
      ? LINE_ERROR * Math.min(part.reach, flights.scales.size)
      : (PADDING / 2) * part.reach;
    const acceleration = norm(path.ax, path.ay) + path.centreSpread();
    const longest = exact ? Math.sqrt((8 * allowed) / acceleration) : Infinity;
    const ends = Math.min(mover.until, Math.max(now + longest, now + Number.EPSILON * now));
    const at = recordOf(path.slot);
    const chord = acceleration > 0 && ends > now && ends < Infinity;
    if (chord) path.look(ends);
    const { x, y } = path;
    if (path.seenAt !== now) path.look(now);
    path.lineEnds = ends;
    records[at + X] = path.x;
    records[at + Y] = path.y;
    records[at + VX] = chord ? (x - path.x) / (ends - now) : path.vx;
    records[at + VY] = chord ? (y - path.y) / (ends - now) : path.vy;
    records[at + SINCE] = now;
  }

  /** Files the slot's exit from its region, or the end of its line, if that comes first. */
  planExit(path: Path, edges: number[]): void {
    const { plans } = this.flights;
    const { slot, mover, lineEnds } = path;
    const at = recordOf(slot);
    this.frame.planHeldExit(slot, edges);
    plans[at + DUE] = Math.min(plans[at + DUE], plans[at + IMPACT_TIME]);
    // An island draws its lines again at each step.
    if (mover.fixed || lineEnds < mover.until) this.offer(slot, lineEnds, slot, LOOK_AGAIN);
    this.calendar.file(slot);
  }

  /** Plans for a path and any other slot. */
  test(path: Path, slot: number): void {
    const { flights } = this;
    if (flights.isFree(slot)) this.testBall(slot, path);
    else if (this.paths[slot]) this.testPaths(path, this.paths[slot]);
    else if (flights.isPeg(slot) && !path.mover.fixed && !path.mover.holds(flights.ids[slot]))
      this.testPaths(path, this.pathAt(slot)!);
  }

  /** Plans for a free ball and a slot that is not free. Returns as `testBall` does. */
  testHeld(ball: number, slot: number): boolean {
    const { flights, meetings } = this;
    const path = this.paths[slot];
    if (path) return this.testBall(ball, path);
    if (!flights.isPeg(slot)) return false;
    const latest = flights.plans[recordOf(ball) + IMPACT_TIME];
    this.offerMeeting(ball, meetings.ofPeg(ball, slot, latest), slot);
    return meetings.touched;
  }

  /** Returns whether the two were touching when the later of their motions began. */
  private testBall(ball: number, path: Path): boolean {
    const { flights, meetings } = this;
    const { records, plans, now, gx, gy } = flights;
    const at = recordOf(ball);
    const flown = now - records[at + SINCE];
    const x = records[at + X] + (records[at + VX] + gx * flown * 0.5) * flown;
    const y = records[at + Y] + (records[at + VY] + gy * flown * 0.5) * flown;
    const radius = flights.radius(ball);
    const near = radius * (path.mover.fixed ? NEAR_FIXED : NEAR_MOVABLE);
    const gap = this.distance(path, x, y, near) - radius - 2 * flights.widestGap;
    if (gap > near) {
      const speed = norm(records[at + VX] + gx * flown, records[at + VY] + gy * flown);
      const safe = now + timeToClose(gap, -speed - path.speedLimit, -this.gravity);
      if (safe > now) {
        this.offer(ball, safe, path.slot, LOOK_AGAIN);
        return false;
      }
    }
    if (!path.mover.fixed) (path.near ??= new Set()).add(ball);
    this.offerMeeting(ball, meetings.ofBall(ball, path, plans[at + IMPACT_TIME]), path.slot);
    return meetings.touched;
  }

  /** False if a free ball is plainly clear of the part now. */
  mayTouch(ball: number, path: Path): boolean {
    const { flights } = this;
    const radius = flights.radius(ball);
    const x = flights.position(ball, 0, flights.now);
    const y = flights.position(ball, 1, flights.now);
    if (path.seenAt !== flights.now) path.look(flights.now);
    return this.distance(path, x, y, 0) - radius <= 2 * flights.widestGap;
  }

  /** Whether anything but this ball may be touching the part now. */
  touchesAnother(path: Path, ball: number): boolean {
    const { flights, meetings } = this;
    for (const slot of path.near ?? []) {
      if (slot === ball || this.isWithdrawn(slot)) continue;
      const other = this.pathAt(slot);
      const touches = other
        ? gapBetweenBounds(path, other, flights.now) <= flights.widestGap
        : this.mayTouch(slot, path) &&
          meetings.shapesWithin(flights.closedGap(slot), slot, path).length > 0;
      if (touches) return true;
    }
    return false;
  }

  private testPaths(one: Path, other: Path): void {
    if (one.mover.fixed) return other.mover.fixed ? undefined : this.testPaths(other, one);
    if (one.mover === other.mover || (other.mover.fixed && one.mover.holds(other.id))) return;
    const { now, widestGap, plans } = this.flights;
    const close = Math.min(one.part.reach, other.part.reach) / 4;
    const reach = one.part.reach + other.part.reach;
    const moved = one.glance(now, close) + other.glance(now, close);
    const gap = norm(one.x - other.x, one.y - other.y) - reach - moved - 2 * widestGap;
    if (gap > close) {
      const safe = now + gap / (one.speedLimit + other.speedLimit);
      if (safe > now) return this.offer(one.slot, safe, other.slot, LOOK_AGAIN);
    }
    (one.near ??= new Set()).add(other.slot);
    if (!other.mover.fixed) (other.near ??= new Set()).add(one.slot);
    const latest = plans[recordOf(one.slot) + IMPACT_TIME];
    this.offerMeeting(one.slot, this.meetings.ofPaths(one, other, latest), other.slot);
  }

  /** No more than the distance from a point to the part now. It may have moved by `stale` since it was seen. */
  private distance(path: Path, x: number, y: number, stale: number): number {
    const { now, ballCount } = this.flights;
    const moved = path.glance(now, stale);
    const dx = x - path.x;
    const dy = y - path.y;
    if (path.round) return norm(dx, dy) - path.part.reach - moved;
    const outline = this.outlines[path.slot - ballCount];
    const ownX = Math.abs(path.cos * dx + path.sin * dy - outline.x);
    const ownY = Math.abs(path.cos * dy - path.sin * dx - outline.y);
    const across = ownX - outline.halfWidth;
    const up = ownY - outline.halfHeight;
    if (outline.hollow) return -Math.max(across, up) - moved;
    const fromBars = Math.min(ownX, ownY) - outline.bars;
    return Math.max(norm(Math.max(0, across), Math.max(0, up)), fromBars) - moved;
  }

  private offerMeeting(slot: number, when: number, partner: number): void {
    const version = this.flights.records[recordOf(partner) + VERSION];
    this.offer(slot, when, partner, this.meetings.found ? version : LOOK_AGAIN);
  }

  /** Puts an event in the slot's plan, if it comes before the one that is there. */
  private offer(slot: number, when: number, partner: number, version: number): void {
    const { plans } = this.flights;
    const at = recordOf(slot);
    const soonest = plans[at + IMPACT_TIME];
    if (!(when < soonest || (when === soonest && partner < plans[at + PARTNER]))) return;
    plans[at + IMPACT_TIME] = when;
    plans[at + PARTNER] = partner;
    plans[at + PARTNER_VERSION] = version;
    if (when >= plans[at + DUE]) return;
    plans[at + DUE] = when;
    this.calendar.file(slot);
  }
}
