// When a part on a path is met. Each search goes forward by the time that the gap would take to
// close at the worst acceleration, so it never steps over a meeting and closes in on it as Newton's
// method does. It starts where the later of the two motions starts, never from the present, so its
// answer has the same bits whenever it is asked for.
import { Contact } from "../../collision/contact.ts";
import { distanceOf } from "../../collision/faces.ts";
import { SHAPE_PAIRS } from "../../collision/shape-pairs.ts";
import { norm, timeToClose } from "../../math/functions.ts";
import { SHAPES_A_PART } from "../../model/body-set.ts";
import { materialOf } from "../../model/material.ts";
import { ballPart, createProbe, type Shape } from "../../model/shapes.ts";
import { GLIDING_STEPS, MEETING_STEPS, RESTING_HEIGHT } from "../../model/tolerances.ts";
import { recordOf, SINCE, VX, VY, X, Y, type Flights } from "./flights.ts";
import type { Path } from "./path.ts";

/** A search that has gone this many steps into the future may leave the rest for later. */
const STEPS_AHEAD = 8;
const CENTRES = new Float64Array(8);
const PARTING = new Float64Array(2);

export class Meetings {
  /** Whether the last search ended at a meeting. If not, there is none before the time that it gave. */
  found = false;
  /** Whether the ball of the last search was touching the part as the search began. */
  touched = false;
  private readonly flights: Flights;
  /** By shape: the time until which the search knows that it is not met. */
  private readonly clear = new Float64Array(SHAPES_A_PART);
  /** A disc that stands for whichever ball is in hand, and what the table of pairs finds for it. */
  private readonly probe!: Shape;
  readonly measured!: Contact;
  /** A disc that stands for whichever peg is struck. */
  private readonly pegProbe = createProbe();

  constructor(flights: Flights) {
    this.flights = flights;
    if (flights.ballCount === 0) return;
    [this.probe] = ballPart(flights.setup, 0).shapes;
    this.measured = new Contact(this.probe, this.probe);
  }

  /** When a free ball strikes the part or comes to rest on it. Infinity if that is after `latest`. */
  ofBall(ball: number, path: Path, latest: number): number {
    const { flights, measured, clear } = this;
    const { mover, part } = path;
    const { body } = part;
    const disc = this.probe.body;
    const radius = flights.radius(ball);
    const closed = flights.closedGap(ball);
    const still = 2 * flights.scales.stillSpeed;
    const height = Math.max(RESTING_HEIGHT * radius, closed);
    const pull = norm(flights.gx - path.ax, flights.gy - path.ay) + path.spread;
    const { spin } = path;
    const whirl = path.twist + spin * spin;
    let t = Math.max(flights.records[recordOf(ball) + SINCE], mover.from);
    let ahead = 0;
    let gliding = 0;
    // A block or a straight ramp lies behind the line of each face, and is not met before that is.
    let screened = -Infinity;
    this.found = true;
    this.touched = false;

    for (let step = 0; step < MEETING_STEPS; step++) {
      this.place(ball, path, t);
      // Bounds on the ball's speed and acceleration in the part's own frame.
      let speed = norm(disc.vx - body.vx, disc.vy - body.vy);
      let acceleration = pull;
      if (spin > 0) {
        const distance = norm(disc.x - body.x, disc.y - body.y);
        const left = mover.until - t;
        const fastest = speed + pull * left;
        acceleration += 2 * spin * fastest + whirl * (distance + fastest * left);
        speed += spin * distance;
      }

      let nearest = Infinity;
      let meets = Infinity;
      let next = mover.until;
      // A block's faces are its last shapes.
      for (let k = part.shapes.length - 1; k >= 0; k--) {
        if (step > 0 && clear[k] > t) {
          next = Math.min(next, clear[k]);
          continue;
        }
        const shape = part.shapes[k];
        clear[k] = Infinity;
        if (!this.measure(shape)) continue;
        const { gap, nx, ny } = measured;
        const apart = distanceOf(measured, radius);
        const rate =
          nx * (disc.vx - body.vx) + ny * (disc.vy - body.vy) - measured.armB * body.spin;
        // Inside a hollow, a straight flight too closes the gap ever faster.
        const swing = shape.curvature < 0 ? -1 / shape.curvature - radius - gap : Infinity;
        const worst = acceleration + (speed * speed) / Math.max(swing, closed);
        nearest = Math.min(nearest, apart);
        if (apart > closed) {
          const byRate = gap > 0 ? timeToClose(gap, rate, -worst) : 0;
          clear[k] = t + Math.max(byRate, timeToClose(apart, -speed, -acceleration));
          if (shape.kind === "face" && shape.curvature === 0 && gap > closed)
            screened = Math.max(screened, t + byRate);
          if (screened >= mover.until) return Infinity;
        } else if (rate < -still) {
          clear[k] = t + timeToClose(gap, rate, -worst);
          meets = Math.min(meets, clear[k]);
        } else if (worst > 0) {
          if (rate * rate <= 2 * worst * height) meets = t;
          clear[k] = t + timeToClose(gap, rate, -worst);
        }
        next = Math.min(next, clear[k]);
      }
      if (step === 0) this.touched = nearest <= closed;
      if (meets <= next) return meets;
      if (meets === Infinity) next = Math.max(next, screened);
      if (next >= mover.until) return Infinity;
      const close = nearest <= flights.widestGap;
      if (next === t || (close && ++gliding > GLIDING_STEPS)) return t;
      t = next;
      if (t > latest) return Infinity;
      if (t > flights.now && ++ahead >= STEPS_AHEAD && !close) {
        this.found = false;
        break;
      }
    }
    return t;
  }

