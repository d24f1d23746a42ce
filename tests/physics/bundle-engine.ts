// The test runner reaches every import through a getter, which slows the engine's inner loops about
// tenfold. So the tests that run millions of impacts use it bundled, as users do.
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "vite";

const root = join(import.meta.dirname, "../..");
export const ENGINE_BUNDLE = join(root, "dist/test/engine.mjs");

export default async function bundleEngine() {
  const [{ output }] = await build({
    configFile: false,
    root,
    logLevel: "warn",
    build: {
      write: false,
      minify: false,
      lib: { entry: "tests/physics/engine.ts", formats: ["es"] },
    },
  });
  mkdirSync(dirname(ENGINE_BUNDLE), { recursive: true });
  // Renamed into place, so that another test run never reads half a file.
  writeFileSync(`${ENGINE_BUNDLE}.${process.pid}`, output[0].code);
  renameSync(`${ENGINE_BUNDLE}.${process.pid}`, ENGINE_BUNDLE);
}
