// A body's path through one step, which can be looked at for any time within it.
import type { Trial } from "../forces/step-control.ts";
import { cos, sin } from "../math/functions.ts";
import { type Differential, RungeKuttaStep } from "../math/runge-kutta.ts";
import { add3, cross3, dot3, multiplyQuats, scale3, sub3, toVec3 } from "../math/space.ts";
import type { Quat, Vec3 } from "../math/space.ts";
import { addSolidImpulse, type Ledger } from "../model/ledger.ts";
import type { Setup } from "../model/setup.ts";
import { POLE_STEP, UNRESOLVED_ERROR } from "../model/tolerances.ts";
import { addScaled, type Body, isStill, length3, type Motion, ZERO } from "./body.ts";
import { Formula } from "./formula.ts";
import { addAngularImpulse } from "./impulses.ts";
import { FORCED_STEP_ERROR } from "./tolerances.ts";

// Where each quantity lies in the integrator's state. Without a formula it holds only the first.
const [ORIENTATION, CENTRE, VELOCITY, MOMENTUM] = [0, 4, 7, 10];
const [IMPULSE, ANGULAR_IMPULSE, WORK, STATE_SIZE] = [13, 16, 19, 20];

const read = (state: Float64Array, at: number): Vec3 => [state[at], state[at + 1], state[at + 2]];

function write(state: Float64Array, at: number, parts: number[]): void {
  for (let k = 0; k < parts.length; k++) state[at + k] = parts[k];
}

function normalised(q: ArrayLike<number>): Quat {
  const length = Math.sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
  return [q[0] / length, q[1] / length, q[2] / length, q[3] / length];
}

function turned(orientation: Quat, spin: Vec3, t: number): Quat {
  const rate = length3(spin);
  if (rate === 0) return orientation;
  const by = sin((rate * t) / 2) / rate;
  const turn: Quat = [spin[0] * by, spin[1] * by, spin[2] * by, cos((rate * t) / 2)];
  return normalised(multiplyQuats(turn, orientation));
}

/**
 * Lasting contacts act as in RATTLE: for a time t the body is given half of their impulse, flies
 * freely, and is given the other half. The free flight is in closed form if the spin is steady.
 * Otherwise q̇ = ½ ω q with ω = I⁻¹ L is integrated, which keeps the angular momentum L exactly.
 */
export class Flight implements Differential {
  readonly body: Body;
  readonly size: number;
  readonly formula: Formula | null;
  origin!: Motion;
  /** For the whole step: the steady part of the acceleration, and a bound on the rest. */
  acceleration = ZERO;
  unsteady = 0;
  /** Bounds on how its shape turns: on |ω|, and on |ω̇| + ω². A ball's turning moves no surface. */
  turning = 0;
  whirling = 0;
  private readonly gravity: Vec3;
  private readonly startTime: number;
  private readonly integrator: RungeKuttaStep<Flight> | null;
  private clock = 0;
  private falls = false;
  /** Of the lasting contacts. */
  private force = ZERO;
  private torque = ZERO;
  private launched!: Motion;
  private looked: { t: number; motion: Motion } | null = null;
  /** The most that the formulas gave the centre, and the spin, in the last trial. */
  private peak = 0;
  private angularPeak = 0;

  constructor(body: Body, setup: Setup) {
    this.body = body;
    this.size = body.force ? STATE_SIZE : CENTRE;
    this.gravity = toVec3(setup.gravity);
    this.formula = body.force && new Formula(body, body.force, this.gravity);
    this.startTime = setup.startTime;
    this.integrator = body.force || !body.spinsSteadily ? new RungeKuttaStep(this) : null;
  }

  /** Starts a step of at most `longest`, with no contact forces. */
  begin(clock: number, origin: Motion, asleep: boolean, longest: number): void {
    this.formula?.findHolds(origin, clock + this.startTime, longest);
    this.clock = clock;
    this.origin = origin;
    this.falls = this.body.movable && !asleep;
    this.force = this.torque = ZERO;
    this.looked = null;
    this.peak = this.angularPeak = 0;
  }

  press(force: Vec3, arm: Vec3): void {
    if (!this.body.movable) return;
    this.force = add3(this.force, force);
    this.torque = add3(this.torque, cross3(arm, force));
    this.looked = null;
  }

  /** After the half of the contacts' impulse for a time t. */
  kicked(motion: Motion, t: number): Motion {
    return this.force === ZERO ? motion : this.body.kicked(motion, this.force, this.torque, t / 2);
  }

  /** At time t, before the second half of the impulse. */
  flown(t: number): Motion {
    const { body, integrator } = this;
    const from = (this.launched = this.kicked(this.origin, t));
    if (!this.falls && isStill(from)) return from;
    if (integrator) {
      write(integrator.origin, ORIENTATION, from.orientation);
      if (this.formula) {
        write(integrator.origin, CENTRE, from.centre);
        write(integrator.origin, VELOCITY, from.velocity);
        write(integrator.origin, MOMENTUM, from.angularMomentum);
      }
      integrator.begin(this.clock);
      integrator.fly(t);
      if (this.formula) return this.motionIn(integrator.state);
    }
    const gravity = this.falls ? this.gravity : ZERO;
    return body.moving(
      addScaled(from.centre, addScaled(from.velocity, gravity, t / 2), t),
      addScaled(from.velocity, gravity, t),
      integrator ? normalised(integrator.state) : turned(from.orientation, from.spin, t),
      from.angularMomentum,
      from.spin,
    );
  }

