import { expect, test } from "vitest";
import { layOut, sharedScale } from "../../../src/analysis/instruments/chain-layout.ts";

const SIZE = [160, 90];

function chainOf(...tips) {
  const links = tips.map((tip, i) => ({ body: null, tail: tips[i - 1] ?? [0, 0], tip }));
  return { links, total: tips.at(-1) };
}

test("a triangle of momenta closes on the total, with y upwards, inside the picture", () => {
  const chain = chainOf([0.36, 0.48], [1, 0]);
  const { arrows, total } = layOut(chain, sharedScale([chain], SIZE), SIZE);
  expect([arrows[0].tail, arrows[1].tail, arrows[1].tip]).toEqual([
    total.tail,
    arrows[0].tip,
    total.tip,
  ]);
  expect(arrows[0].tip[1]).toBeLessThan(total.tail[1]);
  for (const [x, y] of [total.tail, total.tip, arrows[0].tip]) {
    expect(Math.min(x, y, SIZE[0] - x, SIZE[1] - y)).toBeGreaterThan(0);
  }
});

test("opposite momenta are drawn in rows, each starting level with the last one's tip", () => {
  const { arrows, total } = layOut(chainOf([-0.25, 0], [0.5, 0]), 100, SIZE);
  expect([...arrows, total].map(({ tail, tip }) => tip[0] - tail[0])).toEqual([-25, 75, 50]);
  expect(arrows[1].tail[0]).toBe(arrows[0].tip[0]);
  expect(new Set([...arrows, total].map(({ tail }) => tail[1])).size).toBe(3);
});
