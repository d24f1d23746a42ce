import { clippedNumbers } from "./clipped-numbers.ts";
import { expect, test, testAlone } from "./fixtures.ts";
import { HEAD_ON, TWO_BALLS } from "./scenes.ts";

/** Balls at rest, ten to a row. */
function rowsOfBalls(count) {
  const balls = Array.from({ length: count }, (_, i) => ({
    position: [(i % 10) * 0.9 - 4.05, Math.floor(i / 10) * 0.9 - 1.8],
    radius: 0.4,
    color: "#ff0000",
  }));
  return { version: 1, title: `${count} balls`, box: { size: [9, 4.5] }, balls };
}

async function typeWithoutEnter(lab, name, text) {
  await lab.openDetails();
  await lab.field(name).click();
  await lab.page.keyboard.type(text);
}

testAlone(
  "a value typed without Enter survives a drag, the box, a scroll and a reload",
  async ({ lab, page }) => {
    await lab.load(TWO_BALLS);
    await typeWithoutEnter(lab, "Ball 1 mass", "1,500 kg");
    await lab.pull([1, 0], 60, 0);
    await typeWithoutEnter(lab, "Ball 2 mass", "3");
    await page.mouse.click(...(await lab.pixel(0, 1.01)));
    await expect(page.getByRole("tab", { name: "Box" })).toBeVisible();
    await lab.tabs("Bodies");
    await typeWithoutEnter(lab, "Ball 1 mass", "-3");
    await lab.tabs("World", "Bodies");
    await expect(page.getByRole("alert")).toContainText("Ball 1 mass was not changed.");
    await typeWithoutEnter(lab, "Ball 2 radius", "0,25");
    await page.reload();
    const [first, second] = (await lab.saved()).balls;
    expect([first.mass, second.mass, second.radius]).toEqual([1500, 3, 0.25]);
    expect(second.velocity[0]).toBeGreaterThan(0);

    await lab.open(rowsOfBalls(50));
    await typeWithoutEnter(lab, "Ball 1 mass", "7");
    await page.mouse.wheel(0, 900);
    await expect(lab.field("Ball 1 mass")).toHaveCount(0);
    expect((await lab.saved()).balls[0].mass).toBe(7);
  },
);

test("a half-typed formula survives a change of tab and a reload", async ({ lab, page }) => {
  await lab.start();
  await lab.tabs("World", "Forces");
  await typeWithoutEnter(lab, "Ball 1 force x", "3*sin(");
  await lab.tabs("Bodies");
  await page.reload();
  await lab.tabs("World", "Forces");
  await expect(lab.field("Ball 1 force x")).toHaveValue("3*sin(");
  await expect(lab.field("Ball 1 force x")).toHaveAttribute("aria-invalid", "true");
  await lab.field("Ball 1 force x").press("Escape");
  await expect(page.getByText("omega (rad/s)")).toBeVisible();
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-DE" });
  testAlone("a shown 1.125 is edited as 1,125", async ({ lab, page }) => {
    await lab.load();
    await lab.type("Ball 1 mass", "1,125");
    await page.keyboard.press("End");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("6");
    await page.keyboard.press("Tab");
    await expect(lab.field("Ball 1 mass")).toHaveValue("1.126");
  });
});

test("keys act on what has the focus, and a double click removes one ball", async ({
  lab,
  page,
}) => {
  await lab.start(rowsOfBalls(3));
  await lab.openDetails();
  const rows = page.locator("[data-row]");
  await lab.pull([-4.05, -1.8], 0, 50);
  for (const opener of ["Show", "Share"]) {
    await lab.button(opener).click();
    await expect(page.locator("[role=menu], [role=dialog]")).toBeVisible();
    for (const key of ["Backspace", "Control+z", "Escape"]) await page.keyboard.press(key);
  }
  await expect(rows).toHaveCount(3);
  await expect(lab.field("Ball 1 vy")).not.toHaveValue("0.00");
  await lab.timeline.click({ position: { x: 2, y: 15 } });
  await page.keyboard.press("Control+z");
  await expect(lab.field("Ball 1 vy")).toHaveValue("0.00");

  await lab.button("Remove Ball 1").dblclick();
  await expect(rows).toHaveCount(2);
});

test("Tab reaches every ball, and the focus is never dropped", async ({ lab, page }) => {
  await lab.start(rowsOfBalls(16));
  await lab.openDetails();
  for (let ball = 1; ball < 16; ball++) {
    if (ball === 1) await lab.button("Remove Ball 1").focus();
    await page.keyboard.press("Tab");
    await expect(lab.button(`Ball ${ball + 1}`)).toBeFocused();
    await lab.button(`Remove Ball ${ball + 1}`).focus();
  }
  await page.keyboard.press("Enter");
  await expect(page.locator(".body-table :focus")).toHaveCount(1);

  await lab.open(HEAD_ON);
  await lab.button("More about Ball 1").press("Enter");
  await expect(lab.button("All bodies")).toBeFocused();
  await page.mouse.click(...(await lab.pixel(0, 0)));
  await expect(page.getByRole("group", { name: "Ball 2 details" })).toBeVisible();
  await lab.button("All bodies").press("Enter");
  await expect(lab.button("More about Ball 2")).toBeFocused();
  await lab.button("Next impact").press("Enter");
  await expect(lab.button("Next impact")).toBeDisabled();
  await expect(lab.button("Next impact")).toBeFocused();
});

