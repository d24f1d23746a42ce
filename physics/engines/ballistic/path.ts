import { cos, norm, sin, type Vector, type AnyVector } from "../../math/functions.ts";
import { STATE, type Body } from "../../model/body.ts";
import type { BodyId } from "../../model/impact.ts";
import type { Part } from "../../model/shapes.ts";
import { SUM_ROUNDING } from "../../model/tolerances.ts";

/** What moves the parts that do not fly freely: an island, or a fixed body's own steady motion. */
export interface Mover {
  /** Whether nothing can change this motion. */
  readonly fixed: boolean;
  /** The motion is known between these times. */
  readonly from: number;
  readonly until: number;
  /** That of its one movable body, if that is known to be constant and the spin steady. */
  readonly acceleration: Vector | null;
  /** Those of its movable parts. */
  readonly paths: Path[];
  /** Puts one of its bodies in its state at a time between the two. */
  place(body: Body, t: number): void;
  /** Whether it takes care of this part's impacts with its own. */
  holds(id: BodyId): boolean;
}

/** × the acceleration that is not gravity's: by how much it may vary unseen by a step's two ends. */
const UNSEEN_CHANGE = 0.05;
/** The share of the speed limit that is kept from one step to the next, while less would do. */
const LIMIT_KEPT = 0.98;

const NO_STATE = new Float64Array(0);

/**
 * Twice the most by which a cubic with these ends departs from its mean acceleration. It is 0 for a
 * parabola, whatever rounding did to coordinates of this scale.
 */
function departure(moved: number, meanSpeed: number, step: number, scale: number): number {
  const missed = Math.abs(moved - meanSpeed * step) - SUM_ROUNDING * scale;
  return missed > 0 ? (12 * missed) / (step * step) : 0;
}

/** A part that does not fly freely, with bounds on its motion for as long as its mover knows it. */
export class Path {
  readonly slot: number;
  readonly id: BodyId;
  /** Half the width and height of a rectangle around it, if it is a block that cannot turn. */
  readonly rectangle: Vector | null;
  part!: Part;
  mover!: Mover;
  /** Whether the part is one disc, which its circle of radius `part.reach` then is exactly. */
  round = false;
  /** Its body's mean acceleration, and how far the true one may be from that. */
  ax = NaN;
  ay = NaN;
  spread = NaN;
  /** Bounds on its angular speed and acceleration. Both are 0 if turning does not move its outline. */
  spin = NaN;
  twist = NaN;
  /**
   * No point of it moves faster. The limit outlasts a step, so a distant ball need not be told of
   * each change of course.
   */
  speedLimit = -Infinity;
  /** The slots that are too near for the speed limit to keep them off. They are told of each one. */
  near: Set<number> | null = null;
  /** The broad phase follows a straight line, which stands for the path until this time. */
  lineEnds = -Infinity;
  /** Its circle's centre, its direction and its body's velocity, at a recent time. */
  seenAt = NaN;
  x = NaN;
  y = NaN;
  cos = NaN;
  sin = NaN;
  vx = NaN;
  vy = NaN;
  /** Whether its acceleration is constant. It is then placed from these, which is far cheaper. */
  private steady = false;
  private origin = NO_STATE;
  private angularAcceleration = NaN;

  constructor(slot: number, id: BodyId, rectangle: Vector | null) {
    this.slot = slot;
    this.id = id;
    this.rectangle = rectangle;
  }

  /** Takes up the mover's present step. Returns false if that broke the speed limit. */
  follow(part: Part, mover: Mover, gravity: AnyVector): boolean {
    const { body } = part;
    const { from, until } = mover;
    const offset = norm(part.x, part.y);
    this.part = part;
    this.mover = mover;
    this.round = part.shapes.length === 1;
    this.lineEnds = -Infinity;
    this.steady = false;
    this.look(from);
    const lever = this.round ? offset : offset + part.reach;
    let speed = norm(body.vx, body.vy);
    this.ax = this.ay = this.spread = this.twist = 0;
    this.spin = lever > 0 ? Math.abs(body.spin) : 0;
    // A fixed part's path is straight, and so is a crowd's.
    if (mover.acceleration) speed = Math.max(speed, this.takeSteady(mover.acceleration));
    else if (!mover.fixed && !body.crowded && until > from && until < Infinity) {
      speed = Math.max(speed, this.measureStep(lever, gravity)) + this.spread * (until - from);
    }
    speed += this.spin * lever;
    const kept = speed <= this.speedLimit;
    if (mover.fixed) this.speedLimit = speed;
    else if (!kept) this.speedLimit = 2 * speed;
    else if (2 * speed < this.speedLimit) this.speedLimit *= LIMIT_KEPT;
    return kept;
  }

  /** Makes its next step one of which all its neighbours are told. */
  forgetLimit(): void {
    if (this.mover?.fixed === false) this.speedLimit = -Infinity;
  }

