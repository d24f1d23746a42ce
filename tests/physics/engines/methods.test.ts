import { expect, test } from "vitest";
import { audit, ball, runTo, start } from "../runs.ts";

test("Euler's method gains m g² h t / 2 in free fall, and RK4 nothing", () => {
  const scene = { gravity: [0, -10], step: 1 / 64, dice: [{ spin: 2 }] };
  expect(audit(start({ ...scene, integrator: "euler" }), 2, 1).energy).toBeCloseTo(100 / 64, 10);
  expect(audit(start(scene), 2, 1).energy).toBeLessThan(1e-12);
});

test.each([
  ["euler", 2],
  ["rk4", 16],
])("halving the step of %s divides its error by %i", (integrator, gain) => {
  const dice = [{ angle: 1, force: { torque: "-0.25*theta" } }];
  const error = (step) => runTo({ integrator, step, dice }, 2).sample().dice[0].angle - Math.cos(2);
  expect(error(1 / 32) / error(1 / 64) / gain).toBeCloseTo(1, 1);
});

test("the fixed-step method finds an impact at the end of its step, and pushes the pair apart", () => {
  const balls = [ball([-2.1, 0], [1, 0]), ball([0, 0])];
  const simulation = runTo({ method: "fixed-step", step: 0.25, balls }, 2);
  expect(simulation.impacts).toMatchObject([{ t: 1.25, impulse: 1 }]);
  const xs = simulation.sample().balls.map(({ position }) => position[0]);
  expect(xs).toEqual([expect.closeTo(-0.925, 13), expect.closeTo(0.825, 13)]);
});

test("the fixed-step method lets a fast ball through, and the exact one does not", () => {
  const balls = [ball([-2, 0], [40, 0]), ball([0, 0])];
  expect(runTo({ method: "fixed-step", step: 0.1, balls }, 1).impacts).toHaveLength(0);
  expect(runTo({ balls }, 1).impacts).toHaveLength(1);
});

test("a force that switches on is followed from the very instant", () => {
  const balls = [ball([0, 0], [0, 0], { force: { x: "6*step(t - 2.3456)" } })];
  const end = runTo({ startTime: 2, balls }, 1).sample().balls[0];
  expect(end.position[0]).toBeCloseTo(3 * (1 - 0.3456) ** 2, 9);
});

test("dry friction stops a ball after v² / 2a, and the run goes on", () => {
  const simulation = runTo({ balls: [ball([0, 0], [2, 0], { force: { x: "-4*sign(vx)" } })] }, 2);
  expect(simulation.stopped).toBeNull();
  expect(simulation.sample().balls[0].position[0]).toBeCloseTo(0.5, 3);
});

test("a stiff spring keeps its phase", () => {
  const balls = [ball([1, 0], [0, 0], { force: { x: "-1e6*x" } })];
  expect(runTo({ balls }, 0.2).sample().balls[0].position[0]).toBeCloseTo(Math.cos(200), 7);
});

test.each([
  [
    "a hard kick on a light ball",
    { mass: 0.01, force: { x: "100*step(t-5)*step(5.01-t)" } },
    0,
    100,
  ],
  ["a kick late on the clock", { force: { x: "1000*step(t-10001)*step(10002-t)" } }, 1e4, 1000],
])("%s gives its whole impulse", (_, more, startTime, speed) => {
  const simulation = runTo({ startTime, balls: [ball([0, 0], [0, 0], more)] }, 6);
  expect(simulation.stopped).toBeNull();
  expect(simulation.sample().balls[0].velocity[0] / speed).toBeCloseTo(1, 8);
});
