import { describe, expect, test } from "vitest";
import { audit, runTo, start } from "../runs.ts";
import { arc, block, DOWN, endOf, expectNear, FLOATING, G, ramp, ROOM } from "./scenes.ts";

const { PI, SQRT2, sqrt, sin, cos } = Math;
const UNIT = [1, 1];

describe("blocks that strike each other", () => {
  test.each([0, 1e-9, 1e-5, 0.3, 0.7, 0.99])(
    "equal squares meet face to face, offset by %f",
    (y) => {
      const blocks = [block(UNIT, [-2, y], { velocity: [2, 0] }), block(UNIT, [0, 0])];
      const end = endOf({ ...FLOATING, blocks }, 0.501);
      // They turn alike, so the impulse acts half way between their centres.
      const impulse = 2 / (1 + 6 * (y / 2) ** 2);
      expectNear(end.impacts[0].t, 0.5, 1e-12);
      expectNear(
        [...end.blocks[1].velocity, end.blocks[1].spin],
        [impulse, 0, -3 * y * impulse],
        1e-9,
      );
    },
  );

  test.each([1, 0.5, 0])("corner meets corner head on at restitution %f", (restitution) => {
    const diamond = (x, speed) => block(UNIT, [x, 0], { angle: PI / 4, velocity: [speed, 0] });
    const blocks = [diamond(-1 - SQRT2 / 2, 1), diamond(1 + SQRT2 / 2, -1)];
    const end = endOf({ ...FLOATING, restitution, blocks }, 2);
    expectNear(end.blocks[1].position, [SQRT2 / 2 + restitution, 0], 1e-9);
    expectNear([...end.blocks[1].velocity, end.blocks[1].spin], [restitution, 0, 0], 1e-9);
  });

  test("squares that meet corner to corner along a diagonal swap velocities", () => {
    const blocks = [block(UNIT, [-2, -2], { velocity: [1, 1] }), block(UNIT, [0, 0])];
    const end = endOf({ ...FLOATING, blocks }, 2);
    expectNear([...end.blocks[1].position, end.blocks[1].spin], [1, 1, 0], 1e-9);
  });

  test("needles that meet point to point rebound", () => {
    const corners = [
      [0, 0],
      [-1, 0.02],
      [-1, -0.02],
    ];
    const blocks = [
      { corners, position: [-1, 0], velocity: [1, 0] },
      { corners, position: [1, 0], velocity: [-1, 0], angle: PI },
    ];
    expectNear(endOf({ ...FLOATING, blocks }, 2).blocks[1].position, [1, 0], 1e-9);
  });

  test("squares whose corners pass level with each other do not touch", () => {
    const blocks = [block(UNIT, [-2, 1], { velocity: [2, 0] }), block(UNIT, [0, 0])];
    const end = endOf({ ...FLOATING, blocks }, 2);
    expect(end.impacts).toEqual([]);
    expectNear(end.blocks[0].position, [2, 1], 1e-12);
  });

  test("a corner strikes a face off its centre with the impulse of the impact law", () => {
    const diamond = block(UNIT, [-1.5 - SQRT2 / 2, 0.3], { angle: PI / 4, velocity: [1, 0] });
    const end = endOf(
      { ...FLOATING, restitution: 0.6, blocks: [diamond, block(UNIT, [0, 0])] },
      1.05,
    );
    const impulse = 1.6 / (2 + 6 * 0.3 ** 2);
    expectNear([end.blocks[1].velocity[0], end.blocks[1].spin], [impulse, -1.8 * impulse], 1e-12);
  });

  test("a row of touching blocks is a Newton's cradle", () => {
    const blocks = [-2, 0, 1, 2].map((x) =>
      block(UNIT, [x, 0.5], { velocity: [x < 0 ? 2 : 0, 0] }),
    );
    const end = endOf({ ...DOWN, box: ROOM, blocks }, 1);
    expectNear(
      end.blocks.map(({ velocity }) => velocity[0]),
      [0, 0, 0, 2],
      1e-7,
    );
  });

  test.each([0, 0.1])(
    "carts meet flat after a long slide on a floor of friction %f",
    (friction) => {
      const blocks = [
        block([0.3, 0.1], [-4.3, 0.05], { velocity: [4, 0] }),
        block([0.3, 0.1], [0, 0.05], { mass: 2 }),
      ];
      const closing = sqrt(16 - 8 * friction * G);
      const time = 8 / (4 + closing);
      const end = endOf(
        { ...DOWN, restitution: 0.5, box: { ...ROOM, friction }, blocks },
        time + 0.1,
      );
      expectNear(
        end.blocks.map(({ velocity }) => velocity[0]),
        [0, closing / 2 - 0.1 * friction * G],
        1e-6,
      );
    },
  );

  test("rods 1 mm thick at 300 m/s do not pass through each other", () => {
    const blocks = [
      block([1, 0.001], [-3.5005, 0], { velocity: [300, 0] }),
      block([0.001, 1], [0, 0]),
    ];
    const end = endOf({ ...FLOATING, blocks }, 0.02);
    expectNear([end.blocks[1].position[0], end.blocks[0].velocity[0]], [3, 0], 1e-7);
  });

  test("a bullet of 1 cm at 300 m/s strikes a plank 1 mm thick", () => {
    const balls = [{ position: [-3, 0], velocity: [300, 0], radius: 0.005, mass: 0.01 }];
    const end = endOf({ ...FLOATING, balls, blocks: [block([0.001, 2], [0, 0])] }, 0.02);
    expectNear(end.blocks[0].velocity, [6 / 1.01, 0], 1e-12);
  });

  test("a ball strikes a corner along the line from its centre", () => {
    const balls = [{ position: [-2, 0.56], velocity: [1, 0], radius: 0.1 }];
    const end = endOf({ ...FLOATING, balls, blocks: [block(UNIT, [0, 0], { fixed: true })] }, 2);
    expectNear(end.balls[0].velocity, [1 - 2 * 0.64, 2 * 0.48], 1e-12);
  });

  test("a block that lands flat on its equal bounces straight, with an impact at each end", () => {
    const blocks = [block(UNIT, [0, 2]), block(UNIT, [0, 0], { fixed: true })];
    const end = endOf({ ...DOWN, blocks }, 2 * sqrt(2 / G));
    expect(end.impacts).toHaveLength(2);
    expectNear([...end.blocks[0].position, end.blocks[0].angle], [0, 2, 0], 1e-9);
  });
});

