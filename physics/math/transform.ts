import { cos, sin } from "./functions.ts";

/** A rigid transform g of the plane, the matrix [c −s x; s c y; 0 0 1], or its rate ġ. */
export interface Transform {
  c: number;
  s: number;
  x: number;
  y: number;
}

/** A transform g with its time derivative ġ. */
export interface MovingTransform {
  g: Transform;
  rate: Transform;
}

/** A body's pose and velocity in the world frame. A ball has no angle or spin, so they read 0. */
export interface BodyState {
  x: number;
  y: number;
  angle: number;
  vx: number;
  vy: number;
  spin: number;
}

/** World → body. */
export function bodyTransform({ x, y, angle, vx, vy, spin }: BodyState): MovingTransform {
  const c = cos(angle);
  const s = sin(angle);
  return { g: { c, s, x, y }, rate: { c: -s * spin, s: c * spin, x: vx, y: vy } };
}

function product(a: Transform, b: Transform): Transform {
  return {
    c: a.c * b.c - a.s * b.s,
    s: a.s * b.c + a.c * b.s,
    x: a.c * b.x - a.s * b.y + a.x,
    y: a.s * b.x + a.c * b.y + a.y,
  };
}

/** World → body → a point fixed in it. The second transform h is constant, so (g h)˙ = ġ h. */
export function followedBy({ g, rate }: MovingTransform, h: Transform): MovingTransform {
  return { g: product(g, h), rate: product(rate, h) };
}

/** The body velocity Vᵇ, from the entries of g⁻¹ġ: the velocity and spin along the body's axes. */
export function bodyVelocity({ g, rate }: MovingTransform) {
  return {
    vx: g.c * rate.x + g.s * rate.y,
    vy: g.c * rate.y - g.s * rate.x,
    spin: g.c * rate.s - g.s * rate.c,
  };
}

/** ½ Vᵇᵀ I Vᵇ, for a transform to the centre of mass, where I = diag(m, m, inertia). */
export function kineticEnergy(transform: MovingTransform, mass: number, inertia: number): number {
  const { vx, vy, spin } = bodyVelocity(transform);
  return (mass * (vx * vx + vy * vy) + inertia * spin * spin) / 2;
}
