import { expect, test } from "vitest";
import { analyseRun } from "../../src/measurements/analysis/analyse.ts";
import { carts, dropped, headOn, motion, record } from "./experiments.js";

const columnsOf = ({ tracks }) => tracks.flatMap(({ x, y }) => [x, y]).filter(Boolean);

test.each([
  [2, 30, 0.001],
  [0.5, 50, 0.0003],
  [1.5, 100, 0.0002],
])("a spring with a period of %f s turns without an impact", (period, rate, noise) => {
  const x = (t) => 0.5 + 0.1 * Math.exp(-t / 20) * Math.cos((2 * Math.PI * t) / period);
  for (let seed = 1; seed <= 5; seed++) {
    expect(analyseRun(record([{ x }], { duration: 6, rate, noise, seed })).impacts).toEqual([]);
  }
});

test("a glider between two elastic ends is no spring: every bounce counts", () => {
  const x = motion([0.4, -0.4, 0.4, -0.4, 0.4].map((velocity) => [1.01, velocity]));
  const { impacts } = analyseRun(record([{ x }], { duration: 5, noise: 0.002 }));
  expect(impacts.map(({ t }) => t.value.toFixed(1))).toEqual(["1.0", "2.0", "3.0", "4.0"]);
});

test("positions rounded to a centimetre give e within an uncertainty that allows for it", () => {
  const [v1, v2] = headOn([1, 1], [0.5, 0], 0.9);
  const paths = [
    motion(
      [
        [1.25, 0.5],
        [9, v1],
      ],
      0.2,
    ),
    motion(
      [
        [1.25, 0],
        [9, v2],
      ],
      1,
    ),
  ];
  const bodies = paths.map((path) => ({ x: (t) => Math.round(100 * path(t)) / 100 }));
  const [{ restitution }] = analyseRun(record(bodies, { duration: 3, rate: 25, noise: 0 })).impacts;
  expect(Math.abs(restitution.value - 0.9)).toBeLessThan(2 * restitution.uncertainty);
  expect(restitution.uncertainty).toBeLessThan(0.01);
});

test("a video that shows one frame in five twice still gives e, and says what was left out", () => {
  const run = record(carts(0.5), { duration: 2.5, rate: 30 });
  for (const values of columnsOf(run))
    for (let row = 5; row < values.length - 2; row += 6) values[row] = values[row - 1];
  const { impacts, warnings } = analyseRun(run);
  expect(impacts.map(({ restitution }) => restitution.value)).toEqual([expect.closeTo(0.5, 2)]);
  expect(warnings).toEqual([expect.stringMatching(/^Left out 12 points where a frame/)]);
});

test("stray echoes on each side of an impact do not hide it", () => {
  const run = record(carts(0.5), { duration: 2.5, rate: 25 });
  for (const row of [30, 34, 38, 42]) run.tracks[0].x[row] = 2;
  const { impacts, warnings } = analyseRun(run);
  expect(impacts.map(({ restitution }) => restitution.value)).toEqual([expect.closeTo(0.5, 2)]);
  expect(warnings).toEqual(["Left out 4 points far off the path, the first at 1.20 s."]);
});

test("a thrown ball that the floor's friction slows has the e of its vertical motion", () => {
  const x = motion([
    [Math.sqrt(2 / 9.8), 2],
    [9, 1.2],
  ]);
  const { impacts, warnings } = analyseRun(record([{ x, y: dropped(0.75) }], { duration: 1 }));
  expect(impacts[0].restitution.value).toBeCloseTo(0.75, 2);
  expect(warnings).toEqual([expect.stringContaining("a level floor")]);
});

test("a ball dropped on a smooth 15° slope has its e along the slope's normal", () => {
  const [fall, speed, tilt] = [Math.sqrt(2 / 9.8), Math.sqrt(2 * 9.8), Math.PI / 12];
  const kick = 1.75 * speed * Math.cos(tilt);
  const x = motion([
    [fall, 0],
    [9, kick * Math.sin(tilt)],
  ]);
  const y = motion(
    [
      [fall, 0, -9.8],
      [9, kick * Math.cos(tilt) - speed, -9.8],
    ],
    1,
  );
  const { impacts, warnings } = analyseRun(record([{ x, y }], { duration: 0.9 }));
  expect(impacts[0].restitution.value).toBeCloseTo(0.75, 2);
  expect(warnings).toEqual([expect.stringContaining("15° off the axes")]);
});