describe("a rod that is struck at its middle comes straight back", () => {
  const rod = block([2, 0.1], [0, 1.05], { velocity: [0, -1] });
  const die = { arm: 1, tipRadius: 0.01, position: [0, 0] };

  test.each([
    ["a ramp's end", { ramps: [ramp([0, 0], [0.5, -1])] }],
    ["a peg", { balls: [{ position: [0, -0.3], radius: 0.3, fixed: true }] }],
    ["an arc", { ramps: [arc([0, -2], 2, 1, 2)] }],
    ["an arc beyond a half turn", { ramps: [arc([0, -0.2], 0.2, 4, -1)] }],
    ["a short ramp, flat on", { ramps: [ramp([-0.2, 0], [0.2, 0])] }],
  ])("by %s", (_, obstacle) => {
    const end = endOf({ ...FLOATING, blocks: [rod], ...obstacle }, 2);
    expectNear([...end.blocks[0].position, end.blocks[0].angle], [0, 1.05, 0], 1e-9);
  });

  test.each([
    ["a ramp's end", { ramps: [ramp([0.5, -1], [0.5, -2])] }],
    ["an arc", { ramps: [arc([0.5, -1.1], 0.1, 0, PI)] }],
    [
      "a corner",
      {
        blocks: [
          {
            corners: [
              [0, 0],
              [-0.1, -1],
              [0.1, -1],
            ],
            position: [0.5, -1],
            fixed: true,
          },
        ],
      },
    ],
  ])("and a die's stick gains spin from %s", (_, obstacle) => {
    const dice = [{ ...die, masses: [1, 1, 1, 1], velocity: [0, -1] }];
    const end = endOf({ ...FLOATING, dice, ...obstacle }, 1.01);
    const impulse = 2 / (1 / 4 + 0.5 ** 2 / 4);
    expectNear([end.dice[0].velocity[1], end.dice[0].spin], [impulse / 4 - 1, impulse / 8], 1e-12);
  });
});

