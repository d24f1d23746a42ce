import { expect, test } from "vitest";
import { clearOverlaps, copyWorld, findOverlaps } from "../../../physics/index.ts";
import { ball, start } from "../runs.ts";

/** A valid scene's setup, with a world in which `place` has moved things about. */
function rearranged(scene, place) {
  const { setup } = start(scene);
  const world = copyWorld(setup.start);
  place(world);
  return { setup, world };
}

test("a ball dropped on another pushes it just clear, and stays where it was put", () => {
  const { setup, world } = rearranged(
    { balls: [ball([0, 0]), ball([5, 0], [1, 2])] },
    ({ balls }) => {
      balls[4] = 0.6;
    },
  );
  expect(findOverlaps(setup, world, 9)).toEqual([{ a: 0, b: 1, depth: 0.4 }]);
  expect(clearOverlaps(setup, world, 1)).toBe(true);
  expect([...world.balls]).toEqual([expect.closeTo(-0.4, 9), 0, 0, 0, 0.6, 0, 1, 2]);
});

test("20 balls at one point are parted within their box", () => {
  const scene = { box: { size: [7, 7] }, gas: [{ count: 20, radius: 0.5 }] };
  const { setup, world } = rearranged(scene, ({ balls }) => balls.fill(0));
  expect(clearOverlaps(setup, world)).toBe(true);
  expect(findOverlaps(setup, world, 1)).toEqual([]);
});

test("dice whose sticks cross overlap, though no tip touches anything, and can be parted", () => {
  const scene = { box: { size: [5, 5] }, dice: [{}, { position: [1.5, 1.5] }] };
  const { setup, world } = rearranged(scene, ({ dice }) => dice.set([0.25, 0.25], 6));
  expect(findOverlaps(setup, world, 9)).toMatchObject([{ a: 0, b: 1 }]);
  expect(clearOverlaps(setup, world, 1)).toBe(true);
  expect(findOverlaps(setup, world, 1)).toEqual([]);
});

test("balls that cannot fit are left as they were", () => {
  const scene = { box: { size: [4, 1] }, balls: [-1, 0, 1].map((x) => ball([x, 0])) };
  const { setup, world } = rearranged(scene, () => {});
  const narrow = { ...setup, box: { ...setup.box, size: [2.5, 1] } };
  expect(clearOverlaps(narrow, world)).toBe(false);
  expect(world).toEqual(setup.start);
});
