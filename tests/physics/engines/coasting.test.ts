// A lone body that free balls strike goes on in closed form. It is held here to theory and to the stepper.
import { describe, expect, test } from "vitest";
import { Simulation } from "../../../physics/index.ts";
import { audit, ball, bitsOf, runTo, start } from "../runs.ts";

const box = { size: [5.6, 5.6] };
const gas = [{ count: 120, radius: 0.1, speed: 1.5 }];
const gravity = [0.3, -1];
const die = { arm: 0.7, spin: 2, masses: [2, 1, 2, 3] };
const slider = (direction, more = {}) => [{ kind: "slider", a: "block:0", direction, ...more }];
/** A force that is never felt has its body stepped. */
const NEVER_FELT = { force: { x: "step(t - 1e6)" } };

const SCENES = {
  "a falling die": (more) => ({ gravity, dice: [{ ...die, ...more }] }),
  "a die in a spinning box": (more) => ({
    gravity,
    box: { ...box, spin: 0.5, velocity: [0.2, 0] },
    dice: [{ ...die, ...more }],
  }),
  "a lossy block on a slanting slider": (more) => ({
    gravity,
    blocks: [{ size: [1.5, 0.5], angle: 0.3, mass: 5, restitution: 0.7, ...more }],
    joints: slider([3, 4]),
  }),
  "a lid that slides on the box": (more) => ({
    gravity,
    blocks: [{ size: [5.5, 0.3], mass: 10, ...more }],
    joints: slider([0, 1], { b: "box" }),
  }),
  "a free box": (more) => ({ gravity, box: { ...box, mass: 50, spin: 0.2, ...more } }),
  "a rough block": (more) => ({ friction: 0.3, blocks: [{ size: [1.5, 0.5], mass: 5, ...more }] }),
};

const isCoasting = ({ engine }) => engine.save().islands.some(({ coasting }) => coasting);

function numbersIn(value) {
  if (typeof value === "number") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(numbersIn) : [];
}

function expectSameMotion(one, other) {
  const [mine, theirs] = [one, other].map((run) =>
    numbersIn([run.sample(), run.ledger(), run.loads(), run.impacts]),
  );
  expect(mine).toHaveLength(theirs.length);
  const worst = mine.reduce((most, value, k) => Math.max(most, Math.abs(value - theirs[k])), 0);
  expect(worst).toBeLessThan(1e-9);
}

describe.each(Object.entries(SCENES))("in a gas, %s", (_, build) => {
  const sceneWith = (more) => ({ version: 2, box, gas, ...build(more) });

  test("coasts as it would be stepped", () => {
    const [coasted, stepped] = [{}, NEVER_FELT].map((more) => runTo(sceneWith(more), 0.6));
    expect([coasted, stepped].map(isCoasting)).toEqual([true, false]);
    expectSameMotion(coasted, stepped);
  });

  test("keeps its ledgers and stays out of the walls", () => {
    const worst = audit(start(sceneWith({})), 6, 30);
    expect(worst.energyError).toBeLessThan(1e-8);
    expect(Math.max(worst.px, worst.py, worst.angular)).toBeLessThan(1e-8);
    expect(worst.overlap).toBeLessThan(1e-9);
  });

  test("has the same bits from keyframes, under another broad phase", () => {
    let cut = start({ ...sceneWith({}), broadPhase: "all-pairs" });
    for (let time = 0.125; time <= 1; time += 0.125) {
      cut.advanceTo(time);
      cut.loads();
      const { setup, impacts, onImpact } = cut;
      const restored = new Simulation(setup, structuredClone(cut.keyframe()));
      cut = Object.assign(restored, { impacts, onImpact });
    }
    expect(bitsOf(cut) === bitsOf(runTo(sceneWith({}), 1))).toBe(true);
  });
});

