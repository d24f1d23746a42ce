import { findChromium } from "../../scripts/find-chromium.js";
import { expect, testAlone } from "./fixtures.ts";
import { HEAD_ON } from "./scenes.ts";

/** Too many balls for any to carry an arrow or a number. */
const GAS = { version: 1, duration: 1, box: { size: [3, 3] }, gas: [{ count: 60, radius: 0.05 }] };

// These flags take a 2D canvas down the path that it has on a graphics card.
const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
testAlone.use({ launchOptions: { executablePath: findChromium(), args } });

testAlone("one scene's marks do not stay over a scene that has none", async ({ lab, page }) => {
  await lab.load(HEAD_ON);
  const overlay = page.locator(".stage-overlay");
  const inked = () =>
    overlay.evaluate((canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      // The energy bar, which every scene has, lies below this band.
      const { data } = copy.getImageData(0, 0, canvas.width, 0.75 * canvas.height);
      return data.some((value, at) => at % 4 === 3 && value > 10);
    });
  for (let round = 0; round < 2; round++) {
    await lab.start(HEAD_ON);
    await expect.poll(inked).toBe(true);
    await lab.start(GAS);
    await expect.poll(inked).toBe(false);
  }
});
