// The force formulas on one body in space.
import { add3, cross3, sub3, type Vec3 } from "../math/space.ts";
import { createInput, type Force, type InputRange, type Switch } from "../model/force.ts";
import { HELD_SPEED, SUM_ROUNDING } from "../model/tolerances.ts";
import { addScaled, type Body, type Motion, velocityAt } from "./body.ts";

const VARIABLES = ["t", "x", "y", "z", "vx", "vy", "vz", "omegaX", "omegaY", "omega"] as const;

/** Passes over the held switches, where there are several. */
const HOLD_PASSES = 3;
/** × the step. The time over which a held argument's rate is taken, as a central difference. */
const DIFFERENCE = 1e-4;

/** The force acts at the body's position. The torque is about its centre of mass. */
export interface Wrench {
  force: Vec3;
  torque: Vec3;
}

/**
 * Where a jump pushes back from both sides, as −sign(vx) does, the body stays on it, and the force is
 * whatever between its two values keeps it there (Filippov's rule).
 */
export class Formula {
  private readonly body: Body;
  private readonly laws: Force;
  private readonly gravity: Vec3;
  private readonly input = createInput();
  private readonly range: InputRange = { low: createInput(), high: createInput() };
  private watching = false;
  private holds: Holds | null = null;

  constructor(body: Body, laws: Force, gravity: Vec3) {
    this.body = body;
    this.laws = laws;
    this.gravity = gravity;
  }

  /** Holds the switches on whose jumps the body lies, for a step of at most this length. */
  findHolds(motion: Motion, t: number, step: number): void {
    if (this.laws.switches.length === 0) return;
    const switches = this.laws.switches.filter((one) => {
      this.input.held = new Map();
      const [above, below] = this.drifts(one, motion, t, step);
      this.place(motion, t);
      const within = HELD_SPEED * step + SUM_ROUNDING * Math.abs(t);
      return below > above && Math.abs(one.argument(this.input)) <= (below - above) * within;
    });
    this.holds = switches.length > 0 ? { switches, step } : null;
    this.input.held = this.range.low.held = this.holds ? new Map() : undefined;
  }

  /** With no switch held, whatever the last step was. */
  plainForce(motion: Motion, t: number): Vec3 {
    this.input.held?.clear();
    return this.asHeld(motion, t).force;
  }

  at(motion: Motion, t: number): Wrench {
    if (this.holds) this.solveHolds(this.holds, motion, t);
    const wrench = this.asHeld(motion, t);
    if (this.watching) this.widenRange();
    return wrench;
  }

  /** The largest acceleration that the formulas could have hidden between the samples that `fly` takes. */
  hiddenDuring(fly: () => void): number {
    const { range, laws, body } = this;
    for (const name of VARIABLES) [range.low[name], range.high[name]] = [Infinity, -Infinity];
    this.watching = laws.unresolved !== null;
    fly();
    this.watching = false;
    if (!laws.unresolved) return 0;
    const { force, torque } = laws.unresolved(range);
    return (force + torque / body.size) * body.inverseMass;
  }

  private place(motion: Motion, t: number): void {
    const { input } = this;
    const { position, spin } = motion;
    const velocity = velocityAt(motion, sub3(position, motion.centre));
    input.t = t;
    input.x = position[0];
    input.y = position[1];
    input.z = position[2];
    input.vx = velocity[0];
    input.vy = velocity[1];
    input.vz = velocity[2];
    input.omegaX = spin[0];
    input.omegaY = spin[1];
    input.omega = spin[2];
  }

  private asHeld(motion: Motion, t: number): Wrench {
    const { input, laws } = this;
    const { z, torqueX, torqueY } = laws.solid!;
    this.place(motion, t);
    const force: Vec3 = [laws.x(input), laws.y(input), z(input)];
    const couple: Vec3 = [torqueX(input), torqueY(input), laws.torque(input)];
    return { force, torque: add3(couple, cross3(sub3(motion.position, motion.centre), force)) };
  }

  /** Each switch in turn takes the value in its range that leaves its argument the least drift. */
  private solveHolds({ switches, step }: Holds, motion: Motion, t: number): void {
    const values = this.input.held!;
    for (const one of switches) values.set(one, (1 + one.below) / 2);
    for (let pass = 0; pass < (switches.length > 1 ? HOLD_PASSES : 1); pass++) {
      for (const one of switches) {
        const [above, below] = this.drifts(one, motion, t, step);
        const share = below > above ? Math.min(1, Math.max(0, below / (below - above))) : 0.5;
        values.set(one, one.below + (1 - one.below) * share);
      }
    }
  }

  /** The argument's rate, less the rate that would calm it in a step: with the switch up, and down. */
  private drifts(one: Switch, motion: Motion, t: number, step: number): number[] {
    const { body, input, gravity } = this;
    const time = DIFFERENCE * step;
    return [1, one.below].map((value) => {
      input.held!.set(one, value);
      const { force, torque } = this.asHeld(motion, t);
      const [before, after] = [-time, time].map((by) => {
        const centre = addScaled(motion.centre, motion.velocity, by);
        const moved = body.moving(
          centre,
          motion.velocity,
          motion.orientation,
          motion.angularMomentum,
        );
        this.place(body.kicked(moved, addScaled(force, gravity, body.mass), torque, by), t + by);
        return one.argument(input);
      });
      return (after - before) / (2 * time) + (after + before) / (2 * step);
    });
  }

  private widenRange(): void {
    const { low, high } = this.range;
    for (const name of VARIABLES) {
      low[name] = Math.min(low[name], this.input[name]);
      high[name] = Math.max(high[name], this.input[name]);
    }
  }
}

interface Holds {
  switches: Switch[];
  step: number;
}
