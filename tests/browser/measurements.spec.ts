import { expect, test } from "./fixtures.ts";
import { HEAD_ON } from "./scenes.ts";

/** 0.5 kg at 0.6 m/s meets a resting 0.25 kg at 1.01 s, with e = 0.5. Sensor 2 faces back. */
function cartsTable(separator) {
  const rows = Array.from({ length: 51 }, (_, row) => {
    const [t, since] = [row / 25, row / 25 - 1.01];
    const places = [80 + (since < 0 ? 60 : 30) * since, 90 - 60 * Math.max(0, since)];
    return [t, ...places].map((value) => value.toFixed(2).replace(".", ","));
  });
  const header = ["Time (s)", "Position 1 (cm)", "Position 2 (cm)"];
  return [header, ...rows].map((cells) => cells.join(separator)).join("\r\n");
}

const fitted = (page) => page.getByLabel("Fitted restitution");
const millimetres = async (page) => {
  const text = await page.getByLabel("Typical residual").textContent();
  return Number(text.replace("−", "-").split(" ")[0]);
};

test("a dropped file is previewed, fitted, and laid over its model", async ({ lab, page }) => {
  await lab.start();
  await lab.drop({ "carts.csv": cartsTable(";") });
  await expect(page.getByLabel(/^Meaning of column 3/)).toHaveValue("x of body 2");
  await expect(page.getByLabel(/^Unit of column 3/)).toHaveValue("cm");
  await lab.button("Use these data").click();
  await expect(fitted(page)).toContainText("0.500");
  await expect(page.getByRole("list", { name: "Warnings" })).toContainText("sensor 2 was flipped");
  await lab.type("Mass 1 in the experiment, kg", "0.5");
  await lab.type("Mass 2 in the experiment, kg", "0.25");
  await expect(page.getByRole("row", { name: /^Momentum/ })).toContainText(/0\.300.*0\.300/);

  const stageText = await lab.watchStageText();
  await lab.button("Build the matching scene").click();
  await expect.poll(() => millimetres(page)).toBeLessThan(0.1);
  expect(await stageText()).toContain("measured");
  await lab.type("Restitution", "1");
  await expect.poll(() => millimetres(page)).toBeGreaterThan(50);

  await lab.button("Pin with its points").click();
  await lab.button("Remove the measurement").click();
  await expect(lab.chart("Momentum").locator("[data-points]")).toHaveCount(1);
  await lab.undo();
  expect((await lab.saved()).measurement).toMatchObject({ name: "carts", masses: [0.5, 0.25] });
  await page.reload();
  await expect(lab.chart("Energy").locator("[data-points]")).toHaveCount(4);
});

test("a pasted table's windows move by keys and by dragging", async ({ lab, page }) => {
  await lab.start();
  await lab.paste(cartsTable("\t"));
  await lab.button("Use these data").click();
  const edge = page.getByRole("slider", { name: "End of the window after" });
  await edge.press("End");
  await expect(edge).toHaveAttribute("aria-valuenow", "2");
  await edge.press("ArrowLeft");
  await expect(edge).toHaveAttribute("aria-valuenow", "1.96");
  const { x, y, width, height } = await edge.boundingBox();
  await lab.hold([x + width / 2, y + height / 2], [x - 80, y + height / 2]);
  await page.mouse.up();
  expect(Number(await edge.getAttribute("aria-valuenow"))).toBeLessThan(1.7);
  await lab.undo();
  await expect(edge).toHaveAttribute("aria-valuenow", "1.96");
  await lab.button("Remove windows").click();
  await expect(lab.button("Build the matching scene")).toBeDisabled();
  await lab.button("Add windows").click();
  await expect(fitted(page)).toContainText("0.500");
  await expect(edge).toHaveAttribute("aria-valuenow", "1.6");
  await lab.button("Reset").click();
  await expect(edge).toHaveAttribute("aria-valuenow", /^(1\.9\d|2)$/);
});

test("unnamed columns, and masses typed late in grams, reach the model", async ({ lab, page }) => {
  await lab.start();
  await lab.drop({ "bare.csv": cartsTable(";").replace(/.*\r\n/, "") });
  await lab.button("t, x1, x2").click();
  await page.getByLabel("All positions in").selectOption("cm");
  await lab.button("Use these data").click();
  await lab.button("Build the matching scene").click();
  await lab.type("Mass 1 in the experiment, kg", "500");
  await lab.type("Mass 2 in the experiment, kg", "250");
  await lab.button("I meant grams").click();
  await expect(page.getByText("The model has other masses")).toBeVisible();
  await lab.button("Rebuild the scene").click();
  await expect(page.getByText("The model has other masses")).toBeHidden();
  expect((await lab.saved()).balls.map(({ mass }) => mass)).toEqual([0.5, 0.25]);
  // The reduced mass is 1/6 kg, so (1 − 0.5²) × 0.6² / 12 = 0.0225 J of 0.09 J is lost.
  await page.getByRole("radio", { name: "Fit" }).click();
  await expect(page.getByText("About 75% of the kinetic energy is left")).toBeVisible();
});

test("a file with no positions says so, and a scene opens as a scene", async ({ lab, page }) => {
  await lab.start();
  await lab.drop({ "phone.csv": "Time (s),Acceleration x (m/s^2)\n0,9.8\n0.1,9.7\n0.2,9.8" });
  await expect(page.getByRole("dialog")).toContainText("holds accelerations and no positions");
  await expect(lab.button("Use these data")).toBeDisabled();
  await lab.button("Cancel").click();
  await lab.drop({ "scene.txt": `\ufeff// Mine\n${JSON.stringify(HEAD_ON, null, 2)}` });
  await expect(lab.scene("Head-on")).toBeVisible();
});
