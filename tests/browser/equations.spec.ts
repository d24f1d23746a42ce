import { expect, test } from "./fixtures.ts";

const THROWN = {
  version: 1,
  title: "Thrown die",
  duration: 2,
  gravity: [0, -10],
  box: { size: [40, 40], mass: 5, force: { y: "m*g - (y - 0)/2" } },
  dice: [{ velocity: [2, 5], spin: Math.PI / 2 }],
};

test("the tab typesets the chosen body's equations with the user's formula", async ({
  lab,
  page,
}) => {
  await lab.start(THROWN);
  await lab.tabs("Equations");
  const spoken = page
    .getByRole("region", { name: "Equations of motion" })
    .locator("math annotation");
  await expect(spoken).toContainText(["\\ddot{x} = 0", "\\ddot{y} = -m\\,g", "I = 0.25"]);
  await lab.seek(1);
  // A quarter turn on, the velocity (2, −5) is (−5, −2) along the die's own axes.
  const now = page.locator(".present-values");
  await expect(now.nth(1)).toHaveText(/= −5\.00 m\/s.*= −2\.00 m\/s.*= 90\.0°\/s/);
  await lab.fromMenu("Equations of", "Box");
  await expect(spoken).toContainText(["-m\\,g + Q_y", "Q_y = m\\,g - \\frac{y - 0}{2}"]);
});

test("the frames are drawn on request, and a body's motion is plotted", async ({ lab, page }) => {
  await lab.start(THROWN);
  await lab.tabs("Equations");
  await lab.seek(2);
  const written = await lab.watchStageText();
  await page.getByLabel("Draw the frames").check();
  await expect.poll(written).toEqual(expect.arrayContaining(["W", "B", "D"]));
  await lab.button("Plot its motion").click();
  await expect(lab.labels("Position")).toHaveText(["x: 4.0", "y: −10.0"]);
  await expect(lab.labels("Velocity")).toHaveText(["vx: 2.0", "vy: −15.0"]);
  await lab.chartView("Position", "Angle");
  await expect(lab.labels("Angle")).toHaveText(["θ: 180"]);
  await lab.chartView("Angle", "Usual charts");
  await expect(lab.chart("Momentum")).toBeVisible();
});

test("a pendulum is given in its angle, with its tension and its phase portrait", async ({
  lab,
  page,
}) => {
  await lab.start({
    version: 2,
    title: "Pendulum",
    gravity: [0, -10],
    balls: [{ position: [Math.sqrt(0.75), -0.5], mass: 2 }],
    joints: [{ kind: "string", a: "ball:0" }],
  });
  await expect(lab.labels("Tension")).toHaveText(["String 1: 10.0"]);
  await lab.tabs("Equations");
  const now = page.locator(".present-values");
  await expect(now.first()).toHaveText(/= 60\.0°/);
  await expect(now.last()).toHaveText(/= 10\.0 N/);
  await lab.choose("Phase portrait");
  await expect(page.getByRole("figure", { name: /against Angle/ })).toBeVisible();
});
