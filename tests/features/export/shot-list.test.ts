import { expect, test } from "vitest";
import {
  FRAME_RATE,
  frameCount,
  frameTime,
  shotFault,
  suitableSpeed,
} from "../../../src/features/export/video-timing.ts";

test("at quarter speed, frames are 1/100 s of the run apart and take in both ends", () => {
  const shot = { from: 0.1, to: 0.7, speed: 0.25 };
  expect(frameCount(shot)).toBe(61);
  expect([0, 10, 60].map((frame) => frameTime(shot, frame))).toEqual([0.1, 0.2, 0.7]);
});

test("an end that falls between frames does not spoil their spacing", () => {
  const shot = { from: 0, to: 1.02, speed: 1 };
  expect(frameTime(shot, frameCount(shot) - 1)).toBe(1);
});

test("a video must run forwards, for two frames at least and three minutes at most", () => {
  expect(shotFault({ from: 1, to: 1, speed: 1 }, 10)).toMatch(/end after it begins/);
  expect(shotFault({ from: 0, to: 0.01, speed: 1 }, 10)).toMatch(/lower speed/);
  expect(shotFault({ from: 0, to: 10, speed: 0.05 }, 10)).toMatch(/180 s at most/);
  expect(shotFault({ from: 0, to: 9, speed: 0.05 }, 10)).toBeNull();
});

test("the lab's speed is kept, unless the run would flash by or drag on", () => {
  expect(suitableSpeed(5, 0.25)).toBe(0.25);
  expect(suitableSpeed(3e-6, 1)).toBe(1e-6);
  expect(suitableSpeed(3600, 1)).toBe(100);
});

test("a frame lasts a whole number of milliseconds, which is all that WebM's clock can count", () => {
  expect(1000 % FRAME_RATE).toBe(0);
});

test("a time outside the run, or a speed that is not positive, is refused and not dropped", () => {
  expect(shotFault({ from: 0, to: 11, speed: 1 }, 10)).toMatch(/run ends at 10 s/);
  expect(shotFault({ from: -1, to: 1, speed: 1 }, 10)).toMatch(/before 0 s/);
  expect(shotFault({ from: 0, to: 1, speed: 0 }, 10)).toMatch(/above 0/);
});
