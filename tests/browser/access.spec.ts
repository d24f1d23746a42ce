import { expect, test, testAlone } from "./fixtures.ts";
import { HEAD_ON, TWO_BALLS } from "./scenes.ts";

const stageOf = (page) => page.getByRole("application", { name: /^Bodies/ });
const spoken = (page) =>
  page.getByRole("region", { name: "The scene in words" }).locator("[aria-live]");

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

async function tabToStage(page) {
  await page.getByRole("button", { name: "3D" }).focus();
  await press(page, "Tab");
  await expect(stageOf(page)).toBeFocused();
}

test("a ball is moved and aimed by keyboard, and each gesture is one undo", async ({
  lab,
  page,
}) => {
  await lab.start(TWO_BALLS);
  await tabToStage(page);
  await press(page, "n m Shift+ArrowUp Shift+ArrowUp ArrowRight");
  await expect(spoken(page)).toHaveText("Ball 1 is at x minus 0.99, y 0.2 metres.");
  await press(page, "a Shift+ArrowRight Shift+ArrowRight Shift+ArrowRight ArrowLeft");
  await expect(spoken(page)).toHaveText("Ball 1 is moving at 0.29 metres per second to the right.");
  await press(page, "s Shift+ArrowLeft Escape Control+z");
  await expect(stageOf(page)).toHaveAccessibleDescription(/minus 0.99, y 0.2 metres, at rest/);
  await press(page, "Control+y Shift+N t Shift+ArrowUp");
  await expect(spoken(page)).toHaveText("Box is spinning anticlockwise at 50 degrees per second.");
  const { balls, box } = await lab.saved();
  expect(balls[0]).toMatchObject({ position: [-0.99, 0.2], velocity: [0.29, 0] });
  expect(box.spin).toBeCloseTo((50 * Math.PI) / 180, 12);
});

test("the view is zoomed, panned and orbited by keyboard", async ({ lab, page }) => {
  await lab.start(TWO_BALLS);
  const fitted = await lab.view();
  await tabToStage(page);
  await press(page, "+");
  await expect(lab.button("Fit the scene")).toBeVisible();
  const zoomed = await lab.view();
  await press(page, "v Shift+ArrowRight");
  const { x, scale } = await lab.view();
  expect(scale).toBeCloseTo(2 * fitted.scale, 6);
  expect((x - zoomed.x) * scale).toBeCloseTo(100, 6);

  await press(page, "0");
  await lab.button("3D").click();
  await stageOf(page).focus();
  const picture = () => page.locator(".stage-overlay").evaluate((canvas) => canvas.toDataURL());
  await lab.view();
  const before = await picture();
  await expect(async () => {
    await press(page, "Shift+ArrowRight");
    await lab.view();
    expect(await picture()).not.toBe(before);
  }).toPass();
});

test("an impact is spoken, and the chart's table has a row on each side of it", async ({
  lab,
  page,
}) => {
  await lab.start(HEAD_ON);
  await tabToStage(page);
  await press(page, "Space");
  await expect(spoken(page)).toContainText(
    "collide at 0.75 seconds, impulse 0.75 newton seconds. Ball 1 is now moving at 0.5 metres",
  );
  await lab.chartTitle("Energy").press("Enter");
  await page.getByRole("menuitem", { name: "Show as a table" }).press("Enter");
  const table = page.getByRole("table", { name: "Kinetic energy" });
  await expect(table.getByRole("columnheader").nth(1)).toHaveText("Total (J)");
  const cells = (name) => table.getByRole("row", { name }).getByRole("cell");
  await expect(cells(/Before/)).toHaveText(["0.750", "0.750", "0.000", /Ball 1 and Ball 2/]);
  await expect(cells(/After/)).toHaveText(["0.750", /^0\.18[78]$/, /^0\.56[23]$/, /Ball 1/]);
  await press(page, "Escape");
  await expect(lab.chartTitle("Energy")).toBeFocused();
});

testAlone(
  "sounds are off until asked for, are then remembered, and resume",
  async ({ lab, page }) => {
    await page.addInitScript(() => {
      const start = Reflect.get(OscillatorNode.prototype, "start");
      window.clicks = 0;
      // As on an iPad that has slept.
      window.AudioContext = class extends AudioContext {
        interrupted = true;
        get state() {
          return this.interrupted ? "interrupted" : super.state;
        }
        resume() {
          this.interrupted = false;
          return super.resume();
        }
      };
      OscillatorNode.prototype.start = function (...when) {
        window.clicks++;
        start.apply(this, when);
      };
    });
    await lab.load(HEAD_ON);
    await lab.button("File").click();
    const item = page.getByRole("menuitemcheckbox", { name: "Impact sounds" });
    await expect(item).not.toBeChecked();
    await item.click();
    await page.reload();
    await lab.ready();
    await lab.play();
    await expect(lab.clock).toHaveText("2.00 s");
    expect(await page.evaluate(() => window.clicks)).toBe(1);
  },
);
