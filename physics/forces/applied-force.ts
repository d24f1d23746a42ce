import { cos, sin } from "../math/functions.ts";
import type { AttachedForce } from "../model/body.ts";
import { createInput, type Force, type InputRange } from "../model/force.ts";
import { LAST_PLACES } from "../model/tolerances.ts";

/** An attached force, with the state that it sees and the range of that state during a step. */
export class AppliedForce {
  readonly force: Force;
  /** The point's state, as last placed. */
  readonly input = createInput();
  /** From the body's centre of mass to the point, as last placed. */
  rx = 0;
  ry = 0;
  /** The point, in the body's own frame. */
  readonly x: number;
  readonly y: number;
  private readonly turns: boolean;
  private readonly angle: number;
  private readonly range: InputRange = { low: createInput(), high: createInput() };

  constructor({ force, x, y, turns, angle = 0 }: AttachedForce) {
    this.force = force;
    this.x = x;
    this.y = y;
    this.turns = turns;
    this.angle = angle;
  }

  /** `state` begins with x, y, angle, vx, vy and spin of the body's centre of mass. */
  place(state: Float64Array, t: number): void {
    const { input, x, y, turns } = this;
    const centred = x === 0 && y === 0;
    const c = centred ? 1 : cos(state[2]);
    const s = centred ? 0 : sin(state[2]);
    this.rx = c * x - s * y;
    this.ry = s * x + c * y;
    input.t = t;
    input.x = state[0] + this.rx;
    input.y = state[1] + this.ry;
    input.theta = turns ? state[2] + this.angle : 0;
    input.vx = state[3] - state[5] * this.ry;
    input.vy = state[4] + state[5] * this.rx;
    input.omega = turns ? state[5] : 0;
  }

  clearRange(): void {
    const { low, high } = this.range;
    low.t = low.x = low.y = low.theta = low.vx = low.vy = low.omega = Infinity;
    high.t = high.x = high.y = high.theta = high.vx = high.vy = high.omega = -Infinity;
  }

  /** Widens the range to hold the point as last placed. */
  widenRange(): void {
    const { t, x, y, theta, vx, vy, omega } = this.input;
    const { low, high } = this.range;
    // A loop over the names would take half of a forced body's time.
    low.t = Math.min(low.t, t);
    low.x = Math.min(low.x, x);
    low.y = Math.min(low.y, y);
    low.theta = Math.min(low.theta, theta);
    low.vx = Math.min(low.vx, vx);
    low.vy = Math.min(low.vy, vy);
    low.omega = Math.min(low.omega, omega);
    high.t = Math.max(high.t, t);
    high.x = Math.max(high.x, x);
    high.y = Math.max(high.y, y);
    high.theta = Math.max(high.theta, theta);
    high.vx = Math.max(high.vx, vx);
    high.vy = Math.max(high.vy, vy);
    high.omega = Math.max(high.omega, omega);
  }

  /**
   * See `Force.unresolved`. With `beyondRounding`, a coordinate that changed only in its last bits
   * counts as constant, since no shorter step would move it at all.
   */
  unresolved(beyondRounding: boolean): { force: number; torque: number } {
    const { low, high } = this.range;
    low.held = this.input.held;
    if (beyondRounding) {
      for (const name of ["x", "y", "theta"] as const) {
        if (high[name] - low[name] <= LAST_PLACES * Math.abs(low[name])) high[name] = low[name];
      }
    }
    return this.force.unresolved?.(this.range) ?? { force: 0, torque: 0 };
  }
}