  /**
   * The same for a peg. It lies behind its tangent, towards which the ball falls by gravity's part
   * along the normal. So a few steps find the meeting, or a tangent that the ball never crosses.
   */
  ofPeg(ball: number, peg: number, latest: number): number {
    const { flights } = this;
    const { records, gx, gy } = flights;
    const at = recordOf(ball);
    const since = records[at + SINCE];
    const x = records[at + X] - records[recordOf(peg) + X];
    const y = records[at + Y] - records[recordOf(peg) + Y];
    const vx = records[at + VX];
    const vy = records[at + VY];
    const reach = flights.radius(ball) + flights.radius(peg);
    const closed = flights.closedGap(ball);
    let t = since;
    let gliding = 0;
    this.found = true;

    for (let step = 0; step < MEETING_STEPS; step++) {
      const flown = t - since;
      const dx = x + (vx + gx * flown * 0.5) * flown;
      const dy = y + (vy + gy * flown * 0.5) * flown;
      const distance = norm(dx, dy);
      const gap = distance - reach;
      const rate = (dx * (vx + gx * flown) + dy * (vy + gy * flown)) / distance;
      const pressing = -(dx * gx + dy * gy) / distance;
      const next = t + timeToClose(gap, rate, -pressing);
      if (step === 0) this.touched = gap <= closed;
      if (gap <= closed) {
        if (rate < -2 * flights.scales.stillSpeed) return next;
        if (pressing <= 0) return Infinity;
        const height = Math.max(RESTING_HEIGHT * flights.radius(ball), closed);
        if (rate * rate <= 2 * pressing * height) return t;
      }
      if (next === Infinity) return next;
      if (next === t || (gap <= flights.widestGap && ++gliding > GLIDING_STEPS)) return t;
      if (next > latest) return Infinity;
      t = next;
    }
    return t;
  }

  /** When the bounds of two parts come near enough that the parts must be stepped together. */
  ofPaths(one: Path, other: Path, latest: number): number {
    const { widestGap, now } = this.flights;
    const until = Math.min(one.mover.until, other.mover.until);
    const spread = one.centreSpread() + other.centreSpread();
    const worst = norm(one.ax - other.ax, one.ay - other.ay) + spread;
    let t = Math.max(one.mover.from, other.mover.from);
    let ahead = 0;
    this.found = true;
    for (let step = 0; step < MEETING_STEPS; step++) {
      const gap = gapBetweenBounds(one, other, t);
      if (gap <= widestGap) return t;
      const { 0: dx, 1: dy } = PARTING;
      const rate = (dx * (CENTRES[2] - CENTRES[6]) + dy * (CENTRES[3] - CENTRES[7])) / norm(dx, dy);
      const next = t + timeToClose(gap - widestGap / 2, rate, -worst);
      if (next === t) return t;
      if (next >= until || next > latest) return Infinity;
      t = next;
      if (t > now && ++ahead >= STEPS_AHEAD) {
        this.found = false;
        break;
      }
    }
    return t;
  }

