// These hashes say that nothing changed, not that anything is right. A change that is meant to alter
// a run's bits updates its hash and says why. The seeding's hash never changes, since shared links
// and assignments hold only a gas's seed.
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import runs from "./pinned-scenes.json";
import { runTo, start } from "./runs.ts";

function hash(numbers) {
  const bytes = Float64Array.from(numbers.flat(Infinity));
  return createHash("sha256").update(bytes).digest("hex").slice(0, 16);
}

function statesOf(simulation) {
  const { balls, dice, box } = simulation.sample();
  return [...balls, ...dice, ...(box ? [box] : [])].map(
    ({ position, velocity, angle = 0, spin = 0 }) => [position, velocity, angle, spin],
  );
}

test.each(Object.entries(runs))("%s keeps its bits", (_, { scene, until, bits }) => {
  const simulation = runTo(scene, until);
  const { work, dissipated, stored, wallImpulse, walls, gravity, forces } = simulation.ledger();
  const transfers = [walls, gravity, forces].map(({ x, y, angular }) => [x, y, angular]);
  const impacts = simulation.impacts.map((i) => [i.t, i.a, i.b, i.impulse, i.nx, i.ny, i.x, i.y]);
  const { kinetic, potential, momentum, angularMomentum } = simulation.sample();
  const totals = [kinetic, potential, momentum, angularMomentum];
  const ledger = [work, dissipated, stored, wallImpulse, transfers];
  expect(simulation.stopped).toBeNull();
  expect(hash([statesOf(simulation), totals, ledger, impacts])).toBe(bits);
});

test("gases are seeded as in the first release", () => {
  const box = { size: [6, 4] };
  const region = { position: [1, 0], size: [3, 3] };
  const scenes = [
    { box, gas: [{ count: 500, radius: 0.05, speed: 2 }] },
    { box, gas: [{ count: 1400, radius: 0.06, distribution: "equal", seed: 9 }] },
    { box, gas: [{ count: 300, radius: [0.04, 0.18], mass: [1, 5], seed: 3 }] },
    { gas: [{ count: 40, region }] },
    {
      box: { ...box, angle: 0.4, position: [1, 2] },
      balls: [{ position: [0, 2], radius: 0.4 }],
      dice: [{ position: [2, 2] }],
      gas: [
        { count: 30, region },
        { count: 50, radius: 0.05, mass: 4 },
      ],
    },
  ];
  const seeded = scenes.map(start).map((simulation) => {
    const { radii, masses } = simulation.setup;
    return [[...radii], [...masses], statesOf(simulation)];
  });
  expect(hash(seeded)).toBe("7ae8392ccfe8cf36");
});