describe("sliding from one flat top onto the next", () => {
  const tiles = (more) => [0, 1, 2, 3].map((x) => block(UNIT, [x, 0.5], more));
  const floors = {
    ramps: { ramps: [0, 1, 2, 3].map((x) => ramp([x - 0.5, 1], [x + 0.5, 1])) },
    "fixed blocks": { blocks: tiles({ fixed: true }) },
    "loose blocks": { blocks: tiles({}), box: ROOM },
    "a block and a ramp": {
      blocks: tiles({ fixed: true }).slice(0, 1),
      ramps: [ramp([0.5, 1], [4, 1])],
    },
  };

  test.each(Object.keys(floors))("a block crosses %s with no snag", (name) => {
    const { blocks = [], ...rest } = floors[name];
    const slider = block([0.4, 0.2], [0, 1.1], { velocity: [2, 0] });
    const end = endOf({ ...DOWN, ...rest, blocks: [slider, ...blocks] }, 1.5);
    expect(end.impacts).toEqual([]);
    expectNear([...end.blocks[0].position, end.blocks[0].angle], [3, 1.1, 0], 1e-7);
  });

  test.each(Object.keys(floors))("a ball crosses %s with no bump", (name) => {
    const balls = [{ position: [0, 1.1], velocity: [2, 0], radius: 0.1 }];
    const end = endOf({ ...DOWN, ...floors[name], balls }, 1.5);
    expect(end.impacts).toEqual([]);
    expectNear(end.balls[0].position, [3, 1.1], 1e-7);
  });

  test.each(Object.keys(floors))(
    "a block as wide as each of %s is pushed off from rest",
    (name) => {
      const { blocks = [], ...rest } = floors[name];
      const slider = block(UNIT, [0, 1.5], { force: { x: "1" } });
      const end = endOf({ ...DOWN, ...rest, blocks: [slider, ...blocks] }, 2);
      expect(end.impacts).toEqual([]);
      expectNear(end.blocks[0].position, [2, 1.5], 1e-7);
    },
  );

  test("a step of 1 mm does stop a block", () => {
    const step = block(UNIT, [2, -0.499], { fixed: true });
    const blocks = [block([1, 0.002], [0, 0.001], { velocity: [1, 0] }), step];
    const end = endOf({ ...DOWN, ramps: [ramp([-2, 0], [2, 0])], blocks }, 2);
    expectNear(end.blocks[0].position, [0, 0.001], 1e-8);
  });
});

describe("blocks at rest", () => {
  const stack = Array.from({ length: 10 }, (_, k) => block([0.2, 0.2], [0, 0.1 + 0.2 * k]));
  const pyramid = [6, 5, 4, 3, 2, 1].flatMap((count, row) =>
    Array.from({ length: count }, (_, k) =>
      block([0.2, 0.2], [0.2 * k + 0.1 * row, 0.1 + 0.2 * row]),
    ),
  );
  const wall = [0, 1, 2].flatMap((x) => [0, 1, 2].map((y) => block(UNIT, [x, y + 0.5])));

  test.each([
    ["a stack of ten", stack, 0],
    ["an elastic stack of ten", stack, 1],
    ["a pyramid", pyramid, 0],
    ["a wall with its corners all flush", wall, 0.5],
  ])("%s stands still", (_, blocks, restitution) => {
    const end = endOf({ ...DOWN, restitution, box: ROOM, blocks }, 2);
    expect(end.impacts).toEqual([]);
    expectNear(
      end.blocks.flatMap(({ position }) => position),
      blocks.flatMap(({ position }) => position),
      1e-6,
    );
  });

  test("boxes dropped corner on corner settle into a stack", () => {
    const blocks = [0, 1, 2, 3].map((k) => block(UNIT, [0, 0.6 + 1.1 * k]));
    const end = endOf({ ...DOWN, restitution: 0.3, box: ROOM, blocks }, 2);
    expectNear(
      end.blocks.flatMap(({ position }) => position),
      [0, 0.5, 0, 1.5, 0, 2.5, 0, 3.5],
      1e-6,
    );
    expectNear(end.dissipated, G, 1e-5);
  });

  test.each([
    [-0.01, true],
    [0.01, false],
  ])("a plank with its centre %f m past a table's edge stays: %s", (x, stays) => {
    const blocks = [block([1, 0.1], [x, 0.05]), block(UNIT, [-0.5, -0.5], { fixed: true })];
    const { angle } = endOf({ ...DOWN, blocks }, 0.01).blocks[0];
    const turning = stays ? 0 : (-G * x) / (1.01 / 12 + x * x);
    expectNear(angle, (turning * 0.01 ** 2) / 2, 1e-8);
  });

  test("a ladder leaves a smooth wall at two thirds of its height", () => {
    const [angle, thickness] = [1.2, 1e-5];
    const position = [
      cos(angle) + (thickness / 2) * sin(angle),
      sin(angle) + (thickness / 2) * cos(angle),
    ];
    const blocks = [block([2, thickness], position, { angle: -angle })];
    const end = endOf(
      { ...DOWN, blocks, ramps: [ramp([0, 3], [0, 0]), ramp([0, 0], [9, 0])] },
      0.8,
    );
    expect(end.impacts).toEqual([]);
    expectNear(end.blocks[0].velocity[0], (2 / 3) * sin(angle) * sqrt((G * sin(angle)) / 2), 3e-5);
  });
});