  /** Puts its body in its state at this time. Unless turning moves its outline, the angle may be off. */
  place(t: number): void {
    const { origin, mover, angularAcceleration } = this;
    const { body } = this.part;
    if (!this.steady) return mover.place(body, t);
    const flown = t - mover.from;
    body.x = origin[0] + (origin[3] + (this.ax * flown) / 2) * flown;
    body.y = origin[1] + (origin[4] + (this.ay * flown) / 2) * flown;
    body.vx = origin[3] + this.ax * flown;
    body.vy = origin[4] + this.ay * flown;
    body.spin = origin[5] + angularAcceleration * flown;
    if (this.round && this.spin === 0) return;
    body.turnTo(origin[2] + (origin[5] + (angularAcceleration * flown) / 2) * flown);
  }

  /** Places the body at this time, and notes where the part then is. */
  look(t: number): void {
    const { body, x, y, angle } = this.part;
    this.place(t);
    this.seenAt = t;
    this.vx = body.vx;
    this.vy = body.vy;
    this.cos = angle ? cos(body.angle + angle) : body.cos;
    this.sin = angle ? sin(body.angle + angle) : body.sin;
    this.x = body.x + body.cos * x - body.sin * y;
    this.y = body.y + body.sin * x + body.cos * y;
  }

  /** Looks, unless it cannot have moved more than this since it was seen. Returns how far it may have. */
  glance(t: number, allowed: number): number {
    const moved = this.speedLimit * Math.abs(t - this.seenAt);
    if (moved <= allowed) return moved;
    this.look(t);
    return 0;
  }

  /** About the speed of its fastest point at this time. */
  speedAt(t: number): number {
    const { body } = this.part;
    this.place(t);
    return norm(body.vx, body.vy) + Math.abs(body.spin) * body.turningRadius;
  }

  /** How far the acceleration of its circle's centre may be from (ax, ay). */
  centreSpread(): number {
    return this.spread + (this.twist + this.spin * this.spin) * norm(this.part.x, this.part.y);
  }

  /** Notes the body's state. Most paths are of pegs or a crowd, and never need room for it. */
  private takeOrigin(): Float64Array {
    if (this.origin === NO_STATE) this.origin = new Float64Array(STATE);
    this.part.body.write(this.origin, 0);
    return this.origin;
  }

  /** Given the body at the start. Returns its speed at the end. */
  private takeSteady(acceleration: Vector): number {
    const { body } = this.part;
    const flown = this.mover.until - this.mover.from;
    this.takeOrigin();
    this.steady = true;
    this.ax = acceleration[0];
    this.ay = acceleration[1];
    this.angularAcceleration = 0;
    return norm(body.vx + this.ax * flown, body.vy + this.ay * flown);
  }

  /** Bounds the accelerations, given the body at the step's start. Returns its speed at the end. */
  private measureStep(lever: number, { 0: gx, 1: gy }: AnyVector): number {
    const { mover } = this;
    const { body, reach } = this.part;
    const step = mover.until - mover.from;
    const origin = this.takeOrigin();
    mover.place(body, mover.until);
    const speed = norm(body.vx, body.vy);
    this.ax = (body.vx - origin[3]) / step;
    this.ay = (body.vy - origin[4]) / step;
    this.angularAcceleration = (body.spin - origin[5]) / step;
    let [bend, swerve] = this.departures(step, lever, reach);
    if (bend + swerve === 0 && body.pull > 0) {
      // Under a force the two ends could agree by symmetry alone.
      const half = mover.from + step / 2;
      mover.place(body, half);
      [bend, swerve] = this.departures(half - mover.from, lever, reach);
    }
    this.steady = bend + swerve === 0;
    const unseen = this.steady ? 0 : body.pull + UNSEEN_CHANGE * norm(this.ax - gx, this.ay - gy);
    this.spread = bend + unseen;
    if (lever > 0) {
      this.twist = Math.abs(this.angularAcceleration) + swerve + unseen / lever;
      this.spin += this.twist * step;
    }
    return speed;
  }

  /** How far the body, as placed after this time, shows its two accelerations to be from constant. */
  private departures(flown: number, lever: number, reach: number): Vector {
    const { origin } = this;
    const { x, y, angle } = this.part.body;
    const speed = Math.abs(origin[3]) + Math.abs(origin[4]);
    const scale = Math.abs(x) + Math.abs(y) + reach + speed * flown;
    const bend =
      departure(x - origin[0], origin[3] + (this.ax * flown) / 2, flown, scale) +
      departure(y - origin[1], origin[4] + (this.ay * flown) / 2, flown, scale);
    if (lever === 0) return [bend, 0];
    const meanSpin = origin[5] + (this.angularAcceleration * flown) / 2;
    return [bend, departure(angle - origin[2], meanSpin, flown, 1 + Math.abs(angle))];
  }
}
