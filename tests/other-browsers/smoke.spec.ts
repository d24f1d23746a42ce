import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { ALONG_Z, HEAD_ON, HEAP } from "../browser/scenes.ts";
import { DIST, test } from "../browser/static-host.ts";
import { startFirefox } from "./firefox.ts";
import { startWebKit } from "./webkit.ts";

const textsOf = (browser, selector) =>
  browser.evaluate(
    (wanted) => [...document.querySelectorAll(wanted)].map((found) => found.textContent),
    selector,
  );

const appears = (browser, selector) =>
  expect.poll(() => textsOf(browser, selector), { message: selector }).not.toEqual([]);

function dropFile(text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "scene.json"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}

async function playToEnd(browser, scene) {
  await browser.evaluate(dropFile, JSON.stringify(scene));
  await appears(browser, `[aria-label="Scene: ${scene.title}"]`);
  await appears(browser, "canvas[data-view]");
  await browser.click('//button[@aria-label="Play" or normalize-space()="Play"]');
  await expect
    .poll(() => textsOf(browser, "[role=timer]"))
    .toEqual([expect.stringMatching(`^${scene.duration.toFixed(2)}`)]);
}

/** Plays a heap and a head-on impact, and opens parts of the page and of a worker that load on demand. */
async function expectLabToWork(browser, speed) {
  await appears(browser, ".line-label");
  const [heavy, light] = HEAD_ON.balls;
  const title = `At ${speed} m/s`;
  const balls = [{ ...heavy, velocity: [speed, 0] }, light];
  await playToEnd(browser, HEAP);
  await playToEnd(browser, { ...HEAD_ON, title, duration: 1, balls });

  // An elastic hit gives the resting ball 4 m₁ m₂ / (m₁ + m₂)², here ¾, of the energy.
  const total = (heavy.mass * speed * speed) / 2;
  const energies = async () =>
    (await textsOf(browser, '[aria-label="Energy chart"] .line-label')).map((label) =>
      Number(label.split(": ")[1]),
    );
  await expect.poll(energies).toEqual([total, total / 4, (3 * total) / 4]);

  await browser.click('//button[normalize-space()="Details"]');
  await browser.click('//*[@role="tab" and normalize-space()="Equations"]');
  await appears(browser, ".katex");

  const solid = { ...ALONG_Z, balls: [{ velocity: [0, 0, speed], mass: 2 }] };
  await browser.evaluate(dropFile, JSON.stringify(solid));
  await expect.poll(async () => (await energies())[0]).toBe(speed * speed);
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`${name} runs the site online and offline, and the single file`, async ({ host }) => {
    const browser = await start();
    try {
      // Only the service worker may answer once the host is gone.
      host.caching = "no-store";
      await browser.visit(host.url);
      await test.step("online", () => expectLabToWork(browser, 2));

      // Otherwise a typed number would be put into the middle of the old one.
      await browser.click('//input[@aria-label="Restitution" and not(@type="range")]');
      const isSelected = () => {
        const { selectionStart, selectionEnd, value } = document.activeElement;
        return selectionEnd - selectionStart === value.length;
      };
      expect(await browser.evaluate(isSelected)).toBe(true);

      const isKept = () => browser.evaluate(() => navigator.serviceWorker.controller !== null);
      await expect.poll(isKept).toBe(true);
      host.stop();
      await browser.visit(`${host.url}?offline`);
      await test.step("offline", () => expectLabToWork(browser, 4));

      await browser.visit(pathToFileURL(join(DIST, "impact-lab.html")).href);
      await test.step("the single file", () => expectLabToWork(browser, 8));
    } finally {
      await browser.close();
    }
  });
}
