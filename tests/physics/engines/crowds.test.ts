import fc from "fast-check";
import { expect, test } from "vitest";
import { measureAll, Simulation } from "../../../physics/index.ts";
import { audit, bitsOf, runTo, start } from "../runs.ts";

const RADIUS = 0.05;
const UNTIL = 1;

/** Lossy balls that fall into a heap several deep, in a box that may be tilted or turning. */
const heaps = fc
  .record({
    seed: fc.integer({ min: 1, max: 1e6 }),
    count: fc.integer({ min: 45, max: 70 }),
    restitution: fc.constantFrom(0, 0.3, 0.6),
    mass: fc.constantFrom(1, [1, 20]),
    box: fc.constantFrom({}, { angle: 0.3 }, { spin: 0.5 }),
    dice: fc.constantFrom([], [{ arm: 0.15, tipRadius: 0.03 }]),
  })
  .map(({ seed, count, restitution, mass, box, dice }) => ({
    gravity: [0, -9.81],
    restitution,
    box: { size: [1, 1.6], ...box },
    dice,
    gas: [{ seed, count, mass, radius: [0.8 * RADIUS, RADIUS], speed: 0.5 }],
  }));

const isCrowded = ({ engine }) =>
  engine.crowd?.until < Infinity || engine.islands.queue.all().some((one) => one.isCrowded());

test("any heap becomes a crowd, keeps its books and its shape, and resumes with the same bits", () => {
  const holds = (scene) => {
    const whole = start(scene);
    const worst = audit(whole, UNTIL, 20);
    expect(whole.stopped).toBeNull();
    expect(worst.energyError).toBeLessThan(1e-3);
    expect(worst.overlap / RADIUS).toBeLessThan(0.01);

    let cut = start(scene);
    let crowded = 0;
    for (let piece = 1; piece <= 8; piece++) {
      cut.advanceTo((UNTIL * piece) / 8);
      if (isCrowded(cut)) crowded++;
      const { setup, impacts, onImpact } = cut;
      const restored = new Simulation(setup, structuredClone(cut.keyframe()));
      cut = Object.assign(restored, { impacts, onImpact });
    }
    expect(crowded).toBeGreaterThan(0);
    expect(bitsOf(cut) === bitsOf(whole)).toBe(true);
  };
  fc.assert(fc.property(heaps, holds), {
    seed: 11,
    numRuns: 4,
    unbiased: true,
    endOnFailure: true,
  });
});

const falling = {
  version: 2,
  gravity: [0, -9.81],
  restitution: 0.4,
  box: { size: [0.7, 1.6] },
  gas: [{ count: 45, radius: [0.04, 0.05], region: { position: [0, 0.2], size: [0.7, 1.2] } }],
};

test("in a rough heap at rest each ball's forces and moments balance, within Coulomb's limit", () => {
  const friction = 0.4;
  const simulation = start({ ...falling, friction });
  expect(audit(simulation, 1.5, 15).energyError).toBeLessThan(1e-3);
  expect(isCrowded(simulation)).toBe(true);

  const { balls } = simulation.sample();
  const weight = 9.81;
  const sums = balls.map(() => ({ x: 0, y: -weight, moment: 0 }));
  const loads = simulation.loads();
  for (const { kind, a, b, x, y, fx, fy } of loads) {
    for (const [ball, sign] of [
      [a, 1],
      [b, -1],
    ].filter(([id]) => id >= 0)) {
      const [cx, cy] = balls[ball].position;
      sums[ball].x += sign * fx;
      sums[ball].y += sign * fy;
      sums[ball].moment += sign * ((x - cx) * fy - (y - cy) * fx);
    }
    if (kind !== "friction") continue;
    const normal = loads.find((load) => load.kind === "normal" && load.a === a && load.b === b);
    const limit = friction * Math.hypot(normal.fx, normal.fy);
    expect(Math.hypot(fx, fy)).toBeLessThan(limit + 1e-9 * weight);
  }
  expect(loads.some(({ kind, b }) => kind === "friction" && b >= 0)).toBe(true);
  for (const { x, y, moment } of sums) {
    expect(Math.hypot(x, y, moment / RADIUS)).toBeLessThan(0.05 * weight);
  }
});

test("reading a heap that lies on a hanging ball changes no bit of the run", () => {
  const scene = {
    ...falling,
    balls: [{ position: [0.1, -0.55], radius: 0.08, mass: 3 }],
    joints: [{ kind: "string", a: "ball:0", atB: [0.1, -0.45], length: 0.15 }],
  };
  const [read, unread] = [start(scene), start(scene)];
  expect(audit(read, 0.8, 40).energyError).toBeLessThan(1e-3);
  unread.advanceTo(0.8);
  expect(isCrowded(unread)).toBe(true);
  expect(bitsOf(read) === bitsOf(unread)).toBe(true);
});

