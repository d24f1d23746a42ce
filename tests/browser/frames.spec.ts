import { STRUCK_DIE } from "../frames/scenes.ts";
import { expect, test } from "./fixtures.ts";
import { toNumber } from "./lab.ts";
import { HEAD_ON } from "./scenes.ts";

const label = (lab) => lab.page.getByRole("status", { name: "Frame of reference" });
const line = (lab, chart, name) => lab.labels(chart).filter({ hasText: `${name}:` });

async function expectLine(lab, chart, name, value) {
  const read = async () => toNumber((await line(lab, chart, name).textContent()).split(": ")[1]);
  await expect.poll(read).toBeCloseTo(value, 2);
}

test("the total follows the point while it is still being dragged", async ({ lab }) => {
  await lab.start(STRUCK_DIE);
  await lab.seek(4);
  await lab.chartView("Momentum", "Angular momentum");
  await lab.type("Angular momentum about x", "-1");
  await lab.hold(await lab.pixel(-1, 0), await lab.pixel(-1, -0.5));
  const y = async () => toNumber(await lab.field("Angular momentum about y").inputValue());
  await expect.poll(y).toBeCloseTo(-0.5, 1);
  await expectLine(lab, "Momentum", "Total", -0.6 * (0.5 - (await y())));
  await lab.page.mouse.up();
});

test("the table, the charts and a pinned run follow the frame", async ({ lab }) => {
  await lab.start(HEAD_ON);
  await lab.openDetails();
  await lab.pin();
  await lab.seek(2);
  await lab.watchFrom("Centre of mass");
  await expect(label(lab)).toHaveText("Centre-of-mass frame: inertial");
  await expect(lab.field("Ball 2 vx")).toHaveValue("0.75");
  await expectLine(lab, "Momentum", "This run", 0);
  await expect(line(lab, "Energy", "Head-on")).toContainText(/0\.1(9|88)/);
  await lab.watchFrom("Ball 2");
  await expect(label(lab)).toHaveText("Ball 2’s frame: accelerating");
  await lab.chartView("Momentum", "Ledger, x");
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
  await lab.move([0.5, 0], [1, 0.5]);
  await expect
    .poll(async () => Number(await lab.field("Ball 2 y").inputValue()))
    .toBeCloseTo(0.5, 1);
  await expect(lab.field("Ball 2 vx")).toHaveValue("2.00");
});
