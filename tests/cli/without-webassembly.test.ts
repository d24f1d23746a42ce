import { spawnSync } from "node:child_process";
import { expect, inject, test } from "vitest";
import { HEAD_ON, HEAP } from "../browser/scenes.ts";

function runWithoutWebAssembly(scene) {
  const args = ["--jitless", inject("commandLine"), "run", "-"];
  return spawnSync(process.execPath, args, { input: JSON.stringify(scene), encoding: "utf8" });
}

test("without WebAssembly a heap stops and names the cause, and other scenes run", () => {
  const { status, stderr } = runWithoutWebAssembly(HEAP);
  expect(status).not.toBe(0);
  expect(stderr).toContain("as in a heap, need WebAssembly");
  expect(runWithoutWebAssembly(HEAD_ON).status).toBe(0);
});
