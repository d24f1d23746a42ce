import { expect, test } from "vitest";
import { runTo, start } from "../runs.ts";
import { expectBooksClosed, expectNear, G, gravity, hanging, integrate, period } from "./theory.ts";

const rod = (a, more) => ({ kind: "rod", a, ...more });

test.each([1, 1000, 0.001])("a double pendulum with a lower mass of %f follows its angles", (m) => {
  const upper = hanging(1, 1);
  const simulation = start({
    version: 2,
    gravity,
    balls: [{ position: upper }, { position: hanging(0.8, 0.4, upper), mass: m }],
    joints: [rod("ball:0"), rod("ball:1", { b: "ball:0" })],
  });
  const { balls } = expectBooksClosed(simulation, 1, 1e-7 * Math.max(1, m));
  const [[a, b]] = integrate(
    ([a, b], [da, db]) => {
      const [c, s] = [Math.cos(a - b), Math.sin(a - b)];
      const first = -m * 0.8 * db * db * s - (1 + m) * G * Math.sin(a);
      const second = da * da * s - G * Math.sin(b);
      const mass = 1 + m * s * s;
      return [(first - m * c * second) / mass, ((1 + m) * second - c * first) / (0.8 * mass)];
    },
    [1, 0.4],
    [0, 0],
    1,
    m > 1 ? 50_000 : 10_000,
  );
  expectNear(balls[0].position, hanging(1, a), 1e-7);
  expectNear(balls[1].position, hanging(0.8, b, hanging(1, a)), 1e-7);
});

test("a pinned bar is back after ten periods of a physical pendulum", () => {
  const inertia = (0.04 ** 2 + 1) / 12 + 0.25;
  const simulation = start({
    version: 2,
    gravity,
    blocks: [{ size: [0.04, 1], position: hanging(0.5, 2), angle: 2 }],
    joints: [{ kind: "pin", a: "block:0", atA: [0, 0.5] }],
  });
  const [bar] = expectBooksClosed(simulation, 10 * period(Math.sqrt(G / 2 / inertia), 2)).blocks;
  expectNear([bar.angle, bar.spin], [2, 0], 1e-7);
});

const cartAndPendulum = integrate(
  ([, angle], [, spin]) => {
    const [c, s] = [Math.cos(angle), Math.sin(angle)];
    const push = (s * (spin * spin + G * c)) / (2 + s * s);
    return [push, -G * s - push * c];
  },
  [0, 1],
  [0, 0],
  3,
);

test.each([
  ["a slider", { joints: [{ kind: "slider", a: "block:0", direction: [1, 0] }] }, 1e-8],
  ["a track", { ramps: [{ from: [-2, -0.1], to: [2, -0.1] }], pin: true }, 1e-6],
])("a pendulum rocks its cart on %s", (_, { joints = [], ramps = [], pin }, tolerance) => {
  // Beside the track the bob would strike it, so there it hangs from a mast.
  const top = pin ? 1.2 : 0;
  const simulation = start({
    version: 2,
    gravity,
    ramps,
    blocks: [{ size: [pin ? 2 : 0.4, 0.2], position: [0, 0], mass: 2 }],
    balls: [{ position: hanging(1, 1, [0, top]), radius: 0.05 }],
    joints: [rod("ball:0", { b: "block:0", atB: [0, top] }), ...joints],
  });
  const { blocks, balls } = expectBooksClosed(simulation, 3, 100 * tolerance);
  const [[x, angle], [, spin]] = cartAndPendulum;
  expectNear(blocks[0].position, [x, 0], tolerance);
  expectNear(balls[0].position, hanging(1, angle, [x, top]), tolerance);
  const tension = (2 * (spin * spin + G * Math.cos(angle))) / (2 + Math.sin(angle) ** 2);
  expectNear(simulation.world().tensions[0], tension, 10 * tolerance);
});

