// No tolerance may come from a body that an impact does not involve, or from a unit.
import { expect, test } from "vitest";
import { ball, runTo } from "../runs.ts";

const gravity = [0, -9.81];
const earth = ball([0, -6371000], [0, 0], { radius: 6371000, mass: 5.97e24 });
const weighing = (y, radius) => ({ position: [0, y], radius, force: { y: -9.81 } });

test("a ball bounces on an Earth-sized one", () => {
  const { impacts } = runTo({ balls: [weighing(0.15, 0.1), earth] }, 0.4);
  const fall = Math.sqrt(0.1 / 9.81);
  expect(impacts.map(({ t }) => t / fall)).toEqual([1, 3].map((n) => expect.closeTo(n, 7)));
});

test("a marble lands on another, among planets", () => {
  const moon = ball([4e8, 0], [0, 0], { radius: 1.7e6, mass: 7e22 });
  const balls = [weighing(0.01, 0.01), weighing(0.53, 0.01), earth, moon];
  const [{ a, b, t }] = runTo({ balls }, 0.5).impacts;
  expect([a, b]).toEqual([0, 1]);
  expect(t).toBeCloseTo(Math.sqrt(1 / 9.81), 6);
});

test.each([
  [
    "beside a struck golf ball",
    { force: { x: "16000*step(t-0.1)*step(0.102-t)" }, mass: 0.046 },
    0.01,
  ],
  ["beside a ball at the end of the world", { position: [1e11, 0], force: { x: 1 } }, 0.01],
  ["at a micrometre a second, beside a falling ball", { force: { y: -9.81 } }, 1e-6],
])("a slow pair swaps velocities %s", (_, bystander, speed) => {
  const pair = [{ position: [-0.2, 0], velocity: [speed, 0] }, { position: [0.101 * speed, 0] }];
  const simulation = runTo({ balls: [...pair, { position: [0, -5], ...bystander }] }, 1);
  expect(simulation.impacts.map(({ t }) => t)).toEqual([expect.closeTo(0.101, 4)]);
  const speeds = simulation.sample().balls.map(({ velocity }) => velocity[0] / speed);
  expect(speeds.slice(0, 2)).toEqual([expect.closeTo(0, 9), expect.closeTo(1, 9)]);
});

test.each([
  ["icebergs at 2 mm/s", 50, 0.002],
  ["balls at 0.01 mm/s", 0.1, 1e-5],
])("%s swap velocities as they slide on the floor", (_, radius, speed) => {
  const balls = [
    { position: [-radius - 5 * speed, -radius], velocity: [speed, 0], radius },
    { position: [radius, -radius], radius },
  ];
  const simulation = runTo({ gravity, box: { size: [20 * radius, 4 * radius] }, balls }, 6);
  expect(simulation.impacts.map(({ t }) => t)).toEqual([expect.closeTo(5, 6)]);
  expect(simulation.sample().balls[1].velocity[0] / speed).toBeCloseTo(1, 9);
});

test("a grain of dust bounces on the floor beside boulders", () => {
  const boulders = [-300, 300].map((x) => ({ position: [x, 390], radius: 100 }));
  const balls = [{ position: [0, -500 + 2e-6], radius: 1e-6 }, ...boulders];
  const fall = Math.sqrt(2e-6 / 9.81);
  const { impacts } = runTo({ gravity, box: { size: [1000, 1000] }, balls }, 4 * fall);
  expect(impacts.map(({ t }) => t / fall)).toEqual([1, 3].map((n) => expect.closeTo(n, 5)));
});

test.each([
  ["ballistic", {}],
  ["stepped", { box: { size: [4, 4], angle: 0.3 } }],
])("atoms a metre apart meet, in the %s engine", (_, more) => {
  // The offset is one radius, so the struck atom leaves at 30° with cos 30° of the speed.
  const balls = [
    { position: [-0.5, 0], velocity: [1, 0], radius: 1e-10 },
    { position: [0.5, 1e-10], radius: 1e-10 },
  ];
  const { velocity } = runTo({ balls, ...more }, 2).sample().balls[1];
  expect(velocity).toEqual([expect.closeTo(0.75, 5), expect.closeTo(Math.sqrt(3) / 4, 5)]);
});

test("a slow pair meets beside a ball at a third of the speed of light", () => {
  const pair = [{ velocity: [1e-5, 0] }, { position: [0.200005, 0] }];
  const { impacts } = runTo({ balls: [...pair, { position: [0, 5], velocity: [1e8, 0] }] }, 1);
  expect(impacts.map(({ t }) => t)).toEqual([expect.closeTo(0.5, 9)]);
});

test("balls that meet where their size is lost in rounding stop the run", () => {
  const balls = [
    { position: [9e11, 0], velocity: [1, 0], radius: 1e-4 },
    { position: [9e11 + 0.5, 0], radius: 1e-4 },
  ];
  expect(runTo({ balls }, 1).stopped.reason).toMatch(/size is lost/);
});
