import { expect, test } from "./fixtures.ts";
import { HEAD_ON } from "./scenes.ts";

const DIE = {
  version: 1,
  duration: 3,
  gravity: [0, -9.81],
  box: { size: [2, 2], spin: 2 },
  dice: [{ position: [0.2, 0.1], angle: 0.3, arm: 0.3, velocity: [6, 1] }],
};

test("the buttons step and go from impact to impact, and Space plays after a click", async ({
  lab,
  page,
}) => {
  await lab.start(HEAD_ON);
  await lab.button("Step forward").click();
  await expect(lab.clock).toHaveText("0.01 s");
  await lab.nextImpact();
  await expect(lab.clock).toHaveText("0.75 s");
  await expect(lab.chart("Impact")).toContainText("1 so far");
  await expect(lab.button("Next impact")).toBeDisabled();
  await lab.button("Step back").click();
  await expect(lab.chart("Impact")).toContainText("0 so far");
  await lab.button("Restart").click();
  await page.keyboard.press("Space");
  await expect(lab.clock).toHaveText("2.00 s");
  await expect(lab.button("Play")).toBeVisible();
  await lab.button("Previous impact").click();
  await expect(lab.clock).toHaveText("0.75 s");
});

test("dragging the timeline back through a dead impact restores the energy", async ({
  lab,
  page,
}) => {
  await lab.start({ ...HEAD_ON, restitution: 0 });
  const { x, y, width, height } = await lab.timeline.boundingBox();
  const dragTo = (share) => page.mouse.move(x + share * width, y + height / 2, { steps: 4 });
  await dragTo(0.9);
  await page.mouse.down();
  await expect(lab.labels("Energy").first()).toHaveText("Total: 0.56");
  await dragTo(0.1);
  await page.mouse.up();
  await expect(lab.labels("Energy").first()).toHaveText("Total: 0.75");
});

test("a run that has ended can be extended", async ({ lab }) => {
  await lab.start(DIE);
  await expect(lab.button("Extend")).toBeHidden();
  await lab.seek(3);
  await lab.button("Extend").click();
  await expect(lab.clock).toHaveText("6.00 s");
  await expect(lab.chart("Energy")).toContainText("6 s");
});

test("a run that cannot go on says why, and keeps what it has", async ({ lab, page }) => {
  const explosions = [{ time: 0.25, energy: 1 }];
  await lab.start({
    version: 1,
    duration: 3,
    balls: [{ force: { x: "1/(1-t)^2" } }, { position: [0, 1] }],
    explosions,
  });
  await expect(page.getByText(/The run stops at (0\.99\d|1\.000) s/)).toBeVisible();
  await expect(page.getByText("no balls were touching")).toBeVisible();
  await lab.seek(0.5);
  await expect(lab.curve("Momentum", "Total")).toBeAttached();
});

test("a long computation shows its progress, and can be cancelled and resumed", async ({
  lab,
  page,
}) => {
  const gas = [{ count: 2000, radius: 0.02, speed: 2 }];
  await lab.start({ version: 1, duration: 100_000, box: { size: [4, 4] }, gas });
  await expect(page.getByText(/Computing \d+%/)).toBeVisible();
  await lab.button("Cancel").click();
  await expect(page.getByText(/Cancelled at \d+%/)).toBeVisible();
  await lab.button("Resume").click();
  await expect(page.getByText(/Computing \d+%/)).toBeVisible();
  await lab.button("Cancel").click();
});
