import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

function readJson(...path) {
  const file = join(root, ...path);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

/** The script behind an installed package's command. Node runs it alike on every system. */
export function commandOf(name, command = name) {
  const { bin } = readJson("node_modules", name, "package.json");
  return join(root, "node_modules", name, typeof bin === "string" ? bin : bin[command]);
}

/** Runs a Node script in the project's root and returns its exit code. */
export function runNode(script, args = []) {
  return (
    spawnSync(process.execPath, [script, ...args], { cwd: root, stdio: "inherit" }).status ?? 1
  );
}

export function exitOnFailure(code) {
  if (code !== 0) process.exit(code);
}

/** Runs npm. On Windows its command is a batch file, which only a shell can start. */
export function npm(args, options) {
  const script = process.env.npm_execpath;
  if (script?.endsWith("npm-cli.js"))
    return spawnSync(process.execPath, [script, ...args], options);
  return spawnSync("npm", args, { shell: process.platform === "win32", ...options });
}

function checkNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  console.error(`Building Impact Lab needs Node 20.19, 22.12 or later, not ${process.version}.`);
  process.exit(1);
}

/** Installs the locked packages, unless they are all there already. */
export function installMissing() {
  checkNode();
  const { packages } = readJson("package-lock.json");
  const isInstalled = (name) => {
    const installed = readJson("node_modules", name, "package.json");
    return installed?.version === packages[`node_modules/${name}`].version;
  };
  if (Object.keys(packages[""].devDependencies).every(isInstalled)) return;
  console.log("Installing the packages that Impact Lab is built with…");
  const flags = ["--include=dev", "--ignore-scripts", "--no-save", "--no-audit", "--no-fund"];
  exitOnFailure(npm(["install", ...flags], { cwd: root, stdio: "inherit" }).status ?? 1);
}
