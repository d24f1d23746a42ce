import { afterEach, expect, test } from "vitest";
import { solidStateOf, turnAbout } from "../../physics/index.ts";
import "../../physics/space.ts";
import { describeDie, shapeOf, withShape } from "../../src/features/throws/die.ts";
import {
  allThrows,
  chanceOf,
  chiSquare,
  sharesOf,
  verdictOn,
} from "../../src/features/throws/tally.ts";
import { cancelThrows, startThrows, throwing } from "../../src/features/throws/throwing.ts";
import { faceOnTop, startOfThrow, THROW_JOBS, throwDie } from "../../src/features/throws/throws.ts";
import { setWorkerScript } from "../../src/run/job-worker.ts";
import { loadScene } from "../../src/scene/load.ts";
import { fakeWorkers, finish } from "../run/fake-workers.ts";

const DIE = {
  pips: true,
  size: [0.2, 0.2, 0.2],
  position: [0, 0.3, 0],
  velocity: [0.6, 0, 0.8],
  spin: [0, 3, 4],
};

const table = (die = {}, changes = {}) =>
  loadScene({
    version: 2,
    dimensions: 3,
    gravity: [0, -9.81, 0],
    restitution: 0.3,
    friction: 0.4,
    box: { size: [6, 2, 6], position: [0, 1, 0] },
    blocks: [{ ...DIE, ...die }],
    ...changes,
  });

const thrown = ({ scene }, to, seed = 1) =>
  finish(throwDie({ scene, seed, from: 0, to }, () => {}));
const tally = (...faces) => ({ faces, cocked: 0 });

afterEach(() => {
  cancelThrows();
  throwing.setState(throwing.getInitialState());
});

test("faces 1, 2 and 3 look along +x, +y and +z, and a die that leans has none on top", () => {
  const top = (axis, degrees) => faceOnTop(turnAbout(axis, (degrees * Math.PI) / 180), [0, -2, 0]);
  expect([0, 90, 180, 270].map((turn) => top([0, 0, 1], turn))).toEqual([2, 1, 5, 6]);
  expect([90, 270, 0.9, 1.1, 45].map((turn) => top([1, 0, 0], turn))).toEqual([
    4,
    3,
    2,
    null,
    null,
  ]);
  expect(faceOnTop([0, 0, 0, 1], [0, 0, -1])).toBe(3);
});

test("a throw keeps the die's place, speed and rate of spin, and favours no direction", () => {
  const { setup } = table();
  const count = 4000;
  const starts = Array.from({ length: count }, (_, k) =>
    solidStateOf(startOfThrow(setup, 0, 7, k), "block", 0),
  );
  expect(new Set(starts.map(({ position }) => String(position)))).toEqual(new Set(["0,0.3,0"]));
  for (const [key, size, parts] of [
    ["velocity", 1, 3],
    ["spin", 5, 3],
    ["orientation", 1, 4],
  ]) {
    expect(
      Math.max(...starts.map((start) => Math.abs(Math.hypot(...start[key]) - size))),
    ).toBeLessThan(1e-12);
    // On a sphere in n dimensions, a part's fourth power has the mean 3 / n (n + 2).
    for (let k = 0; k < parts; k++) {
      const mean = (power) =>
        starts.reduce((sum, start) => sum + (start[key][k] / size) ** power, 0) / count;
      expect(Math.abs(mean(4) - 3 / (parts * (parts + 2)))).toBeLessThan(0.015);
      // An orientation's w is never negative.
      expect(Math.abs(mean(1) - (k === 3 ? 4 / (3 * Math.PI) : 0))).toBeLessThan(0.035);
    }
  }
});

test("χ² and its chance agree with the tables for five degrees of freedom", () => {
  expect(chiSquare(tally(5, 8, 9, 8, 10, 20))).toBeCloseTo(13.4, 12);
  for (const [chi, chance] of [
    [1.1455, 0.95],
    [4.3515, 0.5],
    [11.0705, 0.05],
    [20.515, 0.001],
  ]) {
    expect(chanceOf(chi) / chance).toBeCloseTo(1, 3);
  }
  expect(sharesOf(tally(20, 80, 0, 0, 0, 0))[0]).toEqual({ share: 20, error: 4 });
});

