import { expect, test } from "vitest";
import { Simulation } from "../../../physics/index.ts";
import { readRun } from "../../../src/features/compare/sweep.ts";
import { LAB } from "../../../src/frames/frame.ts";
import { dialsOf, keyOf } from "../../../src/features/parameters/dials.ts";
import { slidersOf } from "../../../src/features/parameters/sliders.ts";
import { bounceOf, withBounce } from "../../../src/scene/edits/bounces.ts";
import { ontoTrack } from "../../../src/scene/edits/world-edits.ts";
import { loadScene } from "../../../src/scene/load.ts";
import { restartFrom } from "../../../src/scene/restart-from.ts";
import { assigned } from "../../features/assignment/bench.ts";
import everything from "../../released/scene-2.json";

const [ball, block, ramp, joint] = ["ball", "block", "ramp", "joint"].map((kind) => (index) => ({
  kind,
  index,
}));
const near = (...parts) => parts.map((part) => expect.closeTo(part, 9));
const pendulum = (settings) => ({
  balls: [{ position: [0, -1] }],
  joints: [{ a: "ball:0", ...settings }],
});

function runTo(setup, time) {
  const simulation = new Simulation(setup);
  simulation.advanceTo(time);
  expect(simulation.stopped).toBeNull();
  return simulation;
}

test("a body's joints go with it, the rest stay on their bodies, and undo brings all back", () => {
  const lab = assigned({}, everything);
  const before = lab().scene;
  lab().removeBodies([ball(1), block(0), joint(0)]);
  expect(lab().scene.joints.map(({ kind, a }) => [kind, a])).toEqual([
    ["rod", "ball:2"],
    ["pin", "block:1"],
    ["slider", "die:0"],
  ]);
  lab().undo();
  expect(lab().scene).toBe(before);
});

test("clay stays on its block when a ball is added or removed", () => {
  const lab = assigned(
    {},
    {
      balls: [{ position: [3, 0] }, { position: [0.6, 0] }],
      blocks: [{ size: [1, 1] }],
      stuck: [[1, 2]],
    },
  );
  expect(lab().addBody("ball")).toBeNull();
  expect(lab().scene.stuck).toEqual([[1, 3]]);
  lab().removeBodies([ball(0)]);
  expect(lab().scene.stuck).toEqual([[0, 2]]);
});

test("a length that was left out follows a moved body, and one that was set holds it", () => {
  const moved = (settings) => {
    const lab = assigned({}, pendulum(settings));
    expect(lab().editMotion(ball(0), () => ({ position: [3, -4] }))).toBeNull();
    return [...lab().scene.balls[0].position, lab().setup.joints[0].length];
  };
  expect(moved({ kind: "rod" })).toEqual(near(3, -4, 5));
  expect(moved({ kind: "rod", length: 1 })).toEqual(near(0.6, -0.8, 1));
  expect(moved({ kind: "string", length: 10 })).toEqual(near(3, -4, 10));
  expect(moved({ kind: "spring", stiffness: 1, length: 1 })).toEqual(near(3, -4, 1));
});

test("a taut string that is lengthened lowers its bob", () => {
  const lab = assigned({}, pendulum({ kind: "string" }));
  lab().editBody(joint(0), { length: 2 });
  expect(lab().scene.balls[0].position).toEqual(near(0, -2));
});

test("a joint can be made any other kind", () => {
  const kinds = ["spring", "string", "rod", "pin", "slider"];
  for (const [from, to] of kinds.flatMap((one) => kinds.map((other) => [one, other]))) {
    const lab = assigned({}, pendulum({ kind: "rod" }));
    const refusals = [from, to].map((kind) => lab().editBody(joint(0), { kind }));
    expect([from, to, ...refusals]).toEqual([from, to, null, null]);
  }
});

test("a pinned rod turns about its pin, and carries its pins when moved", () => {
  const rod = { size: [0.1, 1] };
  const lab = assigned(
    {},
    {
      blocks: [
        { ...rod, position: [0, -0.5] },
        { ...rod, position: [0, -1.5] },
      ],
      joints: [
        { kind: "pin", a: "block:0", atA: [0, 0.5] },
        { kind: "pin", a: "block:1", atA: [0, 0.5], b: "block:0", atB: [0, -0.5] },
      ],
    },
  );
  const places = () => lab().scene.blocks.flatMap(({ position }) => position);
  expect(lab().editMotion(block(0), () => ({ angle: Math.PI / 2 }))).toBeNull();
  expect(places()).toEqual(near(0.5, 0, 1, -0.5));
  expect(lab().editMotion(block(1), () => ({ position: [3, 0.5] }))).toBeNull();
  expect([...places(), ...lab().scene.joints[0].atB]).toEqual(near(2.5, 1, 3, 0.5, 2, 1));
});

test.each([
  ["world", ramp(1), { to: [5, 0] }],
  ["world", joint(0), { stiffness: 9 }],
  ["world", block(0), { friction: 0.1 }],
  ["world", ball(0), { inertiaRatio: 0.5 }],
  ["restitution", ramp(1), { restitution: 1 }],
  ["restitution", ball(0), { sticky: true }],
  ["block.0.mass", block(0), { fixed: true }],
  ["block.0.size", block(0), { size: [0.3, 0.2] }],
])("the lock %s holds %j's %j", (lock, item, patch) => {
  expect(assigned({}, everything)().editBody(item, patch)).toBeNull();
  expect(assigned({ locks: [lock] }, everything)().editBody(item, patch)).toMatch(/locks/);
});

