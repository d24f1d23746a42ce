import { cos, sin } from "../math.ts";

/**
 * A rigid body at its centre of mass, where the mass matrix is diag(m, m, I). An infinitely heavy
 * one has inverses of 0, and so has a ball's inertia: nothing can turn it.
 */
export class Body {
  x = 0;
  y = 0;
  angle = 0;
  vx = 0;
  vy = 0;
  spin = 0;
  cos = 1;
  sin = 0;
  /** The solver's number for this body while it works; otherwise −1. */
  slot = -1;
  readonly mass: number;
  readonly inverseMass: number;
  readonly inverseInertia: number;

  constructor(mass: number, inertia: number) {
    this.mass = mass;
    this.inverseMass = 1 / mass;
    this.inverseInertia = 1 / inertia;
  }

  turnTo(angle: number): void {
    if (angle === this.angle) return;
    this.angle = angle;
    this.cos = cos(angle);
    this.sin = sin(angle);
  }
}

/** A circle fixed in a body: a ball, or a die's tip. (x, y) is in the body's own frame. */
export interface Disc {
  body: Body;
  /** The ball or die that it is reported as. */
  id: number;
  x: number;
  y: number;
  radius: number;
  /** For tolerances: a ball's radius, about a die's tip's, or Infinity for a wall. */
  size: number;
}
