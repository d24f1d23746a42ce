import { describe, expect, test } from "vitest";
import { justAfter } from "../../../physics/index.ts";
import { ball, runTo, start } from "../runs.ts";

/** A force that is never felt, but that only the stepped engine can take. */
const STEPPED = { force: { x: "max(0, t - 1e6)" } };

describe.each([
  ["ballistic", {}],
  ["stepped", STEPPED],
])("the %s engine", (_, engine) => {
  const striker = (velocity, more) => ball([-2, 0], velocity, { ...engine, ...more });
  const speeds = (simulation) => simulation.sample().balls.map(({ velocity }) => velocity[0]);

  test("passes an impulse down a cradle of 40, one impact a contact", () => {
    const row = Array.from({ length: 40 }, (_, k) => ball([k, 0]));
    const simulation = runTo({ balls: [striker([1, 0]), ...row] }, 2);
    expect(speeds(simulation)).toEqual([...Array(40).fill(0), 1]);
    expect(simulation.impacts.map(({ a }) => a)).toEqual([...row.keys()]);
  });

  test("keeps a break from a full rack mirror-symmetric", () => {
    const rack = [0, 1, 2, 3, 4].flatMap((row) =>
      Array.from({ length: row + 1 }, (_, k) => ball([(row * Math.sqrt(3)) / 2, k - row / 2])),
    );
    const { balls, kinetic } = runTo({ balls: [striker([4, 0]), ...rack] }, 0.26).sample();
    expect(kinetic).toBeCloseTo(8, 12);
    rack.forEach(({ position: [x, y] }, k) => {
      const twin = rack.findIndex(({ position }) => position[0] === x && position[1] === -y);
      expect(balls[k + 1].velocity[0]).toBeCloseTo(balls[twin + 1].velocity[0], 12);
      expect(balls[k + 1].velocity[1]).toBeCloseTo(-balls[twin + 1].velocity[1], 12);
    });
  });

  test("counts 314 rounds when the light ball starts touching the wall", () => {
    const balls = [striker([1, 0], { mass: 1e4 }), ball([0, 0])];
    expect(runTo({ box: { size: [101, 2], position: [-50, 0] }, balls }, 2).impacts).toHaveLength(
      314,
    );
  });

  test("lets two balls coast on after one impact at e = 0", () => {
    const balls = [striker([0.7, 0], { mass: 0.3 }), ball([0, 0], [0.1, 0], { mass: 1.1 })];
    const simulation = runTo({ restitution: 0, balls }, 20);
    expect(simulation.impacts).toHaveLength(1);
    for (const speed of speeds(simulation)) expect(speed).toBeCloseTo(0.32 / 1.4, 14);
  });

  test("lists a collapse as one impact a contact, with the whole impulse", () => {
    const row = [0, 1, 2].map((x) => ball([x, 0]));
    const simulation = runTo({ restitution: 0, balls: [striker([1, 0]), ...row] }, 2);
    expect(simulation.impacts).toHaveLength(3);
    simulation.impacts.forEach(({ impulse }, k) => expect(impulse).toBeCloseTo((3 - k) / 4, 8));
    expect(simulation.sample().dissipated).toBeCloseTo(3 / 8, 10);
  });

  test("samples an impact's own instant just before it", () => {
    const simulation = start({ balls: [striker([3, 0]), ball([0.1, 0])] });
    expect(simulation.advanceTo(9, { pauseAtImpact: true })).toBe("impact");
    expect(simulation.time).toBeCloseTo(1.1 / 3, 14);
    expect(speeds(simulation)).toEqual([3, 0]);
    simulation.advanceTo(justAfter(simulation.time));
    expect(speeds(simulation)).toEqual([0, 3]);
  });

  test("catches a graze that overlaps by a micrometre", () => {
    const simulation = runTo({ balls: [striker([7, 0]), ball([0.013, 0.999999])] }, 1);
    const cosine = Math.sqrt(1 - 0.999999 ** 2);
    expect(simulation.impacts.map(({ impulse }) => impulse)).toEqual([
      expect.closeTo(7 * cosine, 9),
    ]);
  });
});
