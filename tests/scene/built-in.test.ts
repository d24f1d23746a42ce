// Each built-in scene must show what its sentence says, within its duration.
import { expect, test } from "vitest";
import { BUILT_IN_SCENES } from "../../src/scene/built-in/index.ts";
import { inputOf, near, play } from "./play.ts";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const spread = (values) => Math.max(...values) - Math.min(...values);
const speed = ({ velocity }) => Math.hypot(...velocity);
const meanSquareSpeed = (balls) => mean(balls.map((ball) => speed(ball) ** 2));
const energy = ({ kinetic, potential }) => kinetic + potential;
const alongX = ({ balls }) => balls.map(({ velocity }) => velocity[0]);

test("the lab opens on a glancing hit, whose total momentum holds until a wall", () => {
  const { impacts, at, end } = play(BUILT_IN_SCENES[0].name);
  expect(impacts[1].b).toMatch(/^wall/);
  expect(at(impacts[1].t).balls[1].velocity[1]).toBeGreaterThan(0.5);
  expect(at(impacts[1].t).momentum).toEqual(near(1.5, 0));
  expect(end.momentum).not.toEqual(near(1.5, 0));
});

test.each([
  ["head-on-equal", [0, 1], 0],
  ["head-on-heavy", [0.5, 1.5], 0],
  ["head-on-light", [-0.5, 0.5], 0],
  ["head-on-lossy", [0.625, 1.125], 0.140625],
  ["sticking", [0.75, 0.75], 0.1875],
  ["explosion", [-0.4, 1.2], 0],
  ["collapse", [1 / 3, 1 / 3, 1 / 3], 1 / 3],
])("%s ends with the textbook velocities and loss", (name, velocities, loss) => {
  const { end } = play(name);
  expect([...alongX(end), end.dissipated]).toEqual(near(...velocities, loss));
});

test("one ball into the cradle sends one ball out", () => {
  expect(alongX(play("cradle").at(1.5))).toEqual(near(0, 0, 0, 0, 1));
});

test("the break moves all sixteen balls", () => {
  const { samples, start } = play("billiard-break");
  const topSpeeds = start.balls.map((_, i) => Math.max(...samples.map((at) => speed(at.balls[i]))));
  expect(Math.min(...topSpeeds)).toBeGreaterThan(0.1);
});

test("the count of π is 31, or 314 at 10,000 to 1, before the far wall is met", () => {
  const [light, heavy] = inputOf("counting-pi").balls;
  expect(play("counting-pi").impacts).toHaveLength(31);
  expect(play("counting-pi", { balls: [light, { ...heavy, mass: 1e4 }] }).impacts).toHaveLength(
    314,
  );
});

test("the stuck pair spins and keeps its angular momentum", () => {
  const { start, end, samples } = play("sticking-spin");
  const gaps = samples.slice(50).map(({ balls: [a, b] }) => a.position[0] - b.position[0]);
  expect(spread(gaps)).toBeGreaterThan(0.5);
  expect(end.angularMomentum).toBeCloseTo(start.angularMomentum, 9);
});

test("the lossy ball bounces until t₁ (1 + e) / (1 − e) = 5.75 s", () => {
  const { impacts, end } = play("coming-to-rest");
  expect(impacts.at(-1).t).toBeCloseTo(9 * Math.sqrt(4 / 9.81), 1);
  expect([end.balls[0].position[1], ...end.balls[0].velocity]).toEqual(near(-1.2, 0.6, 0));
});

test("the large ball rests before it is knocked off the floor", () => {
  const { impacts, at, samples } = play("knocked-free");
  const knock = impacts.find(({ b }) => b.startsWith("ball")).t;
  const heights = samples.filter(({ t }) => t > knock).map(({ balls }) => balls[0].position[1]);
  expect(speed(at(knock - 0.2).balls[0])).toBeLessThan(1e-6);
  expect(spread(heights)).toBeGreaterThan(0.4);
});

