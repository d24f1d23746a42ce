import { expect, test } from "vitest";
import { STRUCK_DIE } from "../../frames/scenes.ts";
import { inspectorOf } from "./reading.ts";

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
