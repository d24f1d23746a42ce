import { defineConfig } from "@playwright/test";
import browserTests from "../../tests/browser/playwright.config.ts";

// The docs' pictures are taken with the browser tests' own server, browser and page actions.
export default defineConfig({
  ...browserTests,
  testDir: ".",
  projects: [{ testMatch: "pictures.ts" }],
  workers: 1,
});
