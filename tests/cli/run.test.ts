import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { BUILT_IN_SCENES } from "../../src/scene/built-in/index.ts";
import { builtCommandLine } from "./command-line.ts";

const cli = builtCommandLine();

const HEAD_ON = {
  duration: 2,
  balls: [
    { position: [-1, 0], velocity: [2, 0], mass: 3 },
    { position: [1, 0], velocity: [-1, 0] },
  ],
};

const runScene = (scene, ...args) => cli.run(["run", "-", ...args], JSON.stringify(scene));
const runJson = (scene, ...args) => JSON.parse(runScene(scene, "--format", "json", ...args).stdout);

test("scenes lists each built-in scene, name first", () => {
  const lines = cli.run(["scenes"]).stdout.trimEnd().split("\n");
  expect(lines.map((line) => line.split(" ")[0])).toEqual(BUILT_IN_SCENES.map(({ name }) => name));
});

test("the summary gives the impacts and the totals", () => {
  const { stdout, status } = cli.run(["run", "sticking"]);
  expect(status).toBe(0);
  expect(stdout).toContain("2 balls, 1 impact in 3.5 s");
  expect(stdout).toMatch(/Kinetic energy \(J\) +0.75 +0.5625\n/);
  expect(stdout).toMatch(/Dissipated \(J\) +0 +0.1875\n/);
});

test("the energy error is a share only if there is motion to compare it with", () => {
  const stack = {
    gravity: [0, -10],
    restitution: 0.5,
    box: { size: [10, 10] },
    balls: [-4.5, -3.5, -2.5].map((y) => ({ position: [0, y], radius: 0.5 })),
  };
  const [, joules] = /Energy error: (\S+) J\n/.exec(runScene(stack).stdout);
  expect(Number(joules)).toBeLessThan(1e-6);
  expect(runScene(HEAD_ON).stdout).toMatch(/Energy error: \S+ J, \S+ of the largest kinetic/);
});

test("JSON has 101 samples by default, and each impact", () => {
  const { samples, impacts, ...rest } = runJson(HEAD_ON);
  expect(samples).toHaveLength(101);
  expect(samples[0]).toMatchObject({ t: 0, box: null, dice: [], momentum: [5, 0], kinetic: 6.5 });
  expect(samples[100].balls[1].velocity).toEqual([expect.closeTo(3.5, 12), 0]);
  expect(impacts).toMatchObject([{ t: expect.closeTo(0.6, 12), impulse: expect.closeTo(4.5, 12) }]);
  expect(rest).toEqual({ impactCount: 1 });
});

test.each([
  ["0.4", "0.1", [0, 0.1, 0.2, 0.3, 0.4]],
  ["2,5", "1", [0, 1, 2, 2.5]],
  ["0.9", "0.3", [0, 0.3, 0.6, 0.9]],
  ["1", "5", [0, 1]],
  ["0", "1", [0]],
])("--until %s --every %s samples at %j", (until, every, times) => {
  const { samples } = runJson(HEAD_ON, "--until", until, "--every", every);
  expect(samples.map(({ t }) => t)).toEqual(times);
});

test("the first 100,000 impacts are listed, and all are counted", () => {
  // Walls are met at 0.5 s and then once a second.
  const rattle = { box: { size: [2, 2] }, balls: [{ radius: 0.5, velocity: [1, 0] }] };
  const { impacts, impactCount } = runJson(rattle, "--until", "150000");
  expect([impacts.length, impactCount]).toEqual([100_000, 150_000]);
  expect(impacts.at(-1)).toEqual({ t: 99_999.5, a: "ball:0", b: "wall:left", impulse: 2 });
});

test("a .csv file gets a row a sample and a column a number, with units", () => {
  const scene = { box: { size: [9, 9] }, balls: [{ position: [2, 3] }], dice: [{ spin: 2 }] };
  expect(runScene(scene, "--every", "5", "--out", "run.csv").stdout).toBe("");
  const lines = readFileSync(join(cli.folder, "run.csv"), "utf8").trimEnd().split("\n");
  const [header, ...rows] = lines.map((line) => line.split(","));
  expect(rows.map((row) => row.length)).toEqual([25, 25, 25]);
  for (const column of header) expect(column).toMatch(/ \(.+\)$/);
  const last = Object.fromEntries(header.map((column, at) => [column, Number(rows[2][at])]));
  expect(last).toMatchObject({ "t (s)": 10, "ball:0 y (m)": 3 });
  expect(last["die:0 angle (rad)"]).toBeCloseTo(20, 8);
});

test.each([
  [["--out", "a.dat"], /2 balls, 1 impact/, /^Note: a\.dat will hold a summary/],
  [["--out", "a.csv", "--format", "json"], /"samples"/, /^Note: a\.csv will hold json/],
])("%j writes its file, with a note on what it holds", (args, content, note) => {
  const { stderr, status } = runScene(HEAD_ON, ...args);
  expect(status).toBe(0);
  expect(stderr).toMatch(note);
  expect(readFileSync(join(cli.folder, args[1]), "utf8")).toMatch(content);
});

