import { expect, test } from "vitest";
import { readColumns } from "../../src/cli/fit-options.ts";
import { buildRuns } from "../../src/analysis/measurements/columns/build-runs.ts";
import { readTables } from "../../src/analysis/measurements/tables/read-tables.ts";
import { planFor } from "../../src/cli/fit-plan.ts";

/** The times, and then each body's x, of every run. */
function numbers(text, { columns, ...options }) {
  const tables = readTables(text);
  const plan = planFor(tables, { ...options, columns: columns && readColumns(columns) });
  return buildRuns(tables, plan).map(({ run }) =>
    [run.t, ...run.tracks.map(({ x }) => x)].map((values) => [...values].join(" ")).join(" | "),
  );
}

const LONG = "0,7,1\n0,9,4\n1,7,2\n1,9,5\n2,7,3\n2,9,6";

test.each([
  ["Waktu (detik),x (jari)\n0,100\n500,200", { timeUnit: "ms", unit: "cm" }, "0 0.5 | 1 2"],
  ["t (s),x (m)\n0,1\n1,2", { timeUnit: "s", unit: "m" }, "0 1 | 1 2"],
  ["fps,50\nx\n1\n2", { rate: 10 }, "0 0.1 | 1 2"],
  ["1,9\n2,3\n3,1", { columns: "x,dt" }, "0 3 4 | 1 2 3"],
  ["t,x,t,x\n0,1,0,3\n1,2,1,4", { join: [1, 0] }, "0 1 | 3 4 | 1 2"],
  [LONG, { columns: "frame,_,x", rate: 2 }, "0 0.5 1 | 1 2 3 | 4 5 6"],
  [`t,id,x\n${LONG}`, { bodies: [1] }, "0 1 2 | 4 5 6"],
])("%j with %j is read as %s", (text, options, run) => {
  expect(numbers(text, options)).toEqual([run]);
});

test.each([
  ["t (s),x\n0,1\n1,2", { timeUnit: "ms" }, 'unit of column 1 ("t (s)") is s'],
  ["t,x1 (cm),x2 (m)\n0,1,2\n1,2,3", { unit: "cm" }, 'unit of column 3 ("x2 (m)") is m'],
  ["t,x\n0,1\n1,2", { timeUnit: "ms", rate: 5 }, "with --rate"],
  ["frame,x\n0,1\n1,2", { timeUnit: "ms" }, "no column holds times"],
  ["t,x\n0,1 cm\n1,2 cm", { columns: "t,x:mm" }, "have units"],
  ["t;x\n0;0.5\n1;1.250", { decimal: "comma" }, "decimal mark in column 2"],
  ["t,x\n0,1\n1,2", { join: [0, 1] }, "make 1 run"],
  ["t,x1,x2,t,x\n0,1,2,0,1\n1,2,3,1,2", { bodies: [1] }, 'none in "Run 2"'],
  [`t,id,x\n${LONG}`, { rate: 5 }, "pairs the bodies' rows"],
])("%j with %j is refused: %s", (text, options, cause) => {
  expect(() => numbers(text, options)).toThrow(cause);
});
