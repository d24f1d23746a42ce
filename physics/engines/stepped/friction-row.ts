import { Constraint } from "../../collision/constraint.ts";
import type { Contact } from "../../collision/contact.ts";
import { norm } from "../../math/functions.ts";
import { Body } from "../../model/body.ts";
import { TABLE_GRAVITY } from "../../model/setup.ts";

/** One direction in which lasting friction acts: along a contact, or between a body and the table. */
export class FrictionRow extends Constraint {
  /** A contact's own key; the table's are negative. */
  readonly key: number;
  readonly contact: Contact | null;
  /** The most that the table gives, in N. */
  readonly limit: number;
  /** Its geometry at the start of the step. */
  readonly start: Constraint;
  /** In N, held over the step. */
  force = 0;
  rateBefore = 0;
  /** Whether it starts the step with no slip, so that static friction applies. */
  holds = false;
  /** Its part of the unit direction in which it is sliding, or 0 if it is not. */
  way = 0;
  private placeBefore: number[] = [];

  constructor(a: Body, b: Body, key: number, contact: Contact | null, limit = 0) {
    super(a, b, false);
    this.key = key;
    this.contact = contact;
    this.limit = limit;
    this.start = new Constraint(a, b, false);
    this.normal = contact;
    this.start.normal = contact?.start ?? null;
  }

  /** Its contact must have been measured. */
  measure(): void {
    if (this.contact) return this.lieAlong(this.contact);
    this.x = this.a.x;
    this.y = this.a.y;
  }

  begin(): void {
    this.measure();
    this.start.copyGeometry(this);
    this.rateBefore = this.rate();
    this.placeBefore = this.place();
  }

  /** How fast the surfaces slip, in whatever direction. */
  speed(): number {
    return this.partner ? norm(this.rate(), this.partner.rate()) : Math.abs(this.rate());
  }

  /** The slip's part along the way that it had at the start. It is negative once it has turned back. */
  onward(): number {
    const partner = this.partner as FrictionRow | null;
    return this.way * this.rate() + (partner ? partner.way * partner.rate() : 0);
  }

  /** Whether it has a load to rub with. */
  isPressed(): boolean {
    return !this.contact || this.contact.force > 0;
  }

  /** Sets its bounds, and those of its `start`, for impulses that act for this long. */
  bound(time: number): void {
    const { contact, start } = this;
    if (contact) {
      this.coefficient = start.coefficient = this.holds ? contact.staticFriction : contact.friction;
    }
    this.most = start.most = this.limit * time;
    this.least = start.least = -this.most;
  }

  /**
   * How far the surfaces have slipped since the start, by the trapezium rule. It is taken in the
   * frame of `b`, where it is exactly 0 for bodies that move as one.
   */
  slipped(): number {
    const { start, contact } = this;
    const [x0, y0, tx0, ty0, turnA0, turnB0] = this.placeBefore;
    const [x, y, tx, ty, turnA, turnB] = this.place();
    const arm = (start.armA + this.armA) / 2;
    const turn = turnA - turnA0;
    const ofCentre = ((tx0 + tx) * (x - x0) + (ty0 + ty) * (y - y0)) / 2;
    // The arm of a corner, or of a disc's centre, is a sine of the angle, which the rule cuts short.
    const cutShort = contact ? ((arm + contact.first.radius) * turn * turn * turn) / 12 : 0;
    return ofCentre + arm * turn + cutShort - ((start.armB + this.armB) / 2) * (turnB - turnB0);
  }

  /** The place of `a`, the row's direction and both angles, in b's frame unless `b` is round. */
  private place(): number[] {
    const { a, b, nx, ny } = this;
    const [x, y] = [a.x - b.x, a.y - b.y];
    if (b.turningRadius === 0) return [x, y, nx, ny, a.angle, b.angle];
    const { cos, sin } = b;
    // prettier-ignore
    return [
      cos * x + sin * y, cos * y - sin * x, cos * nx + sin * ny, cos * ny - sin * nx,
      a.angle - b.angle, 0,
    ];
  }
}

export function contactFriction(contact: Contact): FrictionRow {
  return new FrictionRow(contact.a, contact.b, contact.key, contact);
}

/**
 * The table resists a body's path with μ m g at its centre of mass. It resists its spin separately,
 * with that force at the radius of gyration.
 */
export function tableFriction(body: Body, coefficient: number): FrictionRow[] {
  // The table is in no state vector.
  const table = Object.assign(new Body(Infinity, Infinity, Infinity), { index: -1, at: -1 });
  const limit = coefficient * body.mass * TABLE_GRAVITY;
  const row = (axis: number) => new FrictionRow(body, table, -4 - 3 * body.id - axis, null, limit);
  const [alongX, alongY] = [row(0), row(1)];
  alongX.nx = alongY.ny = 1;
  [alongX.partner, alongX.start.partner] = [alongY, alongY.start];
  [alongY.partner, alongY.start.partner] = [alongX, alongX.start];
  if (body.inverseInertia === 0) return [alongX, alongY];
  const turning = row(2);
  turning.armA = turning.armB = Math.sqrt(body.inverseMass / body.inverseInertia);
  return [alongX, alongY, turning];
}
