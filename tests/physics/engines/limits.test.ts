import { expect, test } from "vitest";
import { Simulation } from "../../../physics/index.ts";
import { ball, runTo, start } from "../runs.ts";

const pushed = (x, more) => ({ balls: [ball([0, 0], [0, 0], { force: { x } })], ...more });
const row = (spacing, more) => ({
  box: { size: [3 * spacing, 2] },
  balls: [ball([-spacing, 0], [1, 0], more), ball([0, 0]), ball([spacing, 0])],
});
const box = { size: [4, 4] };

test.each([
  ["1/(t-1)", pushed("1/(t-1)"), [0.999, 1], /force on ball 1/],
  ["1/(t-1) in a box", pushed("1/(t-1)", { box }), [0.999, 1], /force on ball 1/],
  ["a pole behind a step", pushed("step(t-0.5)/(t-1)"), [0.999, 1], /force on ball 1/],
  ["exp(100*t)", pushed("exp(100*t)"), [0.2, 0.25], /ball 1 passed the limit/],
  ["exp(100*t) in a box", pushed("exp(100*t)", { box }), [0.1, 0.5], /ball 1/],
  ["exp(100*t) on a wall", pushed("exp(100*t)", { box, restitution: 0 }), [0.1, 1], /ball 1/],
  ["sqrt(1-t)", pushed("sqrt(1-t)"), [0.999, 1], /ball 1 has no finite value/],
  ["1/x at 0", pushed("1/x"), [0, 0], /ball 1 has no finite value/],
  ["a runaway torque", { dice: [{ force: { torque: "exp(100*t)" } }] }, [0.1, 0.3], /die 1/],
  ["a wedged elastic row", row(1), [0, 0], /wedged.*100000 rounds/],
  ["the same, stepped", row(1, { force: { y: "t" } }), [0, 0], /wedged/],
  ["a row with a nanometre to spare", row(1 + 1e-9), [0, 0.2], /all but wedged/],
  ["the same, stepped", row(1 + 1e-7, { force: { x: "step(t-99)" } }), [0, 0.5], /all but wedged/],
])(
  "%s stops the run, which names the cause and keeps what it has",
  (_, scene, [from, to], cause) => {
    const simulation = start(scene);
    simulation.onImpact = null;
    expect(simulation.advanceTo(5)).toBe("stopped");
    const { t, reason } = simulation.stopped;
    expect(reason).toMatch(cause);
    expect(t).toBeGreaterThanOrEqual(from);
    expect(t).toBeLessThanOrEqual(to);
    const sample = simulation.sample();
    expect(sample.t).toBe(t);
    expect(sample.kinetic).toBeLessThan(Infinity);
    expect(new Simulation(simulation.setup, simulation.keyframe()).sample()).toEqual(sample);
  },
);

test("a lossy wedged row just stops moving", () => {
  const simulation = runTo({ ...row(1), restitution: 0.9 }, 5);
  expect(simulation.stopped).toBeNull();
  expect(simulation.sample().dissipated).toBeCloseTo(0.5, 12);
});

test("a run refuses to go backwards", () => {
  expect(() => runTo(row(2), 1).advanceTo(0.5)).toThrow(/forwards only/);
});

test("a scene with no bodies runs", () => {
  expect(runTo({ box: { ...box, spin: 1 } }, 2).sample().box.angle).toBeCloseTo(2, 12);
  for (const scene of [{}, { integrator: "euler" }, { stick: true, restitution: 0 }]) {
    expect(runTo(scene, 2).sample()).toMatchObject({ t: 2, kinetic: 0 });
  }
});
