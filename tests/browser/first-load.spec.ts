import { expect } from "./lab-page.ts";
import { test } from "./static-host.ts";

const LIMIT = 700_000;

// The copy for offline use is fetched later, behind a lab that is already working.
test.use({ serviceWorkers: "block" });

async function expectWithinLimit(what, page, host) {
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(page.getByRole("timer")).not.toHaveText("0.00 s");
  await expect(page.locator("canvas[data-view]")).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  const list = host.sent.map(({ file, bytes }) => `${bytes} ${file}`).join("\n");
  for (const kind of [/index.*\.js/, /worker.*\.js/, /\.css/, /\.woff2/])
    expect(list).toMatch(kind);
  const total = host.sent.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`${what}: ${(total / 1000).toFixed(1)} kB gzipped.`);
  expect(total, list).toBeLessThanOrEqual(LIMIT);
}

test("the opening scene plays within 700 kB, without waiting for the charts", async ({
  page,
  host,
}) => {
  host.withheld = /(Curves|Chart)-/;
  await page.goto(host.url);
  await expectWithinLimit("Ready to play", page, host);
  await expect(page.locator(".recharts-line-curve")).toHaveCount(0);
});

test("the whole opening screen, charts and all, is within 700 kB", async ({ lab, page, host }) => {
  await expect(lab.curve("Energy", "Total")).toBeAttached();
  await expectWithinLimit("The whole screen", page, host);
});