test("Elastic, Bouncy and Sticky decide how bodies meet, and leave the ramps as they are", () => {
  let { scene } = loadScene(everything);
  expect(bounceOf(scene)).toBeUndefined();
  for (const bounce of ["Elastic", "Sticky", "Bouncy"]) {
    scene = loadScene(withBounce(scene, bounce)).scene;
    expect(bounceOf(scene)).toBe(bounce);
    expect(scene.ramps.map(({ restitution = scene.restitution }) => restitution)).toEqual([0.5, 0]);
    expect(Boolean(scene.blocks[0].sticky)).toBe(bounce === "Sticky");
  }
});

const SPRUNG_CART = {
  track: true,
  blocks: [{ size: [0.4, 0.2], position: [0, 0.3], velocity: [1, 0], mass: 2, look: "cart" }],
  joints: [{ kind: "spring", a: "block:0", atA: [-0.2, 0], atB: [-2, 0.3], stiffness: 8 }],
};

test("a sprung cart's sliders are its stiffness, mass and speed", () => {
  const { scene } = loadScene(SPRUNG_CART);
  const keys = slidersOf(scene, dialsOf(scene)).shown.map(({ key }) => key);
  expect(keys).toEqual(["spring stiffness joint 0", "mass block 0", "speed block 0"]);
});

test("each dial of the apparatus reads back what it is set to", () => {
  const { scene } = loadScene(everything);
  for (const dial of dialsOf(scene).filter(
    ({ parameter }) => !/offset|^restitution/.test(parameter.kind),
  )) {
    const value = dial.value * 0.99 + 0.001;
    const after = dialsOf(loadScene(dial.set(value)).scene);
    const same = after.find(({ parameter }) => keyOf(parameter) === keyOf(dial.parameter));
    expect(same.value, dial.name).toBeCloseTo(value, 6);
  }
});

test("a sweep's first impact between bodies is not one on a ramp, and it reads no peg", () => {
  const { setup } = loadScene({
    balls: [{ position: [0, 5], fixed: true }, { velocity: [-2, 0] }, { position: [1, 0] }],
    ramps: [{ from: [-1.1, -1], to: [-1.1, 1] }],
  });
  const work = readRun(setup, 3, "first impact", LAB);
  let step = work.next();
  while (!step.done) step = work.next();
  // It goes 1 m out and 1.8 m back, and hands over all its momentum.
  expect([step.value.impact.t, step.value.impact.impulse]).toEqual(near(1.4, 2));
  expect(step.value.bodies.map(({ body }) => body)).toEqual([ball(1), ball(2)]);
});

test("blocks and their springs can be put on a track", () => {
  const blocks = [
    { size: [1, 1], angle: 1 },
    { size: [2, 1], position: [0.5, 3], spin: 2 },
  ];
  const joints = [{ kind: "spring", a: "block:1", atB: [6, 2], stiffness: 1 }];
  const { scene } = loadScene(ontoTrack(loadScene({ blocks, joints }).scene));
  expect(scene.blocks.map(({ position }) => position)).toEqual([
    [0, 0],
    [1.5, 0],
  ]);
});

test("a sprung cart that is restarted in mid-swing goes on along x = (v / ω) sin ωt", () => {
  const { scene, setup } = loadScene(SPRUNG_CART);
  const rest = loadScene(restartFrom(scene, setup, runTo(setup, 0.6).world(), 0.6));
  expect(runTo(rest.setup, 1.4).sample().blocks[0]).toMatchObject({
    position: [expect.closeTo(Math.sin(4) / 2, 7), 0.3],
    angle: 0,
  });
});

test("carts of different heights stay on their track through many hits", () => {
  const { setup } = loadScene({
    ...SPRUNG_CART,
    box: { size: [6, 2] },
    balls: [{ position: [1.9, 0.3], radius: 0.13 }],
    blocks: [
      { ...SPRUNG_CART.blocks[0], velocity: [3, 0] },
      { size: [0.3, 0.5], position: [0.7, 0.3], mass: 0.7 },
    ],
  });
  const run = runTo(setup, 30);
  expect(run.ledger().impactCount).toBeGreaterThan(30);
  const { balls, blocks } = run.sample();
  for (const { position, angle = 0 } of [...balls, ...blocks])
    expect([position[1], angle]).toEqual(near(0.3, 0));
});

test.each([
  [
    "clay on a turning block",
    {
      balls: [{ position: [-1, 0.3], velocity: [2, 0], sticky: true }],
      blocks: [{ size: [0.2, 1] }],
    },
  ],
  [
    "a skidding ball",
    {
      gravity: [0, -9.81],
      friction: 0.1,
      box: { size: [40, 2] },
      balls: [{ position: [0, -0.9], velocity: [4, 0] }],
    },
  ],
  [
    "a slack string",
    {
      gravity: [0, -9.81],
      balls: [{ position: [0, -1], velocity: [5.5, 0] }],
      joints: [{ kind: "string", a: "ball:0" }],
    },
  ],
])("%s goes on from a restart as it would have", (_, input) => {
  const { scene, setup } = loadScene(input);
  const rest = loadScene(restartFrom(scene, setup, runTo(setup, 0.8).world(), 0.8));
  const numbers = ({ balls, blocks = [] }) =>
    [...balls, ...blocks].flatMap((body) => Object.values(body).flat());
  const whole = numbers(runTo(setup, 2).sample()).map((value) => expect.closeTo(value, 6));
  expect(numbers(runTo(rest.setup, 1.2).sample())).toEqual(whole);
});
