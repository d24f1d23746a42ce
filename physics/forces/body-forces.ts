import { norm } from "../math/functions.ts";
import type { Body } from "../model/body.ts";
import { spokenName } from "../model/impact.ts";
import type { Switch } from "../model/force.ts";
import type { Setup } from "../model/setup.ts";
import {
  HELD_DRIFT,
  HELD_SPEED,
  JUMP_ALLOWANCE,
  LimitReached,
  POLE_STEP,
  SPENT_TRAVEL,
  SUM_ROUNDING,
  UNRESOLVED_ERROR,
} from "../model/tolerances.ts";
import { AppliedForce } from "./applied-force.ts";
import type { Trial } from "./step-control.ts";

/** Passes over a body's holds, where it has several. */
const HOLD_PASSES = 3;
/** × the step. The time over which a held argument's rate is taken, as a central difference. */
const DIFFERENCE = 1e-4;

/** A switch that takes whichever value keeps its argument at zero. */
interface Hold {
  applied: AppliedForce;
  switch: Switch;
}

/**
 * The force formulas on one body. Where a jump pushes back from both sides, as −sign(vx) does, the
 * body stays on it, and the force is whatever between its two values keeps it there (Filippov's
 * rule). So dry friction brings a body to rest, and holds it until something pushes harder.
 */
export class BodyForces {
  readonly body: Body;
  /** The body, as messages name it. */
  readonly name: string;
  readonly all: AppliedForce[];
  /** As last summed: the force, and its torque about the centre of mass. */
  x = 0;
  y = 0;
  torque = 0;
  /** To be set before summing: the acceleration in x, y and θ from everything else. */
  readonly others = new Float64Array(3);
  /** For a body that joints tie: finds its whole acceleration, with the forces as last summed. */
  respond: ((acceleration: Float64Array) => void) | null = null;
  readonly hasSwitches: boolean;
  /** The largest acceleration that the forces have given any point since `startTrial`. */
  peak = 0;
  /** What they gave it during the last flight: work, and impulse (x, y, angular). */
  readonly given = new Float64Array(4);
  /** Whether any formula could hide something between samples. */
  private readonly watched: boolean;
  private holds: Hold[] = [];
  /** The largest jump in acceleration that is being held, and the time in which drift is undone. */
  private heldJump = 0;
  private calmingTime = 0;
  private readonly ahead = new Float64Array(6);
  private readonly whole = new Float64Array(3);

  constructor(setup: Setup, body: Body) {
    this.body = body;
    this.name = spokenName(body.id, setup);
    this.all = body.forces.map((attached) => new AppliedForce(attached));
    this.hasSwitches = body.forces.some(({ force }) => force.switches.length > 0);
    this.watched = body.forces.some(({ force }) => force.unresolved !== null);
  }

  /** `state` begins with x, y, angle, vx, vy and spin of the centre of mass. */
  sum(state: Float64Array, t: number): void {
    if (this.holds.length > 0) this.solveHolds(state, t);
    this.sumAsHeld(state, t);
    this.peak = Math.max(this.peak, this.acceleration());
    if (this.watched) for (const applied of this.all) applied.widenRange();
  }

  /** The largest that the last sum gives any point of the body. */
  acceleration(): number {
    return this.accelerationOf(norm(this.x, this.y), Math.abs(this.torque));
  }

  /**
   * The speed against which errors are judged: the body's own, and a tenth of what its forces would
   * give it across its own size. No other body enters, and no unit.
   */
  speedScale(state: Float64Array): number {
    const { turningRadius, size } = this.body;
    const own = norm(state[3], state[4]) + Math.abs(state[5]) * (turningRadius || size);
    return own + Math.sqrt(Math.max(this.peak, this.heldJump) * size) / 10;
  }

  /** From now on, notes the states at which the forces are summed. */
  startTrial(): void {
    this.peak = 0;
    if (this.watched) for (const applied of this.all) applied.clearRange();
  }

