import { expect, test } from "vitest";
import { PathWriter } from "../../src/run/paths.ts";
import { extent, meanOver, TraceWriter, valueAt } from "../../src/run/trace.ts";

test("a million samples stay small, in order, and keep a lone spike and a lone dip", () => {
  const writer = new TraceWriter();
  const outliers = { 1234: 9, 777_777: -4 };
  for (let i = 0; i <= 1e6; i++) writer.add(i, outliers[i] ?? Math.sin(i));
  const trace = writer.read();
  expect(trace.length / 2).toBeLessThanOrEqual(8192);
  expect(extent(trace)).toEqual([-4, 9]);
  expect([valueAt(trace, 1234), valueAt(trace, 777_777)]).toEqual([9, -4]);
  const times = trace.filter((_, at) => at % 2 === 0);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect([times[0], times.at(-1), writer.thinned]).toEqual([0, 1e6, true]);
});

test("a constant needs only its two ends", () => {
  const writer = new TraceWriter();
  for (let t = 0; t <= 100; t++) writer.add(t, 25);
  expect([...writer.read()]).toEqual([0, 25, 100, 25]);
});

test("a ramp is read between its points and averaged over any span", () => {
  const ramp = Float64Array.of(0, 0, 1, 2, 4, 8);
  expect(valueAt(ramp, 2.5)).toBe(5);
  expect(meanOver(ramp, 0.5, 3)).toBe(3.5);
});

test("a long path stays small and keeps its corners", () => {
  const path = new PathWriter();
  for (let i = 0; i < 200_000; i++) path.add(i, i, i % 1000 === 1 ? 1 : 0, i % 1000 === 1);
  const points = path.read();
  expect(points.length / 3).toBeLessThan(16_384);
  expect(points.filter((y, at) => at % 3 === 2 && y === 1)).toHaveLength(200);
});
