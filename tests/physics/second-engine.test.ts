import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { sampleOf } from "../../physics/index.ts";
import { randomApparatus } from "./random-apparatus.ts";
import { runTo } from "./runs.ts";
import { randomSolids } from "./solid/runs.ts";

// Safari's engine, as Debian's libjavascriptcoregtk-4.0-bin installs it. CI must have it.
const missing = spawnSync("jsc", ["-e", "0"]).status !== 0 && !process.env.CI;

const source = (file) => JSON.stringify(join(import.meta.dirname, "../..", file));
let folder;

// JavaScriptCore's shell finds no packages, so it is given the engine and the loader as one file.
beforeAll(async () => {
  if (missing) return;
  folder = mkdtempSync(join(tmpdir(), "impact-lab-"));
  const entry = join(folder, "entry.js");
  writeFileSync(
    entry,
    `import ${source("physics/space.ts")};
     export { sampleOf, Simulation } from ${source("physics/index.ts")};
     export { loadScene } from ${source("src/scene/load.ts")};`,
  );
  const lib = { entry, formats: ["es"], fileName: () => "engine.mjs" };
  await build({ configFile: false, root: folder, logLevel: "error", build: { lib } });
  return () => rmSync(folder, { recursive: true });
}, 120_000);

function sampleInJavaScriptCore(scene, until) {
  const script = join(folder, "run.mjs");
  writeFileSync(
    script,
    `import { loadScene, sampleOf, Simulation } from "./dist/engine.mjs";
     const simulation = new Simulation(loadScene(${JSON.stringify(scene)}).setup);
     simulation.advanceTo(${until});
     print(JSON.stringify(sampleOf(simulation)));`,
  );
  const { stdout, stderr } = spawnSync("jsc", ["-m", script], { encoding: "utf8" });
  return (stdout || stderr).trim();
}

const force = {
  x: "-400*x - 40*vx + exp(-t)*tan(sin(t))",
  y: "m*g - 400*y - 40*vy",
  torque: "80*sin(2*t)*log(2 + t)^1.3 - 20*theta",
};
const gravity = [0, -9.81];

test.skipIf(missing).each([
  [
    "a chaotic die",
    { gravity, box: { size: [4, 4], mass: 20, force }, dice: [{ masses: [0.7, 0.1, 0.2, 0.1] }] },
    100,
  ],
  ["a seeded gas", { box: { size: [9, 9] }, gas: [{ count: 500, radius: [0.05, 0.1] }] }, 20],
  [
    "a heap",
    { gravity, restitution: 0.5, box: { size: [1, 2] }, gas: [{ count: 50, radius: 0.06 }] },
    2,
  ],
  [
    "a crowd with bumpers",
    {
      gravity,
      restitution: 0.9,
      bumper: { stiffness: 1e5 },
      box: { size: [1, 1.6] },
      gas: [{ count: 12 }],
    },
    1.5,
  ],
])("%s has the same bits in V8 and in JavaScriptCore", (_, scene, until) => {
  const simulation = runTo(scene, until);
  expect(simulation.impacts.length).toBeGreaterThan(100);
  expect(sampleInJavaScriptCore(scene, until)).toBe(JSON.stringify(simulation.sample()));
});

test.skipIf(missing).each([10, 12, 21, 228])("so has random apparatus %i", (seed) => {
  // As a file holds it, with no −0.
  const scene = JSON.parse(JSON.stringify(randomApparatus(seed)));
  expect(sampleInJavaScriptCore(scene, 1)).toBe(JSON.stringify(runTo(scene, 1).sample()));
});

test.skipIf(missing).each([1, 2, 3, 4, 5, 6, 7, 8])("so have random solids %i", (seed) => {
  const scene = JSON.parse(JSON.stringify({ version: 2, dimensions: 3, ...randomSolids(seed) }));
  const simulation = runTo(scene, 2);
  expect(simulation.impacts.length).toBeGreaterThan(0);
  expect(sampleInJavaScriptCore(scene, 2)).toBe(JSON.stringify(sampleOf(simulation)));
});