  at(t: number): Motion {
    if (t === 0) return this.origin;
    if (this.looked?.t !== t) this.looked = { t, motion: this.kicked(this.flown(t), t) };
    return this.looked.motion;
  }

  /** As `flown`, and books what gravity and the formulas gave. */
  flownAndBooked(t: number, ledger: Ledger): Motion {
    const end = this.flown(t);
    const { body, launched, formula, integrator } = this;
    if (!body.movable) return end;
    // The mean of the cubic that has the path's ends and their velocities.
    const middle = scale3(add3(launched.centre, end.centre), 0.5);
    const mean = addScaled(middle, sub3(launched.velocity, end.velocity), t / 12);
    addSolidImpulse(ledger.gravity, scale3(this.gravity, body.mass * t), mean);
    if (!this.falls) addSolidImpulse(ledger.walls, scale3(this.gravity, -body.mass * t), mean);
    if (formula && integrator) {
      addSolidImpulse(ledger.forces, read(integrator.state, IMPULSE), ZERO);
      addAngularImpulse(ledger.forces, read(integrator.state, ANGULAR_IMPULSE));
      ledger.work += integrator.state[WORK];
    }
    return end;
  }

  /** For a body with a formula: how well a step of this length follows it. */
  trial(step: number): Trial {
    const { body, origin } = this;
    const integrator = this.integrator!;
    this.peak = this.angularPeak = 0;
    const hidden = this.formula!.hiddenDuring(() => this.flown(step));
    const errorAt = (at: number) =>
      integrator.errorIn(at) + integrator.errorIn(at + 1) + integrator.errorIn(at + 2);
    const speedUnder = (acceleration: number) =>
      length3(origin.velocity) +
      length3(origin.spin) * body.size +
      Math.sqrt(acceleration * body.size) / 10;
    const peak = this.peak + this.angularPeak * body.size + length3(this.gravity);
    const ofSpeed = errorAt(VELOCITY) + errorAt(MOMENTUM) / (body.mass * body.size);
    const ofPlace = errorAt(ORIENTATION) + errorAt(CENTRE) / body.size;
    const error = (ofPlace + (ofSpeed === 0 ? 0 : ofSpeed / speedUnder(peak))) / FORCED_STEP_ERROR;
    // Close to a zero divisor the bounds cannot tell 1/t from sin(t)/t, but the samples can.
    if (!Number.isFinite(hidden)) {
      const t = Math.abs(this.clock + this.startTime);
      return { error, unresolved: step > POLE_STEP * t ? Infinity : 0 };
    }
    const missed = hidden && (hidden * step) / speedUnder(peak + hidden);
    return { error, unresolved: missed / UNRESOLVED_ERROR };
  }

  /** Sets the bounds for a step, once its trial has been flown and its contacts press. */
  bound(step: number): void {
    const { body, origin, force, torque } = this;
    // The formulas were only sampled, so their peaks are given a margin.
    this.acceleration = addScaled(this.falls ? this.gravity : ZERO, force, body.inverseMass);
    this.unsteady = 1.5 * this.peak;
    if (body.kind === "ball") return;
    const pressed = torque === ZERO ? 0 : length3(body.spinFrom(origin.axes, torque));
    const driven = 1.5 * (pressed + this.angularPeak);
    // By Euler's equations, a free body's |ω̇| is below ω².
    const wandering = body.spinsSteadily ? 0 : dot3(origin.spin, origin.spin);
    this.turning = length3(origin.spin) + (driven + wandering) * step;
    this.whirling = driven + wandering + this.turning * this.turning;
  }

  differentiate(clock: number, state: Float64Array, slope: Float64Array): void {
    const { body, formula, launched } = this;
    const motion = formula
      ? this.motionIn(state)
      : body.moving(ZERO, ZERO, normalised(state), launched.angularMomentum);
    const { centre, velocity, spin } = motion;
    const half: Quat = [spin[0] / 2, spin[1] / 2, spin[2] / 2, 0];
    write(slope, ORIENTATION, multiplyQuats(half, [state[0], state[1], state[2], state[3]]));
    if (!formula) return;

    const { force, torque } = formula.at(motion, clock + this.startTime);
    write(slope, CENTRE, velocity);
    write(slope, VELOCITY, addScaled(this.gravity, force, body.inverseMass));
    write(slope, MOMENTUM, torque);
    write(slope, IMPULSE, force);
    write(slope, ANGULAR_IMPULSE, add3(torque, cross3(centre, force)));
    slope[WORK] = dot3(force, velocity) + dot3(torque, spin);
    this.peak = Math.max(this.peak, length3(force) * body.inverseMass);
    this.angularPeak = Math.max(this.angularPeak, length3(body.spinFrom(motion.axes, torque)));
  }

  private motionIn(state: Float64Array): Motion {
    const [centre, velocity] = [read(state, CENTRE), read(state, VELOCITY)];
    return this.body.moving(centre, velocity, normalised(state), read(state, MOMENTUM));
  }
}
