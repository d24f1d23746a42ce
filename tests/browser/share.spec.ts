import { readFileSync } from "node:fs";
import { pack, unpack } from "../../src/features/share/packing.ts";
import { expect, test, testAlone } from "./fixtures.ts";
import { Lab } from "./lab.ts";
import { HEAD_ON, TWO_BALLS } from "./scenes.ts";

const released = (name) => readFileSync(new URL(`../released/${name}`, import.meta.url), "utf8");
const fragmentOf = (name) => new URL(released(name)).hash;

async function elsewhere(browser, address) {
  const page = await (await browser.newContext()).newPage();
  await page.goto(address);
  return new Lab(page);
}

test("a link opened in a clean profile gives the same run", async ({ lab, page, browser }) => {
  const [first, second] = HEAD_ON.balls;
  const title = "<b>Thirds</b> & “tenths”";
  await lab.start({ ...HEAD_ON, title, balls: [first, { ...second, radius: 0.1 + 1 / 30 }] });
  await lab.pin();
  await lab.showEachBody();
  await lab.show("Centre of mass");
  await lab.chartView("Momentum", "Momentum, y");
  await lab.seek(1.5);
  await lab.openShare();
  await expect(page.getByText("This link will not work on other devices")).toBeVisible();
  const link = await lab.field("Link").inputValue();
  await lab.type("Address of a published lab", "example.org/lab/");
  await expect(lab.field("Link")).toHaveValue(`https://example.org/lab/${new URL(link).hash}`);
  await lab.closeDialog();

  const student = await elsewhere(browser, link);
  await expect(student.scene(title)).toBeVisible();
  await expect(student.clock).toHaveText("1.50 s");
  // v₂ = 2 m₁ u / (m₁ + m₂) = 1.5 m/s, so K₂ = 0.5625 J.
  await expect(student.labels("Energy").filter({ hasText: "Ball 2" })).toContainText("0.56");
  expect(await student.saved()).toEqual(await lab.saved());
  expect(await student.shared()).toBe(link);
  await student.page.context().close();
});

test("a released link is taken up whole, and a cut-off one is explained", async ({ lab, page }) => {
  await lab.start();
  await page.goto(`./${fragmentOf("link-1.txt")}`);
  await expect(lab.scene("Sprung carts")).toBeVisible();
  const takenUp = unpack((await lab.shared()).split("#lab=")[1]);
  const made = JSON.parse(released("link-1.json"));
  // Its charts' switches are read as the column that they showed, and there is no tool to choose.
  made.charts = { column: ["position", "velocity", "none"], energyUnit: "share", enlarged: null };
  delete made.view.tool;
  expect(takenUp).toMatchObject(made);
  await page.goto(`./${fragmentOf("link-1.txt").slice(0, 200)}`);
  await expect(page.getByRole("alert")).toContainText("It is cut off");
  await expect(lab.scene("Sprung carts")).toBeHidden();
});

testAlone("a link never costs the user's own scene, pins or undo", async ({ lab, page }) => {
  await lab.load();
  await lab.open(TWO_BALLS);
  await lab.pin();
  await page.goto(`./#lab=${pack({ scene: HEAD_ON })}`);
  await expect(lab.scene("Head-on")).toBeVisible();
  await expect(lab.button("Undo")).toBeDisabled();
  await lab.button("Back to my scene").click();
  await expect(lab.button("Undo")).toBeEnabled();
  const before = await lab.stored();
  expect(JSON.parse(before["impact-lab:scene"])).toMatchObject(TWO_BALLS);

  await page.goBack();
  await expect(lab.scene("Head-on")).toBeVisible();
  await lab.open({ ...HEAD_ON, title: "Changed" });
  await lab.pin();
  await page.reload();
  await expect(lab.scene("Changed")).toBeVisible();
  await lab.button("Reopen the link").click();
  await expect(lab.scene("Head-on")).toBeVisible();
  await page.goBack();
  await expect(lab.button("Rename Changed")).toBeVisible();
  await lab.button("Back to my scene").click();
  await expect(lab.scene("Two at rest")).toBeVisible();
  await expect(lab.button("Rename Two at rest")).toBeVisible();
  await page.reload();
  const after = await lab.stored();
  for (const key of ["impact-lab:scene", "impact-lab:pins"]) expect(after[key]).toBe(before[key]);
  await lab.openScenes();
  await lab.button("Open Changed (edited)").click();
  await expect(lab.button("Rename Changed")).toBeVisible();
});

testAlone(
  "the shelf saves, renames, removes with undo and opens, across two tabs",
  async ({ lab, page, context }) => {
    const other = new Lab(await context.newPage());
    await other.load();
    await other.openShelf();
    await lab.load(HEAD_ON);
    await lab.openShelf();
    await lab.button("Save to the shelf").click();
    await other.button("Rename Head-on").click();
    await other.type("New name for Head-on", "Week 2");
    await other.page.close();
    await lab.button("Remove Week 2").click();
    await expect(lab.button("Open Week 2")).toBeHidden();
    await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
    await expect(lab.button("Open Week 2")).toBeVisible();
    await lab.closeDialog();

    await lab.open(TWO_BALLS);
    await lab.openScenes();
    await lab.button("Open Week 2").click();
    await expect(page.getByText("From your shelf: Week 2.")).toBeVisible();
    await page.reload();
    await expect(lab.scene("Head-on")).toBeVisible();
    await lab.button("Back to my scene").click();
    await expect(lab.scene("Two at rest")).toBeVisible();
  },
);
