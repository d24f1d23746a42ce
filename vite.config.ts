import react from "@vitejs/plugin-react";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";
import { ENGINE_BUNDLE } from "./tests/physics/bundle-engine.js";

/** KaTeX lists each font in three formats, and every browser that runs the lab reads the first. */
const onlyWoff2: Plugin = {
  name: "only-woff2",
  enforce: "pre",
  transform: (code, id) =>
    id.endsWith("katex.css")
      ? code.replace(/, url\([^)]+\.(woff|ttf)\) format\("\w+"\)/g, "")
      : null,
};

// The lab's page. scripts/bundles.js builds the library and the command line.
export default defineConfig({
  root: "app",
  base: "./",
  plugins: [react(), onlyWoff2],
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    // In kB. React, three, recharts and the workers are all needed for the first screen.
    chunkSizeWarningLimit: 3000,
  },
  test: {
    root: import.meta.dirname,
    globalSetup: "tests/physics/bundle-engine.js",
    alias: { "#engine": ENGINE_BUNDLE },
    include: ["tests/**/*.test.{js,ts}"],
    testTimeout: 120_000,
  },
});
