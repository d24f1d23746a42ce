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

test("unlike scenes get a chart each, and overlaid are shares of their start", async ({ lab }) => {
  await lab.start(HEAD_ON);
  await lab.compareWith("this scene, but sticky");
  await lab.seek(1);
  await expect(lab.labels("Energy")).toHaveText(["Elastic: 0.75", "Sticky: 0.56"]);
  await lab.button("Totals only").click();
  await expect(lab.labels("Energy")).toHaveCount(4);
  await lab.button("Totals only").click();

  await lab.compareWith("Die in a spinning box");
  await expect(lab.labels("Energy")).toHaveText(["Elastic: 0.75 J", "Sticky: 0.56 J", /^Die in/]);
  await expect(lab.chart("Energy").getByRole("application")).toHaveCount(3);
  await lab.button("Separate").click();
  await lab.compareWithFile(sceneFile("dead.json", { ...HEAD_ON, title: "Dead", restitution: 0 }));
  await expect(lab.labels("Energy").first()).toHaveText("Elastic: 100");
  await expect(lab.labels("Energy").filter({ hasText: "Dead" })).toHaveText("e = 0, Dead: 75");
  await lab.chartView("Energy", "Joules");
  await expect(lab.labels("Energy").filter({ hasText: "Dead" })).toHaveText("e = 0, Dead: 0.56");
});

test("the gallery is searched and walked by keyboard, and gives the focus back", async ({
  lab,
  page,
}) => {
  await lab.start(HEAD_ON);
  await lab.openScenes();
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.keyboard.type("sticky");
  await lab.press("ArrowDown", "ArrowRight");
  await expect(lab.button("Open Sticking with spin")).toBeFocused();
  await lab.press("Enter");
  await expect(lab.scene("Sticking with spin")).toBeFocused();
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
