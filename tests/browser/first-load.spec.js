import { expect } from "./lab-page.js";
import { test } from "./static-host.js";

// The copy for offline use is fetched later, behind a lab that is already working.
test.use({ serviceWorkers: "block" });

test("the whole opening screen, playing, costs at most 550 kB", async ({ lab, page, host }) => {
  await expect(lab.curve("Energy", "Total")).toBeAttached();
  await lab.button("Play").click();
  await expect.poll(() => lab.time()).toBeGreaterThan(0.2);
  await page.waitForLoadState("networkidle");
  const list = host.sent.map(({ file, bytes }) => `${bytes} ${file}`).join("\n");
  for (const kind of [/index.*\.js/, /worker.*\.js/, /\.css/, /\.woff2/])
    expect(list).toMatch(kind);
  const total = host.sent.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`The first load is ${(total / 1000).toFixed(1)} kB gzipped.`);
  expect(total, list).toBeLessThanOrEqual(550_000);
});
