// A force formula as the engine takes it.

/** What a force may depend on: the time (counted from `startTime`) and its own body's state. */
export interface ForceInput {
  t: number;
  x: number;
  y: number;
  theta: number;
  vx: number;
  vy: number;
  /** In space it is the z part. */
  omega: number;
  /** These four are 0 in the plane. */
  z: number;
  vz: number;
  omegaX: number;
  omegaY: number;
  /** The values of the switches that are holding their arguments at zero. */
  held?: Map<Switch, number>;
}

export type ForceLaw = (input: ForceInput) => number;

/** A `step` or `sign` of something that depends on the velocity, as in dry friction. */
export interface Switch {
  argument: ForceLaw;
  /** Its value for a negative argument. For a positive one it is 1. */
  below: number;
}

/** Each variable's least and greatest value during a step. */
export interface InputRange {
  low: ForceInput;
  high: ForceInput;
}

/** The generalised forces on one body's x, y and θ. */
export interface Force {
  x: ForceLaw;
  y: ForceLaw;
  /** In space it is the z part. */
  torque: ForceLaw;
  /** The other parts in space, along the world's axes. */
  solid?: { z: ForceLaw; torqueX: ForceLaw; torqueY: ForceLaw };
  switches: Switch[];
  /**
   * By how much the force and the torque could differ, within the range, from what a few samples of
   * them suggest: there may be a jump, a pulse or a fast wave between the samples. It is null for
   * polynomials, which can hide nothing.
   */
  unresolved: ((range: InputRange) => { force: number; torque: number }) | null;
  /** Whether it divides by something that depends on the velocity. */
  dividesByVelocity: boolean;
}

export function createInput(): ForceInput {
  return {
    t: 0,
    x: 0,
    y: 0,
    theta: 0,
    vx: 0,
    vy: 0,
    omega: 0,
    z: 0,
    vz: 0,
    omegaX: 0,
    omegaY: 0,
    held: undefined,
  };
}
