import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";

// Playwright only runs these tests. It cannot drive the browsers that a system installs.
export default defineConfig({
  testDir: ".",
  testMatch: "*.spec.ts",
  outputDir: fileURLToPath(new URL("../../test-results", import.meta.url)),
  workers: 1,
  timeout: 150_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
});
