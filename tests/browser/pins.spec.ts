import { expect, test, testAlone } from "./fixtures.ts";
import { HEAD_ON } from "./scenes.ts";

function sceneFile(name, scene) {
  return { name, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(scene)) };
}

testAlone(
  "a pinned run keeps its name and curves through a change of scene and a reload",
  async ({ lab, page }) => {
    await lab.load({ ...HEAD_ON, restitution: 0.5 });
    await lab.pin();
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
    await expect
      .poll(async () => (await lab.stored())["impact-lab:pins"] ?? "")
      .not.toContain("soft");
  },
);

test("unlike scenes compare as shares of their starting energy", async ({ lab, page }) => {
  await lab.start(HEAD_ON);
  await lab.compareWith("Die in a spinning box");
  await expect(lab.curve("Energy", "Die in a spinning box")).toBeAttached();
  const dead = { ...HEAD_ON, title: "Dead", restitution: 0 };
  await lab.compareWithFile(sceneFile("dead.json", dead));
  await lab.seek(1);
  await expect(lab.labels("Energy").filter({ hasText: "Total" })).toHaveText("Total: 100");
  await expect(lab.labels("Energy").filter({ hasText: "Dead" })).toHaveText("e = 0, Dead: 75");
  await lab.chartView("Energy", "Joules");
  await expect(lab.labels("Energy").filter({ hasText: "Dead" })).toHaveText("e = 0, Dead: 0.56");
});

test("a bad file is refused by name and cause, and pins nothing", async ({ lab, page }) => {
  await lab.start(HEAD_ON);
  const bad = sceneFile("bad.json", { ...HEAD_ON, restitution: 3 });
  await lab.compareWithFile(bad);
  await expect(page.getByText(/bad\.json.*restitution/)).toBeVisible();
  await expect(page.locator(".pin-chip")).toHaveCount(0);
});

test("a pin is read at the playhead, on the side of the impact that the clock names", async ({
  lab,
}) => {
  await lab.start({ ...HEAD_ON, restitution: 0 });
  await lab.pin();
  await lab.type("Restitution", "1");
  const pin = lab.labels("Energy").filter({ hasText: "e = 0" });
  await lab.nextImpact();
  await expect(lab.clock).toHaveAttribute("data-side", "after impact");
  await expect(pin).toHaveText("e = 0: 0.56");
  await lab.seek(0.75);
  await expect(lab.clock).toHaveAttribute("data-side", "before impact");
  await expect(pin).toHaveText("e = 0: 0.75");

  await lab.button("Remove e = 0").click();
  await expect(pin).toHaveCount(0);
  await lab.page.keyboard.press("Control+z");
  await expect(pin).toHaveText("e = 0: 0.75");
});
