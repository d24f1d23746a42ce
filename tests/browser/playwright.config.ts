import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";
import { findChromium } from "../../scripts/find-chromium.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const givenUrl = process.env.IMPACT_LAB_URL;
const port = Number(process.env.IMPACT_LAB_PORT ?? 4719);
const url = givenUrl ?? `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: ".",
  testMatch: "*.spec.ts",
  outputDir: `${root}test-results`,
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL: url,
    viewport: { width: 1366, height: 768 },
    // Redrawing part of a tile rounds corners differently, so equal screens would differ in pixels.
    launchOptions: { executablePath: findChromium(), args: ["--disable-partial-raster"] },
    screenshot: "only-on-failure",
  },
  webServer: givenUrl ? undefined : { command: `node dist/cli.js --port ${port}`, cwd: root, url },
});
