import { expect, test } from "vitest";
import { bodyTransform, followedBy, kineticEnergy } from "../../../physics/math/transform.ts";

test("a tip's energy from g⁻¹ġ is ½ m |v + ω × r|²", () => {
  const die = bodyTransform({ x: 1, y: 2, angle: 0.7, vx: 3, vy: -1, spin: 5 });
  const tip = followedBy(die, { c: 0, s: 1, x: 0, y: 0.4 });
  const [vx, vy] = [3 - 5 * 0.4 * Math.cos(0.7), -1 - 5 * 0.4 * Math.sin(0.7)];
  expect(kineticEnergy(tip, 2, 0)).toBeCloseTo(vx * vx + vy * vy, 13);
});
