import { expect, test, testAlone } from "./fixtures.ts";
import { HEAD_ON, TWO_BALLS } from "./scenes.ts";

/** After the impact 1.5 kg moves at 0.5 m/s, and 0.5 kg at 1.5 m/s. */
const AFTER = ["Total: 0.75", "Ball 1: 0.19", "Ball 2: 0.56"];

/** While `doom[name]` is above 0, a worker of that name dies of the next work that it is given. */
function doomWorkers() {
  window.doom = {};
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      this.role = options.name;
    }
    postMessage(...message) {
      if (this.dead) return;
      if (!(window.doom[this.role] > 0)) return super.postMessage(...message);
      window.doom[this.role]--;
      this.dead = true;
      setTimeout(() => this.dispatchEvent(new ErrorEvent("error", { message: "Out of memory" })));
    }
  };
}

const doom = (page, deaths) => page.evaluate((counts) => (window.doom = counts), deaths);
const deathsToCome = (page) => page.evaluate(() => Object.values(window.doom));

const ENDS = {
  throws: () =>
    setTimeout(() => {
      throw new Error("Out of memory");
    }),
  "ends without a word": () => setTimeout(() => self.close()),
};

testAlone("the lab goes on whichever worker dies, and however", async ({ lab, page }) => {
  await page.addInitScript(doomWorkers);
  await lab.load();

  // First, since every death counts towards the three that are made good.
  await test.step("a fourth death is reported, and the run can be tried again", async () => {
    await lab.start(HEAD_ON);
    await doom(page, { player: 10 });
    await lab.timeline.fill("1");
    await expect(page.getByText("Out of memory")).toBeVisible();
    expect(await deathsToCome(page)).toEqual([6]);
    await doom(page, {});
    await lab.button("Try again").click();
    await lab.seek(1.5);
    await expect(lab.labels("Energy")).toHaveText(AFTER);
  });

  await test.step("a run plays on to its end through the player's death", async () => {
    await lab.start(HEAD_ON);
    await doom(page, { player: 1 });
    await lab.play();
    await expect(lab.clock).toHaveText("2.00 s");
    await expect(lab.labels("Energy")).toHaveText(AFTER);
    expect(await deathsToCome(page)).toEqual([0]);
  });

  await test.step("a pin is recorded though its worker dies", async () => {
    await lab.start(HEAD_ON);
    await doom(page, { recorder: 2 });
    await lab.compareWith("Die in a spinning box");
    await expect(lab.curve("Energy", "Die in a spinning box")).toBeAttached();
    expect(await deathsToCome(page)).toEqual([0]);
  });

  await test.step("a sweep is finished though its workers die", async () => {
    await lab.start(HEAD_ON);
    await doom(page, { study: 1, recorder: 1 });
    await lab.tabs("Compare", "Sweep");
    // With e = 0 the pair loses m₂ / (m₁ + m₂) of 0.75 J.
    const table = page.getByRole("table", { name: "Values of the sweep" });
    await expect(table.locator("tbody td:last-child").first()).toHaveText("0.1875");
    await lab.choose("Charts");
    await expect(lab.curve("Energy", "e = 0")).toBeAttached();
    expect(await deathsToCome(page)).toEqual([0, 0]);
  });

  await test.step("strobe marks are drawn though their worker dies", async () => {
    await lab.paint();
    const ball = { position: [-1, 0], velocity: [1, 0], radius: 0.05, color: "#0000ff" };
    await lab.start({ ...TWO_BALLS, duration: 2, balls: [ball] });
    await lab.seek(2);
    const redAtStart = async () => (await lab.colorAt(-1, 0.025))[0];
    const bare = await redAtStart();
    await doom(page, { survey: 2 });
    await lab.show("Strobe marks");
    await page.keyboard.press("Escape");
    await expect.poll(redAtStart).toBeLessThan(bare - 15);
    expect(await deathsToCome(page)).toEqual([0]);
  });

  for (const [how, end] of Object.entries(ENDS)) {
    await test.step(`when every worker ${how}, the playhead, pins and both stages go on`, async () => {
      await lab.start(HEAD_ON);
      await lab.tabs("Compare");
      await lab.button("Keep a copy beside it").click();
      await lab.seek(0.5);
      await expect(lab.labels("Energy").filter({ hasText: "Head-on" })).toContainText("0.75");
      await expect(page.locator("canvas[data-view]")).toHaveCount(2);
      const old = page.workers();
      // A worker may end before it answers.
      await Promise.allSettled(old.map((worker) => worker.evaluate(end)));
      await expect.poll(() => page.workers().filter((one) => old.includes(one))).toEqual([]);
      await expect(lab.clock).toHaveText("0.50 s");
      await lab.seek(1.5);
      await lab.tabs("Bodies");
      await expect(lab.field("Ball 2 vx")).toHaveValue("1.50");
      await expect(lab.labels("Energy").filter({ hasText: "Head-on" })).toContainText("0.75");
      await expect(page.getByText("catching up…")).toHaveCount(0);
      await expect(page.locator("canvas[data-view]")).toHaveCount(2);
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  }
});

function loseContext(page, { restore }) {
  return page.locator("canvas[data-view]").evaluate(async (canvas, restoring) => {
    const switcher = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    switcher.loseContext();
    await new Promise((lost) => canvas.addEventListener("webglcontextlost", lost));
    if (restoring) setTimeout(() => switcher.restoreContext());
  }, restore);
}

async function expectBlueBall(lab) {
  await expect(async () => {
    const [red, , blue] = await lab.colorAt(-1.08, -0.08);
    expect(blue - red).toBeGreaterThan(100);
  }).toPass();
}

for (const restore of [true, false]) {
  test(`a lost picture comes back ${restore ? "with" : "without"} the browser's help`, async ({
    lab,
    page,
  }) => {
    await lab.paint();
    await lab.start(TWO_BALLS);
    await lab.seek(1);
    await expectBlueBall(lab);
    await loseContext(page, { restore });
    await expectBlueBall(lab);
    await expect(lab.clock).toHaveText("1.00 s");
    await lab.pull([1, 0], 0, 70);
    expect((await lab.saved()).balls[1].velocity[1]).toBeGreaterThan(0);
  });
}

test("a graphics card that stays away is reported, and can be tried again", async ({
  lab,
  page,
}) => {
  await lab.paint();
  await lab.start(TWO_BALLS);
  await loseContext(page, { restore: false });
  await page.evaluate(() => {
    window.canvasMethods = Object.getOwnPropertyDescriptors(HTMLCanvasElement.prototype);
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await expect(page.getByRole("alert")).toContainText("Your scene is unharmed");
  await page.evaluate(() => {
    Object.defineProperties(HTMLCanvasElement.prototype, window.canvasMethods);
  });
  await lab.button("Try again").click();
  await expectBlueBall(lab);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
