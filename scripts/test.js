// Installs what is missing, builds, and runs the unit tests and the first uses in a browser.
import { existsSync } from "node:fs";
import { findChromium } from "./find-chromium.js";
import { commandOf, exitOnFailure, runNode } from "./project.js";

const NO_BROWSER = `The browser tests need Chromium, Chrome or Edge, and none was found or fetched.
Install one (Debian: "sudo apt install chromium"; elsewhere: https://www.google.com/chrome),
or set IMPACT_LAB_CHROMIUM to its full path. Then run "npm test" again.`;

async function runBrowserTests() {
  const playwright = commandOf("@playwright/test", "playwright");
  const { chromium } = await import("@playwright/test");
  const hasBrowser = findChromium() !== undefined || existsSync(chromium.executablePath());
  if (!hasBrowser && runNode(playwright, ["install", "chromium"]) !== 0) {
    console.error(NO_BROWSER);
    return 1;
  }
  const config = "tests/browser/playwright.config.ts";
  return runNode(playwright, ["test", "--config", config, "--project", "first-uses"]);
}

exitOnFailure(runNode("scripts/build.js"));
const unitTests = runNode(commandOf("vitest"), ["run"]);
const browserTests = await runBrowserTests();
process.exitCode = unitTests || browserTests;