describe("the clumps of a sticky gas", () => {
  const sceneWith = (more) => ({
    version: 2,
    box,
    gravity,
    restitution: 0,
    stick: true,
    gas: [{ count: 60, radius: 0.08, speed: 2 }],
    blocks: [{ size: [5.5, 0.3], mass: 10, sticky: true }],
    joints: slider([0, 1]),
    dice: [{ ...die, arm: 0.4, position: [1, 1.5] }],
    ...more,
  });

  test("coast inside the circle around a lid, each in an island of its own", () => {
    const { islands } = runTo(sceneWith({}), 0.4).engine.save();
    const clumps = islands.filter(({ members }) => members.every((id) => id < 60));
    expect(clumps.filter(({ coasting }) => coasting).length).toBeGreaterThan(3);
  });

  test("move as they would if the whole scene were stepped", () => {
    // A free box is one island with every clump, and this one is too heavy to yield.
    const weightless = { gravity: [0, 0], joints: [] };
    const [coasted, stepped] = [box, { ...box, mass: 1e15 }].map((walls) =>
      runTo(sceneWith({ ...weightless, box: walls }), 0.4),
    );
    expect([coasted, stepped].map(isCoasting)).toEqual([true, false]);
    const [mine, theirs] = [coasted, stepped].map((run) => numbersIn(run.sample().balls));
    expect(mine).toEqual(theirs.map((value) => expect.closeTo(value, 6)));
  });

  test("keep their ledgers and stay out of each other", () => {
    const worst = audit(start(sceneWith({})), 0.8, 40);
    expect(Math.max(worst.px, worst.py)).toBeLessThan(1e-8);
    expect(worst.energyError).toBeLessThan(1e-6);
    expect(worst.overlap).toBeLessThan(1e-6);
  });

  test("have the same bits from keyframes, under another broad phase", () => {
    let cut = start(sceneWith({ broadPhase: "all-pairs" }));
    for (let time = 0.125; time <= 1; time += 0.125) {
      cut.advanceTo(time);
      const { setup, impacts, onImpact } = cut;
      const restored = new Simulation(setup, structuredClone(cut.keyframe()));
      cut = Object.assign(restored, { impacts, onImpact });
    }
    expect(bitsOf(cut) === bitsOf(runTo(sceneWith({}), 1))).toBe(true);
  });
});

describe("a block that a first ball has set coasting", () => {
  // The first ball has a thousandth of the block's mass, and strikes at 0.1 s.
  const first = ball([-0.7, 0], [1, 0], { radius: 0.1, mass: 0.004 });
  const drift = 0.008 / 4.004;
  const sceneWith = (balls, more = {}) => ({
    version: 2,
    balls: [first, ...balls],
    blocks: [{ size: [1, 2], mass: 4, ...more }],
  });
  const small = { radius: 0.1 };

  test("on a slider, takes only the part of an impulse that is along it", () => {
    // The slider is at 45° to the normal, so the block meets the ball as twice its mass would.
    const scene = { ...sceneWith([ball([2, 0.3], [-2, 0], small)]), joints: slider([1, 1]) };
    const simulation = runTo(scene, 0.5);
    expect(isCoasting(simulation)).toBe(true);
    simulation.advanceTo(1);
    const closing = 2 + 0.008 / 8.004;
    const impulse = (2 * closing) / (1 + 1 / 8);
    expect(simulation.impacts[1].impulse).toBeCloseTo(impulse, 13);
    const speed = 0.008 / 8.004 - impulse / 8;
    const [{ velocity, spin }] = simulation.sample().blocks;
    expect([...velocity, spin]).toEqual([expect.closeTo(speed, 13), expect.closeTo(speed, 13), 0]);
  });

  test("is struck by two balls at one instant as by one of twice the mass", () => {
    const balls = [-0.6, 0.6].map((y) => ball([2, y], [-2, 0], small));
    const after = runTo(sceneWith(balls), 0.72).sample();
    const impulse = (2 * (2 + drift)) / (1 / 2 + 1 / 4);
    expect(after.blocks[0].velocity[0]).toBeCloseTo(drift - impulse / 4, 12);
    expect(after.blocks[0].spin).toBeCloseTo(0, 12);
  });

  test("is struck by a ball that touches another as the stepper would have it", () => {
    const balls = [2, 2.2].map((x) => ball([x, 0.5], [-2, 0], small));
    const [coasted, stepped] = [{}, NEVER_FELT].map((more) => runTo(sceneWith(balls, more), 0.8));
    expect(coasted.impacts.length).toBeGreaterThan(2);
    expectSameMotion(coasted, stepped);
  });

  test("is struck by a ball that is about to meet a tilted wall as the stepper would have it", () => {
    const balls = [ball([2, 0.8], [-2, 0.18], small)];
    const tilted = { size: [10, 2.1], angle: 0.001 };
    const [coasted, stepped] = [{}, NEVER_FELT].map((more) =>
      runTo({ ...sceneWith(balls, more), box: tilted }, 0.75),
    );
    expect(coasted.impacts).toHaveLength(2);
    expectSameMotion(coasted, stepped);
  });

  test("meets a wall on time", () => {
    const simulation = runTo(
      { ...sceneWith([]), box: { size: [1e4, 4], position: [-4998, 0] } },
      800,
    );
    const { t } = simulation.impacts.find(({ b }) => b < 0);
    expect(t).toBeCloseTo(0.1 + 1.5 / drift, 8);
  });
});