test("a crank drives a piston through both dead centres", () => {
  const simulation = start({
    version: 2,
    balls: [{ position: [0, 0], radius: 0.3, spin: 5, fixed: true }],
    blocks: [{ size: [0.2, 0.2], position: [1.25, 0], mass: 2 }],
    joints: [
      rod("block:0", { b: "ball:0", atB: [0.25, 0] }),
      { kind: "slider", a: "block:0", direction: [1, 0] },
    ],
  });
  const { blocks, work } = expectBooksClosed(simulation, 3);
  const place = (t) => 0.25 * Math.cos(5 * t) + Math.sqrt(1 - (0.25 * Math.sin(5 * t)) ** 2);
  expectNear(blocks[0].position, [place(3), 0], 1e-10);
  expectNear(work, ((place(3 + 1e-5) - place(3 - 1e-5)) / 2e-5) ** 2, 1e-7);
});

test("a bead on a spinning rod runs out as cosh ωt", () => {
  const simulation = start({
    version: 2,
    box: { size: [20, 20], spin: 1 },
    blocks: [{ size: [0.2, 0.2], position: [1, 0], velocity: [0, 1], spin: 1 }],
    joints: [{ kind: "slider", a: "block:0", b: "box", direction: [1, 0] }],
  });
  const [bead] = expectBooksClosed(simulation, 2).blocks;
  expectNear(bead.position, [Math.cosh(2) * Math.cos(2), Math.cosh(2) * Math.sin(2)], 1e-8);
  expectNear(bead.angle, 2, 1e-10);
});

test("a pendulum hung in a spinning box is driven by its pivot", () => {
  const simulation = start({
    version: 2,
    gravity,
    box: { size: [6, 6], spin: 2 },
    balls: [{ position: [0.5, -1], velocity: [0, 1] }],
    joints: [rod("ball:0", { b: "box", atB: [0.5, 0] })],
  });
  const { balls } = expectBooksClosed(simulation, 3);
  const swing = ([angle], _, t) => [-G * Math.sin(angle) + 2 * Math.cos(angle - 2 * t)];
  const [[angle]] = integrate(swing, [0], [0], 3);
  expectNear(balls[0].position, hanging(1, angle, [Math.cos(6) / 2, Math.sin(6) / 2]), 1e-8);
});

test.each([
  [[-0.4, 0.4], 7],
  [[-0.4, 0.4], 6.5],
  [[-0.4, 0, 0.4], 7],
])("a bar on parallel rods at %j loops through its dead centres at %f m/s", (ties, speed) => {
  const simulation = start({
    version: 2,
    gravity,
    blocks: [{ size: [1, 0.1], position: [0, -1], velocity: [speed, 0] }],
    joints: ties.map((x) => rod("block:0", { atA: [x, 0], atB: [x, 0] })),
  });
  const [bar] = expectBooksClosed(simulation, 5, 1e-6).blocks;
  const [[angle]] = integrate(([angle]) => [-G * Math.sin(angle)], [0], [speed], 5);
  expectNear([bar.position, bar.angle], [hanging(1, angle), 0], 1e-6);
});

test("a square truss with both diagonals turns as a rigid body, and its rods share the load", () => {
  const corners = [0, 1, 2, 3].map((k) => hanging(1, (k * Math.PI) / 2));
  const pairs = ["01", "12", "23", "30", "02", "13"];
  const simulation = start({
    version: 2,
    balls: corners.map(([x, y]) => ({ position: [x, y], velocity: [-3 * y, 3 * x] })),
    joints: pairs.map(([a, b]) => rod(`ball:${a}`, { b: `ball:${b}` })),
  });
  const { balls, joints } = expectBooksClosed(simulation, 5);
  expectNear(balls[0].position, hanging(1, 15), 1e-8);
  const [side, , , , diagonal] = joints.map(({ tension }) => tension);
  expectNear(Math.SQRT2 * side + diagonal, 9, 1e-4);
  expectNear(
    joints.map(({ tension }) => tension),
    [side, side, side, side, diagonal, diagonal],
    1e-4,
  );
});

function chain(kind, links, angle, lastMass) {
  const balls = Array.from({ length: links }, (_, k) => ({
    position: hanging(0.1 * (k + 1), angle),
    radius: 0.02,
    mass: k === links - 1 ? lastMass : 1,
  }));
  const joints = balls.map((_, k) => ({
    kind,
    a: `ball:${k}`,
    b: k > 0 ? `ball:${k - 1}` : undefined,
  }));
  return { version: 2, gravity, balls, joints };
}

