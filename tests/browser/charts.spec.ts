import { expect, test } from "./fixtures.ts";
import { HEAD_ON } from "./scenes.ts";

async function heightsOf(curve) {
  const path = await curve.getAttribute("d");
  return [...path.matchAll(/,(-?[\d.]+)/g)].map(([, y]) => Number(y));
}

/** Whether a curve is drawn, rather than clipped away, at a share of its length. */
function isDrawnAt(curve, share) {
  return curve.evaluate((path, along) => {
    path.style.pointerEvents = "stroke";
    const point = path.getPointAtLength(along * path.getTotalLength());
    const { x, y } = point.matrixTransform(path.getScreenCTM());
    return document.elementsFromPoint(x, y).includes(path);
  }, share);
}

test("lines are revealed up to the playhead, and scrubbing adds no points", async ({ lab }) => {
  await lab.start(HEAD_ON);
  const total = lab.curve("Momentum", "Total");
  // The last scene's curve, which has steps, stays for a moment.
  await expect.poll(async () => new Set(await heightsOf(total)).size).toBe(1);
  const path = await total.getAttribute("d");
  await lab.seek(1.5);
  expect([await isDrawnAt(total, 0.7), await isDrawnAt(total, 0.8)]).toEqual([true, false]);
  await expect(lab.chart("Impact").locator(".stems-live circle")).toBeVisible();
  await lab.seek(0.5);
  expect([await isDrawnAt(total, 0.2), await isDrawnAt(total, 0.3)]).toEqual([true, false]);
  await expect(lab.chart("Impact").locator(".stems-live circle")).toBeHidden();
  await expect(total).toHaveAttribute("d", path);
});

test("a constant with rounding in it, and all zeros, draw as flat and labelled lines", async ({
  lab,
}) => {
  const gas = [{ count: 50, radius: 0.1, mass: 1, speed: 1, distribution: "equal" }];
  await lab.start({ version: 1, box: { size: [3, 3] }, gas });
  await lab.seek(10);
  await expect(lab.labels("Energy")).toHaveText(["Total: 25.0"]);
  expect(new Set(await heightsOf(lab.curve("Energy", "Total"))).size).toBe(1);
  await lab.pick("Head-on: equal masses");
  await lab.chartView("Momentum", "Momentum, y");
  await expect(lab.labels("Momentum")).toHaveText(["Total: 0.00", "Ball 1: 0.00", "Ball 2: 0.00"]);
  expect(new Set(await heightsOf(lab.curve("Momentum", "Ball 1"))).size).toBe(1);
});

test("the tooltip reads every line at the time under the pointer", async ({ lab, page }) => {
  await lab.start(HEAD_ON);
  await lab.seek(2);
  const { x, y, width } = await lab.curve("Energy", "Total").boundingBox();
  await page.mouse.move(x + 0.75 * width, y + 30);
  await expect(page.getByRole("tooltip")).toHaveText(
    /At 1\.\d\d sJTotal0\.750Ball 10\.188Ball 20\.563/,
  );
});

test("one click overlays the error of Euler's method on the exact run", async ({ lab }) => {
  await lab.start({ version: 1, duration: 1, gravity: [0, -10], dice: [{}] });
  await lab.chartView("Energy", "Numerical error");
  await lab.button("Compare with this scene by Euler").click();
  await lab.seek(1);
  // In free fall Euler's method gains ½ m g² h t.
  await expect(lab.labels("Energy")).toHaveText(["This run: 0", "Euler 10 ms: 0.5"]);
});

test("a gas shows its temperature, its measured pressure beside the laws, and a rate", async ({
  lab,
  page,
}) => {
  const gas = [{ count: 500, radius: 0.04, mass: 1, speed: 2, distribution: "equal" }];
  await lab.start({ version: 1, duration: 8, box: { size: [5, 5] }, gas });
  await lab.tabs("Gas");
  await lab.seek(8);
  const figure = (name) => page.locator(".gas-panel dl > div", { hasText: name }).locator("dd");
  await expect(figure("Temperature")).toHaveText("2.00 J");
  await expect(figure("Ideal gas")).toHaveText("40.0 N/m");
  // φ = 0.1005, so the hard-disc pressure is 1.238 times the ideal one.
  await expect(figure("Hard discs")).toHaveText("49.5 N/m");
  await expect(page.getByText("last 2 s")).toBeVisible();
  const [measured, uncertainty] = (await figure("Pressure").textContent())
    .split("±")
    .map(parseFloat);
  expect(Math.abs(measured - 49.5)).toBeLessThan(3 * uncertainty);
  expect(uncertainty).toBeLessThan(3);
  await lab.choose("Charts");
  await expect(lab.chart("Impact")).toContainText("per second");
});

test("a cooling gas names the temperature that its predictions are for", async ({ lab, page }) => {
  const gas = [{ count: 500, radius: 0.04, mass: 1, speed: 2 }];
  await lab.start({ version: 1, duration: 8, restitution: 0.8, box: { size: [5, 5] }, gas });
  await lab.tabs("Gas");
  await lab.seek(2);
  const note = page.locator(".gas-note");
  await expect(note).toContainText("last 2 s, when kT averaged");
  const kT = Number(/averaged (\S+) J/.exec(await note.textContent())[1]);
  const ideal = page.locator(".gas-panel dl > div", { hasText: "Ideal gas" }).locator("dd");
  expect(parseFloat(await ideal.textContent()) / ((500 * kT) / 25)).toBeCloseTo(1, 1);

  await lab.tabs("World", "Gases");
  await lab.type("Gas 1 balls", "1,000");
  await expect(lab.field("Gas 1 balls")).toHaveValue("1000");
});

test("a built-in scene opens on what its sentence points at", async ({ lab, page }) => {
  await lab.start();
  await lab.pick("Spin from a straight hit");
  await expect(lab.chartTitle("Momentum")).toHaveText("Angular momentum");
  await lab.pick("From one speed to Maxwell");
  await expect(page.getByText("Balls by speed")).toBeVisible();
  await lab.pick("Brownian motion");
  await expect(lab.chartTitle("Momentum")).toHaveText("Momentum, x");
  await lab.button("Show").click();
  await expect(page.getByRole("menuitemcheckbox", { name: /^Path of/ })).toBeChecked();
});

test("a legend hides curves and holds still, and a title switches its chart", async ({ lab }) => {
  await lab.start(HEAD_ON);
  const places = () =>
    lab.labels("Energy").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().x));
  await expect(lab.labels("Energy")).toHaveText(["Total: 0.75", "Ball 1: 0.75", "Ball 2: 0.00"]);
  const before = await places();
  await lab.seek(2);
  expect(await places()).toEqual(before);

  await lab.labels("Energy").filter({ hasText: "Ball 1" }).click();
  await expect(lab.curve("Energy", "Ball 1")).toHaveCount(0);
  await expect(lab.curve("Momentum", "Ball 1")).toHaveCount(1);
  await lab.button("Totals only").click();
  await expect(lab.labels("Momentum")).toHaveText(["Total: 1.50"]);
  await expect(lab.curve("Energy", "Ball 2")).toHaveCount(0);

  await lab.chartView("Impact", "Velocity, x");
  await expect(lab.chartTitle("Velocity along x")).toBeFocused();
  await expect(lab.labels("Velocity along x")).toHaveText(["Ball 1: 0.50", "Ball 2: 1.50"]);
  await expect(lab.page.locator(".plot-times").filter({ visible: true })).toHaveCount(1);
});