  /** Notes a state that the trial passes through, without summing the forces there. */
  passThrough(state: Float64Array, t: number): void {
    if (!this.watched) return;
    for (const applied of this.all) {
      applied.place(state, t);
      applied.widenRange();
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
    for (const applied of this.all) applied.input.held = undefined;
    this.holds = [];
    this.heldJump = 0;
  }

  /** Finds the jumps on which the body stays, for a step of at most `step` from this state. */
  findHolds(state: Float64Array, t: number, step: number): void {
    this.releaseHolds();
    if (!this.hasSwitches) return;
    this.calmingTime = step;
    this.peak = 0;
    const candidates = this.all.flatMap((applied) =>
      applied.force.switches.flatMap(
        (one) => this.onJump({ applied, switch: one }, state, t) ?? [],
      ),
    );
    this.holds = candidates.map(({ hold }) => hold);
    for (const { applied } of this.holds) applied.input.held ??= new Map();
    this.solveHolds(state, t);
    const kept = candidates.filter(
      ({ hold, gain }) => Math.abs(this.drift(hold, state, t)) <= HELD_DRIFT * gain,
    );
    this.releaseHolds();
    for (const { hold, jump } of kept) {
      this.holds.push(hold);
      (hold.applied.input.held ??= new Map()).set(hold.switch, 0);
      this.heldJump = Math.max(this.heldJump, jump);
    }
  }

  /** The speed that the trial's samples may have missed, as a multiple of what is allowed. */
  private unresolved(state: Float64Array, t: number, step: number, beyondRounding: boolean) {
    let acceleration = 0;
    for (const applied of this.all) {
      const { force, torque } = applied.unresolved(beyondRounding);
      acceleration += this.accelerationOf(force, torque + force * norm(applied.x, applied.y));
    }
    // Close to a zero divisor the bounds cannot tell 1/t from sin(t)/t, but the samples can.
    if (!Number.isFinite(acceleration)) return step > POLE_STEP * Math.abs(t) ? Infinity : 0;
    const speed = this.speedScale(state) + Math.sqrt(acceleration * this.body.size) / 10;
    return acceleration && (acceleration * step) / (UNRESOLVED_ERROR * speed);
  }

  private accelerationOf(force: number, torque: number): number {
    const { inverseMass, inverseInertia, turningRadius, size } = this.body;
    const turning = inverseInertia > 0 ? torque * inverseInertia * (turningRadius || size) : 0;
    return force * inverseMass + turning;
  }

  private sumAsHeld(state: Float64Array, t: number): void {
    this.x = this.y = this.torque = 0;
    for (const applied of this.all) {
      const { force, input } = applied;
      applied.place(state, t);
      const fx = force.x(input);
      const fy = force.y(input);
      this.x += fx;
      this.y += fy;
      this.torque += force.torque(input) + applied.rx * fy - applied.ry * fx;
    }
  }

  /**
   * Null unless the argument is all but zero and the jump pushes it back. Otherwise, by how much the
   * jump changes the body's acceleration, and the argument's rate.
   */
  private onJump(hold: Hold, state: Float64Array, t: number) {
    const { input } = hold.applied;
    const [above, below] = [1, hold.switch.below].map((value) => {
      input.held = new Map([[hold.switch, value]]);
      return { drift: this.drift(hold, state, t), x: this.x, y: this.y, torque: this.torque };
    });
    input.held = undefined;
    const gain = below.drift - above.drift;
    const force = norm(above.x - below.x, above.y - below.y);
    const jump = this.accelerationOf(force, Math.abs(above.torque - below.torque));
    const speed = this.speedScale(state) + Math.sqrt(jump * this.body.size) / 10;
    const within = (HELD_SPEED * speed) / jump + SUM_ROUNDING * Math.abs(t);
    hold.applied.place(state, t);
    const near = gain > 0 && Math.abs(hold.switch.argument(input)) <= gain * within;
    return near ? { hold, gain, jump } : null;
  }

  /** Gauss–Seidel: each hold takes the value in its range that leaves its argument the least drift. */
  private solveHolds(state: Float64Array, t: number): void {
    const { holds } = this;
    for (const hold of holds)
      hold.applied.input.held!.set(hold.switch, (1 + hold.switch.below) / 2);
    for (let pass = 0; pass < (holds.length > 1 ? HOLD_PASSES : 1); pass++) {
      for (const hold of holds) {
        const values = hold.applied.input.held!;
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
  private drift({ applied, switch: { argument } }: Hold, state: Float64Array, t: number): number {
    const { ahead, others, whole, calmingTime } = this;
    const { inverseMass, inverseInertia } = this.body;
    this.sumAsHeld(state, t);
    whole[0] = others[0] + this.x * inverseMass;
    whole[1] = others[1] + this.y * inverseMass;
    whole[2] = others[2] + this.torque * inverseInertia;
    this.respond?.(whole);
    const argumentAfter = (time: number) => {
      for (let k = 0; k < 3; k++) ahead[k] = state[k] + state[3 + k] * time;
      for (let k = 0; k < 3; k++) ahead[3 + k] = state[3 + k] + whole[k] * time;
      applied.place(ahead, t + time);
      return argument(applied.input);
    };
    const time = DIFFERENCE * calmingTime;
    const [before, after] = [argumentAfter(-time), argumentAfter(time)];
    return (after - before) / (2 * time) + (after + before) / (2 * calmingTime);
  }
}

const FRICTION_ADVICE =
  'For sliding friction, set "friction" on the scene or a body, or "table" for a table seen from ' +
  "above. A formula needs a value at rest, such as -2*sign(vx).";

/** The true cause, if a force divides by a speed that has run out; otherwise null. */
function frictionFault(forces: BodyForces, time: number): LimitReached | null {
  const atRest = forces.all.some(
    ({ force, input }) =>
      force.dividesByVelocity &&
      !(norm(input.vx, input.vy) * time > SPENT_TRAVEL * forces.body.size),
  );
  if (!atRest) return null;
  return new LimitReached(
    `The force on ${forces.name} divides by its speed, which is now 0. ${FRICTION_ADVICE}`,
  );
}

/** For a run that has slowed to a crawl: throws if friction that divides by the speed is the cause. */
export function checkFriction(forced: BodyForces[], time: number): void {
  for (const forces of forced) {
    const fault = frictionFault(forces, time);
    if (fault) throw fault;
  }
}

export function noValue(forces: BodyForces, time: number): LimitReached {
  return (
    frictionFault(forces, time) ??
    new LimitReached(
      `The force on ${forces.name} has no finite value here. Check its formula for a division by zero, ` +
        `or the root or logarithm of a negative number.`,
    )
  );
}

/** Even the shortest step that the clock can hold was too long. */
export function tooSudden(forces: BodyForces, time: number): LimitReached {
  if (!Number.isFinite(forces.peak)) return noValue(forces, time);
  return (
    frictionFault(forces, time) ??
    new LimitReached(
      `The force on ${forces.name} changes within the clock's last digit, which is too fast to follow. ` +
        `It grows without limit here, or is too brief for so late in the run.`,
    )
  );
}
