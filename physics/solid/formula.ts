// The force formulas on one body in space.
import { add3, cross3, sub3, type Vec3 } from "../math/space.ts";
import { createInput, type Force, type InputRange } from "../model/force.ts";
import { type Body, length3, type Motion, velocityAt } from "./body.ts";

const VARIABLES = ["t", "x", "y", "z", "vx", "vy", "vz", "omegaX", "omegaY", "omega"] as const;

/** The force acts at the body's position. The torque is about its centre of mass. */
export interface Wrench {
  force: Vec3;
  torque: Vec3;
}

export class Formula {
  private readonly laws: Force;
  private readonly input = createInput();
  private readonly range: InputRange = { low: createInput(), high: createInput() };
  private watching = false;

  constructor(laws: Force) {
    this.laws = laws;
  }

  at(motion: Motion, t: number): Wrench {
    const { input, laws } = this;
    const { position, spin } = motion;
    const arm = sub3(position, motion.centre);
    const velocity = velocityAt(motion, arm);
    input.t = t;
    [input.x, input.y, input.z] = position;
    [input.vx, input.vy, input.vz] = velocity;
    [input.omegaX, input.omegaY, input.omega] = spin;
    if (this.watching) this.widenRange();
    const { z, torqueX, torqueY } = laws.solid!;
    const force: Vec3 = [laws.x(input), laws.y(input), z(input)];
    const couple: Vec3 = [torqueX(input), torqueY(input), laws.torque(input)];
    return { force, torque: add3(couple, cross3(arm, force)) };
  }

  /** The largest acceleration that the formulas could have hidden between the samples that `fly` takes. */
  hiddenDuring(body: Body, fly: () => void): number {
    const { range, laws } = this;
    for (const name of VARIABLES) [range.low[name], range.high[name]] = [Infinity, -Infinity];
    this.watching = laws.unresolved !== null;
    fly();
    this.watching = false;
    if (!laws.unresolved) return 0;
    const { force, torque } = laws.unresolved(range);
    return (force + torque / body.size) * body.inverseMass;
  }

  private widenRange(): void {
    const { low, high } = this.range;
    for (const name of VARIABLES) {
      low[name] = Math.min(low[name], this.input[name]);
      high[name] = Math.max(high[name], this.input[name]);
    }
  }
}

export const isFiniteWrench = ({ force, torque }: Wrench): boolean =>
  Number.isFinite(length3(force) + length3(torque));
