import { describe, expect, test } from "vitest";
import { bodyColor } from "../../src/scene/kinds/index.ts";
import { loadScene } from "../../src/scene/load.ts";
import { SceneError } from "../../src/scene/fields/scene-error.ts";

const box = { size: [4, 4] };
const apart = [{ position: [-1, 0] }, { position: [1, 0] }];

function refusalOf(input) {
  try {
    loadScene(input);
  } catch (error) {
    if (error instanceof SceneError) return error;
    throw error;
  }
  throw new Error("The scene was accepted");
}

test("every field left out takes its default", () => {
  const input = { box: { size: [4, 2], mass: 2 }, balls: [{}], dice: [{ position: [1, 0] }] };
  const { scene, setup } = loadScene(input);
  expect(scene).toMatchObject({ duration: 10, startTime: 0, gravity: [0, 0], restitution: 1 });
  expect(scene).toMatchObject({ version: 1, method: "exact", broadPhase: "auto", leafSize: 5 });
  expect(scene.balls).toEqual([{ position: [0, 0], velocity: [0, 0], radius: 0.1, mass: 1 }]);
  expect(scene.dice[0]).toMatchObject({ angle: 0, spin: 0, arm: 0.5, tipRadius: 0.05 });
  expect(scene.dice[0].masses).toEqual([0.25, 0.25, 0.25, 0.25]);
  expect(setup.box).toEqual({
    size: [4, 2],
    mass: 2,
    inertia: 6,
    restitution: 1,
    material: {},
    force: null,
  });
});

test("a box without a mass is infinitely heavy and takes the scene's restitution", () => {
  const { setup } = loadScene({ box, restitution: 0.5 });
  expect(setup.box).toMatchObject({ mass: Infinity, inertia: Infinity, restitution: 0.5 });
});

test("changing the input afterwards changes neither the scene nor its setup", () => {
  const input = { gravity: [0, -1], balls: [{ position: [1, 2] }] };
  const { scene, setup } = loadScene(input);
  input.gravity[1] = input.balls[0].position[0] = 9;
  expect([scene.gravity[1], setup.gravity[1], scene.balls[0].position[0]]).toEqual([-1, -1, 1]);
});

test("a formula sees the size of gravity and a die's total mass", () => {
  const dice = [{ masses: [1, 2, 3, 4], force: { y: "m*g" } }];
  expect(loadScene({ gravity: [3, -4], dice }).setup.dice[0].force.y({})).toBe(50);
});

test("a force that is always zero is no force", () => {
  const balls = [{ force: { x: "", y: "m*g", torque: 0 } }];
  expect(loadScene({ balls }).setup.ballForces.size).toBe(0);
});

test("balls stick only at restitution 0", () => {
  expect(loadScene({ stick: true, restitution: 0 }).setup.stick).toBe(true);
  expect(loadScene({ stick: true, restitution: 0.1 }).setup.stick).toBe(false);
});

test("a track bears the y parts of gravity and of forces", () => {
  const balls = [{ force: { x: 2, y: 5 } }];
  const { setup } = loadScene({ track: true, gravity: [1, -9], balls });
  const force = setup.ballForces.get(0);
  expect([setup.gravity, force.x({}), force.y({})]).toEqual([[1, 0], 2, 0]);
});

test("bodies may start touching each other and the walls", () => {
  const balls = [0.1, 0.3, 0.5].map((x) => ({ position: [x, 0] }));
  expect(loadScene({ box: { size: [1.2, 0.2] }, balls }).setup.radii).toHaveLength(3);
});

test("colours may be hex of any length or a common name", () => {
  const balls = ["#F80", "Red", "#0072B2ff"].map((color, x) => ({ position: [x, 0], color }));
  const { scene } = loadScene({ balls });
  expect(scene.balls.map(({ color }) => color)).toEqual(["#ff8800", "#ff0000", "#0072b2"]);
});

