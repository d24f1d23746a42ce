import { BodyForces } from "../../forces/body-forces.ts";
import type { Trial } from "../../forces/step-control.ts";
import { Joints } from "../../joints/joints.ts";
import type { BodySet } from "../../model/body-set.ts";
import { STATE, type Body } from "../../model/body.ts";
import type { Ledger } from "../../model/ledger.ts";
import { STEP_ERROR, SUM_ROUNDING } from "../../model/tolerances.ts";

/** A body's state, then the running integrals of its forces' power and force (x, y, moment). */
const EXTENDED = STATE + 4;
const NO_FORCE = { x: 0, y: 0, torque: 0 };

/**
 * For ẏ = λy and z = λh, Zonneveld's estimate is −z⁴(1 + z)y/24. It vanishes when a step h is just
 * one decay time, as round numbers easily make it, though RK4 is then 2% out. The slopes show that
 * case, since they change by d, −d/2 and d. This gives the term that was cancelled, over h.
 */
function cancelledError(k1: number, k2: number, k3: number, k4: number): number {
  const d = k2 - k1;
  const departure = Math.abs(k3 - k2 + d / 2) + Math.abs(k4 - k3 - d);
  return departure < 0.01 * Math.abs(d) ? Math.abs(d) / 12 : 0;
}

/**
 * Moves one body between impacts. At the centre of mass the Lagrangian is
 * L = ½ m (ẋ² + ẏ²) + ½ I θ̇² + m g·r, so the forced Euler–Lagrange equations are
 * m r̈ = m g + F and I θ̈ = τ + ρ × F, where ρ leads to the point at which F acts.
 * A force sees only its own body, so each body can be moved alone, unless a joint ties it.
 */
export class BodyIntegrator {
  /** The flights start from this state vector, at this time on the run's clock. */
  readonly origin: Float64Array;
  clock = NaN;
  /** The formulas of each body that has any. */
  readonly forced: BodyForces[];
  /** Those of the bodies that no joint ties. */
  readonly forcedAlone: BodyForces[];
  readonly joints: Joints;
  readonly startTime: number;
  private readonly byBody: (BodyForces | null)[];
  private readonly gx: number = NaN;
  private readonly gy: number = NaN;
  private readonly euler: boolean;
  private readonly state = new Float64Array(EXTENDED);
  private readonly trial = new Float64Array(EXTENDED);
  private readonly slope = new Float64Array(EXTENDED);
  private readonly k1 = new Float64Array(EXTENDED);
  private readonly k2 = new Float64Array(EXTENDED);
  private readonly k3 = new Float64Array(EXTENDED);
  private readonly k4 = new Float64Array(EXTENDED);
  /** The body and the step that k1 to k4 belong to. */
  private sloped: Body | null = null;
  private slopedStep = 0;

  constructor(bodySet: BodySet) {
    const { setup, bodies } = bodySet;
    this.origin = bodySet.createState();
    this.byBody = Array.from(bodies, (body) =>
      body.forces.length > 0 ? new BodyForces(setup, body) : null,
    );
    this.forced = this.byBody.filter((forces) => forces !== null);
    this.joints = new Joints(bodySet, (body) => this.forcesOn(body));
    this.forcedAlone = this.forced.filter(({ body }) => !this.joints.linkageOf(body));
    [this.gx, this.gy] = setup.gravity;
    this.clock = 0;
    this.startTime = setup.startTime;
    this.euler = setup.integrator === "euler";
  }

  forcesOn(body: Body): BodyForces | null {
    return this.byBody[body.index];
  }

  /** To be called whenever the origin, the clock or a body's contact force has changed. */
  forgetSlopes(): void {
    this.sloped = null;
    for (const linkage of this.joints.linkages) linkage.forget();
  }

  /** Puts the body where one step of this length takes it. */
  fly(body: Body, step: number): void {
    // The world, to which a joint may be tied, is in no state vector.
    if (body.at < 0) return;
    const linkage = this.joints.linkageOf(body);
    if (linkage) return linkage.fly(body, this, step);
    const forces = this.forcesOn(body);
    if (!forces && !this.euler) return this.flyParabola(body, step);
    const { state } = this;
    this.start(body, state);
    if (this.euler) this.eulerStep(body, step);
    else this.rk4Step(body, step);
    body.read(state, 0);
    for (let k = 0; forces && k < forces.given.length; k++) forces.given[k] = state[STATE + k];
  }