test("a run that meets a limit prints what it has and exits 1", () => {
  const { stdout, stderr, status } = cli.run(["run", "runaway", "--format", "json"]);
  const { samples, stopped } = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(stopped.t).toBeCloseTo(3, 2);
  expect(samples.at(-1).t).toBe(stopped.t);
  expect(stderr).toContain(stopped.reason);
});

test("an explosion that finds nothing touching is noted on standard error", () => {
  const dud = { ...HEAD_ON, explosions: [{ time: 0.1, energy: 1 }] };
  const { stdout, stderr, status } = runScene(dud, "--format", "json");
  expect([status, JSON.parse(stdout).samples.at(-1).work]).toEqual([0, 0]);
  expect(stderr).toMatch(/^Note: .*explosion/i);
});

test("a scene's notes go to standard error and into the JSON", () => {
  const { stdout, stderr } = runScene(
    { ...HEAD_ON, stick: true },
    "--format",
    "json",
    "--out",
    "-",
  );
  expect(stderr).toMatch(/^Note: Balls stick only at restitution 0/);
  expect(JSON.parse(stdout).notes).toEqual([stderr.trim().replace("Note: ", "")]);
});

test("a run of months says so before it starts", async () => {
  const child = cli.start(["run", "-"]);
  child.stdin.end(JSON.stringify({ ...HEAD_ON, method: "fixed-step", step: 1e-12 }));
  const [note] = await once(child.stderr, "data");
  child.kill();
  expect(note).toMatch(/2e12 steps/);
});

test("a file that a built-in name hides, and --every in a summary, are noted", () => {
  writeFileSync(join(cli.folder, "sticking"), "{}");
  const { stderr } = cli.run(["run", "sticking", "--every", "1"]);
  expect(stderr).toMatch(/write \.\/sticking.*\n.*--every sets only/);
});

test.each([
  [["run", "glansing"], /Did you mean "glancing"/],
  [["run", "."], /it is a folder/],
  [["run", "cli.js"], /cli\.js: The file is not valid JSON at line 1/],
  [["run", "package.json"], /unknown key, "type"/],
  [["run"], /missing required argument/],
  [["run", "glancing", "extra"], /too many arguments/],
  [["run", "glancing", "--until", "-1"], /--until must be/],
  [["run", "glancing", "--every", "0"], /--every must be a positive/],
  [["run", "glancing", "--every", "1e-12"], /limit of 10,000,000 samples/],
  [["run", "glancing", "--format", "xml"], /json, csv/],
  [["run", "glancing", "--out", "nowhere/run.csv"], /no such file or folder/],
  [["secnes"], /Did you mean "scenes"/],
  [["--port", "http"], /--port must be/],
  [["run", "cradle", "--until", "1,000"], /--until must be .* not "1,000"/],
  [["run", "cradle", "--out", "a.xlsx"], /cannot write a \.xlsx file/],
  [["run", "cradle", "--format", "csv", "--out", "a.XLSX"], /cannot write a \.xlsx file/],
  [["run", "cradle", "--until", "1", "--until", "2"], /--until 1 or --until 2, not both/],
  [["fit", "a.csv", "--flip", "--no-flip"], /--flip or --no-flip, not both/],
  [["--port", "80", "run", "cradle"], /--port is for serving the lab/],
  [["--open", "scenes"], /--open is for serving the lab/],
  [["run", "cradle", "--out", ""], /--out needs the name of a file/],
])("%j exits 2 with one plain line", (args, message) => {
  const { stdout, stderr, status } = cli.run(args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
  expect(stderr.trimEnd().split("\n")).toHaveLength(1);
});

test("neither the scene file nor, for a bad scene, an earlier result is overwritten", () => {
  const file = join(cli.folder, "mine.json");
  writeFileSync(file, JSON.stringify(HEAD_ON));
  expect(cli.run(["run", "mine.json", "--out", file]).stderr).toMatch(/scene file itself/);
  expect(runScene({ duration: -1 }, "--out", file).status).toBe(2);
  expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(HEAD_ON);
});

test("a reader that leaves early ends the run quietly", async () => {
  const child = cli.start(["run", "maxwell", "--until", "1e6", "--every", "1", "--format", "csv"]);
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
});

// Windows cannot send a child process Ctrl-C.
test.skipIf(process.platform === "win32")("Ctrl-C keeps the run so far", async () => {
  const child = cli.start(["run", "brownian", "--until", "1e8", "--format", "json"]);
  await once(child.stdout, "readable");
  child.kill("SIGINT");
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  expect(status).toBe(130);
  expect(JSON.parse(output).stopped.reason).toMatch(/Cancelled/);
});

test("a run that ends with a bumper fully squashed reports ½ μ v² as stored", () => {
  // μ = 0.75 kg and v = 3 m/s; they meet at 0.6 s and stop closing a quarter period later.
  const duration = 0.6 + (Math.PI / 2) * Math.sqrt(0.75 / 1e4);
  const scene = { ...HEAD_ON, duration, bumper: { stiffness: 1e4 } };
  expect(runJson(scene).samples.at(-1).stored).toBeCloseTo(3.375, 7);
  expect(runScene(scene).stdout).toMatch(/Stored in bumpers \(J\) +0 +3\.375\n/);
  expect(runScene(HEAD_ON).stdout).not.toMatch(/Stored/);
});