test.each([
  [[1, 2, 3, 4, 5, 6], /^Too few/],
  [[10, 10, 10, 10, 10, 10], /^No sign of bias/],
  [[5, 8, 9, 8, 10, 20], /^Suspicious.* 1 such trial in 50 /],
  [[0, 10, 10, 10, 10, 200], /^This die is not fair.*a million/],
])("the verdict on %j is in plain words", (faces, words) => {
  expect(verdictOn(tally(...faces))).toMatch(words);
});

test("a heavy load behind the 1 brings up the 6", () => {
  const { faces } = thrown(table({ load: { mass: 10, position: [0.09, 0, 0] } }), 30);
  // A fair die gives 15 or more in 30 throws less than once in 10,000 trials.
  expect(faces[5]).toBeGreaterThanOrEqual(15);
  expect(faces[0]).toBeLessThan(3);
});

test.each([
  [/no die/, { pips: false }, {}],
  [/no die/, { fixed: true }, {}],
  [/Without gravity/, {}, { gravity: [0, 0, 0] }],
  [/inside the bottom wall.* 0.174 m/, { position: [0, 0.15, 0] }, {}],
  [/inside another body/, {}, { balls: [{ position: [0.25, 0.3, 0], radius: 0.1 }] }],
  [/not come to rest after 60 s of throw 1\./, {}, { box: undefined }],
])("throwing is refused with %s", (words, die, changes) => {
  expect(() => thrown(table(die, changes), 1)).toThrow(words);
});

test("the count is the same with any number of workers, and after one crashes", () => {
  const loaded = table();
  const workers = fakeWorkers(() => THROW_JOBS);
  setWorkerScript(workers.Script);
  throwing.setState({ count: 8, seed: 5 });
  const alone = thrown(loaded, 8, 5);
  for (const threads of [1, 3]) {
    startThrows(loaded.scene, threads);
    const last = workers.named("throws");
    last.work(4);
    last.deliver();
    last.crash("Out of memory");
    for (const worker of workers.started) worker.settle();
    expect(throwing.getState()).toMatchObject({ busy: false, latest: { tally: alone } });
  }
  expect(workers.started.every(({ ended }) => ended)).toBe(true);
  expect(throwing.getState().earlier.tally).toEqual(alone);
  expect(thrown(loaded, 8, 6)).not.toEqual(alone);
});

test("cancelling ends the workers and keeps the count so far, and a refusal keeps the earlier one", () => {
  const workers = fakeWorkers(() => THROW_JOBS);
  setWorkerScript(workers.Script);
  startThrows(table().scene, 2);
  const [first] = workers.started;
  while (first.replies.length < 2) first.work(1);
  const made = first.replies.length;
  first.deliver();
  cancelThrows();
  expect(workers.started.map(({ ended }) => ended)).toEqual([true, true]);
  expect(allThrows(throwing.getState().latest.tally)).toBe(made);

  startThrows(table({ position: [0, 0.1, 0] }).scene, 1);
  workers.named("throws").settle();
  const { fault, busy, earlier } = throwing.getState();
  expect([fault, busy, allThrows(earlier.tally)]).toEqual([
    expect.stringMatching(/bottom wall/),
    false,
    made,
  ]);
});

test("a die can be loaded, made a brick and made a cube again", () => {
  const { scene } = table();
  const steps = ["loaded", "brick", "fair"];
  let now = scene;
  const words = steps.map((shape) => {
    now = loadScene(withShape(now, 0, shape)).scene;
    expect(shapeOf(now.blocks[0])).toBe(shape);
    return describeDie(now);
  });
  expect(words).toEqual([
    "0.2 m cube, loaded with 0.5 kg at (0.075, 0, 0) m",
    "0.113 × 0.174 × 0.2 m brick",
    "0.2 m cube",
  ]);
  expect(now).toEqual(scene);
});
