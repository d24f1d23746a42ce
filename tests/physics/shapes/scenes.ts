import { expect } from "vitest";
import { bodyName, rosterOf } from "../../../physics/index.ts";
import { runTo } from "../runs.ts";

export const G = 9.81;
export const DOWN = { version: 2, gravity: [0, -G] };
export const FLOATING = { version: 2 };
/** A box whose floor is y = 0. */
export const ROOM = { size: [40, 20], position: [0, 10] };

export const block = (size, position, more = {}) => ({ size, position, mass: 1, ...more });
export const ramp = (from, to, bend = 0) => ({ from, to, bend });

/** The arc about a centre between two polar angles. */
export function arc([x, y], radius, from, to) {
  const at = (angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  return ramp(at(from), at(to), to - from);
}

/** The sample at a time, which the run must reach, with the impacts so far. */
export function endOf(scene, time) {
  const run = runTo(scene, time);
  expect(run.stopped).toBeNull();
  const named = (id) => bodyName(id, rosterOf(run.setup));
  const impacts = run.impacts.map((one) => ({ ...one, a: named(one.a), b: named(one.b) }));
  return { ...run.sample(), impacts };
}

export function expectNear(actual, expected, tolerance) {
  const [got, wanted] = [[actual].flat(), [expected].flat()];
  const error = Math.max(...wanted.map((value, k) => Math.abs(got[k] - value)));
  expect(error, `${got.join(", ")} against ${wanted.join(", ")}`).toBeLessThanOrEqual(tolerance);
}

export const speedOf = ({ velocity }) => Math.hypot(...velocity);

/** Simpson's rule. */
export function integral(f, from, to, parts = 2000) {
  const width = (to - from) / parts;
  let sum = f(from) + f(to);
  for (let k = 1; k < parts; k++) sum += (k % 2 ? 4 : 2) * f(from + k * width);
  return (sum * width) / 3;
}
