import { spawn, spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, inject } from "vitest";

/** Copies the built command line into a scratch folder for one test file, and runs it there. */
export function builtCommandLine() {
  const folder = mkdtempSync(join(tmpdir(), "impact-lab-"));
  const script = join(folder, "cli.js");
  const started = [];
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  copyFileSync(inject("commandLine"), script);
  afterAll(async () => {
    const running = started.filter((child) => child.exitCode === null && !child.signalCode);
    await Promise.all(running.map((child) => new Promise((end) => child.on("close", end).kill())));
    rmSync(folder, { recursive: true });
  });
  return {
    folder,
    run(args, input) {
      const options = { cwd: folder, input, encoding: "utf8", maxBuffer: 2 ** 28 };
      return spawnSync(process.execPath, [script, ...args], options);
    },
    start(args) {
      const child = spawn(process.execPath, [script, ...args], { cwd: folder });
      child.stdout.setEncoding("utf8");
      child.stderr.setEncoding("utf8");
      started.push(child);
      return child;
    },
  };
}
