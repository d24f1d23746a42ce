import { Body } from "../contact/body.ts";
import type { Load } from "../forces/load.ts";
import { Loading } from "../forces/loading.ts";

/** A body's place in a state vector: x, y, angle, vx, vy and spin of its centre of mass. */
export const STATE = 6;

/** A body of the stepped engine. Its fields are a workspace; the run lives in state vectors. */
export class MovingBody extends Body {
  readonly index: number;
  /** Where it starts in a state vector. */
  readonly at: number;
  /** From its centre of mass to its farthest point, as far as turning moves that point. */
  readonly sweep: number;
  /** Its radius, or the like. */
  readonly size: number;
  loading: Loading | null = null;
  /** The acceleration that its loads give it at the start of the step. */
  pull = 0;
  /** Whether it is collapsing or in a heap, which makes a crowd of whatever it is near. */
  jammed = false;
  /** Whether a look inside the step should draw a straight line between its ends. */
  coarse = false;
  /** For `findIslands` while it works. */
  parent: MovingBody | null = null;
  /** The force and torque of its lasting contacts, held constant over a step. */
  supportX = 0;
  supportY = 0;
  supportTorque = 0;
  /** What its loads gave it during the last flight: work, and impulse (x, y, angular). */
  readonly given = new Float64Array(4);

  constructor(index: number, mass: number, inertia: number, sweep: number, size: number) {
    super(mass, inertia);
    this.index = index;
    this.at = STATE * index;
    this.sweep = sweep;
    this.size = size;
  }

  addLoad(load: Load): void {
    (this.loading ??= new Loading(this)).add(load);
  }

  read(state: Float64Array, at = this.at): void {
    this.x = state[at];
    this.y = state[at + 1];
    this.turnTo(state[at + 2]);
    this.vx = state[at + 3];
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

  kineticEnergy(): number {
    const turning = this.inverseInertia > 0 ? (this.spin * this.spin) / this.inverseInertia : 0;
    return (this.mass * (this.vx * this.vx + this.vy * this.vy) + turning) / 2;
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
