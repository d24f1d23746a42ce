import { wallId, type BodyId, type Impact } from "../impact.ts";
import type { Vector } from "../setup.ts";
import type { Body, Disc } from "./body.ts";
import { Constraint } from "./constraint.ts";

/** What a disc can meet, in the frame of the body that carries it. */
export interface Obstacle extends Disc {
  kind: "disc" | "stick" | "wall";
  /** A wall's inward normal, or a stick's direction. */
  ux: number;
  uy: number;
  /** From (x, y) to a stick's end, or to a wall. */
  reach: number;
}

export function discObstacle(
  body: Body,
  id: BodyId,
  [x, y]: Vector,
  radius: number,
  size = radius,
): Obstacle {
  return { kind: "disc", body, id, x, y, radius, size, ux: 0, uy: 0, reach: 0 };
}

/** The two sticks of a die, which cross at the given point. */
export function stickObstacles(body: Body, id: BodyId, [x, y]: Vector, arm: number): Obstacle[] {
  return [1, 0].map((ux) => {
    return { kind: "stick", body, id, x, y, radius: 0, size: arm, ux, uy: 1 - ux, reach: arm };
  });
}

const INWARD: Vector[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** In the order of `WALLS`. */
export function wallObstacles(body: Body, size: Vector): Obstacle[] {
  return INWARD.map(([ux, uy], wall) => {
    const reach = size[wall >> 1] / 2;
    return {
      kind: "wall",
      body,
      id: wallId(wall),
      x: 0,
      y: 0,
      radius: 0,
      size: Infinity,
      ux,
      uy,
      reach,
    };
  });
}

/** A disc and an obstacle that it may touch. */
export class Contact extends Constraint {
  readonly disc: Disc;
  readonly obstacle: Obstacle;
  readonly restitution: number;
  /** Of the smaller shape. */
  readonly size: number;
  /** A gap up to the first is only rounding. A bounce that stays within the second rests. */
  closedGap = 0;
  restingGap = 0;
  /** Names the contact from one step to the next, and orders contacts. */
  key = 0;
  /** Whether the two join for good when they meet. */
  sticky = false;
  /** Whether the present step carries it, and does not look for its impact. */
  lasts = false;
  /** The load that it carries, in N. */
  force = 0;
  /** φ̇ at the start of the present round or step. */
  rateBefore = 0;
  /** Its geometry at the start of the present step. */
  readonly start: Constraint;

  constructor(disc: Disc, obstacle: Obstacle, restitution: number) {
    super(disc.body, obstacle.body, obstacle.kind === "wall");
    this.disc = disc;
    this.obstacle = obstacle;
    this.restitution = restitution;
    this.size = Math.min(disc.size, obstacle.size);
    this.start = new Constraint(this.a, this.b, this.onWall);
  }

  /** Finds the gap and its gradient for where the bodies now are. */
  measure(): void {
    const { a, b, disc, obstacle } = this;
    // The disc's centre, from a's centre of mass and from b's.
    const ax = a.cos * disc.x - a.sin * disc.y;
    const ay = a.sin * disc.x + a.cos * disc.y;
    const bx = a.x - b.x + ax;
    const by = a.y - b.y + ay;
    const ux = b.cos * obstacle.ux - b.sin * obstacle.uy;
    const uy = b.sin * obstacle.ux + b.cos * obstacle.uy;

    if (this.onWall) {
      this.nx = ux;
      this.ny = uy;
      this.gap = obstacle.reach + ux * bx + uy * by - disc.radius;
    } else {
      // From the nearest point of the stick; a disc is a stick of no length.
      let dx = bx - (b.cos * obstacle.x - b.sin * obstacle.y);
      let dy = by - (b.sin * obstacle.x + b.cos * obstacle.y);
      if (obstacle.reach > 0) {
        const along = Math.max(-obstacle.reach, Math.min(obstacle.reach, dx * ux + dy * uy));
        dx -= along * ux;
        dy -= along * uy;
      }
      const distance = Math.sqrt(dx * dx + dy * dy);
      // Coincident centres have no line between them: any direction will part them.
      this.nx = distance > 0 ? dx / distance : 1 - ux * ux;
      this.ny = distance > 0 ? dy / distance : ux;
      this.gap = distance - disc.radius - obstacle.radius;
    }
    this.armA = ax * this.ny - ay * this.nx;
    this.armB = bx * this.ny - by * this.nx;
    this.x = a.x + ax - disc.radius * this.nx;
    this.y = a.y + ay - disc.radius * this.ny;
  }

  /** The record of an impulse here. The lower-numbered body comes first, and a wall last. */
  impact(t: number, impulse: number): Impact {
    const { nx, ny, x, y } = this;
    const [a, b] = [this.disc.id, this.obstacle.id];
    if (b < 0 || a < b) return { t, a, b, impulse, nx, ny, x, y };
    return { t, a: b, b: a, impulse, nx: -nx, ny: -ny, x, y };
  }
}
