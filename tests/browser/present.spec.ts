import { expect, test, testAlone } from "./fixtures.ts";
import { HEAD_ON, TWO_BALLS } from "./scenes.ts";

const THEME_MENU = /^File$/;
const root = (page) => page.locator("html");
const sizeOf = (part, property) =>
  part.evaluate((element, name) => parseFloat(getComputedStyle(element)[name]), property);

testAlone(
  "the theme follows the device until one is chosen, and the stage follows",
  async ({ lab, page }) => {
    await lab.load(TWO_BALLS);
    await lab.paint();
    const floor = async () => Math.max(...(await lab.colorAt(0.23, 0.63)));
    expect(await floor()).toBeGreaterThan(250);
    await page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(floor).toBeLessThan(50);
    // axe does not judge the contrast of text in a picture.
    await expect(page.locator(".axes text").first()).toHaveCSS("fill", "rgb(170, 182, 198)");
    // Pure blue would hardly show on that floor: it is paler there, and still blue.
    const [red, green, blue] = await lab.colorAt(-1.14, -0.03);
    expect(Math.min(red, green)).toBeGreaterThan(100);
    expect(blue - red).toBeGreaterThan(40);

    await lab.fromMenu(THEME_MENU, "Light");
    await expect.poll(floor).toBeGreaterThan(250);
    await page.reload();
    await expect(root(page)).toHaveAttribute("data-theme", "light");
    await lab.fromMenu(THEME_MENU, "Same as this device");
    await expect(root(page)).toHaveAttribute("data-theme", "dark");

    // A chosen theme is on the page before the lab's code arrives.
    await page.emulateMedia({ colorScheme: "light" });
    await lab.fromMenu(THEME_MENU, "Dark");
    expect((await lab.stored())["impact-lab:display"]).toBe('{"version":1,"theme":"dark"}');
    await page.route("**/*.js", (route) => route.fulfill({ contentType: "text/javascript" }));
    await page.reload();
    await expect(page.locator("#root")).toBeEmpty();
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(13, 17, 23)");
  },
);

test("a clicker starts, drives, blacks out and ends a presentation", async ({ lab, page }) => {
  await lab.start(HEAD_ON);
  await page.keyboard.press("F5");
  await expect(page.locator("html:fullscreen")).toHaveCount(1);
  // The click leaves the focus on a chart's title.
  await lab.chartView("Momentum", "Momentum, x");
  await page.keyboard.press("PageDown");
  await expect(lab.clock).toHaveText("2.00 s");
  await page.keyboard.press("PageUp");
  await expect(lab.clock).toHaveText("0.75 s");

  await page.keyboard.press(".");
  expect(await lab.colorAt(0, 0)).toEqual([0, 0, 0]);
  await page.keyboard.press("PageUp");
  await expect(page.locator(".blank")).toHaveCount(0);
  await expect(lab.clock).toHaveText("0.75 s");
  await page.keyboard.press("PageUp");
  await expect(lab.clock).toHaveText("0.00 s");

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Page Down");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(lab.button("Exit presentation")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(lab.button("Present")).toBeVisible();
  await expect(page.locator("html:fullscreen")).toHaveCount(0);
});

test("in a lesson the clicker reveals, explains and goes on", async ({ lab, page }) => {
  await lab.start();
  await lab.button("Lessons").click();
  await page.getByRole("menuitem").filter({ hasNotText: "Predict this scene" }).first().click();
  const lesson = page.getByRole("region", { name: "Lesson" });
  await expect(lab.button("Play")).toBeDisabled();
  for (const next of [/Observe|Explain/, /Explain/]) {
    if (next.test(await lesson.locator("[aria-current]").textContent())) continue;
    await page.keyboard.press("PageDown");
    await expect(lesson.locator("[aria-current]")).toHaveText(next);
  }
  await page.keyboard.press("PageDown");
  await expect(lesson.getByRole("heading")).toContainText("2 of");
  await page.keyboard.press("PageUp");
  await expect(lesson.getByRole("heading")).toContainText("1 of");
});

testAlone(
  "a clicker shows each lesson's evidence large, with one Reveal",
  async ({ lab, page }) => {
    await lab.load();
    await page.evaluate(() =>
      Object.defineProperty(document, "fullscreenEnabled", { value: false }),
    );
    await lab.present();
    async function clickToResult(evidence) {
      await expect(lab.button("Reveal")).toHaveCount(1);
      await lab.press("PageDown", "PageDown");
      await expect(page.getByRole("button", { name: /Next step|Finish/ })).toBeVisible();
      await expect(evidence).toBeInViewport({ ratio: 1 });
      expect((await evidence.boundingBox()).height).toBeGreaterThan(150);
    }
    await lab.openLesson("Truck and car");
    await clickToResult(lab.chart("Force").locator(".plot"));
    await lab.press("PageDown");
    await clickToResult(page.getByRole("img", { name: /^Force on ball 2/ }));
    await lab.press("PageDown");
    await clickToResult(lab.chart("Force").locator(".plot"));
    await lab.openLesson("From collisions to a gas");
    await clickToResult(page.getByRole("img", { name: /^Speeds at the end/ }));
    await expect(page.locator(".pad-maxwell")).toBeVisible();
    await lab.press("PageDown");
    await clickToResult(page.locator(".histogram"));
    await expect(page.locator(".histogram-curve")).toBeVisible();
    await expect(page.getByText(/± .* N\/m/)).toBeInViewport({ ratio: 1 });
  },
);

