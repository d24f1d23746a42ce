import { expect, test } from "vitest";
import { analyseRun } from "../../../src/analysis/measurements/fitting/analyse.ts";
import { smoothWall } from "../../../src/analysis/measurements/fitting/impact-motion.ts";
import { carts, dropped, headOn, motion, record } from "./experiments.ts";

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
  // A parabola's slope at its end is four times as uncertain as a line's, which gives under 0.01.
  expect(restitution.uncertainty).toBeLessThan(4 * 0.01);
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
  expect(impacts).toHaveLength(1);
  expect(Math.abs(impacts[0].restitution.value - 0.5)).toBeLessThan(
    2 * impacts[0].restitution.uncertainty,
  );
  expect(warnings).toEqual(["Left out 4 points far off the path, the first at 1.20 s."]);
});

test("a thrown ball that the floor's friction slows has the e of its vertical motion", () => {
  const x = motion([
    [Math.sqrt(2 / 9.8), 2],
    [9, 1.2],
  ]);
  const film = (duration) => record([{ x, y: dropped(0.75) }], { duration });
  // One bounce could be off a smooth slope, but two at one height show the floor.
  expect(analyseRun(film(1))).toMatchObject({ impacts: [], questions: [{ needs: "wall" }] });
  for (const { impacts } of [analyseRun(film(1), { wall: 0 }), analyseRun(film(1.5))]) {
    expect(impacts[0].restitution.value).toBeCloseTo(0.75, 2);
  }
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
  const run = record([{ x, y }], { duration: 0.9 });
  const [{ impact }] = analyseRun(run).questions;
  expect(smoothWall(impact.motion)).toBeCloseTo(-15, 0);
  expect(analyseRun(run, { wall: -15 }).impacts[0].restitution.value).toBeCloseTo(0.75, 2);
});

test("a reading that slips by 3 mm just after an impact does not bend the fit", () => {
  const [first, second] = carts(0.5);
  const slipping = { x: (t) => second.x(t) + (t > 1.55 ? 0.003 : 0) };
  const { impacts, warnings } = analyseRun(
    record([first, slipping], { duration: 2.5, noise: 1e-4 }),
  );
  expect(impacts[0].restitution.value).toBeCloseTo(0.5, 2);
  expect(impacts[0].windows.after[0]).toBeLessThan(1.5);
  expect(warnings).toEqual([expect.stringContaining("A small jump")]);
});

test("bounces that come too fast to be measured are spoken of", () => {
  const rattling = motion([
    [1.01, 1],
    [0.07, -0.8],
    [1, 0.64],
    [9, -0.5],
  ]);
  const { impacts, warnings } = analyseRun(record([{ x: rattling }], { duration: 3, rate: 30 }));
  expect(impacts.map(({ t }) => t.value.toFixed(2))).toEqual(["2.08"]);
  expect(warnings.join()).toMatch(/near 1\.0\d s.*(quick succession|too closely)/);
});
