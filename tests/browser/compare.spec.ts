import { expect, test } from "./fixtures.ts";
import { HEAD_ON } from "./scenes.ts";

const rows = (page, name) => page.getByRole("table", { name }).locator("tbody tr");
const values = (page) => rows(page, "Values of the sweep").locator("td:last-child");

/** Each stage's x, y and pixels a metre. */
function views(page) {
  return page
    .locator("canvas[data-view]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.view.split(" ").map(Number)));
}

/** The speeds that each stage wrote in its latest frame. */
async function watchSpeeds(page) {
  await expect(page.locator("canvas[data-view]")).toHaveCount(2);
  await page.locator(".stage-overlay").evaluateAll((canvases) => {
    window.written = canvases.map(() => []);
    canvases.forEach((canvas, stage) => {
      const context = canvas.getContext("2d");
      const { prototype } = CanvasRenderingContext2D;
      const [write, clear] = [prototype.fillText.bind(context), prototype.clearRect.bind(context)];
      context.clearRect = (...area) => {
        window.written[stage] = [];
        clear(...area);
      };
      context.fillText = (text, ...place) => {
        if (text.endsWith("m/s")) window.written[stage].push(text);
        write(text, ...place);
      };
    });
  });
  return () => page.evaluate(() => window.written);
}

test("two runs play under one playhead, at one scale and in one frame", async ({ lab, page }) => {
  await lab.start(HEAD_ON);
  await lab.tabs("Compare");
  await lab.button("Keep a copy beside it").click();
  const speeds = await watchSpeeds(page);
  await lab.type("Restitution", "0.6");
  await expect(rows(page, "What differs").locator("> *")).toHaveText(["Restitution", "0.6", "1"]);

  await lab.seek(1.5);
  await expect.poll(speeds).toEqual([
    ["0.60 m/s", "1.20 m/s"],
    ["0.50 m/s", "1.50 m/s"],
  ]);
  const [first, second] = await views(page);
  expect(second).toEqual(first);

  await lab.watchFrom("Centre of mass");
  await expect.poll(speeds).toEqual([
    ["0.15 m/s", "0.45 m/s"],
    ["0.25 m/s", "0.75 m/s"],
  ]);
  await expect(lab.labels("Energy").filter({ hasText: "Elastic" })).toContainText("0.188");

  await lab.button("Remove Elastic").click();
  await expect(page.locator("canvas[data-view]")).toHaveCount(1);
});

test("a shorter run says that it has ended", async ({ lab, page }) => {
  await lab.start();
  await lab.tabs("Compare");
  await lab.button("Another scene").click();
  await lab.button("Compare with Head-on: equal masses").click();
  await lab.seek(4);
  await expect(page.getByText("ended at 3 s")).toBeVisible();
  await expect.poll(async () => new Set((await views(page)).map((view) => view[2])).size).toBe(1);
});

test("a sweep gives the energy lost, follows edits and leaves the pins", async ({ lab, page }) => {
  await lab.start(HEAD_ON);
  await lab.pin();
  await lab.tabs("Compare", "Sweep");
  await lab.type("Sweep runs", "3");
  await expect(values(page)).toHaveText(["0.1875", "0.1406", "0"]);

  await lab.tabs("Bodies");
  await lab.type("Ball 2 mass", "1.5");
  await expect(lab.curve("Energy", "e = 0.5")).toHaveCount(1);
  await lab.tabs("Compare");
  await lab.type("Sweep to", "2");
  await expect(values(page)).toHaveText(["0.3750", "0", /restitution must be/]);

  await lab.choose("Charts");
  await lab.button("End the sweep").click();
  await expect(lab.curve("Energy", "e = 0")).toHaveCount(0);
  await expect(lab.curve("Energy", "m₂ = 0.5 kg")).toHaveCount(1);
  await expect(page.getByRole("button", { name: /^Rename/ })).toHaveCount(1);
  await page.keyboard.press("Control+z");
  await expect(lab.curve("Energy", "e = 0")).toHaveCount(1);
});

test("equal masses part at 90° at any offset, and a miss is told", async ({ lab, page }) => {
  await lab.start();
  await lab.pick("Head-on: equal masses");
  await lab.tabs("Compare", "Sweep");
  await lab.fromMenu(/^Vary/, "Offset of Ball 1 from Ball 2");
  await lab.type("Sweep to", "0.45");
  await lab.type("Sweep runs", "4");
  await expect(values(page)).toHaveText([/at rest/, "90.00", "90.00", /No impact/]);
  await lab.button("Watch b = 0.15 m").click();
  await expect(rows(page, "What differs")).toHaveText([/Ball 1 position.*\(−1.5, 0.15\) m/]);
});

test("each of a sweep's eight runs is named on the charts", async ({ lab }) => {
  await lab.start();
  await lab.pick("Glancing collision");
  await lab.tabs("Compare", "Sweep");
  await lab.type("Sweep runs", "8");
  await lab.choose("Charts");
  for (const chart of ["Momentum", "Energy"]) {
    await expect(lab.labels(chart).filter({ hasText: "e = ", visible: true })).toHaveCount(8);
  }
});

test("a twin shows the die's chaos, and none in a pinned regular run", async ({ lab, page }) => {
  await lab.start();
  await lab.pick("Bouncing under gravity");
  await lab.pin();
  await lab.pick("Die in a spinning box");
  await lab.tabs("Compare", "Twin");
  await expect(page.getByRole("region", { name: "Twin" }).getByRole("status")).toHaveText([
    /This run: The gap grows tenfold about every/,
    /Bouncing under gravity: .*no steady climb.*stay within/,
  ]);
  await expect(page.getByRole("img", { name: "The run beside it: Twin" })).toBeVisible();
});