test("the heap ends still", () => {
  const { end } = play("heap");
  expect(end.kinetic / end.dissipated).toBeLessThan(1e-6);
});

test("the motor's work spins the box and flings the die", () => {
  const { start, end, impacts } = play("spinning-box");
  expect(impacts.length).toBeGreaterThan(10);
  expect(end.box.spin).toBeGreaterThan(1);
  expect(end.work).toBeCloseTo(energy(end) - energy(start), 3);
});

test("a straight hit spins the die, with no change in angular momentum", () => {
  const { end } = play("struck-die");
  expect(Math.abs(end.dice[0].spin)).toBeGreaterThan(1);
  expect([...end.momentum, end.angularMomentum]).toEqual(near(0.6, 0, -0.3));
});

test.each([
  ["fixed-step", "exact-impacts"],
  ["euler-die", "rk4-die"],
])("energy strays visibly in %s and not in %s", (crude, careful) => {
  const [strayed, held] = [crude, careful].map((name) => {
    const { samples } = play(name);
    return spread(samples.map(energy)) / Math.max(...samples.map(({ kinetic }) => kinetic));
  });
  expect(strayed).toBeGreaterThan(0.05);
  expect(held).toBeLessThan(1e-6);
});

test("the force that blows up stops the run at 3 s", () => {
  expect(play("runaway").simulation.stopped.t).toBeCloseTo(3, 2);
});

test("light and heavy balls come to the same mean energy", () => {
  const late = play("mixed-balls").samples.slice(30);
  const meanEnergy = (from, to, mass) =>
    (mass * meanSquareSpeed(late.flatMap(({ balls }) => balls.slice(from, to)))) / 2;
  const ratio = meanEnergy(0, 10, 7.5) / meanEnergy(40, 100, 0.65);
  expect(Math.abs(ratio - 1)).toBeLessThan(0.25);
});

test("one speed spreads until a share 1 − 1/e is slower than it", () => {
  const late = play("maxwell").samples.slice(60);
  const slower = late.flatMap(({ balls }) => balls.map((ball) => Number(speed(ball) < 0.6)));
  expect(Math.abs(mean(slower) - (1 - 1 / Math.E))).toBeLessThan(0.03);
});

test("the Brownian ball wanders several radii", () => {
  const path = play("brownian").samples.map(({ balls }) => Math.hypot(...balls[0].position));
  expect(Math.max(...path)).toBeGreaterThan(0.9);
});

test("the two gases mix and come to one temperature", () => {
  const { balls } = play("mixing").end;
  const [cold, hot] = [balls.slice(0, 300), balls.slice(300)];
  expect(mean(cold.map(({ position }) => Number(position[0] > 0)))).toBeGreaterThan(0.35);
  expect(Math.abs(meanSquareSpeed(cold) / meanSquareSpeed(hot) - 1)).toBeLessThan(0.25);
});

test("the atmosphere thins with height at one temperature", () => {
  const balls = play("atmosphere")
    .samples.slice(40)
    .flatMap((sample) => sample.balls);
  const low = balls.filter(({ position }) => position[1] < -2);
  const high = balls.filter(({ position }) => position[1] > 0);
  expect(high.length).toBeLessThan(low.length / 3);
  expect(Math.abs(meanSquareSpeed(high) / meanSquareSpeed(low) - 1)).toBeLessThan(0.1);
});

test("the granular gas cools and clusters", () => {
  const { start, end } = play("granular-cooling");
  const unevenness = ({ balls }) => {
    const counts = new Float64Array(60);
    for (const {
      position: [x, y],
    } of balls)
      counts[Math.floor(x + 5) + 10 * Math.floor(y + 3)]++;
    return mean(counts.map((count) => (count - mean(counts)) ** 2));
  };
  expect(end.kinetic).toBeLessThan(start.kinetic / 10);
  expect(unevenness(end)).toBeGreaterThan(5 * unevenness(start));
});