describe("fixed bodies", () => {
  test("they ignore gravity, and pass through walls, ramps and each other", () => {
    const blocks = [block(UNIT, [0, 1], { fixed: true, velocity: [0, -2], spin: 3 })];
    const balls = [{ position: [0, 0.9], fixed: true }];
    const end = endOf({ ...DOWN, box: ROOM, ramps: [ramp([-1, 1], [1, 1])], blocks, balls }, 2);
    expectNear([...end.blocks[0].position, end.blocks[0].angle, end.kinetic], [0, -3, 6, 0], 1e-12);
  });

  test("a spinning bat gives a ball twice its speed there, and does that work", () => {
    const blocks = [block([2, 0.1], [0, 0], { fixed: true, spin: 2, angle: -0.5 })];
    const end = endOf(
      { ...FLOATING, blocks, balls: [{ position: [0.8, 0.15], radius: 0.1 }] },
      0.3,
    );
    expectNear([...end.balls[0].velocity, end.work], [0, 3.2, 3.2 ** 2 / 2], 1e-11);
  });

  test("a lift raises a block, and does the work m g h", () => {
    const rising = { velocity: [0, 0.5] };
    const blocks = [block(UNIT, [0, 1], rising), block(UNIT, [0, 0], { ...rising, fixed: true })];
    const end = endOf({ ...DOWN, blocks }, 2);
    expectNear([end.blocks[0].position[1], end.work], [2, G], 1e-8);
  });

  test.each([0, 0.5, 1])(
    "a piston that crushes a ball at restitution %f stops the run",
    (restitution) => {
      const blocks = [block(UNIT, [0, 1.7], { fixed: true, velocity: [0, -1], name: "Piston" })];
      const balls = [{ position: [0, 0.1], radius: 0.1 }];
      const run = runTo({ ...DOWN, restitution, box: ROOM, blocks, balls }, 2);
      expect(run.stopped.reason).toMatch(/jam: Piston.*crush.*ball 1/);
      expectNear(run.stopped.t, 1, 2e-3);
      expectNear(run.sample().balls[0].position, [0, 0.1], 2e-3);
    },
  );

  test.each([0, 0.5])(
    "a ball in flight is crushed with no wild impulse at e = %f",
    (restitution) => {
      const blocks = [block([0.2, 0.6], [-0.5, 0], { fixed: true, velocity: [1, 0] })];
      const balls = [{ position: [0.5, 0], radius: 0.2 }];
      const run = runTo({ restitution, box: { size: [2, 1] }, blocks, balls }, 2);
      expect(run.stopped.reason).toMatch(/jam: block 1.*crush.*ball 1/);
      expectNear(run.stopped.t, 1, 1e-6);
      // At e = 0 the block gives the ball 1 m/s. At 0.5 each of endless bounces adds a few joules.
      expect(run.sample().work).toBeLessThan(restitution === 0 ? 1 + 1e-9 : 1000);
    },
  );
});

test("a force on a block acts at its position, and its torque turns it", () => {
  const blocks = [block([0.6, 0.8], [0, 0], { force: { x: "2", torque: "-theta" }, angle: 0.1 })];
  const end = endOf({ ...FLOATING, blocks }, 1);
  expectNear([end.blocks[0].position[0], end.blocks[0].angle], [1, 0.1 * cos(sqrt(12))], 1e-8);
});

test("elastic polygons in a box keep their energy", () => {
  const polygon = (sides) =>
    Array.from({ length: sides }, (_, k) => [cos, sin].map((f) => 0.4 * f((2 * PI * k) / sides)));
  const blocks = [3, 4, 5, 8].map((sides, k) => ({
    corners: polygon(sides),
    position: [k - 1.5, 0],
    velocity: [3 * cos(k), 3 * sin(k)],
    spin: k,
  }));
  const run = start({ ...FLOATING, box: { size: [4, 2] }, blocks });
  const { energyError, overlap } = audit(run, 5, 100);
  expect(run.impacts.length).toBeGreaterThan(40);
  expect(Math.max(energyError, overlap)).toBeLessThan(1e-12);
});

