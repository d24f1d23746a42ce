// Measures the built product, and exits 1 if a figure misses its goal.
// With arguments, runs only those parts: races, mixed, scaling, memory, stepped, dice, page.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { exitOnFailure, runNode } from "../../scripts/project.js";

const PARTS = ["races", "mixed", "scaling", "memory", "stepped", "dice", "page"];
const parts = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
const unknown = parts.find((part) => !PARTS.includes(part));
if (unknown) {
  console.error(`There is no part "${unknown}": choose from ${PARTS.join(", ")}.`);
  process.exit(2);
}

const NEEDS = { dice: "cli", page: "site" };
exitOnFailure(
  runNode("scripts/build.js", ["library", ...parts.flatMap((part) => NEEDS[part] ?? [])]),
);
const peers = join(import.meta.dirname, "peers");
const racesPeers = parts.includes("races") || parts.includes("mixed");
if (racesPeers && !existsSync(join(peers, "node_modules"))) {
  const options = { cwd: peers, shell: true, stdio: "inherit" };
  exitOnFailure(
    spawnSync("npm install --no-package-lock --no-audit --no-fund", options).status ?? 1,
  );
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const part of parts) {
  const figures = (await import(`./${part}.js`))[part]();
  for await (const { name, value, least = -Infinity, most = Infinity, detail } of figures) {
    const holds = value >= least && value <= most;
    const goal = least > -Infinity ? `at least ${least}` : most < Infinity ? `at most ${most}` : "";
    const figure = Number(value.toPrecision(3)).toString();
    const columns = [holds ? "ok  " : "MISS", name.padEnd(56), figure.padStart(9), goal.padEnd(14)];
    console.log([...columns, detail ?? ""].join("  ").trimEnd());
    if (!holds) process.exitCode = 1;
  }
}
