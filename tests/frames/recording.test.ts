import { describe, expect, test } from "vitest";
import { momentumChart } from "../../src/analysis/charts/momentum.ts";
import { energyChart, steadySpinLines } from "../../src/analysis/charts/energy.ts";
import { chartExtent } from "../../src/analysis/charts/series.ts";
import { LAB } from "../../src/frames/frame.ts";
import { gasConditions, measurePressure } from "../../src/analysis/gas/pressure.ts";
import { readImpacts } from "../../src/run/impact-list.ts";
import { extent, largestSize, valueAt } from "../../src/run/trace.ts";
import { createRig, gas, headOn, record } from "../run/rig.ts";
import { ball, BOX, CENTRE, STEADY_SPIN, STRUCK_DIE } from "./scenes.ts";

const seen = (scene, frame) => record(scene, [], frame).recording;
const last = (trace) => trace.at(-1);

function expectLevel(trace, value, digits = 9) {
  for (const end of extent(trace)) expect(end).toBeCloseTo(value, digits);
}

describe("spin from a straight hit", () => {
  test.each([
    [[0, 0], -0.3],
    [[0, 0.5], 0],
    [[3, -2], -1.5],
  ])("in open space both totals hold about %j", (pivot, angularMomentum) => {
    const run = record(STRUCK_DIE);
    const [total, ofBall] = momentumChart([run], [], "angular", "bodies", pivot).series;
    expectLevel(total.trace, angularMomentum);
    expectLevel(run.recording.totals.xMomentum, 0.6);
    expectLevel(run.recording.totals.yMomentum, 0);
    expect(ofBall.trace[1]).toBeCloseTo(angularMomentum, 12);
    expect(Math.abs(last(run.recording.bodies[1].traces.spin))).toBeGreaterThan(0.5);
  });

  test("in a steadily spinning box E − ΩL holds and E does not", () => {
    const run = record(STEADY_SPIN);
    expectLevel(steadySpinLines(run)[0].trace, 1.5, 8);
    const [least, most] = extent(run.recording.totals.energy);
    expect(most - least).toBeGreaterThan(0.5);
    expect(steadySpinLines(record({ ...STEADY_SPIN, gravity: [0, -1] }))).toEqual([]);
  });

  test("a wall's angular impulse is taken about the chosen point", () => {
    const balls = [{ position: [0, 0], velocity: [1, 0], mass: 2, radius: 0.1 }];
    const run = record({ version: 1, duration: 1.5, box: { size: [2, 2] }, balls });
    const { series } = momentumChart([run], [], "angular", "ledger", [0, -0.5]);
    expect(series.map(({ label }) => label)).toEqual(["Total", "Walls"]);
    expect(last(series[1].trace)).toBeCloseTo(2, 12);
  });
});

describe("a frame's own view", () => {
  test("from the centre of mass the momenta are opposite, and an elastic hit reverses them", () => {
    const { totals, bodies, frame, impacts } = seen(headOn(), CENTRE);
    expectLevel(totals.xMomentum, 0);
    expectLevel(totals.kinetic, 0.1875);
    expect([0, 2].map((t) => valueAt(bodies[1].traces.vx, t))).toEqual([-0.75, 0.75]);
    expect(frame).toMatchObject({ accelerates: false, turns: false });
    // The centres are 0.25 m apart, and the centre of mass is a quarter of the way along.
    expect(readImpacts(impacts)[0].x).toBeCloseTo(0.0625, 9);
  });

  test("sticking together leaves no energy in the centre-of-mass frame", () => {
    const { totals } = seen(headOn({ restitution: 0 }), CENTRE);
    expect(last(totals.kinetic)).toBeCloseTo(0, 12);
    expect(last(totals.dissipated)).toBeCloseTo(0.1875, 12);
  });

  test("a struck ball's frame accelerates, and gives the bodies the impulse −M ΔV", () => {
    const { totals, frame, forecast } = seen(headOn(), ball(1));
    expect(frame.accelerates).toBe(true);
    expect(last(totals.xInertial)).toBeCloseTo(-2 * 1.5, 12);
    expect(last(totals.xMomentum)).toBeCloseTo(-1.5, 12);
    expect(forecast[0].points.at(-2)).toBeCloseTo(-0.25 - 1.25, 9);
  });

  test("a wall does work in a moving frame", () => {
    const balls = [
      { position: [0, 0.5], velocity: [0.1, 0], radius: 0.1 },
      { position: [0, -0.5], velocity: [2, 0], radius: 0.1, mass: 3 },
    ];
    const { totals, frame } = seen(
      { version: 1, duration: 1, box: { size: [2, 2] }, balls },
      ball(0),
    );
    expect(frame.accelerates).toBe(false);
    expect(last(totals.work)).toBeCloseTo(1.5 * (2.1 ** 2 - 1.9 ** 2), 12);
    expectLevel(totals.inertialWork, 0);
  });

  test("through a soft contact the books of a struck ball's frame balance", () => {
    const { totals } = seen(headOn({ bumper: { stiffness: 2000 } }), ball(1));
    expect(last(totals.xInertial)).toBeCloseTo(-3, 5);
    expect(largestSize(totals.stored)).toBeCloseTo(0.1875, 2);
    expect(largestSize(totals.energyError)).toBeLessThan(1e-6);
  });

  test("in free fall the inertial force cancels the weight", () => {
    const { totals, frame } = seen(headOn({ gravity: [0, -10] }), CENTRE);
    expect(frame.accelerates).toBe(true);
    expect(last(totals.yGravity)).toBeCloseTo(-40, 9);
    expect(last(totals.yInertial)).toBeCloseTo(40, 9);
  });

  test("in a spinning box's frame the walls do no work, and K − ½Ω²I is the lab's E − ΩL", () => {
    const { totals, frame } = seen({ ...STEADY_SPIN, dice: [] }, BOX);
    expect(frame).toMatchObject({ accelerates: false, turns: true });
    expectLevel(totals.work, 0);
    // ½Ω²I starts at ½ × 0.25 × 2 × 0.25 J.
    expect(last(totals.kinetic) - last(totals.inertialWork) - 0.0625).toBeCloseTo(1.5, 9);
  });

  test("in a spinning box's frame every wall impact is on an upright or level wall", () => {
    const hits = readImpacts(seen(STEADY_SPIN, BOX).impacts).filter(({ b }) => b < 0);
    expect(hits.length).toBeGreaterThan(3);
    for (const { x, y, nx, ny } of hits) {
      expect(nx * ny).toBeCloseTo(0, 9);
      expect(x * nx + y * ny).toBeCloseTo(-2, 6);
    }
  });
});

