import { expect, HEAD_ON, test } from "./lab-page.ts";

function sceneFile(name, scene) {
  return { name, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(scene)) };
}

test("a pinned run keeps its name and curves through a change of scene and a reload", async ({
  lab,
  page,
}) => {
  await lab.startWith({ ...HEAD_ON, restitution: 0.5 });
  await lab.button("Pin run").click();
  await lab.button("Rename Head-on").click();
  await page.getByRole("textbox", { name: "Name of the pinned run" }).fill("<b>soft");
  await page.keyboard.press("Enter");
  await lab.pick("Glancing collision");
  const label = lab.labels("Energy").filter({ hasText: "<b>soft" });
  await lab.seek(1);
  await expect(label).toHaveText("<b>soft: 0.61");
  await page.reload();
  await lab.seek(1);
  await expect(label).toHaveText("<b>soft: 0.61");
  await lab.button("Remove <b>soft").click();
  await expect(label).toHaveCount(0);
  await page.reload();
  await expect(lab.labels("Energy")).toHaveCount(3);
  await expect(lab.button("Remove <b>soft")).toHaveCount(0);
});

test("unlike scenes compare as shares of their starting energy", async ({ lab, page }) => {
  await lab.startWith(HEAD_ON);
  await lab.fromMenu("Compare with", "Die in a spinning box");
  await expect(lab.curve("Energy", "Die in a spinning box")).toBeAttached();
  const dead = { ...HEAD_ON, title: "Dead", restitution: 0 };
  await page.getByLabel("Scene to compare with").setInputFiles(sceneFile("dead.json", dead));
  await lab.seek(1);
  await expect(lab.labels("Energy").filter({ hasText: "Total" })).toHaveText("Total: 100");
  await expect(lab.labels("Energy").filter({ hasText: "Dead" })).toHaveText("e = 0, Dead: 75");
  await lab.chartView("Energy", "J");
  await expect(lab.labels("Energy").filter({ hasText: "Dead" })).toHaveText("e = 0, Dead: 0.56");
});

test("a bad file is refused by name and cause, and pins nothing", async ({ lab, page }) => {
  await lab.startWith(HEAD_ON);
  const bad = sceneFile("bad.json", { ...HEAD_ON, restitution: 3 });
  await page.getByLabel("Scene to compare with").setInputFiles(bad);
  await expect(page.getByText(/bad\.json.*restitution/)).toBeVisible();
  await expect(page.locator(".pin-chip")).toHaveCount(0);
});
