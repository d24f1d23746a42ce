import { cos, norm, sin, type Vector } from "../math/functions.ts";
import type { BodyState } from "../math/transform.ts";
import type { BodyId } from "./impact.ts";
import type { Force } from "./force.ts";

/** Each body takes six numbers of a state vector: x, y, angle, vx, vy, spin of its centre of mass. */
export const STATE = 6;

/** A force formula, and the point of a body whose state it sees and on which it acts. */
export interface AttachedForce {
  force: Force;
  /** In the body's own frame. */
  x: number;
  y: number;
  /** False for a point mass, which has no angle even when stuck to others. */
  turns: boolean;
  /** The angle of the force's own part in a clump. */
  angle?: number;
}

/**
 * A rigid body at its centre of mass, where the mass matrix is diag(m, m, I). An infinitely heavy
 * one has inverses of 0. A ball's inverse inertia is 0 too, since nothing can turn it. The fields
 * are a workspace: a run keeps its state in flat arrays, and loads it into bodies to work on it.
 */
export class Body {
  x = NaN;
  y = NaN;
  angle = NaN;
  vx = NaN;
  vy = NaN;
  spin = NaN;
  cos = NaN;
  sin = NaN;
  /** The ball or die that messages name it by. For the box it is negative. */
  readonly id: BodyId;
  readonly mass: number;
  readonly inverseMass: number;
  readonly inverseInertia: number;
  /** From its centre of mass to the farthest point that turning moves. For a ball it is 0. */
  readonly turningRadius: number;
  /** Its radius, or the like. */
  readonly size: number;
  readonly forces: AttachedForce[] = [];
  /** Whether it joins the first movable body that it meets. A clump has done so already. */
  isClay = false;
  /** The y of the track that holds it. Rounding in a flat hit would tilt it, and each hit more. */
  track: number | null = null;

  /** Its place in its `BodySet`, and where it starts in that set's state vectors. */
  index = 0;
  at = 0;
  /** The solver's number for this body while it works; otherwise −1. */
  slot = -1;
  /** For `findIslands` while it works. */
  parent: Body | null = null;

  // The stepped engine sets the rest at each step.
  /** The force and torque of its resting contacts, held constant over the step. */
  contactFx = NaN;
  contactFy = NaN;
  contactTorque = NaN;
  /** The part of that force that comes from infinitely heavy things. */
  supportFx = NaN;
  supportFy = NaN;
  /** The acceleration that its force formulas give it at the start of the step. */
  pull = NaN;
  /** Whether it is collapsing or in a heap. */
  collapsing = false;
  /** Whether it is that, or a ball about to fall in. It makes a crowd of whatever it is near. */
  jammed = false;
  /** Whether it is in a crowd. Its state inside the step is then interpolated linearly. */
  crowded = false;
  /** Whether friction keeps it still all through the step. It is then interpolated so too. */
  held = false;

  constructor(id: BodyId, mass: number, inertia: number, turningRadius = 0, size = turningRadius) {
    this.id = id;
    this.mass = mass;
    this.inverseMass = 1 / mass;
    this.inverseInertia = 1 / inertia;
    this.turningRadius = turningRadius;
    this.size = size;
    this.x = this.y = this.angle = this.vx = this.vy = this.spin = this.sin = this.pull = 0;
    this.cos = 1;
    this.unload();
  }

  unload(): void {
    this.contactFx = this.contactFy = this.contactTorque = this.supportFx = this.supportFy = 0;
  }

  turnTo(angle: number): void {
    if (angle === this.angle) return;
    this.angle = angle;
    this.cos = cos(angle);
    this.sin = sin(angle);
  }

  /** Takes the state in which its point (x, y) has the given one. */
  place(state: BodyState, x = 0, y = 0): void {
    this.turnTo(state.angle);
    const rx = this.cos * x - this.sin * y;
    const ry = this.sin * x + this.cos * y;
    this.x = state.x - rx;
    this.y = state.y - ry;
    this.vx = state.vx + state.spin * ry;
    this.vy = state.vy - state.spin * rx;
    this.spin = state.spin;
  }

  read(state: Float64Array, at = this.at): void {
    this.x = state[at];
    this.vx = state[at + 3];
    if (this.track !== null) {
      this.y = this.track;
      this.turnTo(0);
      this.vy = this.spin = 0;
      return;
    }
    this.y = state[at + 1];
    this.turnTo(state[at + 2]);
    this.vy = state[at + 4];
    this.spin = state[at + 5];
  }

  write(state: Float64Array, at = this.at): void {
    state[at] = this.x;
    state[at + 1] = this.y;
    state[at + 2] = this.angle;
    state[at + 3] = this.vx;
    state[at + 4] = this.vy;
    state[at + 5] = this.spin;
  }

  /** A bound on the speed of its points if it is infinitely heavy, and otherwise 0. */
  drivenSpeed(): number {
    if (this.inverseMass > 0) return 0;
    return norm(this.vx, this.vy) + Math.abs(this.spin) * this.turningRadius;
  }

  kineticEnergy(): number {
    const turning = this.inverseInertia > 0 ? (this.spin * this.spin) / this.inverseInertia : 0;
    return (this.mass * (this.vx * this.vx + this.vy * this.vy) + turning) / 2;
  }

  toWorld(x: number, y: number): Vector {
    return [this.x + this.cos * x - this.sin * y, this.y + this.sin * x + this.cos * y];
  }

  /** Writes x, y, vx, vy of the point fixed at (x, y) in the body. */
  writePoint(x: number, y: number, into: Float64Array, at: number): void {
    const rx = this.cos * x - this.sin * y;
    const ry = this.sin * x + this.cos * y;
    into[at] = this.x + rx;
    into[at + 1] = this.y + ry;
    into[at + 2] = this.vx - this.spin * ry;
    into[at + 3] = this.vy + this.spin * rx;
  }
}
