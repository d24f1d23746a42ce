import fc from "fast-check";
import { expect, test } from "vitest";
import "../../../physics/space.ts";
import { noisyReading } from "../../../src/analysis/visibility/noise.ts";
import { csvLine } from "../../../src/features/export/csv.ts";
import { sizeOfSamples } from "../../../src/features/export/make-table.ts";
import { TABLE_JOBS } from "../../../src/features/export/tables.ts";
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

test.each(["glancing", "spinning-box", "truck-and-car", "explosion", "runaway", "weighted-die"])(
  "the samples of %s are the command line's, to the byte",
  (name) => {
    const { stdout } = cli.run(["run", name, "--format", "csv", "--every", "0.07"]);
    expect(stdout.split("\n").length).toBeGreaterThan(3);
    expect(table(builtIn(name), { every: 0.07 }).text).toBe(stdout);
  },
);

const near = (values) => values.map((value) => expect.closeTo(value, 10));

test("the samples of a dead head-on impact keep the momentum and lose ½μu²", () => {
  const { header, rows } = table({ ...HEAD_ON, restitution: 0 }, { every: 1 });
  expect(header.split(",")).toEqual([
    "t (s)",
    "momentum x (kg m/s)",
    "momentum y (kg m/s)",
    "angular momentum (kg m^2/s)",
    ...["kinetic", "potential", "stored", "work", "dissipated"].map((name) => `${name} (J)`),
    ...["ball:0", "ball:1"].flatMap((ball) =>
      ["x (m)", "y (m)", "vx (m/s)", "vy (m/s)"].map((column) => `${ball} ${column}`),
    ),
  ]);
  // From x = −0.25 and 0 at 0.75 s, both move at 1.5 kg·m/s over 2 kg.
  expect(rows.map(numbers)).toEqual([
    near([0, 1.5, 0, 0, 0.75, 0, 0, 0, 0, -1, 0, 1, 0, 0, 0, 0, 0]),
    near([1, 1.5, 0, 0, 0.5625, 0, 0, 0, 0.1875, -0.0625, 0, 0.75, 0, 0.1875, 0, 0.75, 0]),
    near([2, 1.5, 0, 0, 0.5625, 0, 0, 0, 0.1875, 0.6875, 0, 0.75, 0, 0.9375, 0, 0.75, 0]),
  ]);
});

test("a projectile's samples lie on its parabola, at round times and at the end", () => {
  const balls = [{ position: [1, 2], velocity: [3, 4], mass: 2 }];
  const { rows } = table({ duration: 0.35, gravity: [0, -10], balls }, { every: 0.1 });
  const times = [0, 0.1, 0.2, 0.3, 0.35];
  expect(rows.map((row) => row.split(",")[0])).toEqual(times.map(String));
  expect(rows.map(numbers)).toEqual(
    times.map((t) => {
      const [x, y, vy] = [1 + 3 * t, 2 + 4 * t - 5 * t * t, 4 - 10 * t];
      const totals = [6, 2 * vy, 2 * (x * vy - y * 3), 9 + vy * vy, 20 * y, 0, 0, 0];
      return near([t, ...totals, x, y, 3, vy]);
    }),
  );
});

test("a driven box and a free die have columns for their angles and spins", () => {
  const box = { size: [20, 20], velocity: [0.5, 0], spin: -0.25 };
  const dice = [{ position: [1, 2], velocity: [-1, 0.5], angle: 0.5, spin: 1 }];
  const { header, rows } = table({ duration: 2, box, dice }, { every: 2, mystery: true });
  expect(header).toMatch(/^t \(s\),box x .*,box spin \(rad\/s\),die:0 x .*,die:0 spin \(rad\/s\)$/);
  expect(numbers(rows[1])).toEqual(near([2, 1, 0, 0.5, 0, -0.5, -0.25, -1, 3, -1, 0.5, 2.5, 1]));
});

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
  expect(rows).toHaveLength(500_000);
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

test("noisy samples scatter about the true motion by the sizes that were set", () => {
  const balls = [{ position: [0, 0], velocity: [1, 0] }];
  const { rows } = table({ duration: 20, balls }, { every: 0.01, noise: NOISE });
  const samples = rows.slice(1).map(numbers);
  const spread = (error) => Math.hypot(...samples.map(error)) / Math.sqrt(samples.length);
  // 2,000 samples fix a standard deviation to 1.6%, so 5% is three standard errors.
  expect(spread(([t, x]) => x - t) / 0.01).toBeCloseTo(1, 1);
  expect(spread(([, , , vx]) => vx - 1) / 0.02).toBeCloseTo(1, 1);
});

test.each([
  [0.1, 21],
  [0.3, 8],
  [2, 2],
  [5, 2],
])("2 s at %d s a sample are foretold as %i rows, and are so", (every, count) => {
  const { header, rows } = table(HEAD_ON, { every });
  expect([rows.length, header.split(",").length]).toEqual([count, 17]);
  expect(sizeOfSamples(loadScene(HEAD_ON).setup, 2, every, true)).toEqual({
    size: `${count} rows of 17 columns.`,
    fault: null,
  });
});

test("too fine an interval is refused, with one that fits", () => {
  const { setup } = loadScene(HEAD_ON);
  const advised = Number(/interval of (\S+) s/.exec(sizeOfSamples(setup, 2, 1e-9, true).fault)[1]);
  expect((17 * 2) / advised).toBeGreaterThan(0.9 * 5_000_000);
  expect(sizeOfSamples(setup, 2, advised, true).fault).toBeNull();
});
