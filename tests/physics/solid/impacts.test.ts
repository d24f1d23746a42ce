import { expect, test } from "vitest";
import { add3, cross3, dot3, justAfter, rotate, scale3 } from "../../../physics/index.ts";
import { solidSample, turnAbout } from "../../../physics/index.ts";
import { expectNear } from "../shapes/scenes.ts";
import { endOf, G, ROOM, runTo, start } from "./runs.ts";

const CUBE = { size: [0.2, 0.2, 0.2] };
const FLOOR = { box: ROOM.box };
const motionOf = ({ velocity, spin }) => [...velocity, ...spin];

test("equal balls leave a glancing hit at a right angle, at the exact time", () => {
  const balls = [{ position: [-1, 0.06, 0.08], velocity: [1, 0, 0] }, {}];
  const run = runTo({ balls: balls.map((ball) => ({ ...ball, radius: 0.1 })) }, 2);
  const [first, second] = solidSample(run).balls;
  expectNear(
    [run.impacts[0].t, dot3(first.velocity, second.velocity)],
    [1 - Math.sqrt(0.03), 0],
    1e-11,
  );
});

test("a ball that strikes a face off centre sets the block spinning", () => {
  const ball = { position: [-1, 0.05, -0.03], velocity: [2, 0, 0], radius: 0.02 };
  const { blocks } = endOf({ restitution: 0.5, balls: [ball], blocks: [CUBE] }, 0.45);
  const impulse = (1.5 * 2) / (2 + 150 * (0.05 ** 2 + 0.03 ** 2));
  expectNear(motionOf(blocks[0]), [impulse, 0, 0, 0, -4.5 * impulse, -7.5 * impulse], 1e-12);
});

test("a ball that strikes a fixed corner along its diagonal comes straight back", () => {
  const balls = [{ position: [1, 1, 1], velocity: [-1, -1, -1], radius: 0.1 }];
  const run = runTo({ balls, blocks: [{ ...CUBE, fixed: true }] }, 1);
  expectNear(run.impacts[0].t, 0.9 - 0.1 / Math.sqrt(3), 1e-11);
  expectNear(solidSample(run).balls[0].velocity, [1, 1, 1], 1e-12);
});

test.each([
  ["face to face", [0, 0, 0, 1], [0, 0, 0, 1]],
  ["face to face, one twisted", turnAbout([1, 0, 0], 0.6), [0, 0, 0, 1]],
  ["edge to face", turnAbout([0, 1, 0], Math.PI / 4), [0, 0, 0, 1]],
  ["edge along edge", turnAbout([0, 1, 0], Math.PI / 4), turnAbout([0, 1, 0], Math.PI / 4)],
  ["corner to face", turnAbout([0, 1, -1], Math.acos(1 / Math.sqrt(3))), [0, 0, 0, 1]],
  ["corner to corner", ...Array(2).fill(turnAbout([0, 1, -1], Math.acos(1 / Math.sqrt(3))))],
])("like cubes that meet squarely, %s, swap their velocities", (_, first, second) => {
  const blocks = [
    { ...CUBE, position: [-1, 0, 0], velocity: [2, 0, 0], orientation: first },
    { ...CUBE, orientation: second },
  ];
  const end = endOf({ friction: 0.3, blocks }, 1).blocks;
  expectNear(end.flatMap(motionOf), [0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0], 1e-8);
});

test("a cube that lands flat shares the impulse evenly among its corners", () => {
  const blocks = [{ ...CUBE, position: [0, 1.1, 0] }];
  const { impacts } = runTo({ ...ROOM, restitution: 0.6, friction: 0.4, blocks }, 0.5);
  const each = (1.6 * Math.sqrt(2 * G)) / 4;
  expectNear(
    impacts.map(({ impulse }) => impulse),
    [each, each, each, each],
    1e-9,
  );
});

test("a slab that lands flat while it skids leaves flat, slowed along its path", () => {
  const blocks = [{ size: [0.4, 0.05, 0.3], position: [0, 0.125, 0], velocity: [3, -1, 4] }];
  const end = endOf({ ...FLOOR, restitution: 0.5, friction: 0.2, blocks }, 0.2);
  expectNear(motionOf(end.blocks[0]), [3 * 0.94, 0.5, 4 * 0.94, 0, 0, 0], 1e-5);
});

