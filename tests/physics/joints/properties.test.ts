import { expect, test } from "vitest";
import { pointInWorld } from "../../../src/scene/build-joints.ts";
import { audit, start } from "../runs.ts";
import { randomMechanism } from "./random-mechanism.ts";
import { expectNear } from "./theory.ts";

test.each([1, 2, 3, 4, 5, 6, 7, 8])("mechanism %i holds together, and gains no energy", (seed) => {
  const simulation = start(randomMechanism(seed));
  const { energyError, overlap } = audit(simulation, 0.8);
  expect(simulation.stopped).toBeNull();
  expect(energyError).toBeLessThan(1e-4);
  expect(overlap).toBeLessThan(1e-6);
  expect(simulation.ledger().dissipated).toBeGreaterThan(-1e-6);

  const world = simulation.world();
  for (const { kind, a, b, atA, atB, length } of simulation.setup.joints) {
    const [[ax, ay], [bx, by]] = [pointInWorld(world, a, atA), pointInWorld(world, b, atB)];
    const stretch = Math.hypot(ax - bx, ay - by) - length;
    if (kind === "string") expect(stretch).toBeLessThan(1e-10);
    if (kind === "rod" || kind === "pin") expect(Math.abs(stretch)).toBeLessThan(1e-10);
  }
});

test("a small mechanism that rattles to rest is not treated as a crowd", () => {
  expect(audit(start(randomMechanism(284)), 1.3).energyError).toBeLessThan(1e-5);
});

test("a string that only repeats what a pin holds changes nothing", () => {
  const scene = { ...randomMechanism(1041), duration: 2 };
  const [tied, plain] = [scene.joints, scene.joints.slice(0, 2)].map((joints) => {
    const simulation = start({ ...scene, joints });
    simulation.advanceTo(1);
    expect(simulation.stopped).toBeNull();
    return simulation.sample().blocks[0];
  });
  expectNear([tied.position, tied.velocity], [plain.position, plain.velocity], 1e-6);
});
