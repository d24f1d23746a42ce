import { expect, test } from "vitest";
import { STRUCK_DIE } from "../../frames/scenes.ts";
import { column, inspectorOf } from "./reading.ts";

test.each([
  [[0, 0], -0.3],
  [[3, -2], -1.5],
])("a struck die and its ball keep their angular momentum about %j", (pivot, expected) => {
  const { columns, before, after } = inspectorOf(STRUCK_DIE).inspect(0, { pivot }).table;
  const column = columns.findIndex(({ symbol }) => symbol === "L");
  for (const rows of [before, after]) {
    expect(Number(rows.at(-1).cells[column].replace("−", "-"))).toBe(expected);
  }
});

test("a loaded die's row has its centre of mass's velocity, and not its crossing's", () => {
  // The centre of mass is 0.3 m along the first arm. At 1 rad/s it moves 0.3 m/s across that arm.
  const dice = [{ arm: 0.5, velocity: [1, 0], spin: 1, masses: [0.7, 0.1, 0.1, 0.1] }];
  const { table } = inspectorOf({ version: 1, duration: 2, box: { size: [3, 3] }, dice }).inspect(
    0,
  );
  expect(["vx", "vy"].map((name) => column(table, table.before, name)[0])).toEqual([1, 0.3]);
});

test.each([
  { hiddenBall: 0 },
  { noise: { position: 0.01, velocity: 0.01, angle: 0.01, seed: 1, shared: true } },
  { workingHidden: true },
])("with %j there is no working to give the exact numbers away", (policy) => {
  const { inspect } = inspectorOf(STRUCK_DIE);
  expect(inspect(0).equations).not.toEqual([]);
  expect(inspect(0, { policy }).equations).toEqual([]);
});