test("a bullet does not pass through a sheet, nor a spinning blade through a ball", () => {
  const sheet = { size: [1e-4, 1, 1], fixed: true };
  const bullet = { size: [1e-3, 1e-3, 1e-3], position: [-5, 0.1, 0.2], velocity: [1e4, 0, 0] };
  expectNear(endOf({ blocks: [sheet, bullet] }, 1).blocks[1].velocity, [-1e4, 0, 0], 1e-6);
  const blade = { size: [2, 1e-3, 0.1], fixed: true, spin: [0, 0, 1000] };
  const { impacts } = runTo(
    { blocks: [blade], balls: [{ position: [0, 0.9, 0], radius: 1e-3 }] },
    0.01,
  );
  expectNear(impacts[0].t, Math.acos(1.5e-3 / 0.9) / 1000, 1e-12);
});

test("a superball reverses the slip of its surface, in whatever direction that is", () => {
  const balls = [{ position: [0, 0.2, 0], radius: 0.1, velocity: [1, -1, 0], spin: [7, 3, 2] }];
  const [{ velocity, spin }] = endOf({ ...FLOOR, friction: 5, grip: 1, balls }, 0.2).balls;
  expectNear(add3(velocity, cross3(spin, [0, -0.1, 0])), [-1.2, 1, 0.7], 1e-9);
});

/** Routh's equations for a cube's corner on a floor, in a great many equal steps of normal impulse. */
function bounceInSmallSteps({ velocity, spin }, arm, friction, restitution) {
  let [absorbed, returned] = [0, 0];
  while (absorbed === 0 || returned < restitution ** 2 * absorbed) {
    const [x, y, z] = add3(velocity, cross3(spin, arm));
    const against = -friction / Math.hypot(x, z);
    const impulse = scale3([against * x, 1, against * z], 2e-6);
    velocity = add3(velocity, impulse);
    spin = add3(spin, scale3(cross3(arm, impulse), 150));
    if (y < 0) absorbed -= y;
    else returned += y;
  }
  return { velocity, spin };
}

test.each([
  ["turns", 0.2, [1.5, -2, 0.5]],
  ["stops and holds", 0.9, [0.5, -2, 0.2]],
  ["stops and starts again", 0.1, [0.3, -2, -0.1]],
])("a corner whose slip %s obeys Stronge's rule", (_, friction, velocity) => {
  const orientation = turnAbout([1, 0.2, -0.7], 0.45);
  const corners = [-1, 1].flatMap((x) => [-1, 1].map((z) => [x / 10, -0.1, z / 10]));
  const [arm] = corners.map((corner) => rotate(orientation, corner)).sort((a, b) => a[1] - b[1]);
  const cube = { ...CUBE, orientation, position: [0, -arm[1], 0], velocity, spin: [1, 2, -1] };
  const run = runTo({ ...FLOOR, friction, restitution: 0.7, blocks: [cube] }, 1e-9);
  const expected = bounceInSmallSteps(cube, arm, friction, 0.7);
  expect(run.impacts).toHaveLength(1);
  expectNear(motionOf(solidSample(run).blocks[0]), motionOf(expected), 1e-4);
});

test("a run pauses just before an impact, and stops when its effort is spent", () => {
  const run = start({ ...ROOM, balls: [{ position: [0, 1.1, 0], radius: 0.1 }] });
  expect(run.advanceTo(100, { pauseAtImpact: true })).toBe("impact");
  expectNear(
    [run.time, solidSample(run).balls[0].velocity[1]],
    [Math.sqrt(2 / G), -Math.sqrt(2 * G)],
    1e-10,
  );
  expect(run.impacts).toHaveLength(0);
  run.advanceTo(justAfter(run.time));
  expect(run.impacts).toMatchObject([{ a: 0, b: -3, ny: 1 }]);
  expect(run.advanceTo(100, { effort: 100 })).toBe("exhausted");
  expect(run.time).toBeLessThan(10);
});

test.each([
  [0, /jammed/],
  [0.5, /jammed|wedged/],
  [1, /wedged|light/],
])(
  "at restitution %s, a piston that crushes a ball stops the run with the cause",
  (restitution, cause) => {
    const piston = { size: [0.2, 1, 1], position: [0.69, 0, 0], velocity: [1, 0, 0], fixed: true };
    const scene = {
      restitution,
      box: { size: [2, 2, 2] },
      balls: [{ position: [0.895, 0, 0], radius: 0.1 }],
      blocks: [piston],
    };
    const run = runTo(scene, 2);
    expect(run.stopped.reason).toMatch(cause);
    expectNear(run.time, 0.01, 1e-4);
  },
);