  /** Books what gravity, the forces and the joints gave the body in its last flight. */
  book(body: Body, step: number, ledger: Ledger): void {
    if (body.inverseMass === 0) return;
    const { origin, gx, gy } = this;
    const { at, mass } = body;
    // ∫ r dt by the trapezium rule with its end correction, which is exact for a parabola.
    const x = (origin[at] + body.x) / 2 + ((origin[at + 3] - body.vx) * step) / 12;
    const y = (origin[at + 1] + body.y) / 2 + ((origin[at + 4] - body.vy) * step) / 12;
    ledger.gravity.x += mass * gx * step;
    ledger.gravity.y += mass * gy * step;
    ledger.gravity.angular += mass * (x * gy - y * gx) * step;
    // Its supports book their moments by the plain rule, and so lack that correction.
    const [chordX, chordY] = [(origin[at] + body.x) / 2, (origin[at + 1] + body.y) / 2];
    this.bookSupport(body, (x - chordX) * step, (y - chordY) * step, ledger);
    const linkage = this.joints.linkageOf(body);
    if (linkage?.bodies[0] === body) linkage.book(ledger);
    const given = !linkage && this.forcesOn(body)?.given;
    if (!given) return;
    ledger.work += given[0];
    ledger.forces.x += given[1];
    ledger.forces.y += given[2];
    ledger.forces.angular += given[3];
  }

  /** Books the part of its supports' moment in the last flight that is not in proportion to the time. */
  bookTravel(body: Body, step: number, ledger: Ledger): void {
    const [x, y] = this.origin.subarray(body.at);
    this.bookSupport(body, ((body.x - x) * step) / 2, ((body.y - y) * step) / 2, ledger);
  }

  private bookSupport({ supportFx, supportFy }: Body, x: number, y: number, ledger: Ledger): void {
    ledger.walls.angular += x * supportFy - y * supportFx;
  }

  /** In x, y and θ, from gravity and its formulas alone, where it now is, `ahead` into the step. */
  freeAcceleration(body: Body, ahead: number): [number, number, number] {
    const { inverseMass, inverseInertia } = body;
    if (inverseMass === 0) return [0, 0, 0];
    const forces = this.forcesOn(body) && this.preparedForces(body);
    body.write(this.trial, 0);
    forces?.sum(this.trial, this.startTime + (this.clock + ahead));
    const { x, y, torque } = forces ?? NO_FORCE;
    return [this.gx + x * inverseMass, this.gy + y * inverseMass, torque * inverseInertia];
  }

  /** The largest acceleration that the forces give any point of their body, where it now is. */
  pullOf(forces: BodyForces): number {
    forces.body.write(this.trial, 0);
    forces.releaseHolds();
    forces.startTrial();
    forces.sum(this.trial, this.startTime + this.clock);
    return forces.acceleration();
  }

  /** Lets the body's forces hold it on any jump that it is on, for a step of at most this length. */
  findHolds(body: Body, step: number): void {
    this.start(body, this.state);
    this.preparedForces(body).findHolds(this.state, this.startTime + this.clock, step);
    this.forgetSlopes();
  }

  /**
   * Tries one RK4 step of a forced body. Zonneveld's fifth slope, three quarters of the way along,
   * gives a third-order step to compare with, so the error is on the high side.
   */
  tryStep(body: Body, step: number): Trial {
    const { state, trial, slope, k1, k2, k3, k4 } = this;
    const forces = this.preparedForces(body);
    const t = this.startTime + this.clock;
    this.start(body, state);
    this.forgetSlopes();
    forces.startTrial();
    this.findSlopes(body, step);
    for (let k = 0; k < STATE; k++) {
      trial[k] = state[k] + (step * (5 * k1[k] + 7 * k2[k] + 13 * k3[k] - k4[k])) / 32;
    }
    this.differentiate(body, trial, 0.75 * step, slope);
    const speed = forces.speedScale(state);
    let error = 0;
    for (let k = 0; k < STATE; k++) {
      const estimate = (2 / 3) * step * (k1[k] - 3 * (k2[k] + k3[k] + k4[k]) + 8 * slope[k]);
      const miss = Math.max(Math.abs(estimate), step * cancelledError(k1[k], k2[k], k3[k], k4[k]));
      const lever = k % 3 === 2 ? body.turningRadius || body.size : 1;
      const scale = k < 3 ? body.size / lever + Math.abs(state[k]) : speed / lever;
      // Equal slopes do not cancel to the last bit.
      const rounding = SUM_ROUNDING * step * Math.abs(k1[k]);
      if (!(miss <= rounding)) error = Math.max(error, miss / scale);
      trial[k] = state[k] + ((k1[k] + 2 * (k2[k] + k3[k]) + k4[k]) * step) / 6;
    }
    forces.passThrough(trial, this.startTime + (this.clock + step));
    return forces.judge(error / STEP_ERROR, state, t, step);
  }

