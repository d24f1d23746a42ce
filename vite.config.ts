import react from "@vitejs/plugin-react";
import type { Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { defineConfig } from "vitest/config";
import { buildKernel } from "./scripts/kernel.js";
import { contentPolicy } from "./scripts/site/content-policy.js";
import { fontSubset } from "./scripts/site/font-subset.js";
import { installable } from "./scripts/site/installable.js";
import { OLDEST_BROWSERS } from "./scripts/site/oldest-browsers.js";
import { sharedWorkerCode } from "./scripts/site/shared-worker-code.js";
import { COMPILED_FILES, useCompiled } from "./tests/precompile.ts";

/** KaTeX lists each font in three formats, and every browser that runs the lab reads the first. */
const onlyWoff2: Plugin = {
  name: "only-woff2",
  enforce: "pre",
  transform: (code, id) =>
    id.endsWith("katex.css")
      ? code.replace(/, url\([^)]+\.(woff|ttf)\) format\("\w+"\)/g, "")
      : null,
};

/** licenses.md holds each notice once, so the copy at the head of every library file can go. */
const withoutComments = { output: { comments: false } };

// The lab's page, as a site or as one file. scripts/bundles.js builds the library and the command line.
export default defineConfig(({ mode }) => ({
  root: "app",
  base: "./",
  plugins: [
    react(),
    onlyWoff2,
    { name: "kernel", apply: "serve", buildStart: buildKernel },
    mode === "single-file" ? viteSingleFile() : [sharedWorkerCode(), fontSubset(), installable()],
    contentPolicy(),
    useCompiled,
  ],
  // A worker that is built apart is one script, which in the one-file lab can fetch nothing.
  worker: { rolldownOptions: { output: { ...withoutComments.output, codeSplitting: false } } },
  build: {
    rolldownOptions: withoutComments,
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    outDir: "../dist/site",
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    // In kB. tests/browser/first-load.spec.ts holds the limit that matters.
    chunkSizeWarningLimit: 3000,
  },
  test: {
    root: import.meta.dirname,
    globalSetup: "tests/precompile.ts",
    server: { deps: { external: [COMPILED_FILES] } },
    pool: "threads",
    // By default one core is left idle, which on a small machine is half of them.
    maxWorkers: "100%",
    isolate: false,
    setupFiles: "tests/reset.ts",
    include: ["tests/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
