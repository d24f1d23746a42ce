import { expect, test } from "vitest";
import { energyShares } from "../../src/analysis/energy-shares.ts";
import { gravitySeen, pushOn, rigsOf } from "../../src/analysis/forces.ts";
import { LAB } from "../../src/frames/frame.ts";
import { snapshotSeenFrom } from "../../src/run/snapshot.ts";
import { BUILT_IN_SCENES } from "../../src/scene/built-in/index.ts";
import { record, snapshotAt } from "../run/rig.ts";
import { seen } from "./visibility/rig.ts";

const builtIn = (name) => BUILT_IN_SCENES.find((scene) => scene.name === name).input;

function labAt(input, time, frame = LAB) {
  const { scene, setup, recording } = record(input, [], frame);
  const present = snapshotSeenFrom(frame, setup, snapshotAt(setup, time));
  const policy = { hiddenBall: null, noise: null, concealed: false };
  return {
    ...policy,
    scene,
    setup,
    time,
    present,
    referenceFrame: frame,
    recorded: { scene, recording },
  };
}

const named = ({ parts }) => Object.fromEntries(parts.map(({ name, joules }) => [name, joules]));
const sum = ({ parts }) => parts.reduce((total, { joules }) => total + joules, 0);

function expectParts(shares, expected, digits = 9) {
  const close = Object.entries(expected).map(([name, joules]) => [
    name,
    expect.closeTo(joules, digits),
  ]);
  expect(named(shares)).toEqual(Object.fromEntries(close));
}

test("a head-on hit loses ½μu²(1 − e²), and the bar stays full", () => {
  const shares = energyShares(labAt(builtIn("head-on-lossy"), 2));
  const lost = 0.5 * 0.375 * (1 - 0.25);
  expectParts(shares, { "Ball 1": 0.75 * 0.625 ** 2, "Ball 2": 0.25 * 1.125 ** 2, Lost: lost });
  expect(shares.whole).toBeCloseTo(0.75, 12);
  expect(shares.kinetic).toBeCloseTo(0.75 - lost, 12);
  expect(shares.added).toBeNull();
});

test("in the centre-of-mass frame sticking loses everything, and as much as in the lab", () => {
  const shares = energyShares(labAt(builtIn("sticking"), 3, { kind: "centre of mass" }));
  expectParts(shares, { "Ball 1": 0, "Ball 2": 0, Lost: 0.5 * 0.375 });
  expect(shares.added).toBeNull();
});

test("a frame that rides a struck ball accounts for the energy that it adds", () => {
  // Ball 1 of 1.5 kg closes at 1 m/s and leaves at 1 m/s; in its own frame ball 2 does.
  const shares = energyShares(labAt(builtIn("head-on-lossy"), 2, { kind: "ball", index: 0 }));
  expectParts(shares, { "Ball 1": 0, "Ball 2": 0.25 * 0.5 ** 2, Lost: 0.140625 });
  expect(sum(shares) - shares.added).toBeCloseTo(0.25, 9);
});

test("below the origin, height is measured from the floor and so is not negative", () => {
  const box = { size: [2, 4], position: [0, -10] };
  const input = { gravity: [0, -10], box, balls: [{ position: [0, -9], mass: 2 }], duration: 1 };
  const lab = labAt(input, 0.5);
  const expected = { "Ball 1": 25, Gravity: 2 * 10 * (3 - 1.25) };
  expectParts(energyShares(lab), expected);
  expectParts(energyShares({ ...lab, recorded: null }), expected);
});

test("with no floor, height is measured from the run's lowest point", () => {
  const shares = energyShares(labAt({ gravity: [0, -10], balls: [{}], duration: 2 }, 1));
  expectParts(shares, { "Ball 1": 50, Gravity: 150 });
});

test("a steady force puts in F·s, and drag takes energy out", () => {
  const pushed = energyShares(labAt({ balls: [{ mass: 2, force: { x: 4 } }], duration: 3 }, 2));
  expectParts(pushed, { "Ball 1": 16 });
  expect(pushed.added).toBeCloseTo(16, 8);
  expect(pushed.whole).toBeCloseTo(36, 6);
  const ball = { velocity: [2, 0], force: { x: "-0.4*vx" } };
  const dragged = energyShares(labAt({ balls: [ball], duration: 2 }, 1));
  expect(dragged.added).toBeCloseTo(2 * (Math.exp(-0.8) - 1), 6);
});

