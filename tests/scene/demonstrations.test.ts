// Each demonstration must give the value that the textbook does.
import { expect, test } from "vitest";
import { inputOf, near, play } from "./play.ts";

const g = 9.81;

/** The top of the parabola through the largest value and its neighbours. */
function peak(samples, read) {
  const values = samples.map(read);
  const top = values.indexOf(Math.max(...values.slice(1, -1)), 1);
  const [before, at, after] = values.slice(top - 1, top + 2);
  return at + (after - before) ** 2 / (8 * (2 * at - before - after));
}

test("the ballistic pendulum rises (m v / (m + M))² / 2g, and loses the share M / (m + M)", () => {
  const { samples, end } = play("ballistic-pendulum", { duration: 1 });
  expect(peak(samples, ({ blocks }) => blocks[0].position[1])).toBeCloseTo(2.5 ** 2 / (2 * g), 5);
  expect(end.dissipated).toBeCloseTo((0.9 * 0.1 * 25 ** 2) / 2, 6);
});

test("two balls into the hanging cradle send two out", () => {
  const { samples, end } = play("hanging-cradle", { duration: 1.2 });
  const reaches = [3, 4].map((k) => peak(samples, ({ balls }) => balls[k].position[0]));
  expect(reaches).toEqual([0.8, 1].map((x) => expect.closeTo(x, 5)));
  expect(end.balls.slice(0, 3).map(({ position }) => position[0])).toEqual(near(-0.4, -0.2, 0));
});

test("the pendulum's string pulls with m g (3 − 2 cos θ₀) at the bottom", () => {
  const { samples } = play("pendulum", { duration: 1 });
  expect(peak(samples, ({ joints }) => joints[0].tension)).toBeCloseTo(1.8 * g, 4);
});

test("clay swings the sprung block by m v / √(k (m + M))", () => {
  const { samples, end } = play("clay-on-spring", { duration: 2 });
  expect(peak(samples, ({ blocks }) => blocks[0].position[0])).toBeCloseTo(0.25, 6);
  expect(end.dissipated).toBeCloseTo(0.75, 9);
});

test.each([0.025, 1e-6])(
  "a ball of %f kg on a heavy one rises ((3M − m) / (M + m))² times",
  (m) => {
    const [heavy, light] = inputOf("stacked-drop").balls;
    const changes = {
      balls: [heavy, { ...light, mass: m }],
      box: { size: [4, 4], position: [0, 2] },
    };
    const { samples } = play("stacked-drop", changes);
    const rise = peak(samples, ({ balls }) => balls[1].position[1]) - 0.48;
    expect(rise / 0.3).toBeCloseTo(((1.8 - m) / (0.6 + m)) ** 2, 4);
  },
);

test("the happy ball topples its block, and the sad one does not", () => {
  const { samples, end } = play("happy-and-sad");
  const [toppled] = end.blocks;
  expect([toppled.angle, toppled.position[1]]).toEqual(near(-Math.PI / 2, 0.05));
  const lean = peak(samples, ({ blocks }) => -blocks[1].angle);
  expect(lean).toBeGreaterThan(0.01);
  expect(lean).toBeLessThan(Math.atan(0.1 / 0.5));
});

test("the block skids v² / 2μg, and the ball stays where it struck", () => {
  const { end } = play("ramp-and-skid");
  expect(end.blocks[0].position[0] - 0.7).toBeCloseTo(0.9 / 0.3, 4);
  expect(end.balls[0].position[0]).toBeCloseTo(0.4, 4);
});

test("the free rod's top end is still after the hit, and a pin there takes no impulse", () => {
  const [free, pinned] = ["struck-rod", "pinned-rod"].map((name) => {
    return play(name, { duration: 0.975 + 1e-9 }, 1).end;
  });
  const [rod] = free.blocks;
  expect(rod.spin).toBeGreaterThan(0.5);
  expect(rod.velocity[0] - 0.6 * rod.spin).toBeCloseTo(0, 9);
  expect([...pinned.momentum, pinned.blocks[0].spin]).toEqual(near(0.5, 0, rod.spin));
});

test("the sphere, disc and hoop roll at g sin θ / (1 + I / m r²)", () => {
  const { end } = play("rolling-race");
  const speeds = [0.4, 0.5, 1].map((k) => (2.5 * g * Math.sin(Math.PI / 18)) / (1 + k));
  expect(end.balls.map(({ velocity }) => Math.hypot(...velocity))).toEqual(near(...speeds));
});

test.each([
  ["bowling", (5 / 7) * 2.1, 0.2],
  ["backspin", (2 - 0.3 * 12) / 2, 0.3],
])("in %s the ball ends rolling at (v − k r ω) / (1 + k)", (name, speed, radius) => {
  const [ball] = play(name).end.balls;
  expect([ball.velocity[0], ball.spin]).toEqual(near(speed, -speed / radius));
});

test("the superball comes back after three bounces, at 333/343 of its speed", () => {
  const { impacts, at, end } = play("superball");
  expect(impacts.slice(0, 3).map(({ b }) => b)).toEqual(["wall:bottom", "block:0", "wall:bottom"]);
  expect(at(impacts[2].t + 0.05).balls[0].velocity[0]).toBeCloseTo((-333 / 343) * 2.5, 9);
  expect(end.balls[0].position[0]).toBeLessThan(0);
});

test("the crash keeps the momentum that braking has left, and the road takes the rest", () => {
  const { impacts, end } = play("crossroads");
  const lost = 0.7 * g * impacts[0].t;
  const { momentum } = play("crossroads", { duration: impacts[0].t + 1e-12 }, 1).end;
  expect(momentum).toEqual(near(1200 * (22 - lost), 2000 * (13 - lost)));
  expect([...end.momentum, end.kinetic]).toEqual(near(0, 0, 0));
});

test("the block and the slab end at m v / (m + M)", () => {
  const { blocks } = play("loose-slab").end;
  expect(blocks.map(({ velocity }) => velocity[0])).toEqual(near(0.75, 0.75));
});

test("the wedge recoils at m g sin θ cos θ / (M + m sin² θ), and the momentum along x stays 0", () => {
  const { samples, at } = play("loose-wedge");
  const { t, blocks } = at(0.8);
  const [sin, cos] = [5 / 13, 12 / 13];
  expect(blocks[1].velocity[0]).toBeCloseTo((-t * g * sin * cos) / (2 + sin * sin), 6);
  for (const { momentum } of samples) expect(momentum[0]).toBeCloseTo(0, 9);
});

test("the last piece of the shell has the momentum that the other two leave", () => {
  const { end } = play("bursting-shell");
  const [a, b, last] = end.balls.map(({ velocity }) => velocity);
  const left = [5, 8 - g * 1.8].map((v, axis) => (3 * v - 0.5 * a[axis] - b[axis]) / 1.5);
  expect(last).toEqual(near(...left));
  expect(end.work).toBeCloseTo(8, 9);
});

test("every domino falls", () => {
  for (const { angle } of play("dominoes").end.blocks) expect(angle).toBeLessThan(-1.2);
});
