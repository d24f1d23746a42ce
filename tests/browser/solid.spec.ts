import { expect, test } from "./fixtures.ts";

const ONE_DIE = {
  version: 2,
  dimensions: 3,
  title: "One die",
  box: { size: [2, 2, 2] },
  blocks: [{ pips: true, size: [0.4, 0.4, 0.4], position: [0.5, 0, 0.5] }],
};

/** The pixel of the first body, once the camera has come to rest. */
function firstBody(page) {
  return page.locator("canvas[data-first]").evaluate(async (canvas) => {
    let before;
    do {
      before = canvas.dataset.first;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    } while (canvas.dataset.first !== before);
    const [x, y] = before.split(" ").map(Number);
    const { left, top } = canvas.getBoundingClientRect();
    return [Math.round(left + x), Math.round(top + y)];
  });
}

test("a die in space is aimed by mouse and by keys, and the camera orbits", async ({
  lab,
  page,
}) => {
  const velocity = async () => (await lab.saved()).blocks[0].velocity ?? [0, 0, 0];
  await lab.start(ONE_DIE);
  await expect(lab.button("3D")).toHaveCount(0);
  await expect(page.getByRole("group", { name: "New bodies" })).toHaveText("BallDieBlock");

  const [x, y] = await firstBody(page);
  await lab.hold([x, y], [x - 90, y + 40]);
  await page.mouse.up();
  expect((await velocity()).map(Math.sign)).toEqual([-1, 0, 1]);
  await lab.undo();
  expect(await velocity()).toEqual([0, 0, 0]);

  await page.getByRole("application", { name: /^Bodies/ }).focus();
  await lab.press("1", "ArrowUp", "i");
  await expect(
    page.getByText(/^Die 1 is moving at x 0, y [\d.]+, z minus [\d.]+ metres/),
  ).toBeAttached();
  expect((await velocity()).map(Math.sign)).toEqual([0, 1, -1]);

  await lab.hold([x - 250, y + 120], [x - 100, y + 120]);
  await page.mouse.up();
  expect((await firstBody(page))[0]).toBeGreaterThan(x + 20);
  await lab.button("First view").click();
  expect(await firstBody(page)).toEqual([x, y]);

  await lab.pick("Glancing collision");
  await expect(lab.button("3D")).toBeVisible();
  await expect(page.locator("canvas[data-first]")).toHaveCount(0);
});

test("a newcomer builds a scene in space and throws its die, unless it cannot come to rest", async ({
  lab,
  page,
}) => {
  await lab.start();
  await lab.openScenes();
  await expect(lab.button("Open A handful of dice")).toBeInViewport();
  await lab.button("Open Empty box in 3D").click();
  await lab.button("Add a die").click();
  await lab.button("Throw it 1,000 times").click();
  await expect(page.getByText(/Throws: [1-9]\d+ of 1,000/)).toBeVisible();
  await lab.button("Stop").click();
  const shares = (await page.locator(".throws-share").allTextContents()).map(parseFloat);
  // Each of the six is rounded to a whole number.
  expect(Math.abs(shares.reduce((sum, share) => sum + share) - 100)).toBeLessThanOrEqual(3);

  await lab.start(ONE_DIE);
  await lab.tabs("Throws");
  await expect(lab.button("Throw it 1,000 times")).toBeDisabled();
  await expect(page.getByText("give the scene gravity and a restitution below 1")).toBeVisible();
});
