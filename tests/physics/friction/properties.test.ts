import { expect, test } from "vitest";
import { Simulation } from "../../../physics/index.ts";
import { audit, bitsOf, runTo, start } from "../runs.ts";
import { DOWN, endOf, expectNear, FLOATING, G } from "../shapes/scenes.ts";
import { roughScene } from "./scenes.ts";

test.each([4, 10, 12, 40, 54])("rough scene %s runs on, and its ledger closes", (seed) => {
  const run = start(roughScene(seed));
  const { energyError, overlap, px, py } = audit(run, seed < 40 ? 1 : 3);
  expect(run.stopped).toBeNull();
  expect(energyError).toBeLessThan(1e-3);
  expect(overlap).toBeLessThan(1e-3);
  expect(Math.max(px, py)).toBeLessThan(1e-4);
});

test.each([7, 9])("rough scene %s keeps its bits when it is cut up and restored", (seed) => {
  let run = start(roughScene(seed));
  for (let look = 1; look <= 7; look++) {
    run.advanceTo(look / 7);
    const { setup, impacts, onImpact } = run;
    run = Object.assign(new Simulation(setup, structuredClone(run.keyframe())), {
      impacts,
      onImpact,
    });
  }
  expect(bitsOf(run)).toBe(bitsOf(runTo(roughScene(seed), 1)));
});

test("a ball in a free, rough box keeps the angular momentum of both", () => {
  const balls = [{ position: [0.2, 0], velocity: [2, 1], spin: 30 }];
  const run = start({
    ...FLOATING,
    friction: 0.4,
    restitution: 0.7,
    box: { size: [1, 1], mass: 3 },
    balls,
  });
  const { angular, px, energyError } = audit(run, 5);
  expect(run.impacts.length).toBeGreaterThan(4);
  expectNear([angular, px, energyError], [0, 0, 0], 1e-5);
});

test("an explosion leaves each ball its spin, and a torque turns a free ball", () => {
  const balls = [
    { position: [-0.1, 0], spin: 5 },
    { position: [0.1, 0], inertiaRatio: 1, force: { torque: "0.01*cos(t)" } },
  ];
  const end = endOf({ ...FLOATING, balls, explosions: [{ time: 0, energy: 4 }] }, 2);
  expectNear(
    end.balls.flatMap(({ velocity, spin }) => [velocity[0], spin]),
    [-2, 5, 2, Math.sin(2)],
    1e-8,
  );
});

test("a rough heap comes to rest, and the box bears its weight", () => {
  const balls = Array.from({ length: 40 }, (_, k) => ({
    position: [0.112 * (k % 8) - 0.41 + 0.03 * ((k >> 3) % 2), 0.06 + 0.11 * (k >> 3)],
    radius: 0.045 + 0.001 * (k % 7),
  }));
  const run = start({
    ...DOWN,
    friction: 0.5,
    restitution: 0.3,
    box: { size: [0.95, 2], position: [0, 1] },
    balls,
  });
  const { energyError, overlap } = audit(run, 2);
  expect(energyError).toBeLessThan(1e-2);
  expect(overlap).toBeLessThan(1e-3);
  expect(run.sample().kinetic).toBeLessThan(1e-2);
  const borne = run.loads().reduce((sum, { b, fy }) => sum + (b < 0 ? fy : 0), 0);
  expectNear(borne, 40 * G, 0.05 * 40 * G);
});

const square = (position, velocity, more) => ({ size: [0.5, 0.5], position, velocity, ...more });

test.each([
  [
    "a ball wedges a block",
    {
      restitution: 0.5,
      balls: [{ position: [-0.25, -0.75], velocity: [2, 0], spin: 2, radius: 0.25, mass: 10 }],
      blocks: [square([0.75, -0.75], [0, 0]), square([0.75, -0.25], [-1, 1], { mass: 2 })],
      ramps: [{ from: [1, -1], to: [1.25, 0], bend: 0.3 }],
    },
  ],
  [
    "the floor locks a pinned block",
    {
      blocks: [
        square([-0.75, -0.75], [2, -1]),
        square([-0.75, -0.25], [0, -1], { mass: 10, spin: -2 }),
      ],
      joints: [{ kind: "pin", a: "block:0", atB: [-0.75, -0.75] }],
    },
  ],
])("the ledger has all of friction's work where %s", (_, parts) => {
  const run = start({ ...DOWN, duration: 1.5, friction: 1, box: { size: [2.5, 2] }, ...parts });
  expect(audit(run, 0.6).energyError).toBeLessThan(1e-4);
  expect(run.stopped).toBeNull();
});
