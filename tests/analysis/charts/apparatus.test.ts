import { otherMethods } from "../../../src/features/compare/other-methods.ts";
import { makeTwin } from "../../../src/features/compare/twin.ts";
import { loadScene } from "../../../src/scene/load.ts";
import { describe, expect, test } from "vitest";
import { chartsForApparatus } from "../../../src/analysis/charts/column.ts";
import { energyChart } from "../../../src/analysis/charts/energy.ts";
import { lastingForceChart, tensionChart } from "../../../src/analysis/charts/lasting-forces.ts";
import { momentumChart } from "../../../src/analysis/charts/momentum.ts";
import { componentChart } from "../../../src/analysis/charts/motion.ts";
import { chartExtent, extremesOf, shownAt } from "../../../src/analysis/charts/series.ts";
import { energyShares } from "../../../src/analysis/energy-shares.ts";
import { ALL_VISIBLE } from "../../../src/analysis/visibility/policy.ts";
import { visibleRun } from "../../../src/analysis/visibility/results.ts";
import { describeScene } from "../../../src/features/accessibility/words.ts";
import { csvHeader, sampleColumns } from "../../../src/features/export/csv.ts";
import { LAB } from "../../../src/frames/frame.ts";
import { bodiesMeet } from "../../../src/run/impact-list.ts";
import { startSimulation } from "../../../src/run/replay.ts";
import { extent, largestSize } from "../../../src/run/trace.ts";
import { record, snapshotAt } from "../../run/rig.ts";
import { inputOf } from "../../scene/play.ts";
import {
  BALLISTIC,
  BAT,
  bounce,
  FLOOR,
  G,
  HANGING,
  hitOnPinnedRod,
  onSlope,
  PENDULUM,
  SPRUNG_BLOCK,
  PINNED_ROD,
} from "../apparatus.ts";

const BALL = { kind: "ball", index: 0 };
const BLOCK = { kind: "block", index: 0 };
const lineOf = (chart, label) => chart.series.find((line) => line.label === label);
const close = (values, digits) => values.map((value) => expect.closeTo(value, digits));

function labAt(input, time, policy) {
  const { scene, setup, recording } = record(input);
  const present = snapshotAt(setup, time);
  const exact = {
    ...ALL_VISIBLE,
    ...policy,
    scene,
    setup,
    time,
    present,
    recorded: { scene, recording },
  };
  return { ...exact, ...visibleRun(exact), referenceFrame: LAB, selected: [] };
}

const BOWLING = {
  ...bounce({ friction: 0.2 }, { position: [0, 0.1], velocity: [4, 0] }),
  gravity: [0, -G],
};
const SKID = {
  version: 2,
  duration: 2,
  restitution: 0.4,
  table: { friction: 0.3 },
  balls: [{ position: [-1, 0], velocity: [4, 0], mass: 3 }, { position: [0, 0.1] }],
};

test("a pendulum's total stays at m g h from the bottom, where its tension is 2 m g", () => {
  const run = record(PENDULUM);
  expect(extremesOf(lineOf(energyChart([run], [], "bodies", false), "Total"))).toEqual(
    close([1.5 * G, 1.5 * G], 6),
  );
  expect(extremesOf(tensionChart([run]).series[0])).toEqual(close([G, 4 * G], 2));
  expect(chartsForApparatus(run.setup, true)).toEqual({ first: "height", last: "tension" });
  expect(momentumChart([run], [], "x", "ledger").note).toMatch(/^Anchors act from outside/);
});

test("a ballistic pendulum's rise is (m v / (m + M))² / 2g", () => {
  const rise = lineOf(componentChart([record(BALLISTIC)], BLOCK, "height"), "Block 1");
  expect(extremesOf(rise)[1]).toBeCloseTo((3 / 2.01) ** 2 / (2 * G), 5);
});

test("a stiff spring is sampled often enough to keep its shape", () => {
  const joints = [{ ...HANGING.joints[0], stiffness: 20_000, damping: 0 }];
  const [line] = tensionChart([record({ ...HANGING, duration: 1, joints })]).series;
  for (let t = 0; t < 1; t += 0.0137) {
    expect(shownAt(line, t) / (0.5 * G)).toBeCloseTo(1 - Math.cos(200 * t), 2);
  }
});

