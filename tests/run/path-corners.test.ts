import { expect, test } from "vitest";
import { cornerAfter } from "../../src/run/path-points.ts";
import { headOn, record } from "./rig.ts";

test("a dropped ball's path has a corner at each bounce, and none at the top of its flight", () => {
  const ball = { position: [0, 3.1], radius: 0.1 };
  const input = { gravity: [0, -10], box: { size: [4, 8] }, balls: [ball], duration: 6 };
  const [{ points }] = record(input).recording.forecast;
  const fall = Math.sqrt((2 * 7) / 10);
  expect(cornerAfter(points, 0, 1)).toBeCloseTo(fall, 9);
  expect(cornerAfter(points, 0, 2)).toBeCloseTo(3 * fall, 9);
  expect(cornerAfter(points, 2, 1)).toBeCloseTo(3 * fall, 9);
});

test("being struck from rest is a corner, and free flight has none", () => {
  const [, { points }] = record(headOn()).recording.forecast;
  expect(cornerAfter(points, 0, 1)).toBeCloseTo(0.75, 9);
  expect(cornerAfter(points, 0, 2)).toBe(Infinity);
});
