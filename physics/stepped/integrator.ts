import type { Ledger } from "../ledger.ts";
import { cos, norm, sin } from "../math.ts";
import type { ForceInput, Setup } from "../setup.ts";
import { STATE, type MovingBody } from "./moving-body.ts";

/** A body's state, then the running integrals of its loads' power and force (x, y, moment). */
const EXTENDED = STATE + 4;

/**
 * Moves one body between impacts. At the centre of mass the Lagrangian is
 * L = ½ m (ẋ² + ẏ²) + ½ I θ̇² + m g·r, so the forced Euler–Lagrange equations are
 * m r̈ = m g + F and I θ̈ = τ + ρ × F, where ρ leads to the point at which F acts.
 * A force sees only its own body, so each body can be moved alone.
 */
export class Integrator {
  /** The flights start from this state vector, at this time on the run's clock. */
  origin: Float64Array = new Float64Array(0);
  clock = 0;
  private readonly gx: number;
  private readonly gy: number;
  private readonly startTime: number;
  private readonly euler: boolean;
  private readonly input: ForceInput = { t: 0, x: 0, y: 0, theta: 0, vx: 0, vy: 0, omega: 0 };
  private readonly state = new Float64Array(EXTENDED);

  private readonly trial = new Float64Array(EXTENDED);
  private readonly slope = new Float64Array(EXTENDED);
  private readonly k1 = new Float64Array(EXTENDED);
  private readonly k2 = new Float64Array(EXTENDED);
  private readonly k3 = new Float64Array(EXTENDED);
  private readonly k4 = new Float64Array(EXTENDED);
  /** The body and the step that k1 to k4 belong to. */
  private sloped: MovingBody | null = null;
  private slopedStep = 0;

  constructor(setup: Setup) {
    [this.gx, this.gy] = setup.gravity;
    this.startTime = setup.startTime;
    this.euler = setup.integrator === "euler";
  }

  /** To be called whenever the origin, the clock or a body's support has changed. */
  forgetSlopes(): void {
    this.sloped = null;
  }

  /** Puts the body where one step of this length takes it. */
  fly(body: MovingBody, step: number): void {
    if (body.loads.length === 0 && !this.euler) return this.flyParabola(body, step);
    const { state } = this;
    this.start(body, state);
    if (this.euler) this.eulerStep(body, step);
    else this.rk4Step(body, step);
    body.read(state, 0);
    for (let k = 0; k < body.given.length; k++) body.given[k] = state[STATE + k];
  }

  /** Books what gravity and the loads gave the body in its last flight. */
  book(body: MovingBody, step: number, ledger: Ledger): void {
    if (body.inverseMass === 0) return;
    const { origin, gx, gy } = this;
    const { at, mass, given } = body;
    // ∫ r dt by the trapezium rule with its end correction, which is exact for a parabola.
    const x = (origin[at] + body.x) / 2 + ((origin[at + 3] - body.vx) * step) / 12;
    const y = (origin[at + 1] + body.y) / 2 + ((origin[at + 4] - body.vy) * step) / 12;
    ledger.gravity.x += mass * gx * step;
    ledger.gravity.y += mass * gy * step;
    ledger.gravity.angular += mass * (x * gy - y * gx) * step;
    if (body.loads.length === 0) return;
    ledger.work += given[0];
    ledger.forces.x += given[1];
    ledger.forces.y += given[2];
    ledger.forces.angular += given[3];
  }

  /** The largest acceleration that its loads give any point of the body, where it now is. */
  loadAcceleration(body: MovingBody): number {
    const { trial, slope } = this;
    body.write(trial, 0);
    const torque = this.sumLoads(body, trial, this.clock, slope);
    const turning = Math.abs(torque) * body.inverseInertia * body.sweep;
    return norm(slope[7], slope[8]) * body.inverseMass + turning;
  }

  /**
   * One RK4 step's error, relative to the given length and speed. Zonneveld's fifth slope, three
   * quarters of the way along, gives a third-order step to compare with, so this errs on the high side.
   */
  stepError(body: MovingBody, step: number, size: number, speed: number): number {
    const { state, trial, slope, k1, k2, k3, k4 } = this;
    this.start(body, state);
    this.findSlopes(body, step);
    for (let k = 0; k < STATE; k++) {
      trial[k] = state[k] + (step * (5 * k1[k] + 7 * k2[k] + 13 * k3[k] - k4[k])) / 32;
    }
    this.differentiate(body, trial, 0.75 * step, slope);
    let error = 0;
    for (let k = 0; k < STATE; k++) {
      const miss = (2 / 3) * step * (k1[k] - 3 * (k2[k] + k3[k] + k4[k]) + 8 * slope[k]);
      const scale = (k < 3 ? size : speed) / (k % 3 === 2 ? body.sweep || size : 1);
      error = Math.max(error, Math.abs(miss) / (scale + Math.abs(state[k])));
    }
    return error;
  }

