// Remakes every picture in docs/. The moving one needs ffmpeg on the PATH.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { test as base } from "@playwright/test";
import { Lab } from "../../tests/browser/lab.ts";

const inDocs = (name) => fileURLToPath(new URL(`../../docs/${name}`, import.meta.url));

const NO_FOCUS_RING = "* { outline: none !important }";

const picture = base.extend({
  lab: async ({ page }, run) => {
    const lab = new Lab(page);
    await lab.load();
    await run(lab);
  },
});

/** Takes the screen once it has stopped changing, with no pointer or focus ring on it. */
async function save({ page }, name) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
  let before;
  let now = await page.screenshot();
  while (!before?.equals(now)) {
    await page.waitForTimeout(1000);
    before = now;
    now = await page.screenshot({ path: inDocs(name) });
  }
}

picture("three runs compared", async ({ lab }) => {
  await lab.choose("Sticky");
  await lab.compareWith("this scene, but elastic");
  await lab.compareWith("Die in a spinning box");
  await lab.curve("Energy", "Die in a spinning box").waitFor({ state: "attached" });
  await lab.seek(2.4);
  await save(lab, "screenshot.png");
});

picture("the inspector", async ({ lab, page }) => {
  await lab.tabs("Impacts");
  await page.locator("button.impact-row").first().click();
  await page.getByRole("table", { name: "Before and after" }).waitFor();
  await save(lab, "inspector.png");
});

picture("presenting", async ({ lab }) => {
  await lab.present();
  await lab.seek(1.8);
  await save(lab, "presenting.png");
});

picture("a lesson", async ({ lab, page }) => {
  await lab.button("Lessons").click();
  await page.getByRole("menuitem").filter({ hasNotText: "Predict this scene" }).first().click();
  await lab.button("Reveal").click();
  await lab.button("Next step").waitFor();
  await save(lab, "lesson.png");
});

picture("the lesson editor", async ({ lab, page }) => {
  await lab.fromMenu("Lessons", "New lesson");
  await lab.field("Lesson title").fill("Week 3: collisions");
  await lab.button("Add a step").click();
  await lab.choose("Pick");
  await page.getByLabel("The run decides").check();
  await page.getByText("✓ Right").waitFor();
  await save(lab, "editor.png");
});

picture("a measurement", async ({ lab }) => {
  await lab.tabs("Data");
  await lab.button("Try simulated data").click();
  await lab.button("Build the matching scene").click();
  await lab.button("Pin with its points").waitFor();
  await lab.seek(1.2);
  await save(lab, "measurement.png");
});

picture("real dice", async ({ lab }) => {
  await lab.pick("A handful of dice");
  await lab.seek(0.6);
  await save(lab, "dice.png");
});

picture("a thousand throws", async ({ lab, page }) => {
  await lab.pick("A die loaded for sixes");
  await lab.button("Throw it 1,000 times").click();
  await page.getByText("This die is not fair.").waitFor({ timeout: 200_000 });
  await save(lab, "throws.png");
});

picture("the moving picture", async ({ lab, page }) => {
  const FRAMES_A_SECOND = 12.5;
  const frames = [];
  async function film(count = 1) {
    await lab.view();
    frames.push(...Array(count).fill(await page.screenshot({ style: NO_FOCUS_RING })));
  }
  /** Seeks to each frame, so that the picture is smooth however slow the machine. */
  async function play(seconds) {
    for (let frame = 1; frame <= seconds * FRAMES_A_SECOND; frame++) {
      await lab.seek(Number((frame / FRAMES_A_SECOND).toFixed(2)));
      await film();
    }
    await film(12);
  }

  const [x, y] = await lab.pixel(...(await lab.saved()).balls[0].position);
  await film(8);
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (let step = 1; step <= 8; step++) {
    await page.mouse.move(x + 70 + 10 * step, y + 24 - 3.5 * step);
    await film();
  }
  await page.mouse.up();
  await film(6);
  // A click on the empty floor puts the ball's card away.
  await page.mouse.click(x + 100, y + 150);
  await page.mouse.move(0, 0);
  await film(2);
  await play(2);
  await lab.pin();
  await lab.button("Restart").click();
  await lab.choose("Sticky");
  await film(8);
  await play(2);

  const filter =
    "scale=1024:-1:flags=lanczos,split[a][b];[a]palettegen[p];[b][p]paletteuse=bayer:5";
  const input = ["-f", "image2pipe", "-framerate", String(FRAMES_A_SECOND), "-i", "-"];
  execFileSync("ffmpeg", ["-y", "-v", "error", ...input, "-lavfi", filter, inDocs("lab.gif")], {
    input: Buffer.concat(frames),
  });
});