test("after an early hit the energy axis fits the swing, unless the chart is magnified or compared", () => {
  const run = record(BALLISTIC);
  const chart = energyChart([run], [], "bodies", false);
  // The swing has p² / 2(m + M), and the bullet had ½ m v² = 450 J.
  const swing = 3 ** 2 / (2 * 2.01);
  expect(chartExtent(chart)[1]).toBeGreaterThan(swing);
  expect(chartExtent(chart)[1]).toBeLessThan(1.5 * swing);
  expect(chart.note).toContain("450 J");
  expect(chartExtent(energyChart([run], [], "bodies", false, true))[1]).toBeCloseTo(450, 2);
  expect(chartExtent(energyChart([run, run], [], "bodies", false))[1]).toBeCloseTo(450, 2);
});

test("balls that fall in one line open with their upward momentum", () => {
  const first = (x) => {
    const balls = [{ position: [0, 0] }, { position: [x, 1] }];
    return chartsForApparatus(loadScene({ version: 1, gravity: [0, -G], balls }).setup, false)
      .first;
  };
  expect([first(0), first(0.1)]).toEqual(["yMomentum", undefined]);
});

test("bodies meet in a ballistic pendulum, and not when each only lands on a ramp", () => {
  const balls = [{ position: [-1, 1] }, { position: [1, 1] }];
  const ramps = [{ from: [-2, 0], to: [2, 0] }];
  const apart = record({ version: 2, duration: 1, gravity: [0, -G], balls, ramps }).recording;
  expect(apart.impactCount).toBe(2);
  expect([bodiesMeet(apart), bodiesMeet(record(BALLISTIC).recording)]).toEqual([false, true]);
});

test("a sliding sphere turns 2/7 of its energy into heat, against a friction of μ m g", () => {
  const run = record(BOWLING);
  const chart = energyChart([run], [], "bodies", false);
  const ends = ["Mechanical", "Heat", "Spin K"].map((label) => shownAt(lineOf(chart, label), 1));
  expect(ends).toEqual(close([40 / 7, 16 / 7, 80 / 49], 6));
  const friction = lineOf(lastingForceChart([run], BALL), "Friction");
  expect([0, 0.3, 0.9].map((t) => shownAt(friction, t))).toEqual(close([0.2 * G, 0.2 * G, 0], 6));
});

test("the energy bar holds a spring's energy and its damping's heat, and stays as long", () => {
  const { parts } = energyShares(labAt(HANGING, 0.5));
  const sum = (shares) => shares.reduce((total, { joules }) => total + joules, 0);
  expect(parts.map(({ name }) => name)).toEqual(["Ball 1", "Gravity", "Springs", "Heat"]);
  expect(sum(parts)).toBeCloseTo(sum(energyShares(labAt(HANGING, 0)).parts), 6);
});

test.each([0, 0.7])("a block that friction holds shows no rounding as energy at %s s", (time) => {
  const lab = labAt(onSlope(0.7, { size: [0.4, 0.2], mass: 2 }), time);
  const { parts, whole } = energyShares(lab);
  expect([whole, ...parts.map(({ joules }) => joules)].filter(Boolean)).toEqual([]);
  const { series, noise } = energyChart([lab.recorded], [], "bodies", false);
  expect(Math.max(...series.flatMap(extremesOf).map(Math.abs))).toBeLessThan(noise);
});

test("a pendulum's twin starts beside it, on its string or about its pin", () => {
  for (const input of [PENDULUM, PINNED_ROD]) {
    const { scene, setup } = loadScene(input);
    const twin = makeTwin(scene, setup, 1e-6);
    expect(twin.setup.joints[0].atB).toEqual(setup.joints[0].atB.map((x) => expect.closeTo(x, 12)));
    expect(otherMethods(scene)).toEqual([]);
  }
});

test("pegs are no crowd, and are in no legend or total", () => {
  const pegs = Array.from({ length: 228 }, (_, k) => ({
    position: [k % 19, -1 - Math.floor(k / 19)],
    fixed: true,
  }));
  const balls = [
    ...pegs,
    { position: [0, 1], velocity: [1, 0], name: "=1+1" },
    { position: [0, 2] },
  ];
  const lab = labAt({ version: 2, duration: 0.1, balls }, 0.1);
  const { series } = momentumChart([lab.recorded], [], "x", "bodies");
  expect(series.map(({ label }) => label)).toEqual(["Total", "=1+1", "Ball 230"]);
  expect(lab.present.speeds.kT).toBeCloseTo(0.125, 12);
  expect(describeScene(lab)).not.toMatch(/NaN|Infinity|Ball 1:/);
  expect(csvHeader(startSimulation(lab.setup).sample())).not.toContain("=");
});

