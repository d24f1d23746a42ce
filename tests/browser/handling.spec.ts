import { expect, test } from "./fixtures.ts";
import { HEAD_ON, TWO_BALLS } from "./scenes.ts";

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The pixel of the grip under a resting ball of `TWO_BALLS`. */
async function gripOf(lab, x) {
  const [left, top] = await lab.pixel(x, -0.2);
  return [left, top + 11];
}

const cursor = (page) => page.locator(".stage-surface").evaluate(({ style }) => style.cursor);

test("a ball's grip moves it, and the ball itself aims", async ({ lab, page }) => {
  await lab.start(TWO_BALLS);
  const [x, y] = await gripOf(lab, -1);
  await page.mouse.move(...(await lab.pixel(-1, 0)));
  expect(await cursor(page)).toBe("crosshair");
  await page.mouse.move(x, y, { steps: 8 });
  expect(await cursor(page)).toBe("move");
  await lab.hold([x, y], [x + 0.5 * (await lab.view()).scale, y]);
  await page.mouse.up();
  expect((await lab.saved()).balls[0]).toMatchObject({ position: [-0.5, 0], velocity: [0, 0] });
});

test("a finger taps a ball and moves it by its grip, or carries a new one", async ({ lab }) => {
  const touch = await lab.useFingers({ width: 820, height: 1100 });
  async function swipe([x, y], to) {
    await touch("touchStart", { x, y });
    for (const share of to ? [0.3, 0.6, 1] : [])
      await touch("touchMove", { x: x + share * (to[0] - x), y: y + share * (to[1] - y) });
    await touch("touchEnd");
  }
  await lab.start(TWO_BALLS);
  await swipe(await lab.pixel(-1, 0));
  await swipe(await gripOf(lab, -1), await gripOf(lab, -0.5));
  await swipe(await middleOf(lab.button("Add a ball")), await lab.pixel(1.5, -0.5));
  const [moved, , added] = (await lab.saved()).balls;
  expect(moved).toMatchObject({ position: [-0.5, 0], velocity: [0, 0] });
  expect(added.position).toEqual([1.5, -0.5]);
});

test("the arrows aim a ball, and with Alt they move it", async ({ lab, page }) => {
  await lab.start(TWO_BALLS);
  await page.locator(".stage-keyboard").focus();
  await page.locator(".key-guide").waitFor();
  await lab.press("1", "ArrowUp", "Alt+Shift+ArrowLeft");
  await lab.field("Selected ball mass").waitFor();
  await lab.press("Tab");
  await expect(lab.field("Selected ball mass")).toBeFocused();
  const [{ position, velocity }] = (await lab.saved()).balls;
  expect(position[0]).toBeLessThan(-1);
  expect(velocity[1]).toBeGreaterThan(0);
  expect([position[1], velocity[0]]).toEqual([0, 0]);
});

test("a body from the palette lands where it is dropped, and nowhere off the stage", async ({
  lab,
  page,
}) => {
  await lab.start(TWO_BALLS);
  const from = await middleOf(lab.button("Add a die"));
  await lab.hold(from, await middleOf(lab.timeline));
  await page.mouse.up();
  await lab.hold(from, await lab.pixel(0, 0.3));
  await page.mouse.up();
  expect((await lab.saved()).dice).toMatchObject([{ position: [0, 0.3] }]);
  await lab.button("Add a ball").press("Enter");
  expect((await lab.saved()).balls).toHaveLength(3);
  await lab.hold(from, await middleOf(page.getByRole("group", { name: "Ball 3’s mass and size" })));
  await page.mouse.up();
  expect((await lab.saved()).dice).toHaveLength(2);
});

test("the selected ball's card sets its size, and keeps off it and its arrow", async ({
  lab,
  page,
}) => {
  await lab.start(TWO_BALLS);
  await lab.pull([-1, 0], 20, 80);
  await lab.field("Selected ball radius").fill("0.3");
  await lab.press("Enter");
  const [x, y] = await lab.pixel(-1, 0);
  const radius = 0.3 * (await lab.view()).scale;
  const card = await page.getByRole("group", { name: "Ball 1’s mass and size" }).boundingBox();
  const gapTo = (left, top) =>
    Math.hypot(
      Math.max(0, card.x - left, left - card.x - card.width),
      Math.max(0, card.y - top, top - card.y - card.height),
    );
  expect(gapTo(x, y)).toBeGreaterThan(radius);
  expect(gapTo(x + 20, y - 80)).toBeGreaterThan(5);
  expect((await lab.saved()).balls[0].radius).toBe(0.3);
});

test("the charts follow a slider before it is let go, and Escape takes it back", async ({
  lab,
  page,
}) => {
  await lab.start(HEAD_ON);
  const line = page.locator("path.recharts-line-curve").last();
  const before = await line.getAttribute("d");
  const [x, y] = await middleOf(lab.slider("Mass of Ball 2"));
  await lab.hold([x, y], [x + 40, y]);
  await expect(line).not.toHaveAttribute("d", before);
  await expect(page.locator(".plot-past").first()).toHaveCSS(
    "transform",
    "matrix(1, 0, 0, 1, 0, 0)",
  );
  await lab.press("Escape");
  await page.mouse.move(x + 60, y);
  await page.mouse.up();
  await expect(lab.slider("Mass of Ball 2")).toHaveAttribute("aria-valuetext", "0.5 kg");
  await lab.slider("Mass of Ball 2").press("ArrowRight");
  expect((await lab.saved()).balls[1].mass).toBe(0.55);
});
