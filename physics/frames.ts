import { cos, sin } from "./math.ts";

/** A rigid transform g of the plane, the matrix [c −s x; s c y; 0 0 1], or its rate ġ. */
export interface Frame {
  c: number;
  s: number;
  x: number;
  y: number;
}

/** A frame g with its time derivative ġ. */
export interface MovingFrame {
  g: Frame;
  rate: Frame;
}

/** The body velocity Vᵇ: a frame's velocity and spin, seen from the frame itself. */
export interface BodyVelocity {
  vx: number;
  vy: number;
  spin: number;
}

/** World → centre of a body whose x, y, θ and their rates start at `state[at]`. */
export function bodyFrame(state: Float64Array, at: number): MovingFrame {
  const [x, y, angle, vx, vy, spin] = state.subarray(at, at + 6);
  const c = cos(angle);
  const s = sin(angle);
  return { g: { c, s, x, y }, rate: { c: -s * spin, s: c * spin, x: vx, y: vy } };
}

/** The direction of each tip in its die's own frame: k quarter turns. */
export const TIP_DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

function product(a: Frame, b: Frame): Frame {
  return {
    c: a.c * b.c - a.s * b.s,
    s: a.s * b.c + a.c * b.s,
    x: a.c * b.x - a.s * b.y + a.x,
    y: a.s * b.x + a.c * b.y + a.y,
  };
}

/** World → die centre → tip k. The second transform is constant, so (g h)˙ = ġ h. */
export function tipFrame(die: MovingFrame, tip: number, arm: number): MovingFrame {
  const [c, s] = TIP_DIRECTIONS[tip];
  const toTip = { c, s, x: arm * c, y: arm * s };
  return { g: product(die.g, toTip), rate: product(die.rate, toTip) };
}

/** The entries of g⁻¹ġ. */
export function bodyVelocity({ g, rate }: MovingFrame): BodyVelocity {
  return {
    vx: g.c * rate.x + g.s * rate.y,
    vy: g.c * rate.y - g.s * rate.x,
    spin: g.c * rate.s - g.s * rate.c,
  };
}

/** ½ Vᵇᵀ I Vᵇ, for a frame at the centre of mass, where I = diag(m, m, inertia). */
export function kineticEnergy(frame: MovingFrame, mass: number, inertia: number): number {
  const { vx, vy, spin } = bodyVelocity(frame);
  return (mass * (vx * vx + vy * vy) + inertia * spin * spin) / 2;
}