  private start(body: MovingBody, state: Float64Array): void {
    for (let k = 0; k < EXTENDED; k++) state[k] = k < STATE ? this.origin[body.at + k] : 0;
  }

  /** What RK4 gives, in closed form, when the acceleration is constant. */
  private flyParabola(body: MovingBody, step: number): void {
    const { origin } = this;
    const { at, inverseMass } = body;
    const dvx = inverseMass > 0 ? (this.gx + body.supportX * inverseMass) * step : 0;
    const dvy = inverseMass > 0 ? (this.gy + body.supportY * inverseMass) * step : 0;
    const dspin = body.supportTorque * body.inverseInertia * step;
    body.x = origin[at] + (origin[at + 3] + dvx / 2) * step;
    body.y = origin[at + 1] + (origin[at + 4] + dvy / 2) * step;
    body.turnTo(origin[at + 2] + (origin[at + 5] + dspin / 2) * step);
    body.vx = origin[at + 3] + dvx;
    body.vy = origin[at + 4] + dvy;
    body.spin = origin[at + 5] + dspin;
  }

  private eulerStep(body: MovingBody, step: number): void {
    const { state, slope } = this;
    this.differentiate(body, state, 0, slope);
    for (let k = 0; k < EXTENDED; k++) state[k] += slope[k] * step;
    // Lasting contacts are solved for their effect on position, so that part is not Euler's.
    const reach = (step * step) / 2;
    state[0] += body.supportX * body.inverseMass * reach;
    state[1] += body.supportY * body.inverseMass * reach;
    state[2] += body.supportTorque * body.inverseInertia * reach;
  }

  private rk4Step(body: MovingBody, step: number): void {
    const { state, k1, k2, k3, k4 } = this;
    this.findSlopes(body, step);
    for (let k = 0; k < EXTENDED; k++)
      state[k] += ((k1[k] + 2 * (k2[k] + k3[k]) + k4[k]) * step) / 6;
  }

  /** RK4's four slopes from `state`. A step is usually flown just after its error was found. */
  private findSlopes(body: MovingBody, step: number): void {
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

  private differentiate(body: MovingBody, state: Float64Array, ahead: number, slope: Float64Array) {
    const { inverseMass } = body;
    const torque = this.sumLoads(body, state, this.clock + ahead, slope);
    slope[0] = state[3];
    slope[1] = state[4];
    slope[2] = state[5];
    slope[3] = inverseMass > 0 ? this.gx + (slope[7] + body.supportX) * inverseMass : 0;
    slope[4] = inverseMass > 0 ? this.gy + (slope[8] + body.supportY) * inverseMass : 0;
    slope[5] = (torque + body.supportTorque) * body.inverseInertia;
  }

  /** Fills the loads' part of `slope`, and returns their torque about the centre of mass. */
  private sumLoads(
    body: MovingBody,
    state: Float64Array,
    clock: number,
    slope: Float64Array,
  ): number {
    const { input } = this;
    let forceX = 0;
    let forceY = 0;
    let torque = 0;
    for (const { force, x, y, turns } of body.loads) {
      const centred = x === 0 && y === 0;
      const c = centred ? 1 : cos(state[2]);
      const s = centred ? 0 : sin(state[2]);
      const rx = c * x - s * y;
      const ry = s * x + c * y;
      input.t = this.startTime + clock;
      input.x = state[0] + rx;
      input.y = state[1] + ry;
      input.theta = turns ? state[2] : 0;
      input.vx = state[3] - state[5] * ry;
      input.vy = state[4] + state[5] * rx;
      input.omega = turns ? state[5] : 0;
      const fx = force.x(input);
      const fy = force.y(input);
      forceX += fx;
      forceY += fy;
      torque += force.torque(input) + rx * fy - ry * fx;
    }
    slope[6] = forceX * state[3] + forceY * state[4] + torque * state[5];
    slope[7] = forceX;
    slope[8] = forceY;
    slope[9] = torque + state[0] * forceY - state[1] * forceX;
    return torque;
  }
}