describe("rough blocks", () => {
  const rough = { ...DOWN, box: ROOM, friction: 0.5, restitution: 0.2 };

  test("each of a row of dominoes fells the next, and they come to lie on each other", () => {
    const [thickness, spacing] = [0.05, 0.22];
    const blocks = Array.from({ length: 8 }, (_, k) => block([thickness, 0.4], [spacing * k, 0.2]));
    Object.assign(blocks[0], { spin: -3, velocity: [0.6, 0.075] });
    const end = endOf(
      { ...rough, box: { ...ROOM, friction: 2 }, friction: 0.1, restitution: 0, blocks },
      2.5,
    );
    // Parallel slabs whose feet are s apart lie at cos θ = t / s from upright.
    expectNear(end.blocks[2].angle, -Math.acos(thickness / spacing), 0.03);
    expectNear([end.blocks[7].angle, end.kinetic], [-PI / 2, 0], 1e-4);
    expectNear(
      end.potential + end.dissipated,
      8 * G * 0.2 + (2 / 3) * 9 * (0.2 ** 2 + 0.025 ** 2),
      1e-3,
    );
  });

  test.each([0.98, 1.02])(
    "books at %f of the harmonic overhang stand only if it is below 1",
    (share) => {
      const edges = [1 / 8, 1 / 6, 1 / 4, 1 / 2].map((_, k, steps) =>
        steps.slice(0, k + 1).reduce((sum, step) => sum + share * step, 0),
      );
      const books = edges.map((edge, k) => block([1, 0.1], [edge - 0.5, 0.05 + 0.1 * k]));
      const table = { ramps: [ramp([-2, 0], [0, 0])], box: undefined };
      const { angle } = endOf({ ...rough, ...table, blocks: books }, 0.5).blocks[3];
      expect(Math.abs(angle) < 1e-7).toBe(share < 1);
    },
  );

  test("a pyramid stands still", () => {
    const blocks = [5, 4, 3, 2, 1].flatMap((count, row) =>
      Array.from({ length: count }, (_, k) =>
        block([0.2, 0.2], [0.2 * k + 0.1 * row, 0.1 + 0.2 * row]),
      ),
    );
    const end = endOf({ ...rough, blocks }, 5);
    expect(end.impacts).toEqual([]);
    expectNear(end.blocks[14].position, blocks[14].position, 1e-6);
  });

  test("a block slides over a seam between rough ramps, and stops after v² / 2 μ g", () => {
    const ramps = [ramp([-1, 0], [0.5, 0]), ramp([0.5, 0], [3, 0])];
    const blocks = [block([0.4, 0.1], [0, 0.05], { velocity: [4, 0] })];
    const end = endOf({ ...DOWN, friction: 0.5, ramps, blocks }, 1);
    expect(end.impacts).toEqual([]);
    expectNear(end.blocks[0].position, [16 / G, 0.05], 1e-7);
  });

  test("a sphere rolls down a bend and over its seam with 5/7 of the energy in its path", () => {
    const ramps = [arc([0, 1.1], 1.1, -PI + 0.2, -PI / 2), ramp([0, 0], [9, 0])];
    const balls = [{ position: [-sin(0.8), 1.1 - cos(0.8)], radius: 0.1 }];
    const end = endOf({ ...DOWN, friction: 1, ramps, balls }, 1.2);
    const speed = sqrt((10 / 7) * G * (1 - cos(0.8)));
    expect(end.impacts).toEqual([]);
    expectNear([end.balls[0].velocity[0], -0.1 * end.balls[0].spin], [speed, speed], 1e-5);
  });
});

test.each([
  [100, 0, 1e-8],
  [1000, 0.1, 1e-8],
  [1e5, 0.1, 1e-3],
])("a smooth block of 1 kg is not squeezed out from under one of %d kg", (mass, x, creep) => {
  const blocks = [block([0.5, 0.5], [0, 0.25]), block([2, 2], [x, 1.5], { mass })];
  expectNear(endOf({ ...DOWN, box: ROOM, blocks }, 20).blocks[0].position, [0, 0.25], creep);
});
