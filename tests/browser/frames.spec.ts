import { STEADY_SPIN, STRUCK_DIE } from "../frames/scenes.ts";
import { expect, test } from "./fixtures.ts";
import { toNumber } from "./lab.ts";
import { HEAD_ON } from "./scenes.ts";

const label = (lab) => lab.page.getByRole("status", { name: "Frame of reference" });
const line = (lab, chart, name) => lab.labels(chart).filter({ hasText: `${name}:` });

async function expectLine(lab, chart, name, value) {
  const read = async () => toNumber((await line(lab, chart, name).textContent()).split(": ")[1]);
  await expect.poll(read).toBeCloseTo(value, 2);
}

test("a ball strikes a die's tip, and both totals hold about any point", async ({ lab }) => {
  await lab.start(STRUCK_DIE);
  await lab.seek(4);
  await expectLine(lab, "Momentum", "Total", 0.6);
  await lab.chartView("Momentum", "angular");
  for (const [x, y, angularMomentum] of [
    ["0", "0", -0.3],
    ["0", "0.5", 0],
    ["3", "-2", -1.5],
  ]) {
    await lab.type("Angular momentum about x", x);
    await lab.type("Angular momentum about y", y);
    for (const time of [0.5, 4]) {
      await lab.seek(time);
      await expectLine(lab, "Momentum", "Total", angularMomentum);
    }
  }
});

test("the total follows the point while it is still being dragged", async ({ lab }) => {
  await lab.start(STRUCK_DIE);
  await lab.seek(4);
  await lab.chartView("Momentum", "angular");
  await lab.type("Angular momentum about x", "-1");
  await lab.hold(await lab.pixel(-1, 0), await lab.pixel(-1, -0.5));
  const y = async () => toNumber(await lab.field("Angular momentum about y").inputValue());
  await expect.poll(y).toBeCloseTo(-0.5, 1);
  await expectLine(lab, "Momentum", "Total", -0.6 * (0.5 - (await y())));
  await lab.page.mouse.up();
});

test("the gas tab reads the same from a ball of the gas", async ({ lab }) => {
  const gas = [{ count: 100, radius: 0.02, mass: 1, speed: 2, seed: 7 }];
  await lab.start({ version: 1, duration: 2, box: { size: [3, 3] }, gas });
  await lab.tabs("Gas");
  await lab.seek(2);
  const figures = lab.page.locator(".gas-panel dl");
  await expect(figures).toContainText("±");
  await expect(lab.page.locator(".gas-panel .gas-note")).toContainText("last 0.5");
  const inLab = await figures.textContent();
  await lab.watchFrom("Ball 3");
  await expect(label(lab)).toContainText("accelerating");
  await expect(line(lab, "Energy", "Sum")).not.toContainText("200");
  await expect(figures).toHaveText(inLab);
});

test("in a steadily spinning box E − ΩL holds and E does not", async ({ lab }) => {
  await lab.start(STEADY_SPIN);
  await lab.seek(0.1);
  await expectLine(lab, "Energy", "Sum", 1);
  await expectLine(lab, "Energy", "E − ΩL", 1.5);
  await lab.seek(8);
  await expect(line(lab, "Energy", "Sum")).not.toContainText("1.0");
  await expectLine(lab, "Energy", "E − ΩL", 1.5);
  await lab.watchFrom("Box");
  await expect(label(lab)).toHaveText("Box’s frame: turning");
  await lab.chartView("Energy", "ledger");
  await expect(line(lab, "Energy", "Inertial work")).toBeVisible();
  await expect(line(lab, "Energy", "Work done")).toHaveCount(0);
});

test("the table, the charts and a pinned run follow the frame", async ({ lab }) => {
  await lab.start(HEAD_ON);
  await lab.pin();
  await lab.seek(2);
  await lab.watchFrom("Centre of mass");
  await expect(label(lab)).toHaveText("Centre-of-mass frame: inertial");
  await expect(lab.field("Ball 2 vx")).toHaveValue("0.75");
  await expectLine(lab, "Momentum", "Total", 0);
  await expect(line(lab, "Energy", "Head-on")).toContainText(/0\.1(9|88)/);
  await lab.watchFrom("Ball 2");
  await expect(label(lab)).toHaveText("Ball 2’s frame: accelerating");
  await lab.chartView("Momentum", "ledger");
  await expectLine(lab, "Momentum", "Inertial", -3);
  await lab.watchFrom("Lab");
  await expect(label(lab)).toHaveCount(0);
  await expect(lab.field("Ball 2 vx")).toHaveValue("1.50");
});

test("an edit in a frame shows what was set, and restarts from the lab's state", async ({
  lab,
}) => {
  await lab.start(HEAD_ON);
  await lab.watchFrom("Centre of mass");
  await lab.seek(1);
  await lab.type("Ball 2 vx", "1.5");
  await expect(lab.clock).toHaveText("0.00 s");
  await expect(lab.field("Ball 2 vx")).toHaveValue("1.5");
  const { balls } = await lab.saved();
  expect(balls[0].position[0]).toBeCloseTo(-0.125, 12);
  expect(balls.map(({ velocity }) => velocity[0])).toEqual([0.5, 2.5]);

  await lab.watchFrom("Ball 1");
  await lab.choose("Move");
  await lab.drag([0.5, 0], [1, 0.5]);
  await expect
    .poll(async () => Number(await lab.field("Ball 2 y").inputValue()))
    .toBeCloseTo(0.5, 1);
  await expect(lab.field("Ball 2 vx")).toHaveValue("2.00");
});

test("a frame stays with its ball, and goes with it or with the scene", async ({ lab }) => {
  await lab.start(HEAD_ON);
  await lab.watchFrom("Ball 2");
  await lab.button("Remove Ball 1").click();
  await expect(label(lab)).toContainText("Ball 1’s frame");
  await lab.button("Remove Ball 1").click();
  await expect(label(lab)).toHaveCount(0);
  await lab.undo();
  await lab.undo();
  await expect(label(lab)).toContainText("Ball 2’s frame");
  await lab.pick("Billiard break");
  await expect(label(lab)).toHaveCount(0);
});
