import { expect } from "./fixtures.ts";
import { ALONG_Z, HEAD_ON } from "./scenes.ts";
import { test } from "./static-host.ts";

const LIMIT = 700_000;

test("the opening scene plays before the charts come, and the whole screen is within 700 kB", async ({
  lab,
  page,
  host,
}) => {
  const release = host.withhold(/Curves-/);
  await page.goto(host.url);
  await lab.play();
  await expect(lab.clock).not.toHaveText("0.00 s");
  await lab.pause();
  await expect(page.locator("canvas[data-view]")).toBeVisible();
  await expect(page.locator(".recharts-line-curve")).toHaveCount(0);

  release();
  await expect(lab.curve("Energy", "Total")).toBeAttached();
  await page.evaluate(() => document.fonts.ready);
  const list = host.sent.map(({ file, bytes }) => `${bytes} ${file}`).join("\n");
  for (const kind of [/index.*\.js/, /\.css/, /\.woff2/]) expect(list).toMatch(kind);
  expect(list, "a scene in the plane fetches nothing of space").not.toMatch(/solid|space/i);
  const total = host.sent.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`The opening screen: ${(total / 1000).toFixed(1)} kB gzipped.`);
  expect(total, list).toBeLessThanOrEqual(LIMIT);
});

test("a scene in space fetches its engine and stage, and runs from a file, a reload, a link and a pin", async ({
  lab,
  page,
  host,
}) => {
  const expectRun = () => expect(lab.labels("Energy").first()).toHaveText(/: 3(\.0+)?$/);
  await lab.load();
  await lab.open(ALONG_Z);
  await expectRun();
  expect(host.sent.map(({ file }) => file).join()).toMatch(/solid-jobs/);
  await page.reload();
  await expectRun();

  const link = await lab.shared();
  await page.goto("about:blank");
  await page.goto(link);
  await expectRun();

  await page.goto("about:blank");
  await lab.load(HEAD_ON);
  await lab.compareWithFile({
    name: "z.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(ALONG_Z)),
  });
  await expect(lab.labels("Energy").filter({ hasText: "Along z" })).toHaveText(/: 3(\.0+)?$/);
});
