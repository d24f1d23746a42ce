import { join } from "node:path";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { findChromium } from "../../scripts/find-chromium.js";
import { forecastDelays } from "./page/forecast.js";
import { frameCosts, openingFrameCost } from "./page/frames.js";
import { memoryGrowth } from "./page/heaps.js";
import { markingTime } from "./page/marking.js";

function serveSite() {
  return preview({
    configFile: false,
    root: join(import.meta.dirname, "../.."),
    build: { outDir: "dist/site" },
    preview: { host: "127.0.0.1", port: 0 },
    logLevel: "silent",
  });
}

/** The built lab in headless Chromium. IMPACT_LAB_URL names one that is being served already. */
export async function* page(
  measures = [openingFrameCost, frameCosts, forecastDelays, memoryGrowth, markingTime],
) {
  const server = process.env.IMPACT_LAB_URL ? null : await serveSite();
  const baseURL = process.env.IMPACT_LAB_URL ?? server.resolvedUrls.local[0];
  let browser;
  try {
    browser = await chromium.launch({ executablePath: findChromium() });
    for (const measure of measures) {
      const tab = await browser.newPage({ baseURL, viewport: { width: 1366, height: 768 } });
      yield* measure(tab, browser);
      await tab.close();
    }
  } finally {
    await browser?.close();
    await server?.close();
  }
}
