import { expect, test, testAlone } from "./fixtures.ts";
import { toNumber } from "./lab.ts";
import { TWO_BALLS } from "./scenes.ts";

const ONE_DIE = { version: 1, title: "One die", box: { size: [4, 3] }, dice: [{ arm: 0.5 }] };

test("a drag stores the very digits that it reads, and is one undo", async ({ lab, page }) => {
  await lab.start(TWO_BALLS);
  await lab.openDetails();
  const written = await lab.watchStageText();
  const from = await lab.pixel(-1, 0);
  await lab.hold(from, [from[0] + 117, from[1] + 43]);
  const readout = (await written()).findLast((text) => text.startsWith("v = "));
  await page.mouse.up();

  const digits = readout.match(/−?[\d.]+/g);
  expect((await lab.saved()).balls[0].velocity).toEqual(digits.map(toNumber));
  await expect(lab.field("Ball 1 vx")).toHaveValue(digits[0]);
  await expect(lab.field("Ball 1 vy")).toHaveValue(digits[1]);
  await lab.undo();
  await expect(lab.field("Ball 1 vx")).toHaveValue("0.00");
  await lab.button("Redo").click();
  await expect(lab.field("Ball 1 vx")).toHaveValue(digits[0]);
});

test("an arrow's tip drags too, and twice as far is twice as fast", async ({ lab, page }) => {
  await lab.start(TWO_BALLS);
  await lab.openDetails();
  await lab.pull([-1, 0], 70, 0);
  const first = toNumber(await lab.field("Ball 1 vx").inputValue());
  const [left, top] = await lab.pixel(-1, 0);
  await lab.hold([left + 70, top], [left + 140, top]);
  await page.mouse.up();
  expect(toNumber(await lab.field("Ball 1 vx").inputValue()) / first).toBeCloseTo(2, 1);
});

test("Shift moves a ball, and a wall stops it", async ({ lab }) => {
  await lab.start(TWO_BALLS);
  await lab.move([-1, 0], [-2.2, 1.1]);
  expect((await lab.saved()).balls[0]).toMatchObject({ position: [-1.8, 0.8], velocity: [0, 0] });
});

test("letting go outside the stage ends the drag", async ({ lab, page }) => {
  await lab.start(TWO_BALLS);
  await lab.openDetails();
  const from = await lab.pixel(-1, 0);
  await lab.hold(from, [1200, from[1]]);
  await page.mouse.up();
  const released = await lab.field("Ball 1 vx").inputValue();
  expect(toNumber(released)).toBeGreaterThan(0);
  await page.mouse.move(from[0] + 30, from[1] + 30, { steps: 3 });
  await expect(lab.field("Ball 1 vx")).toHaveValue(released);
  await expect(lab.field("Ball 1 vy")).toHaveValue("0.00");
});

for (const key of ["Escape", "Control+z"]) {
  test(`${key} in the middle of a drag puts the ball back for good`, async ({ lab, page }) => {
    await lab.start(TWO_BALLS);
    await lab.openDetails();
    const from = await lab.pixel(-1, 0);
    await lab.hold(from, [from[0] + 90, from[1]]);
    await expect(lab.field("Ball 1 vx")).not.toHaveValue("0.00");
    await page.keyboard.press(key);
    await page.mouse.move(from[0] + 150, from[1] + 40, { steps: 3 });
    await page.mouse.up();
    expect((await lab.saved()).balls[0].velocity).toEqual([0, 0]);
  });
}

test.describe("at pixel ratio 1.5", () => {
  test.use({ deviceScaleFactor: 1.5 });
  testAlone(
    "a ball taken off-centre moves with the pointer and is drawn there",
    async ({ lab }) => {
      await lab.load(TWO_BALLS);
      await lab.paint();
      await lab.move([-0.9, 0.1], [-0.4, 0.6]);
      expect((await lab.saved()).balls[0].position).toEqual([-0.5, 0.5]);
      for (const x of [-0.65, -0.35]) {
        const [red, , blue] = await lab.colorAt(x, 0.5);
        expect(blue - red).toBeGreaterThan(80);
      }
    },
  );
});

