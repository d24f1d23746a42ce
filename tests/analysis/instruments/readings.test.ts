import { expect, test } from "vitest";
import {
  directionOf,
  turnBetween,
  withHeading,
  withSpeed,
} from "../../../src/analysis/instruments/geometry.ts";
import { snap } from "../../../src/analysis/instruments/landmarks.ts";
import {
  timeBetween,
  readProtractor,
  readRuler,
} from "../../../src/analysis/instruments/readings.ts";

const ORIGIN = [0, 0];

test("a ruler reads the hypotenuse and its direction", () => {
  expect(readRuler([ORIGIN, [0.3, -0.4]], 0.5)).toEqual(["0.500 m", "at −53.1°"]);
});

test("a protractor reads the smaller angle, whichever arm is first", () => {
  const [up, left] = [
    [-1, 1],
    [-1, -1],
  ];
  expect(turnBetween(ORIGIN, up, left)).toBeCloseTo(90, 12);
  expect(readProtractor([ORIGIN, left, up])).toBe("90.0°");
  expect(readProtractor([ORIGIN, ORIGIN, up])).toBe("No angle");
});

test("leftwards is 180°, even with a rounding error below the axis", () => {
  expect([directionOf([-1, -0]), directionOf([-1, -1e-17])]).toEqual([180, 180]);
});

test("a new speed keeps the direction, and a new angle the speed", () => {
  expect(withSpeed([3, -4], 10)).toEqual([6, -8]);
  expect(withSpeed(ORIGIN, 2)).toEqual([2, 0]);
  expect(withHeading([3, 4], 90, false)).toEqual([0, 5]);
  expect(withHeading([3, 4], -540, true)).toEqual([-5, 0]);
  expect(withHeading([2, 0], 30, false)[1]).toBeCloseTo(1, 14);
});

test("a speed or an angle with no meaning is refused, with the cause", () => {
  expect(() => withSpeed([1, 0], -1)).toThrow("negative");
  expect(() => withHeading(ORIGIN, 30, false)).toThrow("at rest");
  expect(() => withHeading([1, 0], 30, true)).toThrow("track");
});

test("the corner of a path wins over a strobe mark just beside it", () => {
  const marks = [
    { kind: "strobe", at: [2, 0] },
    { kind: "impact", at: ORIGIN },
  ];
  expect(snap(marks, (point) => point, [3, 0], 12).kind).toBe("impact");
  expect(snap(marks, (point) => point, [30, 0], 12)).toBeNull();
});

test("no time is given from a place where a ball stood for several flashes", () => {
  const at = (owner, ...times) => times.map((t) => ({ owner, t }));
  expect(timeBetween(at("Ball 1", 0.25), at("Ball 1", 1))).toBe(0.75);
  expect(timeBetween(at("Ball 1", 0, 0.25), at("Ball 1", 1))).toBeNull();
  expect(timeBetween(at("Ball 1", 0.25), at("Ball 2", 1))).toBeNull();
});