test("arrows step the run, and fields and sliders keep their keys", async ({ lab, page }) => {
  await lab.start(HEAD_ON);
  await page.keyboard.press("ArrowRight");
  await expect(lab.clock).toHaveText("0.01 s");
  await page.keyboard.press("Shift+ArrowRight");
  await expect(lab.clock).toHaveText("0.75 s");
  await page.keyboard.press("Home");
  await expect(lab.clock).toHaveText("0.00 s");

  await lab.present();
  await page.keyboard.press("ArrowUp");
  await expect(lab.button("Speed: 2×")).toBeVisible();
  await lab.openDetails();
  await lab.field("Restitution").fill("");
  await page.keyboard.type("b. ?");
  await expect(lab.field("Restitution")).toHaveValue("b. ?");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Shift+Tab");
  await page.getByRole("slider", { name: "Restitution" }).focus();
  await page.keyboard.press("PageDown");
  await page.keyboard.press("ArrowRight");
  await expect(lab.field("Restitution")).toHaveValue("0.91");
  await expect(lab.clock).toHaveText("0.00 s");
  await lab.button("Exit presentation").click();
});

testAlone(
  "a presentation fits each projector, with larger type and thicker lines",
  async ({ lab, page }) => {
    await lab.load();
    // As in a frame, where it fills the window instead. A full screen could not be resized.
    await page.evaluate(() =>
      Object.defineProperty(document, "fullscreenEnabled", { value: false }),
    );
    const [label, curve] = [lab.labels("Energy").first(), lab.curve("Energy", "Ball 1")];
    const [type, line] = [await sizeOf(label, "fontSize"), await sizeOf(curve, "strokeWidth")];
    await lab.present();
    for (const [width, height] of [
      [1024, 768],
      [1366, 768],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => sizeOf(label, "fontSize")).toBeGreaterThan(1.2 * type);
      await expect.poll(() => sizeOf(curve, "strokeWidth")).toBeGreaterThan(1.5 * line);
      const extent = await root(page).evaluate((html) => [html.scrollWidth, html.scrollHeight]);
      expect(extent).toEqual([width, height]);
      expect((await lab.view()).height).toBeGreaterThan(0.6 * height);
    }
  },
);

test("the header keeps every button on the screen, and apart, at any width", async ({
  lab,
  page,
}) => {
  await lab.start({ ...HEAD_ON, title: "A very long title for a scene ".repeat(2) });
  for (const width of [320, 390, 640, 761, 820, 1001, 1366]) {
    await page.setViewportSize({ width, height: 768 });
    const boxes = await page
      .locator(".header button")
      .evaluateAll((all) => all.map((button) => button.getBoundingClientRect().toJSON()));
    boxes.forEach((box, i) => {
      const next = boxes.slice(i + 1).find(({ top }) => Math.abs(top - box.top) < 10);
      expect(box.right, `at ${width} px`).toBeLessThanOrEqual((next?.left ?? width) + 0.01);
    });
  }
});

test("forced colours still show what is chosen, and each body's colour", async ({ lab, page }) => {
  await lab.start();
  await lab.openDetails();
  await page.emulateMedia({ forcedColors: "active" });
  const ground = (name) =>
    page.getByRole("tab", { name }).evaluate((tab) => getComputedStyle(tab).backgroundColor);
  expect(await ground("Bodies")).not.toBe(await ground("World"));
  const label = lab.labels("Energy").filter({ hasText: "Ball 1" });
  const ink = await label.evaluate((text) => getComputedStyle(text).color);
  await expect(lab.curve("Energy", "Ball 1")).toHaveCSS("stroke", ink);
  await expect(page.locator(".body-dot").first()).toHaveCSS("background-color", ink);
});

test("with reduced motion the camera cuts to a new framing, and does not glide", async ({
  lab,
  page,
}) => {
  await lab.start(TWO_BALLS);
  await lab.tabs("World", "Box");
  const before = await lab.view();
  await page.locator("canvas[data-view]").evaluate((canvas) => {
    window.views = [];
    const watcher = new MutationObserver(() => window.views.push(canvas.dataset.view));
    watcher.observe(canvas, { attributeFilter: ["data-view"] });
  });
  await lab.type("Box inside width", "24");
  await expect.poll(async () => (await lab.view()).scale).toBeLessThan(before.scale / 2);
  expect(await page.evaluate(() => window.views)).toHaveLength(1);
});
