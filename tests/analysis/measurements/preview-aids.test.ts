import { expect, test } from "vitest";
import { briefCell } from "../../../src/analysis/measurements/tables/cells.ts";
import { usualOrders } from "../../../src/analysis/measurements/columns/plan.ts";

test.each([
  ["-2.345678e1", "-23.46"],
  ["0.000000e0", "0"],
  ["7,1234567E−3", "0,007123"],
  ["0.0333333333333", "0.03333"],
  ["1,250", "1,250"],
  ["1700000000.123456", "1700000000.123456"],
  ["NaN", "NaN"],
])("the preview writes %s as %s", (cell, brief) => expect(briefCell(cell)).toBe(brief));

test("five unnamed columns may be two pucks, by body or by axis", () => {
  const columns = Array.from({ length: 5 }, () => ({ role: "skip", body: 0, unit: null }));
  const read = ({ plan }) => plan.columns.map(({ role, body }) => role + body).join(" ");
  expect(usualOrders({ columns }).map(read)).toEqual(["time0 x0 y0 x1 y1", "time0 x0 x1 y0 y1"]);
  expect(usualOrders({ columns: columns.slice(1) })).toEqual([]);
});
