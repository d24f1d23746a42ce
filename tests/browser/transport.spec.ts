import { expect, HEAD_ON, test } from "./lab-page.ts";

const DIE = {
  version: 1,
  duration: 3,
  gravity: [0, -9.81],
  box: { size: [2, 2], spin: 2 },
  dice: [{ position: [0.2, 0.1], angle: 0.3, arm: 0.3, velocity: [6, 1] }],
};

/** Notes the newest state that the physics sent to the page, to the last bit. */
function watchFrames() {
  const Native = window.Worker;
  window.Worker = class extends Native {
    constructor(...parts) {
      super(...parts);
      this.addEventListener("message", ({ data }) => {
        const world = data.result?.snapshot?.world;
        if (world) window.lastState = [...world.balls, ...world.dice];
      });
    }
  };
}

/** Lets a test choose the time that passes between animation frames. */
function controlFrames() {
  const native = window.requestAnimationFrame.bind(window);
  window.frames_ = { now: 0, gap: 1000 / 60, seen: -1 };
  window.requestAnimationFrame = (callback) =>
    native((real) => {
      const frames = window.frames_;
      if (real !== frames.seen) frames.now += frames.gap;
      frames.seen = real;
      callback(frames.now);
    });
}

const lastState = (page) => page.evaluate(() => window.lastState);

test("the buttons step and go from impact to impact, and Space plays after a click", async ({
  lab,
  page,
}) => {
  await lab.startWith(HEAD_ON);
  await lab.button("Step forward").click();
  await expect(lab.clock).toHaveText("0.01 s");
  await lab.button("Next impact").click();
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

test("dragging the timeline back through a dead impact restores the state exactly", async ({
  lab,
  page,
}) => {
  await page.addInitScript(watchFrames);
  await lab.startWith({ ...HEAD_ON, restitution: 0 });
  const { x, y, width, height } = await page.getByRole("slider", { name: "Time" }).boundingBox();
  const dragTo = (share) => page.mouse.move(x + share * width, y + height / 2, { steps: 4 });
  await dragTo(0.9);
  await page.mouse.down();
  await expect(lab.labels("Energy").first()).toHaveText("Sum: 0.56");
  await dragTo(0.1);
  await page.mouse.up();
  await expect(lab.labels("Energy").first()).toHaveText("Sum: 0.75");
  await lab.seek(0.5);
  expect(await lastState(page)).toEqual([-0.5, 0, 1, 0, 0, 0, 0, 0]);
});

test("a change of restitution plays the new outcome, and the old one leaves the charts", async ({
  lab,
}) => {
  await lab.startWith(HEAD_ON);
  await lab.seek(2);
  const elastic = await lab.curve("Energy", "Ball 2").getAttribute("d");
  await lab.seek(0.5);
  await lab.type("Restitution", "0.5");
  await expect(lab.curve("Energy", "Ball 2")).not.toHaveAttribute("d", elastic);
  await expect(lab.clock).toHaveText("0.50 s");
  await lab.button("Play").click();
  await expect(lab.labels("Energy")).toHaveText(["Sum: 0.61", "Ball 1: 0.29", "Ball 2: 0.32"]);
  await expect(lab.chart("Energy").locator("path.recharts-line-curve")).toHaveCount(3);
});

test("replaying from among the impacts at 30, 60 and 144 Hz ends on the same bits", async ({
  lab,
  page,
}) => {
  await page.addInitScript(watchFrames);
  await page.addInitScript(controlFrames);
  await lab.startWith(DIE);
  await lab.seek(3);
  const straight = await lastState(page);
  await lab.fromMenu("Speed", "4×");
  for (const [rate, from] of [
    [30, 0.4],
    [60, 1.23],
    [144, 2.1],
  ]) {
    await page.evaluate((gap) => (window.frames_.gap = gap), 1000 / rate);
    await lab.seek(from);
    expect(await lastState(page)).not.toEqual(straight);
    await lab.button("Play").click();
    await expect(lab.clock).toHaveText("3.00 s");
    await expect(lab.button("Play")).toBeVisible();
    expect(await lastState(page)).toEqual(straight);
  }
});

test("after ten minutes in a background tab the run resumes where it was", async ({
  lab,
  page,
}) => {
  await page.addInitScript(controlFrames);
  await lab.startWith({ ...HEAD_ON, duration: 1000 });
  await lab.seek(1);
  await page.evaluate(() => (window.frames_.gap = 0));
  await lab.button("Play").click();
  await page.evaluate(async () => {
    const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
    await frame();
    await frame();
    window.frames_.now += 600_000;
    for (let i = 0; i < 10; i++) await frame();
  });
  await lab.button("Pause").click();
  await expect(lab.clock).toHaveText("1.00 s");
});

test("a run that has ended can be extended, and its past keeps its bits", async ({ lab, page }) => {
  await page.addInitScript(watchFrames);
  await lab.startWith(DIE);
  await expect(lab.button("Extend")).toBeHidden();
  await lab.seek(3);
  const before = await lastState(page);
  await lab.button("Extend").click();
  await expect(lab.clock).toHaveText("6.00 s");
  await expect(lab.chart("Energy")).toContainText("6 s");
  await lab.seek(3);
  expect(await lastState(page)).toEqual(before);
});

test("a run that cannot go on says why, and keeps what it has", async ({ lab, page }) => {
  const explosions = [{ time: 0.25, energy: 1 }];
  await lab.startWith({
    version: 1,
    duration: 3,
    balls: [{ force: { x: "1/(1-t)^2" } }, { position: [0, 1] }],
    explosions,
  });
  await expect(page.getByText(/The run stops at (0\.99\d|1\.000) s/)).toBeVisible();
  await expect(page.getByText("no balls were touching")).toBeVisible();
  await lab.seek(0.5);
  await expect(lab.curve("Momentum", "Sum")).toBeAttached();
});

test("a long computation shows its progress, and can be cancelled and resumed", async ({
  lab,
  page,
}) => {
  const gas = [{ count: 2000, radius: 0.02, speed: 2 }];
  await lab.startWith({ version: 1, duration: 100_000, box: { size: [4, 4] }, gas });
  await expect(page.getByText(/Computing \d+%/)).toBeVisible();
  await lab.button("Cancel").click();
  await expect(page.getByText(/Cancelled at \d+%/)).toBeVisible();
  await lab.button("Resume").click();
  await expect(page.getByText(/Computing \d+%/)).toBeVisible();
});
