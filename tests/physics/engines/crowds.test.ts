import fc from "fast-check";
import { expect, test } from "vitest";
import { Simulation } from "../../../physics/index.ts";
import { audit, bitsOf, start } from "../runs.ts";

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

const isCrowded = ({ engine }) => engine.islands.queue.all().some((one) => one.isCrowded());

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
