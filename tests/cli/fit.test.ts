import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { carts, record } from "../analysis/measurements/experiments.ts";
import { builtCommandLine } from "./command-line.ts";

const cli = builtCommandLine();

/** Carts of 0.5 and 0.25 kg meet at 1.41 s with e = 0.8, the first at 0.6 m/s. In centimetres. */
function rowsOf(facing = 1) {
  const { t, tracks } = record(carts(0.8, { facing }), { duration: 3 });
  return [...t]
    .map((time, row) => [time, ...tracks.map(({ x }) => 100 * x[row])].join(","))
    .join("\n");
}
const CARTS = `Time (s),Position 1 (cm),Position 2 (cm)\n${rowsOf()}`;

const fit = (text, ...args) => cli.run(["fit", "-", ...args], text);
const fitJson = (text, ...args) => JSON.parse(fit(text, "--format", "json", ...args).stdout).runs;

test("JSON gives the impact, with the momentum and energy of the given masses", () => {
  const [{ impacts, ...run }] = fitJson(CARTS, "--masses", "500g,0.25");
  expect(run).toMatchObject({ name: "Run 1", rows: 151, warnings: [] });
  expect(impacts).toHaveLength(1);
  const [{ t, restitution, uncertainty, momentum, energy }] = impacts;
  expect(t).toBeCloseTo(1.41, 2);
  expect(Math.abs(restitution - 0.8)).toBeLessThan(3 * uncertainty);
  expect(uncertainty).toBeLessThan(0.005);
  expect(momentum.after[0].value).toBeCloseTo(0.5 * 0.6, 2);
  expect(energy.before.value).toBeCloseTo((0.5 * 0.6 ** 2) / 2, 3);
});

test("the summary gives each quantity its unit and uncertainty", () => {
  const { stdout, status } = fit(CARTS, "--masses", "0.5,0.25");
  expect(status).toBe(0);
  expect(stdout).toMatch(/Impact at 1\.4\d+ ± [\d.]+ s: restitution 0\.(79|80)\d+ ± /);
  for (const label of ["Body 2 vx (m/s)", "Momentum x (kg·m/s)", "Kinetic energy (J)"]) {
    expect(stdout.split("\n").find((line) => line.includes(label))).toMatch(/±.*±/);
  }
});

test("--columns and --rate read a file with no header, skipping a column", () => {
  const [{ impacts, warnings }] = fitJson(rowsOf(), "--columns", "_,x1:cm,x2:cm", "--rate", "100");
  expect(warnings).toEqual([]);
  expect(impacts[0].velocities[0].before[0].value).toBeCloseTo(1.2, 2);
});

test("an assumed unit and a flipped sensor are both said, and can be overruled", () => {
  const text = `t (s),x1,x2\n${rowsOf(-1)}`;
  expect(fitJson(text)[0].warnings.join()).toMatch(
    /metres were assumed.*--unit.*sensor 2 was flipped/,
  );
  expect(fitJson(text, "--unit", "cm", "--no-flip")[0].warnings).toEqual([
    expect.stringContaining("is not flipped"),
  ]);
});

test("a doubtful fit gives no restitution, and names the option that settles it", () => {
  const file = new URL("../analysis/measurements/hard-fits/wall-friction.csv", import.meta.url);
  const wall = readFileSync(file, "utf8");
  expect(fitJson(wall)).toMatchObject([
    { impacts: [], questions: [{ question: expect.stringContaining("--wall x") }] },
  ]);
  expect(fitJson(wall, "--wall", "x")[0].impacts[0].restitution).toBeCloseTo(0.6, 6);
  const windows = ["--windows", "0.5,1.3,1.5,3"];
  expect(fit(CARTS, ...windows).stdout).toMatch(/no restitution\nQuestion: .*--accept/);
  expect(fitJson(CARTS, ...windows, "--accept")[0].impacts).toHaveLength(1);
  expect(fitJson(CARTS, "--at", "1.4")[0].impacts[0].restitution).toBeCloseTo(0.8, 1);
});

test("our own export of sticking balls reads back with no restitution", () => {
  const [{ impacts }] = fitJson(cli.run(["run", "sticking", "--format", "csv"]).stdout);
  expect(impacts.map(({ restitution }) => restitution)).toEqual([expect.closeTo(0, 9)]);
});

test.each([
  ["0,1\n1,2", [], "--columns"],
  ["x\n1\n2", [], "--rate"],
  ["t;x\n1;1.250\n2;1.500", [], "--decimal"],
  ["t,x1,x2,x3\n0,1,2,3\n1,1,2,3", [], "--bodies"],
  ["t,x\n0,1\n1,2", ["--masses", "1,2"], "needs one mass"],
  ["t,x\n0,1\n1,2", ["--masses", "0"], "positive masses"],
  ["t,x\n0,1\n1,2", ["--wall", "x"], "--wall is for one body with x and y"],
  ["t,x\n0,1\n1,2", ["--at", "5"], "--at 5"],
  ["t,x\n0,1\n1,2", ["--rate", "0"], "--rate must be"],
  ["t,x\n0,1\n1,2", ["--columns", "t,x1,x2"], "the file has 2"],
  ["t,x\n0,1\n1,2", ["--columns", "t,x:kg"], "not a unit of length"],
  ["t,x (m)\n0,1\n1,2", ["--unit", "cm"], "To overrule it"],
])("%j with %j exits 2 with one line that says %s", (text, args, words) => {
  const { status, stdout, stderr } = fit(text, ...args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(words)]);
});

test("a file's control characters never reach the terminal", () => {
  const steer = "\u001b[2J\u009b\u202e";
  const outputs = [
    fit(`Trial${steer}\n${CARTS}\n9,${steer},1`).stdout,
    fit(`a${steer},b\n1,2\n3,4`).stderr,
  ];
  for (const output of outputs) {
    expect(output).toContain("[2J");
    expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  }
});
