import { expect, test } from "vitest";
import { pointInWorld } from "../../../src/scene/build-joints.ts";
import { generator } from "../random-scenes.ts";
import { audit, start } from "../runs.ts";

/** Four bodies in a still box, some of them clay, with joints of any kind that may close loops. */
function randomMechanism(seed) {
  const random = generator(seed);
  const between = (low, high) => low + (high - low) * random();
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const body = (x, y) => ({
    position: [x + between(-0.1, 0.1), y + between(-0.1, 0.1)],
    velocity: [between(-2, 2), between(-2, 2)],
    mass: pick(1, 0.1, 10),
    sticky: random() < 0.2,
  });
  const balls = [body(-0.5, 0.4), body(0.5, -0.4)];
  const blocks = [body(-0.5, -0.4), body(0.5, 0.4)].map((one) => ({ ...one, size: [0.4, 0.2] }));
  const places = [...balls, ...blocks].map(({ position }) => position);
  const names = ["ball:0", "ball:1", "block:0", "block:1"];
  const joints = [0, 1, 2].map((a) => {
    const kind = pick("spring", "string", "rod", "pin", "slider");
    const b = pick(null, (a + 1) % 4, (a + 2) % 4);
    const from = places[b] ?? [0, 0];
    const own = {
      spring: { stiffness: 50, damping: pick(0, 0.5) },
      pin: { atB: places[a].map((value, k) => value - from[k]) },
      slider: { direction: [between(-1, 1), 1] },
    };
    return { kind, a: names[a], b: names[b], ...own[kind] };
  });
  const scene = { version: 2, gravity: [0, -9.81], box: { size: [2.4, 1.6] } };
  return { ...scene, restitution: pick(1, 0.5, 0), friction: pick(0, 0.4), balls, blocks, joints };
}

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
