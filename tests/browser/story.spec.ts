import { expect, test, testAlone } from "./fixtures.ts";
import { toNumber } from "./lab.ts";

testAlone(
  "a teacher aims a ball, plays, makes the hit sticky and compares both energies with the die's",
  async ({ lab, page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await lab.load();
    await lab.paint();
    const [ball] = (await lab.saved()).balls;
    await lab.pull(ball.position, 150, 12);
    const [vx, vy] = (await lab.saved()).balls[0].velocity;
    expect(vx).toBeGreaterThan(ball.velocity[0]);
    expect(vy / vx).toBeCloseTo(12 / 150, 1);

    const totalOf = async (name) => {
      const label = await lab
        .chart(name)
        .locator(".line-label", { hasText: /Total|Sum/ })
        .innerText();
      return toNumber(label.split(":")[1].trim());
    };
    const energy = (ball.mass * (vx * vx + vy * vy)) / 2;
    await expect.poll(() => totalOf("Momentum")).toBeCloseTo(ball.mass * vx, 1);
    await expect(lab.chart("Impact")).toContainText(/(?<!\d)0\s*so far/);

    await lab.play();
    await expect(lab.chart("Impact")).toContainText(/[1-9]\d*\s*so far/);
    await lab.pause();
    await lab.openDetails();
    await expect(lab.field("Ball 2 vx")).not.toHaveValue("0.00");
    expect(await totalOf("Energy")).toBeCloseTo(energy, 1);

    await lab.choose("Sticky");
    await page.getByRole("button", { name: "Add the Elastic run to the charts" }).click();
    await lab.compareWith("Die in a spinning box");
    for (const name of ["Sticky", "Elastic", "Die in a spinning box"]) {
      await expect(lab.chart("Energy").getByRole("group", { name })).toBeVisible();
      await expect(lab.curve("Energy", name)).toBeAttached();
    }
  },
);

testAlone(
  "without WebGL the lab says so, and the tables and charts work on",
  async ({ lab, page }) => {
    await page.addInitScript(() => {
      const { getContext } = Object.getOwnPropertyDescriptors(HTMLCanvasElement.prototype);
      HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
        return kind.includes("webgl") ? null : getContext.value.call(this, kind, ...options);
      };
    });
    await lab.load();
    await expect(page.getByText(/WebGL/)).toBeVisible();
    await lab.type("Ball 1 vx", "2");
    await lab.play();
    await expect(page.getByRole("region", { name: "Impact chart" })).toContainText(
      /[1-9]\d*\s*so far/,
    );
  },
);

test("the lab fits 1366×768 without scrolling, and a phone's width", async ({ lab, page }) => {
  await lab.start();
  const overflow = () =>
    page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth - innerWidth, scrollHeight - innerHeight];
    });
  await lab.view();
  expect(await overflow()).toEqual([0, 0]);
  await page.setViewportSize({ width: 375, height: 700 });
  await expect.poll(async () => (await overflow())[0]).toBe(0);
  await expect(page.getByRole("button", { name: "3D" })).toBeInViewport({ ratio: 1 });
});
