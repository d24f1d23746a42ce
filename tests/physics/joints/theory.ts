// Answers that owe nothing to the engine: equations in each system's own coordinates.
import { expect } from "vitest";
import { audit } from "../runs.ts";

export const G = 9.81;
export const gravity = [0, -G];

/** Integrates q̈ = f(q, q̇, t) by classical Runge–Kutta. Returns [q, q̇]. */
export function integrate(f, q, rate, until, steps = 20_000) {
  const n = q.length;
  const h = until / steps;
  const slope = (y, t) => [...y.slice(n), ...f(y.slice(0, n), y.slice(n), t)];
  const along = (y, k, share) => y.map((value, i) => value + share * h * k[i]);
  let y = [...q, ...rate];
  for (let step = 0; step < steps; step++) {
    const t = step * h;
    const k1 = slope(y, t);
    const k2 = slope(along(y, k1, 0.5), t + h / 2);
    const k3 = slope(along(y, k2, 0.5), t + h / 2);
    const k4 = slope(along(y, k3, 1), t + h);
    y = y.map((value, i) => value + (h * (k1[i] + 2 * (k2[i] + k3[i]) + k4[i])) / 6);
  }
  return [y.slice(0, n), y.slice(n)];
}

/** Of a swing of any amplitude, by the arithmetic–geometric mean. `omega` is that of small swings. */
export function period(omega, amplitude) {
  let [a, b] = [1, Math.cos(amplitude / 2)];
  for (let n = 0; n < 10; n++) [a, b] = [(a + b) / 2, Math.sqrt(a * b)];
  return (2 * Math.PI) / (omega * a);
}

/** The point at an angle from straight down. */
export function hanging(length, angle, [x, y] = [0, 0]) {
  return [x + length * Math.sin(angle), y - length * Math.cos(angle)];
}

export function expectNear(got, want, tolerance) {
  const [gots, wants] = [[got].flat(2), [want].flat(2)];
  expect(gots).toHaveLength(wants.length);
  const error = Math.max(...wants.map((value, k) => Math.abs(gots[k] - value)));
  expect(error, `${gots.join(", ")} against ${wants.join(", ")}`).toBeLessThanOrEqual(tolerance);
}

/** Within a step, the impulses of lasting contacts are booked by proportion, which is second order. */
export const WITH_CONTACTS = 1e-3;

/** Runs on to `until`. Energy and momenta must be accounted for all the way. */
export function expectBooksClosed(simulation, until, tolerance = 1e-7, ofMomenta = tolerance) {
  const { energy, px, py, angular, overlap } = audit(simulation, until, 23);
  expect(simulation.stopped).toBeNull();
  expectNear([energy, overlap], [0, 0], tolerance);
  expectNear([px, py, angular], [0, 0, 0], ofMomenta);
  return simulation.sample();
}
