import { norm, type Vector } from "../math/functions.ts";
import type { Body } from "../model/body.ts";
import type { BodyId, Impact } from "../model/impact.ts";
import { INERT } from "../model/material.ts";
import type { JointSetup } from "../model/setup.ts";
import { Shape } from "../model/shapes.ts";
import { LimitReached, PARALLEL_FACES, ROUNDING_GAP, TAUT_GAP } from "../model/tolerances.ts";
import { Contact } from "./contact.ts";

/** Where a joint is tied: a point of a body, in the frame of the body's centre of mass. */
export interface JointEnd {
  body: Body;
  id: BodyId;
  x: number;
  y: number;
}

/**
 * What a row measures, with d leading from b's end to a's:
 * - `distance`: the length less |d|, so that a positive impulse pulls;
 * - `axis`: d along a direction of the world;
 * - `track`: d along a direction that turns with b;
 * - `angle`: a's angle from b's, times the row's size.
 */
export type RowMeasure =
  | { kind: "distance"; value: number }
  | { kind: "angle"; value: number }
  | { kind: "axis" | "track"; value: number; direction: Vector };

/** A spring's row only measures. A string's acts one way, and a rigid one both ways. */
export type RowAction = "spring" | "string" | "rigid";

export interface RowOwner {
  joint: JointSetup;
  /** The joint's place in the scene's list, and its id. */
  index: number;
  id: BodyId;
  /** As messages name it. */
  name: string;
}

function pointShape({ body, id, x, y }: JointEnd, size: number) {
  return new Shape("disc", { body, id, material: INERT }, { x, y, size });
}

/** One row of a joint: a contact between two points, with no friction and no bounce. */
export class JointRow extends Contact {
  override readonly curvature = 0;
  override readonly sticky = false;
  readonly owner: RowOwner;
  readonly action: RowAction;
  readonly measures: RowMeasure;
  /** The length against which its gap is judged. */
  readonly span: number;
  /** φ̈ if neither body accelerated, from the turning of the arms and of the normal. */
  coasting = 0;
  /** The speed of one end from the other. */
  endSpeed = 0;
  /** Whether the present step holds it. Only a string's changes. */
  holds: boolean;

  constructor(owner: RowOwner, ends: JointEnd[], action: RowAction, measures: RowMeasure) {
    const size = Math.min(...ends.map(({ body }) => body.size || Infinity));
    super(pointShape(ends[0], size), pointShape(ends[1], size));
    this.owner = owner;
    this.action = action;
    this.measures = measures;
    this.span = Math.max(size, measures.kind === "distance" ? measures.value : 0);
    // Between the whole numbers that contacts have.
    this.key = owner.index + 0.5;
    this.holds = action === "rigid";
    this.least = this.start.least = action === "rigid" ? -Infinity : 0;
  }

  override measure(): void {
    const { a, b, first, second, measures } = this;
    const ax = a.cos * first.x - a.sin * first.y;
    const ay = a.sin * first.x + a.cos * first.y;
    const bx = b.cos * second.x - b.sin * second.y;
    const by = b.sin * second.x + b.cos * second.y;
    const dx = a.x - b.x + (ax - bx);
    const dy = a.y - b.y + (ay - by);
    const vx = a.vx - b.vx - a.spin * ay + b.spin * by;
    const vy = a.vy - b.vy + a.spin * ax - b.spin * bx;
    this.x = a.x + ax;
    this.y = a.y + ay;
    this.endSpeed = norm(vx, vy);
    if (measures.kind === "angle") {
      this.armA = this.armB = this.span;
      this.gap = this.span * (a.angle - b.angle - measures.value);
      return;
    }
    if (measures.kind === "distance") this.measureDistance(dx, dy, vx, vy);
    else {
      const [ux, uy] = measures.direction;
      const turns = measures.kind === "track";
      this.nx = turns ? b.cos * ux - b.sin * uy : ux;
      this.ny = turns ? b.sin * ux + b.cos * uy : uy;
      const offset = this.nx * dx + this.ny * dy;
      this.gap = offset - measures.value;
      this.coasting = turns ? b.spin * (2 * (this.nx * vy - this.ny * vx) - b.spin * offset) : 0;
    }
    const { nx, ny } = this;
    this.armA = ax * ny - ay * nx;
    this.armB = bx * ny - by * nx + (measures.kind === "track" ? dx * ny - dy * nx : 0);
    this.coasting += b.spin * b.spin * (nx * bx + ny * by) - a.spin * a.spin * (nx * ax + ny * ay);
  }

  /** A gap up to this counts as closed. */
  tautGap(): number {
    const { x, y, span } = this;
    return Math.max(TAUT_GAP * span, ROUNDING_GAP * (Math.abs(x) + Math.abs(y)));
  }

  /** Whether it takes part in an impact, as last measured. */
  isClosed(): boolean {
    return this.action === "rigid" || (this.action === "string" && this.gap <= this.tautGap());
  }

  /**
   * Whether it is a slider that holds this contact's gap already, as both were last measured. Any
   * load could then pass between the two, so friction there would have no definite size.
   */
  relieves({ a, b, nx, ny }: Contact): boolean {
    if (this.measures.kind !== "track") return false;
    const bothFixed = b.inverseMass + this.b.inverseMass === 0;
    const sameEnds = a === this.a ? b === this.b || bothFixed : a === this.b && b === this.a;
    return sameEnds && Math.abs(nx * this.ny - ny * this.nx) <= PARALLEL_FACES;
  }

  /** A spring's pull in N, as last measured. */
  springTension(): number {
    const { stiffness, damping } = this.owner.joint;
    return -stiffness * this.gap - damping * this.rate();
  }

  /** A jerk is between the joint and its end `a`, which can move. */
  override impact(t: number, impulse: number): Impact {
    const { nx, ny, x, y } = this;
    const sign = impulse < 0 ? -1 : 1;
    const [a, b] = [this.first.id, this.owner.id];
    return { t, a, b, impulse: sign * impulse, nx: sign * nx, ny: sign * ny, x, y };
  }

  failure(): LimitReached {
    return new LimitReached(
      `${this.owner.name} cannot hold: it would need an infinite force. Something fixed or driven ` +
        `is tearing or jamming it, or it is pulled straight with a load across it.`,
    );
  }

  private measureDistance(dx: number, dy: number, vx: number, vy: number): void {
    const distance = norm(dx, dy);
    this.gap = this.measures.value - distance;
    if (distance > 0) {
      this.nx = -dx / distance;
      this.ny = -dy / distance;
      const across = this.nx * vy - this.ny * vx;
      this.coasting = (-across * across) / distance;
      return;
    }
    // Ends that coincide have no line between them but that along which they part.
    const { endSpeed } = this;
    this.nx = endSpeed > 0 ? -vx / endSpeed : -1;
    this.ny = endSpeed > 0 ? -vy / endSpeed : 0;
    this.coasting = 0;
  }
}

/** The row that bears most, which is the one to name when joints cannot all hold. */
export function mostStrained(
  rows: readonly JointRow[],
  borne: (row: JointRow) => number,
): JointRow {
  return rows.reduce((a, b) => (Math.abs(borne(b)) > Math.abs(borne(a)) ? b : a));
}
