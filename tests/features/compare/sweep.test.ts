import { expect, test } from "vitest";
import { formatFigures } from "../../../src/text/quantities.ts";
import { tabulate } from "../../../src/features/compare/outcomes.ts";
import { dialOf, dialsOf } from "../../../src/features/parameters/dials.ts";
import { STUDY_JOBS } from "../../../src/features/compare/study-jobs.ts";
import { planSweep, rangeFault, valuesOf, readRun } from "../../../src/features/compare/sweep.ts";
import { LAB } from "../../../src/frames/frame.ts";
import { loadScene } from "../../../src/scene/load.ts";
import { headOn } from "../../run/rig.ts";
import { finish, runJob } from "../../run/fake-workers.ts";

const RESTITUTION = { parameter: { kind: "restitution" }, from: 0, to: 1, count: 3 };
const OFFSET = { parameter: { kind: "offset" }, from: 0.05, to: 0.2, count: 4 };
const massOf = (index, kind = "ball") => ({ kind: "mass", body: { kind, index } });
const REDUCED_MASS = (1.5 * 0.5) / 2;

/** Returns a function from an outcome to each run's values, or its remark. */
function sweep(input, range, moment = "first impact", frame = LAB) {
  const plan = planSweep(loadScene(input).scene, { spacing: "steps", ...range });
  const runs = plan.map((run) => {
    const { scene, setup } = loadScene(run.scene);
    return { ...run, reading: finish(readRun(setup, scene.duration, moment, frame)) };
  });
  return (outcome) => tabulate(runs, outcome).rows.flatMap((row) => row.remark || row.values);
}

const near = (values, digits = 11) => values.map((value) => expect.closeTo(value, digits));

function equalMasses(more) {
  return headOn({ balls: headOn().balls.map((ball) => ({ ...ball, mass: 1 })), ...more });
}

test("1.5 kg on a resting 0.5 kg loses ½μu²(1 − e²) and gives an impulse of μu(1 + e)", () => {
  const read = sweep(headOn(), RESTITUTION);
  expect(read("lost")).toEqual(near([0.1875, 0.140625, 0]));
  expect(read("kinetic")).toEqual(near([0.5625, 0.609375, 0.75]));
  expect(read("impulse")).toEqual(near([0.375, 0.5625, 0.75]));
  expect(read("speed")).toEqual(near([0.75, 0.75, 0.625, 1.125, 0.5, 1.5]));
});

test("a ball bounces back from a heavier one, and follows a lighter one", () => {
  const range = { parameter: massOf(1), from: 0.375, to: 6, count: 5, spacing: "ratios" };
  const theory = [0.375, 0.75, 1.5, 3, 6].flatMap((m) => [(1.5 - m) / (1.5 + m), 3 / (1.5 + m)]);
  expect(sweep(headOn(), range)("vx")).toEqual(near(theory));
});

test("equal masses leave at a right angle at every offset, but only when e = 1", () => {
  expect(sweep(equalMasses(), OFFSET)("angle")).toEqual(near([90, 90, 90, 90], 9));
  // The striker keeps u sin α across the line of centres and ½(1 − e) u cos α along it.
  const theory = [0.05, 0.1, 0.15, 0.2].map(
    (b) => (Math.atan(Math.tan(Math.asin(b / 0.25)) / 0.25) * 180) / Math.PI,
  );
  expect(sweep(equalMasses({ restitution: 0.5 }), OFFSET)("angle")).toEqual(near(theory, 9));
});

test("the offset is measured across the relative velocity, whichever way that points", () => {
  const balls = [
    { position: [0.7, 0.9], velocity: [-0.1, 0.1], radius: 0.125 },
    { position: [0, 0], velocity: [0.5, 0.9], radius: 0.125 },
  ];
  const theory = [0.05, 0.1, 0.15, 0.2].map((b) => Math.sqrt(1 - (b / 0.25) ** 2));
  expect(sweep(headOn({ balls }), OFFSET)("impulse")).toEqual(near(theory));
});

test("a miss and a ball left at rest are told, and give no angle", () => {
  expect(sweep(equalMasses(), { ...OFFSET, from: 0, to: 0.3, count: 3 })("angle")).toEqual([
    expect.stringContaining("at rest"),
    expect.closeTo(90, 9),
    "No impact between bodies",
  ]);
});

test("in the centre-of-mass frame the paths are opposite and the loss is the same", () => {
  const frame = { kind: "centre of mass" };
  const angles = sweep(headOn(), OFFSET, "first impact", frame)("angle");
  expect(angles).toEqual(near([180, 180, 180, 180], 9));
  const read = sweep(headOn(), RESTITUTION, "first impact", frame);
  expect(read("lost")).toEqual(near([0.1875, 0.140625, 0]));
  expect(read("kinetic")).toEqual(near([0, 0.046875, 0.1875]));
});

test("a wall met first is no part of the first impact's loss, but counts by the end", () => {
  const [striker, target] = headOn().balls;
  const balls = [{ ...striker, position: [-1.5, 0], velocity: [-2, 0] }, target];
  const input = headOn({ balls, duration: 2.2, box: { size: [4, 2], restitution: 0.5 } });
  const inPair = [0.1875, 0.140625, 0];
  expect(sweep(input, RESTITUTION)("lost")).toEqual(near(inPair));
  expect(sweep(input, RESTITUTION, "end")("lost")).toEqual(near(inPair.map((e) => e + 2.25)));
});

