import { expect, test } from "vitest";
import { locksEverything } from "../../../src/assignment/locks.ts";

const scene = { balls: [{}], dice: [{}] };
const all = ["restitution", "gravity", "world"].concat(
  ["ball", "die"].flatMap((kind) =>
    ["mass", "size", "position", "velocity"].map((value) => `${kind}.0.${value}`),
  ),
);

test("a set-up is wholly locked only while no value is left free", () => {
  expect(locksEverything({ locks: all }, scene)).toBe(true);
  for (const free of all) {
    const locks = all.filter((lock) => lock !== free);
    expect(locksEverything({ locks }, scene), free).toBe(false);
  }
});
