import { expect, test } from "vitest";
import { Survey } from "../../../src/analysis/instruments/survey.ts";
import {
  EMPTY_LOG,
  encountersBy,
  extendLog,
  flashesBy,
} from "../../../src/analysis/instruments/survey-log.ts";
import { trackedBodies } from "../../../src/run/recording.ts";
import { loadScene } from "../../../src/scene/load.ts";

/** 1.5 kg at 1 m/s meets a resting 0.5 kg at t = 0.75 s; they leave at 0.5 and 1.5 m/s. */
const HEAD_ON = {
  duration: 2,
  balls: [
    { position: [-1, 0], velocity: [1, 0], mass: 1.5, radius: 0.125 },
    { position: [0, 0], mass: 0.5, radius: 0.125 },
  ],
};

/** In the smallest slices that the survey can be cut into. */
function surveyed(input, { selected = [], ...wishes } = {}) {
  const { scene, setup } = loadScene({ version: 1, ...input });
  const bodies = trackedBodies(setup, selected);
  const usual = { frame: { kind: "lab" }, interval: 0.2, encounters: true, centrePath: false };
  const survey = new Survey({ scene, bodies, ...usual, ...wishes });
  let log = { ...EMPTY_LOG, bodies };
  while (log.reached < scene.duration)
    log = extendLog(
      log,
      survey.work(scene.duration, () => false),
    );
  return log;
}

const near = (values, digits = 10) => values.map((value) => expect.closeTo(value, digits));
const changeOf = ({ before, after }) => [after[0] - before[0], after[1] - before[1]];

test("strobe marks on either side of an impact are true positions", () => {
  const { flashes } = surveyed(HEAD_ON);
  expect(flashes).toHaveLength(11);
  for (const { t, poses, centre } of flashes) {
    const since = Math.max(0, t - 0.75);
    expect(poses.map(({ x }) => x)).toEqual(near([-1 + t - 0.5 * since, 1.5 * since]));
    expect(centre).toEqual(near([-0.75 + 0.75 * t, 0]));
  }
});

test("a falling ball's marks lie on its parabola, not on chords of it", () => {
  const falling = {
    duration: 1,
    gravity: [0, -10],
    balls: [{ position: [0, 0], velocity: [1, 2] }],
  };
  const { flashes } = surveyed(falling, { interval: 0.037 });
  expect(flashes).toHaveLength(28);
  for (const { t, poses } of flashes) expect(poses[0].y).toBeCloseTo(2 * t - 5 * t * t, 12);
});

test("marks and impacts follow the playhead both ways", () => {
  const log = surveyed(HEAD_ON);
  expect([1, 0.6, 0.59, 0].map((time) => flashesBy(log, time).length)).toEqual([6, 4, 3, 1]);
  expect([1, 0.7].map((time) => encountersBy(log, time).length)).toEqual([1, 0]);
});

test("from the centre of mass the momenta are opposite, and an elastic hit reverses them", () => {
  const { flashes, encounters } = surveyed(HEAD_ON, { frame: { kind: "centre of mass" } });
  const [heavy, light] = encounters[0].exchanges;
  const momenta = [heavy.before, light.before, heavy.after, light.after].map(([x]) => x);
  expect(momenta).toEqual(near([0.375, -0.375, -0.375, 0.375]));
  expect(flashes[1].poses[0].x).toBeCloseTo(-0.25 + 0.25 * 0.2, 12);
});

test.each([
  [1, 0.75],
  [0.5, 0.5625],
  [0, 0.375],
])("at e = %s each ball's Δp is (1 + e) μ u = %s, the two opposite", (restitution, impulse) => {
  const [{ t, exchanges, totalBefore }] = surveyed({ ...HEAD_ON, restitution }).encounters;
  expect(t).toBeCloseTo(0.75, 12);
  expect(totalBefore).toEqual(near([1.5, 0]));
  expect(exchanges.map(changeOf)).toEqual([near([-impulse, 0]), near([impulse, 0])]);
});