  /** The body's forces, told of whatever else accelerates it. */
  private preparedForces(body: Body): BodyForces {
    const forces = this.forcesOn(body)!;
    const { others } = forces;
    others[0] = this.gx + body.contactFx * body.inverseMass;
    others[1] = this.gy + body.contactFy * body.inverseMass;
    others[2] = body.contactTorque * body.inverseInertia;
    return forces;
  }

  private start(body: Body, state: Float64Array): void {
    for (let k = 0; k < EXTENDED; k++) state[k] = k < STATE ? this.origin[body.at + k] : 0;
  }

  /** What RK4 gives, in closed form, when the acceleration is constant. */
  private flyParabola(body: Body, step: number): void {
    const { origin } = this;
    const { at, inverseMass } = body;
    const dvx = inverseMass > 0 ? (this.gx + body.contactFx * inverseMass) * step : 0;
    const dvy = inverseMass > 0 ? (this.gy + body.contactFy * inverseMass) * step : 0;
    const dspin = body.contactTorque * body.inverseInertia * step;
    body.x = origin[at] + (origin[at + 3] + dvx / 2) * step;
    body.y = origin[at + 1] + (origin[at + 4] + dvy / 2) * step;
    body.turnTo(origin[at + 2] + (origin[at + 5] + dspin / 2) * step);
    body.vx = origin[at + 3] + dvx;
    body.vy = origin[at + 4] + dvy;
    body.spin = origin[at + 5] + dspin;
  }

  private eulerStep(body: Body, step: number): void {
    const { state, slope } = this;
    this.differentiate(body, state, 0, slope);
    for (let k = 0; k < EXTENDED; k++) state[k] += slope[k] * step;
    // Resting contacts are solved for their effect on position, so that part is not Euler's.
    const reach = (step * step) / 2;
    state[0] += body.contactFx * body.inverseMass * reach;
    state[1] += body.contactFy * body.inverseMass * reach;
    state[2] += body.contactTorque * body.inverseInertia * reach;
  }

  private rk4Step(body: Body, step: number): void {
    const { state, k1, k2, k3, k4 } = this;
    this.findSlopes(body, step);
    for (let k = 0; k < EXTENDED; k++)
      state[k] += ((k1[k] + 2 * (k2[k] + k3[k]) + k4[k]) * step) / 6;
  }

  /** RK4's four slopes from `state`. A step is usually flown just after its error was found. */
  private findSlopes(body: Body, step: number): void {
    const { state, trial, k1, k2, k3, k4 } = this;
    if (body === this.sloped && step === this.slopedStep) return;
    this.differentiate(body, state, 0, k1);
    for (let k = 0; k < STATE; k++) trial[k] = state[k] + (k1[k] * step) / 2;
    this.differentiate(body, trial, step / 2, k2);
    for (let k = 0; k < STATE; k++) trial[k] = state[k] + (k2[k] * step) / 2;
    this.differentiate(body, trial, step / 2, k3);
    for (let k = 0; k < STATE; k++) trial[k] = state[k] + k3[k] * step;
    this.differentiate(body, trial, step, k4);
    this.sloped = body;
    this.slopedStep = step;
  }

  private differentiate(body: Body, state: Float64Array, ahead: number, slope: Float64Array) {
    const { inverseMass } = body;
    const forces = this.forcesOn(body);
    if (forces) this.preparedForces(body).sum(state, this.startTime + (this.clock + ahead));
    const { x, y, torque } = forces ?? NO_FORCE;
    slope[0] = state[3];
    slope[1] = state[4];
    slope[2] = state[5];
    slope[3] = inverseMass > 0 ? this.gx + (x + body.contactFx) * inverseMass : 0;
    slope[4] = inverseMass > 0 ? this.gy + (y + body.contactFy) * inverseMass : 0;
    slope[5] = (torque + body.contactTorque) * body.inverseInertia;
    slope[6] = x * state[3] + y * state[4] + torque * state[5];
    slope[7] = x;
    slope[8] = y;
    slope[9] = torque + state[0] * y - state[1] * x;
  }
}