test.each(["rod", "string"])(
  "each %s of a hanging chain bears what is below it, from the start",
  (kind) => {
    const simulation = start(chain(kind, 20, 0, 1000));
    const weights = Array.from({ length: 20 }, (_, k) => (1019 - k) * G);
    expectNear([...simulation.world().tensions], weights, 1e-6);
    simulation.advanceTo(0.2);
    expectNear([...simulation.world().tensions], weights, 1e-6);
  },
);

test.each([1, 1000])(
  "a swinging chain of 20 with an end mass of %f keeps its length and energy",
  (mass) => {
    const simulation = start(chain("rod", 20, 0.8, mass));
    const { balls } = expectBooksClosed(simulation, 1, 1e-7 * (19 + mass));
    const points = [[0, 0], ...balls.map(({ position }) => position)];
    const lengths = balls.map(({ position: [x, y] }, k) =>
      Math.hypot(x - points[k][0], y - points[k][1]),
    );
    expectNear(lengths, Array(20).fill(0.1), 1e-12);
  },
);

test("a rope that is pulled straight cannot bear a weight, and the run says so at once", () => {
  const joints = [-1, 1].map((x) => ({ kind: "string", a: "ball:0", atB: [x, 0] }));
  const { stopped } = runTo({ version: 2, gravity, balls: [{}], joints }, 1);
  expect(stopped.reason).toMatch(/pulled straight/);
  expect(stopped.t).toBeLessThan(0.01);
});

test("the loads of a boom are its pin's, its string's and its spring's, from the start", () => {
  const simulation = start({
    version: 2,
    gravity,
    blocks: [{ size: [4, 0.1], position: [2, 0], mass: 6 }],
    balls: [{ position: [0, 3], fixed: true }],
    joints: [
      { kind: "pin", a: "block:0", atA: [-2, 0] },
      { kind: "string", a: "ball:0", b: "block:0", atB: [2, 0] },
      { kind: "spring", a: "block:0", atB: [2, -2], length: 1, stiffness: 2 * G },
    ],
  });
  // With 8 g at the middle, the string's upward pull is 4 g, along a 3–4–5 triangle.
  const loads = simulation.loads();
  expect(loads.map(({ kind, a, b }) => [kind, a, b])).toEqual([
    ["tension", 1, null],
    ["tension", 0, 1],
    ["spring", 1, null],
  ]);
  expectNear(
    loads.map(({ x, y, bx, by, fx, fy }) => [x, y, bx, by, fx / G, fy / G]),
    [
      [0, 0, 0, 0, 16 / 3, 4],
      [0, 3, 4, 0, 16 / 3, -4],
      [2, 0, 2, -2, 0, -2],
    ],
    1e-10,
  );
});

test("a formula's dry friction at a pin stops a wheel, and holds it against a weight", () => {
  const simulation = start({
    version: 2,
    gravity: [0, -1],
    blocks: [
      {
        size: [1, 0.2],
        position: [0.5, 0],
        spin: 2,
        velocity: [0, 1],
        force: { torque: "-2*sign(omega)" },
      },
    ],
    joints: [{ kind: "pin", a: "block:0", atA: [-0.5, 0] }],
  });
  const [bar] = expectBooksClosed(simulation, 3).blocks;
  // ½ I ω² = 2θ + ½ sin θ.
  expectNear(2 * bar.angle + Math.sin(bar.angle) / 2, 2 * (1.04 / 12 + 0.25), 1e-7);
  expectNear(bar.spin, 0, 1e-8);
});

test.each([
  ["a string", [{ kind: "string", a: "ball:1", length: 2 }], 1],
  ["two rods", [rod("ball:0"), rod("ball:0", { b: "ball:1" })], Math.SQRT2 - 1],
  [
    "two strings",
    [0, 1].map((k) => ({ kind: "string", a: "ball:0", b: k ? "ball:1" : undefined, length: 1 })),
    1,
  ],
])("a driven body that tears %s stops the run when it does", (_, joints, when) => {
  const balls = [{ position: [0.5, 0.5] }, { position: [1, 0], velocity: [1, 0], fixed: true }];
  const { stopped } = runTo({ version: 2, balls, joints }, 3);
  expect(stopped.reason).toMatch(/^(String|Rod) \d cannot hold/);
  expectNear(stopped.t, when, 1e-5);
});