test("a finger aims a ball without scrolling the page", async ({ lab, page }) => {
  const touch = await lab.useFingers({ width: 820, height: 1100 });
  await lab.start(TWO_BALLS);
  const [x, y] = await lab.pixel(-1, 0);
  await touch("touchStart", { x, y });
  for (const by of [20, 50, 80, 100]) await touch("touchMove", { x: x + by / 2, y: y - by });
  await touch("touchEnd");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  const [vx, vy] = (await lab.saved()).balls[0].velocity;
  expect(vy / vx).toBeCloseTo(2, 1);
});

test("winding a die's handle anticlockwise gives it positive spin", async ({ lab, page }) => {
  await lab.start(ONE_DIE);
  const [left, top] = await lab.pixel(0, 0);
  const radius = 0.55 * (await lab.view()).scale + 14;
  await lab.hold([left, top - radius], [left - radius, top]);
  await page.mouse.up();
  // A quarter turn of the dial is a quarter turn of the die in 0.4 s.
  expect((await lab.saved()).dice[0].spin).toBeCloseTo(Math.PI / 2 / 0.4, 9);
});

test("the box's handle spins it, and the camera waits for the drag to end", async ({
  lab,
  page,
}) => {
  await lab.start(ONE_DIE);
  const before = await lab.view();
  const [right, top] = await lab.pixel(2.5, 0);
  const left = Math.min(right + 75, before.left + before.width - 57);
  await lab.hold([left, top - 35], [left + 35, top]);
  expect(await lab.view()).toEqual(before);
  await page.mouse.up();
  expect((await lab.saved()).box.spin).toBeCloseTo(-Math.PI / 2 / 0.4, 9);
  expect((await lab.view()).scale).toBeLessThan(before.scale);
});

test("on a track, drags stay on the line", async ({ lab }) => {
  await lab.start({ ...TWO_BALLS, track: true });
  await lab.pull([-1, 0], 80, 60);
  await lab.move([1, 0], [1.5, 0.6]);
  const [a, b] = (await lab.saved()).balls;
  expect(a.velocity[0]).toBeGreaterThan(0);
  expect(a.velocity[1]).toBe(0);
  expect(b.position).toEqual([1.5, 0]);
});

test("in 3D the background orbits and a ball still aims", async ({ lab, page }) => {
  await lab.paint();
  await lab.start({ ...TWO_BALLS, balls: [{ radius: 0.5 }] });
  await lab.button("3D").click();
  const { left, top, width, height } = await lab.view();
  const stage = page.locator(".stage-surface");
  const before = await stage.screenshot();
  await lab.hold([left + 30, top + 120], [left + 60, top + 130]);
  await page.mouse.up();
  expect((await stage.screenshot()).equals(before)).toBe(false);
  const middle = [left + width / 2, top + height / 2 + 12];
  await lab.hold(middle, [middle[0] + 120, middle[1]]);
  await page.mouse.up();
  expect((await lab.saved()).balls[0].velocity[0]).toBeGreaterThan(0);
});

for (const metres of [1e-3, 1e3]) {
  test(`a scene ${metres} times the size drags alike`, async ({ lab }) => {
    const balls = [-1, 1].map((x) => ({ position: [x * metres, 0], radius: 0.2 * metres }));
    await lab.start({ version: 1, title: "Scaled", balls });
    await lab.move([-metres, 0], [-0.5 * metres, 0.2 * metres]);
    const { position } = (await lab.saved()).balls[0];
    expect(position[0] / metres).toBeCloseTo(-0.5, 1);
    expect(position[1] / metres).toBeCloseTo(0.2, 1);
  });
}

test("aiming leaves the WebGL picture alone, and moving redraws it", async ({ lab, page }) => {
  await lab.start(TWO_BALLS);
  await lab.openDetails();
  await lab.pull([-1, 0], 70, 0);
  await page.evaluate(() => {
    const { prototype } = WebGL2RenderingContext;
    const clear = Reflect.get(prototype, "clear");
    window.pictures = 0;
    prototype.clear = function (mask) {
      window.pictures++;
      clear.call(this, mask);
    };
  });
  await lab.type("Ball 1 vy", "0.1");
  await lab.view();
  expect(await page.evaluate(() => window.pictures)).toBe(0);
  await lab.type("Ball 1 y", "0.5");
  await expect.poll(() => page.evaluate(() => window.pictures)).toBeGreaterThan(0);
});