test("six balls and four dice have ten colours, each readable on white", () => {
  const { scene } = loadScene({});
  const colors = [
    ...[0, 1, 2, 3, 4, 5].map((index) => bodyColor(scene, { kind: "ball", index })),
    ...[0, 1, 2, 3].map((index) => bodyColor(scene, { kind: "die", index })),
  ];
  expect(new Set(colors).size).toBe(10);
  for (const color of colors) {
    const [r, g, b] = [1, 3, 5]
      .map((at) => parseInt(color.slice(at, at + 2), 16) / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    const contrast = 1.05 / (0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05);
    expect(contrast, color).toBeGreaterThanOrEqual(4.5);
  }
});

describe("a refusal names the field and the cause", () => {
  const many = (count) => Array.from({ length: count }, () => ({}));
  const pointDice = apart.map((die) => ({ ...die, tipRadius: 0 }));

  test.each([
    ["", /must be an object/, [1, 2]],
    ["", /unknown key, "gravty".*"gravity"/, { gravty: [0, 1] }],
    ["balls[0]", /Ball 1 .*"vel".*"velocity"/, { balls: [{ vel: [0, 1] }] }],
    ["balls[0]", /"charge".*keys are name, position/, { balls: [{ charge: 1 }] }],
    ["version", /version 3, from a newer/, { version: 3, springs: [] }],
    ["balls[1].mass", /Ball 2's mass \(balls\[1\]\.mass\).*positive/, { balls: [{}, { mass: 0 }] }],
    ["balls[0].mass", /number, not "1,250"/, { balls: [{ mass: "1,250" }] }],
    ["balls[0].velocity[1]", /number, not NaN/, { balls: [{ velocity: [0, NaN] }] }],
    ["balls[0].position[0]", /-1e12 to 1e12/, { balls: [{ position: [1e300, 0] }] }],
    ["balls[0].color", /colour/, { balls: [{ color: "url(x)" }] }],
    ["restitution", /from 0 to 1, not 1.2/, { restitution: 1.2 }],
    ["gravity", /two numbers/, { gravity: -9.81 }],
    ["method", /"exact" or "fixed-step"/, { method: "verlet" }],
    ["box.size", /missing/, { box: {} }],
    ["box.force", /needs a box with a mass/, { box: { ...box, force: { torque: 3 } } }],
    ["box.inertia", /needs a box with a mass/, { box: { ...box, inertia: 3 } }],
    ["balls[0].force.torque", /no spin/, { balls: [{ force: { torque: "t" } }] }],
    ["dice[0].force.x", /character 3: "sine".*"sin"/, { dice: [{ force: { x: "2*sine(t)" } }] }],
    ["dice[0].force.x", /500 characters/, { dice: [{ force: { x: "1+".repeat(300) } }] }],
    ["dice[0].masses", /four numbers/, { dice: [{ masses: [1, 1, 1] }] }],
    ["dice[0].tipRadius", /lone die/, { dice: pointDice }],
    ["dice", /limit is 50/, { dice: many(51) }],
    ["balls", /limit is 200,000/, { balls: many(200_001) }],
    ["gas", /limit is 200,000/, { box, balls: [{}], gas: [{ count: 200_000 }] }],
    ["gas[0]", /region/, { gas: [{ count: 5 }] }],
    ["balls[2].position", /Ball 2 and ball 3 overlap/, { balls: [...apart, apart[1]] }],
    ["balls[1].position", /Ball 1, ball 2, .* and ball 20 overlap/, { balls: many(20) }],
    ["dice[0].position", /Ball 1 and die 1 overlap/, { balls: [{}], dice: [{}] }],
    ["balls[0]", /0.05 m past the top wall/, { box, balls: [{ position: [0, 1.95] }] }],
    ["dice[0]", /Die 1 .*outside the box/, { box, dice: [{ position: [9, 0] }] }],
    ["stuck[0]", /touch/, { balls: apart, stuck: [[0, 1]] }],
    ["stuck[0]", /index 2, but there are 2 balls/, { balls: apart, stuck: [[0, 2]] }],
    ["stuck[0]", /second time/, { balls: apart, stuck: [[0, 0]] }],
    ["explosions[0].energy", /missing/, { explosions: [{ time: 1 }] }],
    ["track", /dice/, { track: true, dice: [{}] }],
    ["balls[1].position", /y = 0/, { track: true, balls: [{}, { position: [1, 1] }] }],
    ["box.spin", /track/, { track: true, box: { ...box, spin: 1 } }],
  ])("%s: %s", (field, message, input) => {
    const refusal = refusalOf(input);
    expect(refusal.message).toMatch(message);
    expect(refusal.field).toBe(field);
  });

  test("even when all 200,000 balls share one point", () => {
    expect(refusalOf({ balls: many(200_000) }).message).toMatch(/and more overlap/);
  });
});