describe("the books balance", () => {
  const bodies = {
    version: 1,
    duration: 3,
    gravity: [0, -3],
    restitution: 0.9,
    balls: [
      { position: [-1, 0.4], velocity: [2, 0], radius: 0.2, force: { x: "cos(2*t)" } },
      { position: [0, 0.5], velocity: [0, 1], radius: 0.2, mass: 2 },
    ],
    dice: [{ position: [0.5, -0.5], spin: 2, masses: [0.7, 0.1, 0.1, 0.1], tipRadius: 0.05 }],
  };
  const boxes = [{}, { spin: 0.7, velocity: [0.3, 0] }, { mass: 5, spin: 1 }];
  const cases = boxes.flatMap((box) => [CENTRE, ball(0), BOX].map((frame) => [frame, box]));

  test.each(cases)("in the frame %j, with the box %j", (frame, box) => {
    const { totals } = seen({ ...bodies, box: { size: [3, 3], ...box } }, frame);
    expect(largestSize(totals.xError)).toBeLessThan(1e-7);
    expect(largestSize(totals.yError)).toBeLessThan(1e-7);
    expect(largestSize(totals.angularError)).toBeLessThan(1e-7);
    expect(largestSize(totals.energyError)).toBeLessThan(1e-7);
  });

  test("but Euler's method still shows its error, ½ m (F h / m)² a step", () => {
    const balls = [{ position: [0, 0], force: { x: "2" } }, { position: [0, 5] }];
    const pushed = { version: 1, duration: 1, balls, integrator: "euler", step: 0.02 };
    // The force does F v h of work in a step, and the ball gains F v h + 0.0008 J.
    for (const frame of [LAB, ball(0), ball(1)]) {
      expect(last(seen(pushed, frame).totals.energyError)).toBeCloseTo(50 * 0.0008, 9);
    }
  });
});

test("a gas has the same pressure and the same laws from any frame", () => {
  const [inLab, riding] = [LAB, ball(3)].map((frame) => {
    const { setup, recording } = record(gas(60), [], frame);
    return measurePressure(setup, gasConditions(setup, false), recording, 4);
  });
  expect(riding).toEqual(inLab);
});

test("changing frame keeps the run and the playhead, and drops the last frame's results", () => {
  const rig = createRig();
  rig.start(headOn());
  rig.settle();
  const inLab = rig.seek(1);
  const { run } = rig.state;
  rig.controller.setFrame(ball(0));
  rig.recorder.work();
  rig.controller.setFrame(CENTRE);
  rig.recorder.deliver();
  expect(rig.state).toMatchObject({ run, time: 1, recorded: null, forecast: [] });
  expect(rig.state.present.world.balls[6]).toBe(0.75);
  rig.settle();
  expect(rig.state.recorded.recording.frame.reference).toEqual(CENTRE);
  rig.controller.setFrame(LAB);
  expect(rig.state.present).toBe(inLab);
});

test.each([0, -9.8])("a lone ball has no energy or momentum in its own frame, at g = %d", (g) => {
  const balls = [{ position: [0.3, 0.1], velocity: [0.7, 0.3], mass: g ? 0.3 : 0.1 }];
  const run = record({ version: 1, duration: 2, gravity: [0, g], balls }, [], CENTRE);
  const charts = [momentumChart([run], [], "x", "ledger"), energyChart([run], [], "ledger", false)];
  for (const chart of charts) {
    expect(chart.series.map(({ label }) => label)).toEqual(["Total"]);
    expect(Math.max(...chartExtent(chart).map(Math.abs))).toBeLessThan(chart.noise);
  }
});
