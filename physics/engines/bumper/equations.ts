import type { Ledger, Transfer } from "../../model/ledger.ts";
import type { Setup } from "../../model/setup.ts";
import { HOLD_RESIDUAL, HOLD_SWEEPS } from "../../model/tolerances.ts";
import { BALL_STRIDE } from "../../model/world.ts";
import type { Bumper, BumperScene, Compression } from "./bumpers.ts";
import type { ForcedBall } from "./forced-ball.ts";

// After the balls, a state holds what has been summed since the step began, at these offsets.
const [WORK, DISSIPATED, WALL_IMPULSE, WALLS, GRAVITY, FORCES, COMPRESSIONS] = [
  0, 1, 2, 3, 6, 9, 12,
];
/** Sums for each compression: ∫ F dt, and the impulse's x and y. */
const COMPRESSION_SUMS = 3;

function addPush(slope: Float64Array, at: number, fx: number, fy: number, x: number, y: number) {
  slope[at] += fx;
  slope[at + 1] += fy;
  slope[at + 2] += x * fy - y * fx;
}

/** Newton's second law for the balls through one step, with the rate of each entry in the ledger. */
export class Equations {
  /** The length of a state. */
  readonly size: number;
  /** Of each compression, as last evaluated. */
  readonly forces: Float64Array;
  readonly compressions: Compression[];
  readonly bumpers: Bumper[];
  /** In 1/s: how fast a held bumper is brought back to rest, should rounding set it moving. */
  calming = 0;
  /** Balls moved and forces worked out so far. */
  operations = 0;
  private readonly setup: Setup;
  private readonly sums: number;
  private readonly held: number[];
  private readonly forced: ForcedBall[];

  constructor({ setup, bumpers: all, forced }: BumperScene, compressions: Compression[]) {
    this.setup = setup;
    this.forced = forced;
    this.compressions = compressions;
    this.bumpers = compressions.map(({ key }) => all[key]);
    this.held = compressions.flatMap(({ phase }, n) => (phase === "held" ? [n] : []));
    this.sums = BALL_STRIDE * setup.masses.length;
    this.size = this.sums + COMPRESSIONS + COMPRESSION_SUMS * compressions.length;
    this.forces = new Float64Array(compressions.length);
  }

  differentiate(clock: number, state: Float64Array, slope: Float64Array): void {
    const { bumpers, compressions, forces, sums } = this;
    this.operations += this.setup.masses.length + bumpers.length;
    slope.fill(0, sums);
    this.applyGravity(state, slope);
    bumpers.forEach((bumper, n) => {
      const { squash, stiffness, recovery } = bumper.measure(state);
      const { phase, force } = compressions[n];
      forces[n] =
        phase === "held" ? force : squash * (phase === "squashing" ? stiffness : recovery);
      this.push(bumper, forces[n], slope);
    });
    this.applyForces(clock, state, slope);
    this.hold(slope);
    bumpers.forEach(({ a, b, nx, ny, squash, rate, recovery }, n) => {
      const force = forces[n];
      const at = sums + COMPRESSIONS + COMPRESSION_SUMS * n;
      slope[at] = force;
      slope[at + 1] = force * nx;
      slope[at + 2] = force * ny;
      slope[sums + DISSIPATED] += (force - recovery * squash) * rate;
      if (b >= 0) return;
      const i = BALL_STRIDE * a;
      addPush(slope, sums + WALLS, force * nx, force * ny, state[i], state[i + 1]);
      slope[sums + WALL_IMPULSE] += force;
    });
  }

  /** Adds a state's sums to the ledger, and notes what its bumpers store. */
  book(state: Float64Array, ledger: Ledger): void {
    const sums = state.subarray(this.sums);
    const transfer = (to: Transfer, at: number) => {
      to.x += sums[at];
      to.y += sums[at + 1];
      to.angular += sums[at + 2];
    };
    ledger.work += sums[WORK];
    ledger.dissipated += sums[DISSIPATED];
    ledger.wallImpulse += sums[WALL_IMPULSE];
    transfer(ledger.walls, WALLS);
    transfer(ledger.gravity, GRAVITY);
    transfer(ledger.forces, FORCES);
    ledger.stored = this.bumpers.reduce((sum, bumper) => sum + bumper.measure(state).stored(), 0);
  }

  /** The compressions with a state's sums added, and the forces last evaluated. */
  carry(state: Float64Array): Compression[] {
    return this.compressions.map(({ key, phase, began, area, jx, jy }, n) => {
      const at = this.sums + COMPRESSIONS + COMPRESSION_SUMS * n;
      [area, jx, jy] = [area + state[at], jx + state[at + 1], jy + state[at + 2]];
      return { key, phase, force: this.forces[n], began, area, jx, jy };
    });
  }

  private applyGravity(state: Float64Array, slope: Float64Array): void {
    const { masses, gravity } = this.setup;
    const { sums } = this;
    for (let ball = 0, i = 0; ball < masses.length; ball++, i += BALL_STRIDE) {
      const mass = masses[ball];
      slope[i] = state[i + 2];
      slope[i + 1] = state[i + 3];
      slope[i + 2] = gravity[0];
      slope[i + 3] = gravity[1];
      addPush(slope, sums + GRAVITY, mass * gravity[0], mass * gravity[1], state[i], state[i + 1]);
    }
  }

  private applyForces(clock: number, state: Float64Array, slope: Float64Array): void {
    const { sums } = this;
    for (const forced of this.forced) {
      const i = forced.at;
      const { x, y, body } = forced.sum(clock, state, slope);
      slope[i + 2] += x * body.inverseMass;
      slope[i + 3] += y * body.inverseMass;
      slope[sums + WORK] += x * state[i + 2] + y * state[i + 3];
      addPush(slope, sums + FORCES, x, y, state[i], state[i + 1]);
    }
  }

  private push({ a, b, nx, ny }: Bumper, force: number, slope: Float64Array): void {
    const { masses } = this.setup;
    slope[BALL_STRIDE * a + 2] += (force * nx) / masses[a];
    slope[BALL_STRIDE * a + 3] += (force * ny) / masses[a];
    if (b < 0) return;
    slope[BALL_STRIDE * b + 2] -= (force * nx) / masses[b];
    slope[BALL_STRIDE * b + 3] -= (force * ny) / masses[b];
  }

  /** Gauss–Seidel: each held bumper takes the force in its range that best keeps its squash. */
  private hold(slope: Float64Array): void {
    const { bumpers, forces, held, calming } = this;
    for (let sweep = 0, settled = false; sweep < HOLD_SWEEPS && !settled; sweep++) {
      settled = true;
      this.operations += held.length;
      for (const n of held) {
        const bumper = bumpers[n];
        const { a, b, nx, ny, squash } = bumper;
        let parting = nx * slope[BALL_STRIDE * a + 2] + ny * slope[BALL_STRIDE * a + 3];
        if (b >= 0) parting -= nx * slope[BALL_STRIDE * b + 2] + ny * slope[BALL_STRIDE * b + 3];
        const wanted = forces[n] + bumper.mass * (calming * bumper.rate - parting - bumper.swing);
        const most = bumper.stiffness * Math.max(0, squash);
        const force = Math.min(most, Math.max(bumper.recovery * squash, wanted, 0));
        if (Math.abs(force - forces[n]) > HOLD_RESIDUAL * most) settled = false;
        this.push(bumper, force - forces[n], slope);
        forces[n] = force;
      }
    }
  }
}
