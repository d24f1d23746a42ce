import { BodyForces } from "../../forces/body-forces.ts";
import type { Trial } from "../../forces/step-control.ts";
import type { Setup } from "../../model/setup.ts";
import { ballPart } from "../../model/shapes.ts";
import { BALL_STRIDE } from "../../model/world.ts";

interface FlownStep {
  origin: Float64Array;
  slopes: Float64Array[];
  length: number;
}

/** A ball's force, read from states that begin as `World.balls` does. */
export class ForcedBall {
  readonly ball: number;
  /** Where the ball starts in a state. */
  readonly at: number;
  readonly forces: BodyForces;
  private readonly startTime: number;
  private readonly rigid = new Float64Array(6);

  constructor(setup: Setup, ball: number) {
    this.ball = ball;
    this.at = BALL_STRIDE * ball;
    this.startTime = setup.startTime;
    this.forces = new BodyForces(setup, ballPart(setup, ball).body);
  }

  /** `slope` holds the accelerations from everything else. */
  sum(clock: number, state: Float64Array, slope: Float64Array): BodyForces {
    const { forces, at } = this;
    forces.others[0] = slope[at + 2];
    forces.others[1] = slope[at + 3];
    forces.sum(this.asRigid(state), this.startTime + clock);
    return forces;
  }

  /** The force must just have been summed at this state. */
  findHolds(clock: number, state: Float64Array, step: number): void {
    this.forces.findHolds(this.asRigid(state), this.startTime + clock, step);
  }

  startTrial(clock: number, { origin, slopes }: FlownStep, length: number): void {
    const { forces, rigid, at } = this;
    const t = this.startTime + clock;
    forces.startTrial();
    forces.passThrough(this.asRigid(origin), t);
    // Half a step along the tangent reaches as far as any parabola that turns back in the step.
    for (let k = 0; k < BALL_STRIDE; k++) rigid[k + (k >> 1)] += (slopes[0][at + k] * length) / 2;
    forces.passThrough(rigid, t);
  }

  /** `errorAt` gives the integrator's error when it is judged against this speed. */
  judge(clock: number, flight: FlownStep, errorAt: (speed: number) => number): Trial {
    const state = this.asRigid(flight.origin);
    const error = errorAt(this.forces.speedScale(state));
    return this.forces.judge(error, state, this.startTime + clock, flight.length);
  }

  /** As x, y, angle, vx, vy and spin. */
  private asRigid(state: Float64Array): Float64Array {
    for (let k = 0; k < BALL_STRIDE; k++) this.rigid[k + (k >> 1)] = state[this.at + k];
    return this.rigid;
  }
}