test("the clicker works from a field or a menu, and typing does not end presenting", async ({
  lab,
  page,
}) => {
  await lab.start(HEAD_ON);
  await lab.present();
  await lab.button("Show").click();
  await page.keyboard.press("PageDown");
  await expect(page.getByRole("menu")).toHaveCount(0);
  await expect(lab.clock).not.toHaveText("0.00 s");

  await lab.predict();
  const card = page.getByRole("region", { name: "Your prediction" });
  await expect(card.getByRole("heading").first()).toBeFocused();
  await card.getByRole("textbox").first().click();
  await page.evaluate(() => document.exitFullscreen());
  await page.keyboard.type("0.5");
  await page.keyboard.press("PageDown");
  await expect(card).toHaveCount(0);
  await expect(page.getByRole("region", { name: "Lesson" })).toContainText("Agrees");
  await lab.button("Exit presentation").click();
});

test("a crowd's balls keep their true size when zoomed in", async ({ lab, page }) => {
  await lab.paint();
  await lab.start(rowsOfBalls(50));
  await page.mouse.click(...(await lab.pixel(0.45, 0)));
  await lab.button("Show").click();
  for (let times = 0; times < 5; times++)
    await lab.page.getByRole("menuitem", { name: "Zoom in" }).click();
  await lab.press("Escape");
  // The selected ball is now wider than any graphics card's largest point, and fills the stage.
  const { scale, width } = await lab.view();
  expect(0.4 * scale).toBeGreaterThan(600);
  const [red, green] = await lab.colorAt(0.45 + (0.47 * width) / scale, 60 / scale);
  expect(red - green).toBeGreaterThan(100);
});

test("a slipped tap, a pinch and a scroll leave the scene alone", async ({ lab, page }) => {
  const touch = await lab.useFingers({ width: 390, height: 700 });
  async function swipe([x, y], ups) {
    await touch("touchStart", { x, y });
    for (const up of ups) await touch("touchMove", { x, y: y - up });
    await touch("touchEnd");
  }
  await lab.start(TWO_BALLS);
  const before = await lab.saved();
  const [x, y] = await lab.pixel(-1, 0);
  await swipe([x, y], [5, 9]);
  await touch("touchStart", { x, y, id: 0 });
  await touch("touchMove", { x: x - 20, y, id: 0 });
  await touch("touchStart", { x: x - 20, y, id: 0 }, { x: x + 50, y, id: 1 });
  await touch("touchMove", { x: x - 50, y, id: 0 }, { x: x + 90, y, id: 1 });
  await touch("touchEnd");
  const slider = page.locator(".dial .slider").last();
  await slider.scrollIntoViewIfNeeded();
  const box = await slider.boundingBox();
  await swipe([box.x + 5, box.y + box.height / 2], [20, 40, 60]);
  expect(await lab.saved()).toEqual(before);

  await lab.open(rowsOfBalls(50));
  await page.evaluate(() => scrollTo(0, 0));
  await swipe(await lab.pixel(0.45, 0), [20, 50, 80]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect((await lab.saved()).balls.flatMap((ball) => ball.velocity)).toEqual(Array(100).fill(0));
});

test("no number is clipped, however large or small", async ({ lab, page }) => {
  await lab.start();
  async function look() {
    for (const [width, height] of [
      [1280, 800],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(clippedNumbers)).toEqual([]);
    }
  }
  await look();
  await lab.openDetails();
  await expect(page.locator(".body-table")).toBeVisible();
  await look();
  const blank = page.locator(".body-table [data-cut=true]");
  await expect(blank).toHaveCount(0);

  await lab.open({
    version: 1,
    title: "Extremes",
    duration: 2e-9,
    balls: [
      { position: [-1.234e-7, 0], velocity: [123.456, 0], mass: 5.972e24, radius: 1.5e-10 },
      { position: [0, 1e-10], velocity: [-0.000012, 0], mass: 9.109e20, radius: 1.5e-10 },
    ],
  });
  await look();
  await page.locator(".body-table").evaluate((table) => table.scrollBy(45, 0));
  await look();
  await lab.tabs("World", "Scene");
  await expect(lab.field("Title")).toBeVisible();
  await look();
  await lab.tabs("Impacts");
  await page.locator("button.impact-row").first().click();
  await expect(page.getByRole("table", { name: "Before and after" })).toBeVisible();
  await look();
});
