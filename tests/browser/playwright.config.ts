import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";
import { findChromium } from "../../scripts/find-chromium.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const givenUrl = process.env.IMPACT_LAB_URL;
const port = Number(process.env.IMPACT_LAB_PORT ?? 4719);
const url = givenUrl ?? `http://127.0.0.1:${port}/`;

const FEATURES_OFF = [
  // Each new profile would otherwise load the address bar's menus, which costs as much as the lab.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  // This list replaces Playwright's own, of which the tests rely on these.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "PaintHolding",
  "SuppressFullscreenFromUnfocusedView",
];
const FLAGS = [
  `--disable-features=${FEATURES_OFF.join()}`,
  // Redrawing part of a tile rounds corners differently, so equal screens would differ in pixels.
  "--disable-partial-raster",
];

/** Aiming, watching the charts and comparing. `npm test` runs these, and CI runs the rest too. */
const FIRST_USES = "{story,dragging,handling,transport,charts,pins,layout,first-load}.spec.ts";

export default defineConfig({
  testDir: ".",
  testMatch: "*.spec.ts",
  projects: [
    { name: "first-uses", testMatch: FIRST_USES },
    { name: "features", testIgnore: FIRST_USES },
  ],
  outputDir: `${root}test-results`,
  workers: 2,
  fullyParallel: true,
  timeout: 240_000,
  expect: { timeout: 30_000, toPass: { timeout: 30_000 } },
  forbidOnly: Boolean(process.env.CI),
  // Tests share a page in an order that varies. A retry has a new one, and is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  use: {
    baseURL: url,
    viewport: { width: 1366, height: 768 },
    actionTimeout: 60_000,
    // Every frame of the camera's glide, and the copy for offline use, cost time in every test.
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
    launchOptions: { executablePath: findChromium(), args: FLAGS },
    screenshot: "only-on-failure",
  },
  webServer: givenUrl ? undefined : { command: `node dist/cli.js --port ${port}`, cwd: root, url },
});
