import { norm } from "../math.ts";
import { HELD_SPEED, JUMP_ALLOWANCE, POLE_STEP, UNRESOLVED_ERROR } from "../tolerances.ts";
import type { Switch } from "./force.ts";
import type { Load } from "./load.ts";
import type { Trial } from "./step-control.ts";

/** Passes over a body's holds, where it has several. */
const HOLD_PASSES = 3;
/** × the step. The time over which a held argument's rate is taken, as a central difference. */
const DIFFERENCE = 1e-4;

export interface LoadedBody {
  inverseMass: number;
  inverseInertia: number;
  /** From its centre of mass to its farthest point, as far as turning moves that point. */
  sweep: number;
  /** Its radius, or the like. */
  size: number;
}

/** A switch that takes whichever value keeps its argument at zero. */
interface Hold {
  load: Load;
  switch: Switch;
}

/**
 * The force formulas on one body. Where a jump pushes back from both sides, as −sign(vx) does, the
 * body stays on it, and the force is whatever between its two values keeps it there (Filippov's
 * rule). So dry friction brings a body to rest, and holds it until something pushes harder.
 */
export class Loading {
  readonly loads: Load[] = [];
  /** As last summed: the force, and its torque about the centre of mass. */
  x = 0;
  y = 0;
  torque = 0;
  /** To be set before summing: the acceleration in x, y and θ from everything else. */
  readonly others = new Float64Array(3);
  /** The largest acceleration that the loads have given any point since `startTrial`. */
  peak = 0;
  /** Whether any load could hide something between samples. */
  private watched = false;
  private holds: Hold[] = [];
  /** The largest jump in acceleration that is being held, and the time in which drift is undone. */
  private heldJump = 0;
  private calmingTime = 0;
  readonly body: LoadedBody;
  private readonly ahead = new Float64Array(6);

  constructor(body: LoadedBody) {
    this.body = body;
  }

  add(load: Load): void {
    this.loads.push(load);
    this.watched ||= load.force.unresolved !== null;
  }

  /** `state` begins with x, y, angle, vx, vy and spin of the centre of mass. */
  sum(state: Float64Array, t: number): void {
    if (this.holds.length > 0) this.solveHolds(state, t);
    this.sumAsHeld(state, t);
    this.peak = Math.max(this.peak, this.acceleration());
    if (this.watched) for (const load of this.loads) load.widenRange();
  }

  /** The largest that the last sum gives any point of the body. */
  acceleration(): number {
    return this.accelerationOf(norm(this.x, this.y), Math.abs(this.torque));
  }

  /**
   * The speed against which errors are judged: the body's own, and a tenth of what its loads would
   * give it across its own size. No other body enters, and no unit.
   */
  speedScale(state: Float64Array): number {
    const { sweep, size } = this.body;
    const own = norm(state[3], state[4]) + Math.abs(state[5]) * sweep;
    return own + Math.sqrt(Math.max(this.peak, this.heldJump) * size) / 10;
  }

  /** From now on, notes the states at which the loads are summed. */
  startTrial(): void {
    this.peak = 0;
    if (this.watched) for (const load of this.loads) load.clearRange();
  }

  /** Notes a state that the trial passes through, without summing the loads there. */
  passThrough(state: Float64Array, t: number): void {
    if (!this.watched) return;
    for (const load of this.loads) {
      load.place(state, t);
      load.widenRange();
    }
  }

  /** Completes a trial of one step from `state`, at time `t`, given the integrator's own error. */
  judge(error: number, state: Float64Array, t: number, step: number): Trial {
    const found = this.watched ? this.unresolved(state, t, step, false) : 0;
    const unresolved = found > 1 ? this.unresolved(state, t, step, true) : found;
    const atJump = found > 1 && unresolved <= 1;
    return { error: atJump ? error / JUMP_ALLOWANCE : error, unresolved };
  }

  releaseHolds(): void {
    if (this.holds.length === 0) return;
    for (const load of this.loads) load.input.held = undefined;
    this.holds = [];
    this.heldJump = 0;
  }

  /** Finds the jumps on which the body stays, for a step of at most `step` from this state. */
  findHolds(state: Float64Array, t: number, step: number): void {
    this.releaseHolds();
    if (this.loads.every(({ force }) => force.switches.length === 0)) return;
    this.calmingTime = step;
    this.peak = 0;
    const candidates = this.loads.flatMap((load) =>
      load.force.switches.flatMap((one) => this.onJump({ load, switch: one }, state, t) ?? []),
    );
    this.holds = candidates.map(({ hold }) => hold);
    for (const { load } of this.holds) load.input.held ??= new Map();
    this.solveHolds(state, t);
    const kept = candidates.filter(
      ({ hold, gain }) => Math.abs(this.drift(hold, state, t)) <= 1e-6 * gain,
    );
    this.releaseHolds();
    for (const { hold, jump } of kept) {
      this.holds.push(hold);
      (hold.load.input.held ??= new Map()).set(hold.switch, 0);
      this.heldJump = Math.max(this.heldJump, jump);
    }
  }

