// Each built-in scene in three dimensions must do what theory says.
import { expect, test } from "vitest";
import { inputOf, play } from "./play.ts";

const g = 9.81;
const dot = (a, b) => a.reduce((sum, part, k) => sum + part * b[k], 0);
const spread = (values) => Math.max(...values) - Math.min(...values);
const energy = ({ kinetic, potential }) => kinetic + potential;
const within = (digits, ...values) => values.map((value) => expect.closeTo(value, digits));
/** A body's own x axis, in the world's frame. */
const ownX = ([x, y, z, w]) => [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)];

test("in a box that spins about the vertical, E changes and E − Ω·L holds", () => {
  const { samples, impacts } = play("real-die");
  const { spin } = inputOf("real-die").box;
  expect(impacts.length).toBeGreaterThan(20);
  expect(spread(samples.map(energy))).toBeGreaterThan(0.5);
  expect(spread(samples.map((now) => energy(now) - dot(spin, now.angularMomentum)))).toBeLessThan(
    1e-6,
  );
});

test("the handful ends flat on the floor, and all the energy that it released is dissipated", () => {
  const { start, end } = play("handful", {}, 4);
  expect(end.blocks.map(({ position }) => position[1])).toEqual(within(5, 0.2, 0.2, 0.2, 0.2, 0.2));
  expect(end.kinetic).toBeLessThan(1e-9);
  expect(end.dissipated).toBeCloseTo(energy(start) - 5 * g * 0.2, 3);
});

test("the loaded die wobbles about a centre of mass that flies on a parabola", () => {
  const { samples, impacts } = play("weighted-die", { duration: 0.3 }, 3);
  // 0.5 kg at 0.15 m, in 1.5 kg in all.
  const heights = samples.map(
    ({ blocks: [die] }) => die.position[1] + 0.05 * ownX(die.orientation)[1],
  );
  const fall = ([a, b, c]) => (a - 2 * b + c) / 0.1 ** 2;
  expect(impacts).toEqual([]);
  expect([fall(heights), fall(heights.slice(1))]).toEqual(within(5, -g, -g));
  expect(Math.abs(fall(samples.map(({ blocks }) => blocks[0].position[1])) + g)).toBeGreaterThan(
    0.5,
  );
});

/** The times at which the book's own x axis passes square to L. */
function flips(changes) {
  const { samples } = play("tumbling-book", changes, 400);
  const along = samples.map((now) => dot(ownX(now.blocks[0].orientation), now.angularMomentum));
  return samples.flatMap(({ t }, k) =>
    along[k] * along[k + 1] < 0
      ? t + ((samples[k + 1].t - t) * along[k]) / (along[k] - along[k + 1])
      : [],
  );
}

test("the book flips at odd multiples of the quarter period of Euler's top", () => {
  const [{ size, spin }] = inputOf("tumbling-book").blocks;
  const [middle, least, most] = size.map((side) => dot(size, size) - side * side);
  const twiceE = middle * spin[0] ** 2 + least * spin[1] ** 2;
  const squareL = (middle * spin[0]) ** 2 + (least * spin[1]) ** 2;
  const scale = (middle - least) * (twiceE * most - squareL);
  const modulus = ((most - middle) * (squareL - twiceE * least)) / scale;
  // The complete elliptic integral, by the arithmetic-geometric mean.
  let [a, b] = [1, Math.sqrt(1 - modulus)];
  for (let n = 0; n < 10; n++) [a, b] = [(a + b) / 2, Math.sqrt(a * b)];
  const quarter = Math.PI / (2 * a) / Math.sqrt(scale / (least * middle * most));
  expect(flips()).toEqual(within(3, quarter, 3 * quarter, 5 * quarter, 7 * quarter));
});

test("made wider than it is tall, the book spins about its least axis and never flips", () => {
  const [book] = inputOf("tumbling-book").blocks;
  expect(flips({ blocks: [{ ...book, size: [0.3, 0.24, 0.03] }] })).toEqual([]);
});

test("the ball on the turntable goes round a circle at 2/7 of its rate", () => {
  const rate = (2 / 7) * 3;
  const radius = 0.5 / rate;
  for (const { t, balls } of play("turntable", {}, 10).samples) {
    const [x, z] = [0.8 - radius * (1 - Math.cos(rate * t)), -radius * Math.sin(rate * t)];
    expect(balls[0].position).toEqual(within(3, x, 0.1, z));
  }
});

test("the cue ball loses 2/7 of its slip, passes the blocker and hits the target", () => {
  const { at, impacts } = play("swerve");
  const slip = [1.5 - 15 * 0.03, 0, 0.6 + 85 * 0.03];
  const rolling = [1.5, 0, 0.6].map((part, k) => part - (2 / 7) * slip[k]);
  expect(at(0.6).balls[0].velocity).toEqual(within(4, ...rolling));
  expect(new Set([impacts[0].a, impacts[0].b])).toEqual(new Set(["ball:0", "ball:2"]));
});
