import type { Force } from "../forces/force.ts";
import { Load } from "../forces/load.ts";
import { Loading } from "../forces/loading.ts";
import type { Trial } from "../forces/step-control.ts";
import type { Setup } from "../setup.ts";
import { BALL_STRIDE } from "../world.ts";

interface FlownStep {
  origin: Float64Array;
  slopes: Float64Array[];
  length: number;
}

/** A ball's force, read from states that begin as `World.balls` does. */
export class ForcedBall {
  readonly ball: number;
  readonly name: string;
  /** Where the ball starts in a state. */
  readonly at: number;
  readonly loading: Loading;
  private readonly startTime: number;
  private readonly rigid = new Float64Array(6);

  constructor({ masses, radii, startTime }: Setup, ball: number, force: Force) {
    this.ball = ball;
    this.name = `ball ${ball + 1}`;
    this.at = BALL_STRIDE * ball;
    this.startTime = startTime;
    const body = { inverseMass: 1 / masses[ball], inverseInertia: 0, sweep: 0, size: radii[ball] };
    this.loading = new Loading(body);
    this.loading.add(new Load(force, [0, 0], false));
  }

  /** `slope` holds the accelerations from everything else. */
  sum(clock: number, state: Float64Array, slope: Float64Array): Loading {
    const { loading, at } = this;
    loading.others[0] = slope[at + 2];
    loading.others[1] = slope[at + 3];
    loading.sum(this.asRigid(state), this.startTime + clock);
    return loading;
  }

  /** The force must just have been summed at this state. */
  findHolds(clock: number, state: Float64Array, step: number): void {
    this.loading.findHolds(this.asRigid(state), this.startTime + clock, step);
  }

  startTrial(clock: number, { origin, slopes }: FlownStep, length: number): void {
    const { loading, rigid, at } = this;
    const t = this.startTime + clock;
    loading.startTrial();
    loading.passThrough(this.asRigid(origin), t);
    // Half a step along the tangent reaches as far as any parabola that turns back in the step.
    for (let k = 0; k < BALL_STRIDE; k++) rigid[k + (k >> 1)] += (slopes[0][at + k] * length) / 2;
    loading.passThrough(rigid, t);
  }

  /** `errorAt` gives the integrator's error when it is judged against this speed. */
  judge(clock: number, flight: FlownStep, errorAt: (speed: number) => number): Trial {
    const state = this.asRigid(flight.origin);
    const error = errorAt(this.loading.speedScale(state));
    return this.loading.judge(error, state, this.startTime + clock, flight.length);
  }

  /** As x, y, angle, vx, vy and spin. */
  private asRigid(state: Float64Array): Float64Array {
    for (let k = 0; k < BALL_STRIDE; k++) this.rigid[k + (k >> 1)] = state[this.at + k];
    return this.rigid;
  }
}