test("a hidden mass hides tensions, lasting forces and a spring's energy", () => {
  const lab = labAt(HANGING, 0.5, { hiddenBall: 0 });
  const { tensions, bodies, totals } = lab.recorded.recording;
  const { world, loads, ledger } = lab.present;
  const traces = [tensions[0].trace, bodies[0].traces.springForce, totals.stored, totals.heat];
  const numbers = [
    world.tensions[0],
    loads[0].fy,
    ledger.stored,
    ...traces.map((one) => one.at(-1)),
  ];
  expect(numbers.filter((number) => !Number.isNaN(number))).toEqual([]);
  expect(describeScene(lab)).not.toContain("tension");
  expect(sampleColumns(startSimulation(lab.setup).sample(), false).join()).not.toContain("tension");
});

test("noise is in every tension and force that is read", () => {
  const noise = { position: 0.01, velocity: 0.05, angle: 0, seed: 3, shared: true };
  const read = ({ present, recorded: { recording } }) => [
    present.world.tensions[0],
    present.loads[0].fy,
    ...[recording.tensions[0].trace, recording.bodies[0].traces.jointForce].map((one) =>
      one.at(-1),
    ),
  ];
  const [exact, noisy] = [{}, { noise }].map((policy) => read(labAt(PENDULUM, 0.5, policy)));
  for (const [k, value] of noisy.entries()) {
    expect(Math.abs(value / exact[k] - 1)).toSatisfy((error) => error > 1e-6 && error < 0.1);
  }
});

const SPINNING_BOX = {
  version: 2,
  duration: 1,
  friction: 0.4,
  restitution: 0.8,
  box: { size: [2, 2], spin: 1 },
  balls: [{ velocity: [3, 1], spin: 20 }, { position: [-0.5, 0.5] }],
};
const bystander = (scene, position) => ({
  ...scene,
  duration: 0.6,
  balls: [...(scene.balls ?? []), { position, velocity: [0.3, 0.2], mass: 0.7 }],
});

describe.each([
  ["a pendulum", bystander(PENDULUM, [5, 5])],
  ["a damped spring", bystander(HANGING, [5, 5])],
  ["a sprung block", bystander({ ...SPRUNG_BLOCK, friction: 0.1 }, [5, 5])],
  ["a ball that rolls down a ramp", bystander(onSlope(0.5, {}), [5, 5])],
  ["a bounce with friction", bystander(bounce({ friction: 0.5 }, { velocity: [1, -2] }), [5, 5])],
  ["a table", SKID],
  ["a driven bat", bystander(BAT, [5, 5])],
  ["clay on a pinned rod", hitOnPinnedRod(1.1, { sticky: true })],
  ["spinning balls in a spinning box", SPINNING_BOX],
])("with %s", (_, scene) => {
  const frames = [
    LAB,
    { kind: "centre of mass" },
    BALL,
    ...(scene.box && scene.box !== FLOOR ? [{ kind: "box" }] : []),
  ];
  // Sliding contacts are stepped to second order, so each error is a share of what it is an error in.
  const inLab = record(scene).recording.totals;
  const sums = {
    energyError: "energy",
    xError: "xMomentum",
    yError: "yMomentum",
    angularError: "angularMomentum",
  };
  test.each(frames)("the ledger closes in the frame %j", (frame) => {
    const { totals } = record(scene, [], frame).recording;
    expect(Object.values(totals).flatMap(extent).every(Number.isFinite)).toBe(true);
    for (const [error, sum] of Object.entries(sums)) {
      expect(largestSize(totals[error]), error).toBeLessThan(
        1e-6 * Math.max(1, largestSize(inLab[sum])),
      );
    }
  });
});

test("from a ball at a steady V, a floor's friction does the work −V × its impulse", () => {
  const balls = [...BOWLING.balls, { position: [5, 0.1], velocity: [1, 0], spin: -10 }];
  const { totals } = record({ ...BOWLING, balls }, [], { kind: "ball", index: 1 }).recording;
  expect([totals.work.at(-1), totals.heat.at(-1)]).toEqual(close([8 / 7, 16 / 7], 6));
});

test("from the centre of mass, the energy chart's parts still add up to its total", () => {
  const run = record(bystander(PENDULUM, [5, 5]), [], { kind: "centre of mass" });
  const [total, kinetic, potential] = energyChart([run], [], "bodies", false).series;
  expect(potential.label).toBe("Potential");
  expect(shownAt(kinetic, 0.3) + shownAt(potential, 0.3)).toBeCloseTo(shownAt(total, 0.3), 6);
});

test("the ballistic pendulum's chart shows the textbook height alone, though its bullet flew lower", () => {
  const { series } = componentChart([record(inputOf("ballistic-pendulum"))], BLOCK, "height");
  const heights = series.map(({ trace, zero }) => extent(trace)[1] - zero);
  expect(heights).toEqual(close([2.5 ** 2 / (2 * G)], 3));
});
