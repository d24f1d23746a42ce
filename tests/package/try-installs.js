// Installs the package outside the checkout, from a tarball and from git, and uses it as a
// stranger would. The git install sees only what is committed.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { commandOf, npm, root } from "../../scripts/project.js";

const SKETCH = `
import { Ball, createSimulation, Space } from "impact-lab";

const scene = { method: "exact", balls: [{ velocity: [2, 0] }] };
const simulation = createSimulation(scene);
simulation.advanceTo(1.5);
const ball = new Ball({ pos: [50, 50], vel: [2, 0] });
new Space([ball], [100, 100]).update();
console.log(simulation.sample().balls[0].position[0] + " " + ball.pos[0]);
`;

const CANVAS_TYPES = `
import { Ball, createSimulation, Space } from "impact-lab";

declare const context: CanvasRenderingContext2D;
new Space([], [1, 1]).draw(context);
// @ts-expect-error A space holds balls.
new Space([1], [1, 1]);

declare const numbers: number[];
const ball = new Ball();
ball.pos = ball.vel = ball.color = numbers;
export const pair: [number, number] = ball.pos;
createSimulation({ dimensions: 3, balls: [{ spin: [0, 1, 0] }] }).sample().balls[0].orientation.at(3);
createSimulation({ box: { size: numbers }, gas: [{ count: 1 }], dice: [{}] }).notes.join();
// @ts-expect-error A box needs a size.
createSimulation({ box: {} });
// @ts-expect-error A gas needs a count.
createSimulation({ gas: [{}] });
// @ts-expect-error An explosion needs an energy.
createSimulation({ explosions: [{ time: 1 }] });
// @ts-expect-error Bumpers need a stiffness.
createSimulation({ bumper: {} });
`;

function runNpm(cwd, ...args) {
  const { status, stdout, stderr } = npm(args, { cwd, encoding: "utf8" });
  assert.equal(status, 0, `npm ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

function runNode(cwd, ...args) {
  return execFileSync(process.execPath, args, { cwd, encoding: "utf8" }).trim();
}

async function tryLibrary(project) {
  writeFileSync(join(project, "sketch.js"), SKETCH);
  assert.equal(runNode(project, "sketch.js"), "3 52");

  const output = { entryFileNames: "bundled.js" };
  const rolldownOptions = { input: join(project, "sketch.js"), output };
  await build({ configFile: false, root: project, logLevel: "warn", build: { rolldownOptions } });
  assert.equal(runNode(project, "dist/bundled.js"), "3 52");

  writeFileSync(join(project, "sketch.ts"), SKETCH);
  writeFileSync(join(project, "canvas.ts"), CANVAS_TYPES);
  const flags = ["--strict", "--noEmit", "--module", "nodenext"];
  runNode(project, commandOf("typescript", "tsc"), ...flags, "sketch.ts", "canvas.ts");
}

async function tryCommandLine(project) {
  const summary = runNpm(project, "exec", "--no", "--", "impact-lab", "run", "counting-pi");
  assert.match(summary, /31 impacts/);

  const cli = join(project, "node_modules/impact-lab/dist/cli.js");
  const server = spawn(process.execPath, [cli, "--port", "0"], { stdio: ["ignore", "pipe", 2] });
  try {
    const [line] = await once(server.stdout, "data");
    const [address] = /http:\S+/.exec(String(line));
    const page = await (await fetch(address)).text();
    assert.match(page, /Impact Lab/);
    const script = await fetch(new URL(/<script[^>]+src="([^"]+)"/.exec(page)[1], address));
    assert.equal(script.status, 200);
    await script.arrayBuffer();
  } finally {
    server.kill();
  }
}

async function tryInstall(project, source) {
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  runNpm(project, "install", "--no-audit", "--no-fund", source);
  const installed = readdirSync(join(project, "node_modules")).filter((name) => name[0] !== ".");
  assert.deepEqual(installed, ["impact-lab"]);
  await tryLibrary(project);
  await tryCommandLine(project);
  console.log(`ok  ${source}`);
}

const scratch = mkdtempSync(join(tmpdir(), "impact-lab-"));
try {
  runNpm(root, "pack", "--pack-destination", scratch);
  await tryInstall(join(scratch, "from-tarball"), join(scratch, readdirSync(scratch)[0]));
  await tryInstall(join(scratch, "from-git"), `git+${pathToFileURL(root).href.replace(/\/$/, "")}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