  /** The speed that the trial's samples may have missed, as a multiple of what is allowed. */
  private unresolved(state: Float64Array, t: number, step: number, beyondRounding: boolean) {
    let acceleration = 0;
    for (const load of this.loads) {
      const { force, torque } = load.unresolved(beyondRounding);
      acceleration += this.accelerationOf(force, torque + force * norm(load.x, load.y));
    }
    // Close to a zero divisor the bounds cannot tell 1/t from sin(t)/t, but the samples can.
    if (!Number.isFinite(acceleration)) return step > POLE_STEP * Math.abs(t) ? Infinity : 0;
    const speed = this.speedScale(state) + Math.sqrt(acceleration * this.body.size) / 10;
    return acceleration && (acceleration * step) / (UNRESOLVED_ERROR * speed);
  }

  private accelerationOf(force: number, torque: number): number {
    const { inverseMass, inverseInertia, sweep } = this.body;
    return force * inverseMass + (inverseInertia > 0 ? torque * inverseInertia * sweep : 0);
  }

  private sumAsHeld(state: Float64Array, t: number): void {
    this.x = this.y = this.torque = 0;
    for (const load of this.loads) {
      const { force, input } = load;
      load.place(state, t);
      const fx = force.x(input);
      const fy = force.y(input);
      this.x += fx;
      this.y += fy;
      this.torque += force.torque(input) + load.rx * fy - load.ry * fx;
    }
  }

  /**
   * Null unless the argument is all but zero and the jump pushes it back. Otherwise, by how much the
   * jump changes the body's acceleration, and the argument's rate.
   */
  private onJump(hold: Hold, state: Float64Array, t: number) {
    const { input } = hold.load;
    const [above, below] = [1, hold.switch.below].map((value) => {
      input.held = new Map([[hold.switch, value]]);
      return { drift: this.drift(hold, state, t), x: this.x, y: this.y, torque: this.torque };
    });
    input.held = undefined;
    const gain = below.drift - above.drift;
    const force = norm(above.x - below.x, above.y - below.y);
    const jump = this.accelerationOf(force, Math.abs(above.torque - below.torque));
    const speed = this.speedScale(state) + Math.sqrt(jump * this.body.size) / 10;
    const within = (HELD_SPEED * speed) / jump + 16 * Number.EPSILON * Math.abs(t);
    hold.load.place(state, t);
    const near = gain > 0 && Math.abs(hold.switch.argument(input)) <= gain * within;
    return near ? { hold, gain, jump } : null;
  }

  /** Gauss–Seidel: each hold takes the value in its range that leaves its argument the least drift. */
  private solveHolds(state: Float64Array, t: number): void {
    const { holds } = this;
    for (const hold of holds) hold.load.input.held!.set(hold.switch, (1 + hold.switch.below) / 2);
    for (let pass = 0; pass < (holds.length > 1 ? HOLD_PASSES : 1); pass++) {
      for (const hold of holds) {
        const values = hold.load.input.held!;
        const least = hold.switch.below;
        values.set(hold.switch, 1);
        const above = this.drift(hold, state, t);
        values.set(hold.switch, least);
        const below = this.drift(hold, state, t);
        const share = below > above ? below / (below - above) : 0.5;
        values.set(hold.switch, least + (1 - least) * Math.min(1, Math.max(0, share)));
      }
    }
  }

  /** The argument's rate with the switches as they are now held, less the rate that would calm it. */
  private drift({ load, switch: { argument } }: Hold, state: Float64Array, t: number): number {
    const { ahead, others, calmingTime } = this;
    const { inverseMass, inverseInertia } = this.body;
    this.sumAsHeld(state, t);
    const argumentAfter = (time: number) => {
      for (let k = 0; k < 3; k++) ahead[k] = state[k] + state[3 + k] * time;
      ahead[3] = state[3] + (others[0] + this.x * inverseMass) * time;
      ahead[4] = state[4] + (others[1] + this.y * inverseMass) * time;
      ahead[5] = state[5] + (others[2] + this.torque * inverseInertia) * time;
      load.place(ahead, t + time);
      return argument(load.input);
    };
    const time = DIFFERENCE * calmingTime;
    const [before, after] = [argumentAfter(-time), argumentAfter(time)];
    return (after - before) / (2 * time) + (after + before) / (2 * calmingTime);
  }
}