test("balls that touch at the start meet at once", () => {
  const [striker, target] = headOn().balls;
  const input = headOn({ balls: [{ ...striker, position: [-0.25, 0] }, target] });
  expect(sweep(input, RESTITUTION)("lost")).toEqual(near([0.1875, 0.140625, 0]));
});

test("masses of 1, 100 and 10,000 to 1 count the digits of π", () => {
  const balls = [
    { position: [-99, 0], radius: 0.1 },
    { position: [-98, 0], velocity: [-1, 0], radius: 0.1 },
  ];
  const input = headOn({ balls, duration: 30, box: { size: [200, 2] } });
  const range = { parameter: massOf(1), from: 1, to: 1e4, count: 3, spacing: "ratios" };
  expect(sweep(input, range, "end")("impacts")).toEqual([3, 31, 314]);
});

test("a stiffer bumper touches for π√(μ/k), with the same impulse", () => {
  const range = { parameter: { kind: "stiffness" }, from: 100, to: 1e4, count: 3 };
  const read = sweep(headOn({ bumper: { stiffness: 100 } }), { ...range, spacing: "ratios" });
  const theory = [100, 1000, 1e4].map((k) => Math.PI * Math.sqrt(REDUCED_MASS / k));
  expect(read("duration")).toEqual(near(theory, 6));
  expect(read("impulse")).toEqual(near([0.75, 0.75, 0.75], 6));
});

test("a bumper loses over its whole touch what an instant impact would", () => {
  const read = sweep(headOn({ bumper: { stiffness: 400 } }), { ...RESTITUTION, from: 0.5 });
  expect(read("lost")).toEqual(near([0.140625, 0.08203125, 0], 6));
});

test("a heavier die, struck on its tip, spins as the impact law says", () => {
  const input = {
    version: 1,
    duration: 2,
    balls: [{ position: [-1, 0.5], velocity: [1, 0], radius: 0.1, mass: 0.5 }],
    dice: [{ arm: 0.5, tipRadius: 0.05 }],
  };
  // All of a die's mass is at its tips, so I = M a², and λ = 2u / (1/m + 2/M).
  const theory = [1, 2, 3].map((M) => ((-2 / (2 + 2 / M) / (M * 0.5)) * 180) / Math.PI);
  const range = { parameter: massOf(0, "die"), from: 1, to: 3, count: 3 };
  expect(sweep(input, range)("spin")).toEqual(near(theory, 6));
});

test("an impossible value is told, and the rest of the sweep goes on", () => {
  const range = { ...RESTITUTION, from: 1.5, to: 0.5, count: 2, spacing: "steps" };
  const scenes = planSweep(loadScene(headOn()).scene, range).map(({ scene }) => scene);
  const { reports } = runJob(STUDY_JOBS.sweep, { scenes, moment: "first impact", frame: LAB });
  expect(reports).toMatchObject([
    { index: 0, error: expect.stringMatching(/restitution.*1\.5/) },
    { index: 1, reading: { lost: expect.closeTo(0.140625, 12) } },
  ]);
});

test("a scene offers only what it has", () => {
  const { scene } = loadScene(headOn({ track: true }));
  expect(dialsOf(scene).map(({ name }) => name)).toEqual([
    "Restitution",
    "Mass of Ball 1",
    "Mass of Ball 2",
    "Speed of Ball 1",
  ]);
  expect(dialOf(scene, massOf(2))).toBeUndefined();
  expect(planSweep(scene, { ...OFFSET, spacing: "steps" })).toMatch(/lacks/);
});

test("values are round, and stay distinct however narrow the range", () => {
  const values = (from, to, count) => valuesOf({ from, to, count, spacing: "steps" });
  expect(values(-0.3, 0.3, 7)).toEqual([-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3]);
  expect(values(1, 1.00002, 3)).toEqual([1, 1.00001, 1.00002]);
});

test.each([
  [{ count: 9 }, /2 to 8/],
  [{ count: 2.5 }, /2 to 8/],
  [{ to: 0 }, /must differ/],
  [{ spacing: "ratios" }, /above 0/],
])("the range %j is refused", (patch, message) => {
  expect(rangeFault({ ...RESTITUTION, spacing: "steps", ...patch })).toMatch(message);
});

test("values between the ends keep three figures, or four if that is exact", () => {
  const steps = (from, to, count) => valuesOf({ from, to, count, spacing: "steps" });
  expect(steps(0, 1, 8).slice(1, 3)).toEqual([0.143, 0.286]);
  expect(steps(0, 2.25, 3)).toEqual([0, 1.125, 2.25]);
});

test("a bumper's touch begins at the same time whatever its stiffness", () => {
  for (const stiffness of [200, 12_800]) {
    const { setup } = loadScene(headOn({ bumper: { stiffness } }));
    expect(finish(readRun(setup, 2, "first impact", LAB)).impact.t).toBeCloseTo(0.75, 9);
  }
});

test("over seven decades of mass every row has its own four figures", () => {
  const range = { parameter: massOf(0), from: 0.001, to: 10_000, count: 3, spacing: "ratios" };
  const energies = sweep(headOn(), range)("kinetic").map((value) => formatFigures(value, 4));
  // ½ m v² at 1 m/s, for 0.001, 3.16 and 10,000 kg.
  expect(energies).toEqual(["0.0005000", "1.580", "5000"]);
});