test("a formula's spring does work, as on the charts, and stores nothing", () => {
  const input = { balls: [{ position: [3, 0], force: { x: "-4*(x - 2)" } }], duration: 2 };
  const shares = energyShares(labAt(input, 0.3));
  expectParts(shares, { "Ball 1": 2 * Math.sin(0.6) ** 2 }, 6);
  expect(shares.added).toBeCloseTo(2 - 2 * Math.cos(0.6) ** 2, 6);
});

test("at their deepest squash bumpers hold ½μu²", () => {
  const deepest = 0.8 + (Math.PI / 2) * Math.sqrt(800 / 200_000);
  const shares = energyShares(labAt(builtIn("truck-and-car"), deepest));
  expect(named(shares).Bumpers).toBeCloseTo(0.5 * 800 * 9, 2);
  expect(sum(shares)).toBeCloseTo(18_000, 2);
});

test.each(["spinning-box", "shaken-box", "explosion", "steady-spin"])(
  "in %s the parts are the start and what was put in",
  (name) => {
    const input = { ...builtIn(name), duration: 3 };
    const [start, later] = [0, 2.5].map((time) => energyShares(labAt(input, time)));
    expect(sum(later) - later.added).toBeCloseTo(sum(start), 4);
    expect(Math.min(...later.parts.map(({ joules }) => joules))).toBeGreaterThanOrEqual(0);
    expect(later.whole).toBeGreaterThanOrEqual(sum(later));
  },
);

test("each gas is one part", () => {
  const gas = [1, 2].map((speed) => ({ count: 30, radius: 0.02, speed, distribution: "equal" }));
  const shares = energyShares(labAt({ box: { size: [4, 4] }, gas, duration: 0.1 }, 0));
  expectParts(shares, { "Gas 1": 15, "Gas 2": 60 });
});

test("a prediction and a hidden mass withhold the bar, and noise withholds the exact loss", () => {
  const under = (policy) =>
    energyShares({ ...seen(builtIn("head-on-lossy"), 2, policy), referenceFrame: LAB });
  expect(under({ concealed: true })).toBeNull();
  expect(under({ hiddenBall: 1 })).toBeNull();
  const noisy = under({ noise: { seed: 1, position: 0, velocity: 0.05, angle: 0, shared: true } });
  expect(Object.keys(named(noisy))).toEqual(["Ball 1", "Ball 2"]);
  expect(named(noisy)["Ball 1"]).not.toBeCloseTo(0.75 * 0.625 ** 2, 6);
  expect(noisy.whole).not.toBeCloseTo(0.75, 6);
});

test("the dice's boxes are found to have springs, and a motor or a shaker", () => {
  const rigOf = (name) => rigsOf(labAt({ ...builtIn(name), duration: 0.1 }, 0).setup)[0];
  const stiffnesses = ({ springs }) =>
    springs.map((spring) => spring && Math.round(spring.stiffness));
  const [spun, shaken] = ["spinning-box", "shaken-box"].map(rigOf);
  expect([stiffnesses(spun), spun.motor, spun.shaken]).toEqual([
    [400, 400, null],
    true,
    [false, false, false],
  ]);
  expect([stiffnesses(shaken), shaken.motor, shaken.shaken]).toEqual([
    [400, 100, 2000],
    false,
    [false, true, false],
  ]);
});

test.each(["-x^3", "4*x", "-sin(x)", "-x*t", "-x*y", "1/(3 - t)", "-x*(1 + vx^2)"])(
  "%s is no spring",
  (x) => {
    const { setup } = labAt({ balls: [{ force: { x } }], duration: 0.1 }, 0);
    expect(rigsOf(setup)[0].springs).toEqual([null, null, null]);
  },
);

test("friction is read while a ball slides, and not once it is held", () => {
  const input = { balls: [{ velocity: [1, 0], force: { x: "-2*sign(vx)" } }], duration: 1 };
  const [sliding, held] = [0.2, 0.9].map((time) => labAt(input, time));
  expect(pushOn(sliding, rigsOf(sliding.setup)[0])).toEqual([-2, 0, 0]);
  expect(pushOn(held, rigsOf(held.setup)[0])).toBeNull();
});

test("gravity swings backwards round a turning box's frame", () => {
  const input = {
    gravity: [0, -10],
    box: { size: [4, 4], spin: Math.PI / 2 },
    balls: [{}],
    duration: 1,
  };
  const [x, y] = gravitySeen(labAt(input, 1, { kind: "box" }));
  expect([x, y]).toEqual([expect.closeTo(-10, 9), expect.closeTo(0, 9)]);
});