test("a bumper's Δp is the instant one's, taken from before the touch to after it", () => {
  const [{ t, end, exchanges }] = surveyed({ ...HEAD_ON, bumper: { stiffness: 400 } }).encounters;
  expect(t).toBeCloseTo(0.75, 6);
  expect(end - t).toBeGreaterThan(0.05);
  expect(exchanges.map(changeOf)).toEqual([near([-0.75, 0], 6), near([0.75, 0], 6)]);
});

test("a cradle's impacts at one instant are one encounter, which leaves the middle ball as it was", () => {
  const balls = [-1, 0, 0.25].map((x) => ({ position: [x, 0], radius: 0.125, mass: 1 }));
  balls[0].velocity = [1, 0];
  const { encounters } = surveyed({ duration: 2, balls });
  expect(encounters).toHaveLength(1);
  expect(encounters[0].exchanges.map((each) => changeOf(each)[0])).toEqual(near([-1, 0, 1]));
});

test("a free box takes the momentum that a ball loses on its wall", () => {
  const box = { size: [2, 2], mass: 3 };
  const balls = [{ position: [0, 0], velocity: [1, 0], mass: 1, radius: 0.25 }];
  const [{ exchanges }] = surveyed({ duration: 1, box, balls }).encounters;
  expect(exchanges.map((each) => changeOf(each)[0])).toEqual(near([-1.5, 1.5], 8));
  expect(exchanges.map(({ struck }) => struck)).toEqual([true, true]);
});

test("in a gas, one ball's momentum changes only in its own encounters", () => {
  const gas = { duration: 1, box: { size: [2, 2] }, gas: [{ count: 200, radius: 0.03, speed: 2 }] };
  const { encounters } = surveyed(gas, { selected: [{ kind: "ball", index: 7 }] });
  expect(encounters.length).toBeGreaterThan(3);
  encounters.slice(1).forEach(({ exchanges }, i) => {
    expect(exchanges[0].before).toEqual(near(encounters[i].exchanges[0].after));
    expect(Math.hypot(...changeOf(exchanges[0]))).toBeGreaterThan(0);
  });
});

test("a strobe too fast to keep says where it stopped", () => {
  const { scene, setup } = loadScene({ version: 1, ...HEAD_ON });
  const job = { scene, frame: { kind: "lab" }, bodies: trackedBodies(setup, []), interval: 1e-9 };
  const { flashes, fullAt } = new Survey(job).work(2, () => true);
  expect(fullAt).toBeCloseTo(flashes.length * 1e-9, 15);
});

test.each([
  ["lab", -0.125],
  // The centre of mass is at −0.75 + 0.75 t = −0.1875 m as they meet.
  ["centre of mass", 0.0625],
])("in the %s frame a touch is marked where the balls first meet", (kind, x) => {
  const { encounters } = surveyed({ ...HEAD_ON, bumper: { stiffness: 100 } }, { frame: { kind } });
  expect(encounters.map(({ contacts }) => contacts)).toEqual([[near([x, 0], 8)]]);
});

test("a brief touch within a long one does not count before it begins", () => {
  // The heavy pair touch from 0.5 s for π √(200 / 2000) = 0.99 s, and the light pair from 0.6 s.
  const balls = [
    { position: [0, 0], velocity: [1, 0], radius: 1, mass: 400 },
    { position: [2.5, 0], radius: 1, mass: 400 },
    { position: [0, 5], velocity: [1, 0], radius: 0.2 },
    { position: [1, 5], radius: 0.2 },
  ];
  const log = surveyed({ duration: 3, bumper: { stiffness: 2000 }, balls });
  const begunBy = (time) => encountersBy(log, time).map(({ t }) => t);
  expect([begunBy(0.55), begunBy(0.7)]).toEqual([near([0.5]), near([0.5, 0.6])]);
});