  /** The shapes of the part that are within this gap of a free ball now. Its body is left there. */
  shapesWithin(gap: number, ball: number, path: Path): Shape[] {
    const { measured } = this;
    this.place(ball, path, this.flights.now);
    return path.part.shapes.filter(
      (shape) => this.measure(shape) && distanceOf(measured, this.probe.radius) <= gap,
    );
  }

  /** The one shape of the part that a free ball touches now, which is left `measured`; or null. */
  soleShape(ball: number, path: Path): Shape | null {
    const shapes = this.shapesWithin(this.flights.closedGap(ball), ball, path);
    return shapes.length === 1 && this.measure(shapes[0]) ? shapes[0] : null;
  }

  /** As `soleShape`, for a peg. The shape stands for it only until the next call. */
  pegShape(ball: number, peg: number): Shape | null {
    const { flights, pegProbe } = this;
    this.standFor(ball, this.probe, flights.now);
    this.standFor(peg, pegProbe, flights.now);
    pegProbe.id = flights.ids[peg];
    pegProbe.material = materialOf(flights.setup, pegProbe.id);
    this.measure(pegProbe);
    return this.measured.gap <= flights.closedGap(ball) ? pegProbe : null;
  }

  private place(ball: number, path: Path, t: number): void {
    this.standFor(ball, this.probe, t);
    path.place(t);
  }

  private standFor(ball: number, probe: Shape, t: number): void {
    this.flights.place(ball, probe.body, t);
    probe.radius = probe.size = this.flights.radius(ball);
  }

  /** False if the probe cannot touch this shape. */
  private measure(shape: Shape): boolean {
    const { probe, measured } = this;
    const pair = SHAPE_PAIRS.disc[shape.kind];
    if (!pair || pair.fits?.(probe, shape) === false) return false;
    measured.margin = Infinity;
    pair.measure(measured, probe, shape);
    return true;
  }
}

/** The gap between two paths' bounds at a time, which leaves their `CENTRES`. */
export function gapBetweenBounds(one: Path, other: Path, t: number): number {
  one.place(t);
  one.part.body.writePoint(one.part.x, one.part.y, CENTRES, 0);
  other.place(t);
  other.part.body.writePoint(other.part.x, other.part.y, CENTRES, 4);
  return gapAtOffset(one, other, CENTRES[0] - CENTRES[4], CENTRES[1] - CENTRES[5]);
}

type Bounded = Pick<Path, "part" | "rectangle">;

/**
 * The gap between the bounds of two parts whose centres are (dx, dy) apart, which leaves the `PARTING`
 * between them. A bound is a circle, but the larger part's is cut down to its rectangle if it has one.
 * The grid does the same, so by circles alone two parts would meet only if it happened to list them.
 */
export function gapAtOffset(one: Bounded, other: Bounded, dx: number, dy: number): number {
  PARTING[0] = dx;
  PARTING[1] = dy;
  const { reach } = one.part;
  const otherReach = other.part.reach;
  const byCircles = norm(dx, dy) - (reach + otherReach);
  const { rectangle } = reach > otherReach ? one : other;
  if (!rectangle || reach === otherReach) return byCircles;

  const across = Math.max(0, Math.abs(dx) - rectangle[0]);
  const up = Math.max(0, Math.abs(dy) - rectangle[1]);
  const byRectangle = norm(across, up) - Math.min(reach, otherReach);
  if (byRectangle <= byCircles) return byCircles;
  PARTING[0] = Math.sign(dx) * across;
  PARTING[1] = Math.sign(dy) * up;
  return byRectangle;
}