test("a shower that collapses on pegs leaves balls in flight beside its crowd, and resumes with the same bits", () => {
  const lattice = (columns, rows, make) =>
    Array.from({ length: columns * rows }, (_, k) => make(k % columns, Math.floor(k / columns), k));
  const scene = {
    version: 2,
    gravity: [0, -9.81],
    restitution: 0.4,
    box: { size: [2, 6] },
    balls: [
      ...lattice(8, 22, (column, row, k) => ({
        position: [0.08 * column - 0.28 + 0.001 * (k % 7), 0.8 + 0.08 * row],
        radius: 0.03,
      })),
      ...lattice(5, 2, (column, row) => ({
        position: [0.24 * column - 0.54 + 0.12 * row, -0.24 * row],
        radius: 0.04,
        fixed: true,
      })),
    ],
  };
  const whole = start(scene);
  const worst = audit(whole, 0.7, 14);
  expect(worst.energyError).toBeLessThan(1e-3);
  expect(worst.overlap / 0.03).toBeLessThan(0.01);

  let cut = start({ ...scene, broadPhase: "quadtree" });
  let beside = 0;
  for (let piece = 1; piece <= 28; piece++) {
    cut.advanceTo((0.7 * piece) / 28);
    const { flights } = cut.engine;
    if (isCrowded(cut) && scene.balls.some((_, ball) => flights.isFree(ball))) beside++;
    const { setup, impacts, onImpact } = cut;
    const restored = new Simulation(setup, structuredClone(cut.keyframe()));
    cut = Object.assign(restored, { impacts, onImpact });
  }
  expect(beside).toBeGreaterThan(0);
  expect(bitsOf(cut) === bitsOf(whole)).toBe(true);
});

test("balls that fall into a crowd leave a wrecking ball on its rod", () => {
  const simulation = start({
    version: 2,
    gravity: [0, -9.81],
    restitution: 0.5,
    box: { size: [4, 4] },
    balls: [{ position: [1.5, -0.2], radius: 0.25, mass: 20 }],
    gas: [{ count: 60, seed: 3 }],
    joints: [{ kind: "rod", a: "ball:0", atB: [0, -0.2] }],
  });
  simulation.advanceTo(1);
  expect(simulation.stopped).toBeNull();
  expect(isCrowded(simulation)).toBe(true);
  const [x, y] = simulation.positions();
  expect(Math.hypot(x, y + 0.2)).toBeCloseTo(1.5, 3);
});

/** Five rows of balls, packed from wall to wall on the floor of a box 2 m square. */
const packed = (velocity) =>
  [10, 9, 10, 9, 10].flatMap((count, row) =>
    Array.from({ length: count }, (_, k) => ({
      position: [0.2 * k - 0.1 * (count - 1), -0.9 + 0.1 * Math.sqrt(3) * row],
      velocity,
    })),
  );

test.each([
  ["rolls down the slightest slope", 0.01, 0],
  ["drifts on", 0, 0.003],
])("a cart that is full of balls %s, and does not sleep", (_, slope, speed) => {
  const scene = {
    version: 2,
    gravity: [slope, -9.81],
    restitution: 0.5,
    box: { size: [2, 2], mass: 10, velocity: [speed, 0] },
    balls: packed([speed, 0]),
    joints: [{ kind: "slider", a: "box", direction: [1, 0] }],
  };
  const simulation = runTo(scene, 2);
  expect(isCrowded(simulation)).toBe(true);
  expect(simulation.sample().box.position[0]).toBeCloseTo(2 * speed + 2 * slope, 4);
});

test("a heap in a shaken box gains just the momentum that the force gives", () => {
  const simulation = start({
    version: 2,
    gravity: [0, -9.81],
    restitution: 0.2,
    box: { size: [3.261, 4.132], mass: 200, force: { x: "2000*cos(9*t)", y: "9.81*m" } },
    gas: [{ count: 30, radius: [0.03, 0.12], mass: [0.1, 2], speed: 1.071, seed: 1391 }],
  });
  const momentum = () => measureAll(simulation.setup, simulation.world()).px;
  const before = momentum();
  simulation.advanceTo(1.5);
  // Inside a step, a crowd's velocities are only interpolated.
  simulation.advanceTo(simulation.engine.islands.queue.first().until);
  expect(momentum() - before).toBeCloseTo((2000 / 9) * Math.sin(9 * simulation.time), 6);
});

test("a paddle ploughs through a rough heap with all of its friction booked", () => {
  const radii = Array.from(
    "122021133111022111232000233231323111212212232",
    (digit) => (7 + Number(digit)) / 100,
  );
  const simulation = start({
    version: 2,
    duration: 4,
    gravity: [0, -9.81],
    restitution: 0,
    friction: 0.4,
    box: { size: [2, 6] },
    blocks: [{ size: [0.2, 0.6], position: [-2.3, -2.3], velocity: [0.5, 0], fixed: true }],
    balls: radii.map((radius, k) => ({
      position: [-0.86 + 0.215 * (k % 9), -2.89 + 0.215 * Math.floor(k / 9)],
      radius,
    })),
  });
  expect(audit(simulation, 4, 8).py).toBeLessThan(1e-6);
});
