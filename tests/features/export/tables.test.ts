import fc from "fast-check";
import { expect, test } from "vitest";
import { noisyReading } from "../../../src/analysis/visibility/noise.ts";
import { csvLine } from "../../../src/features/export/csv.ts";
import { MOST_NUMBERS, sizeOfSamples } from "../../../src/features/export/make-table.ts";
import { MOST_IMPACT_ROWS, TABLE_JOBS } from "../../../src/features/export/tables.ts";
import { BUILT_IN_SCENES } from "../../../src/scene/built-in/index.ts";
import { loadScene } from "../../../src/scene/load.ts";
import { builtCommandLine } from "../../cli/command-line.ts";
import { runJob } from "../../run/fake-workers.ts";

const cli = builtCommandLine();

/** 1.5 kg at 1 m/s meets a resting 0.5 kg at t = 0.75 s, and they leave at 0.5 and 1.5 m/s. */
const HEAD_ON = {
  duration: 2,
  balls: [
    { position: [-1, 0], velocity: [1, 0], mass: 1.5, radius: 0.125 },
    { position: [0, 0], mass: 0.5, radius: 0.125 },
  ],
};
const NOISE = { position: 0.01, velocity: 0.02, angle: 0, seed: 7, shared: true };

const builtIn = (name) => BUILT_IN_SCENES.find((entry) => entry.name === name).input;

function table(input, choices) {
  const plain = { kind: "samples", every: 0.5, decimalComma: false, mystery: false, noise: null };
  const job = { ...plain, scene: loadScene(input).scene, ...choices };
  const { reports, result } = runJob(TABLE_JOBS.table, job);
  const text = reports.map((part) => part.text).join("");
  const [header, ...rows] = text.split("\n").slice(0, -1);
  return { text, header, rows, caveat: result };
}

const numbers = (row) => row.split(",").map(Number);

test.each(["glancing", "spinning-box", "truck-and-car", "explosion", "runaway"])(
  "the samples of %s are the command line's, to the byte",
  (name) => {
    const { stdout } = cli.run(["run", name, "--format", "csv", "--every", "0.07"]);
    expect(stdout.split("\n").length).toBeGreaterThan(3);
    expect(table(builtIn(name), { every: 0.07 }).text).toBe(stdout);
  },
);

test("a run that stops short says so", () => {
  for (const kind of ["samples", "impacts"]) {
    expect(table(builtIn("runaway"), { kind }).caveat).toMatch(/^The run stopped at [\d.]+ s: ./);
    expect(table(HEAD_ON, { kind }).caveat).toBeNull();
  }
});

test("a head-on impact has the impulse 2μu, at the point where the balls touch", () => {
  const { header, rows } = table(HEAD_ON, { kind: "impacts" });
  expect(header).toBe("t (s),a,b,impulse (N s),normal x,normal y,contact x (m),contact y (m)");
  expect(rows).toEqual(["0.75,ball:0,ball:1,0.75,-1,0,-0.125,0"]);
});

test("a linear bumper's touch lasts π√(μ/k)", () => {
  const { header, rows } = table({ ...HEAD_ON, bumper: { stiffness: 2000 } }, { kind: "impacts" });
  expect(header).toMatch(/,duration \(s\)$/);
  expect(numbers(rows[0]).at(-1)).toBeCloseTo(Math.PI * Math.sqrt(0.375 / 2000), 6);
});

test("a ball that rattles a million times is listed up to the limit, which is told", () => {
  const balls = [{ position: [0, 0], velocity: [500, 0], radius: 0.45 }];
  const { rows, caveat } = table(
    { duration: 200, box: { size: [1, 1] }, balls },
    { kind: "impacts" },
  );
  expect(rows).toHaveLength(MOST_IMPACT_ROWS);
  // It crosses 0.1 m every 0.2 ms.
  expect(caveat).toBe("Later impacts, from 100 s on, are left out.");
});

test("a decimal comma comes with semicolons", () => {
  const { header, rows } = table(HEAD_ON, { kind: "impacts", decimalComma: true });
  expect(header).toMatch(/^t \(s\);a;b;impulse \(N s\);/);
  expect(rows).toEqual(["0,75;ball:0;ball:1;0,75;-1;0;-0,125;0"]);
});

test("every number is written as a number and reads back exactly, or is left blank", () => {
  const holds = (value, comma) => {
    const cell = csvLine([value], comma).trimEnd();
    if (!Number.isFinite(value)) return cell === "";
    const form = comma ? /^-?\d+(,\d+)?(e[+-]\d+)?$/ : /^-?\d+(\.\d+)?(e[+-]\d+)?$/;
    return form.test(cell) && Number(cell.replace(",", ".")) === value;
  };
  for (const value of [
    -Infinity,
    NaN,
    -1.5e-7,
    ...fc.sample(fc.double(), { seed: 1, numRuns: 200 }),
  ]) {
    expect([value, holds(value, true), holds(value, false)]).toEqual([value, true, true]);
  }
});

test("a scene's own words never reach a cell", () => {
  for (const kind of ["samples", "impacts"]) {
    const named = { ...HEAD_ON, title: "=1+1", description: "@SUM(A1)" };
    expect(table(named, { kind }).text).toBe(table(HEAD_ON, { kind }).text);
  }
});

test("with a mass hidden, only the motion is given", () => {
  const { header, rows } = table(HEAD_ON, { mystery: true });
  expect(header).not.toMatch(/kg|\(J\)/);
  expect(numbers(rows[2])).toEqual([1, -0.125, 0, 0.5, 0, 0.375, 0, 1.5, 0]);
  expect(table(HEAD_ON, { kind: "impacts", mystery: true }).rows).toEqual([
    "0.75,ball:0,ball:1,-1,0,-0.125,0",
  ]);
});

test("noisy samples are the screen's readings, with nothing exact beside them", () => {
  const { header, rows } = table({ ...HEAD_ON, track: true }, { noise: NOISE });
  expect(header).not.toMatch(/kg|\(J\)/);
  expect(numbers(rows[0])).toEqual([0, -1, 0, 1, 0, 0, 0, 0, 0]);
  const read = (part, exact) => noisyReading(NOISE, { kind: "ball", index: 1 }, part, 1, exact);
  expect(numbers(rows[2]).slice(5)).toEqual([read("x", 0.375), 0, read("vx", 1.5), 0]);
  expect(read("x", 0.375)).not.toBe(0.375);
  expect(table(HEAD_ON, { kind: "impacts", noise: NOISE }).rows).toEqual(["0.75,ball:0,ball:1"]);
});

test.each([0.1, 0.3, 2, 5])("the size foretold at %d s a sample is the file's", (every) => {
  const { header, rows } = table(HEAD_ON, { every });
  expect(sizeOfSamples(loadScene(HEAD_ON).setup, 2, every, true)).toEqual({
    size: `${rows.length} rows of ${header.split(",").length} columns.`,
    fault: null,
  });
});

test("too fine an interval is refused, with one that fits", () => {
  const { setup } = loadScene(HEAD_ON);
  const advised = Number(/interval of (\S+) s/.exec(sizeOfSamples(setup, 2, 1e-9, true).fault)[1]);
  expect((17 * 2) / advised).toBeGreaterThan(0.9 * MOST_NUMBERS);
  expect(sizeOfSamples(setup, 2, advised, true).fault).toBeNull();
});
