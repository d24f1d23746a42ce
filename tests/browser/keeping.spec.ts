import { readFile } from "node:fs/promises";
import { expect, test, testAlone } from "./fixtures.ts";
import { HEAD_ON, TWO_BALLS } from "./scenes.ts";

testAlone(
  "an edit, the built start and an edited scene each outlive a reload made at once",
  async ({ lab, page }) => {
    await lab.load();
    await lab.type("Ball 1 mass", "7");
    await lab.pick("Head-on: equal masses");
    await lab.seek(3);
    await lab.type("Ball 1 vx", "2");
    await page.reload();
    await lab.openDetails();
    await expect(lab.field("Ball 1 vx")).toHaveValue("2.00");
    await expect(page.getByText("Going on from 3.00 s")).toBeVisible();
    await lab.button("Restart").click();
    await expect(lab.field("Ball 1 x")).toHaveValue("−1.50");
    await expect(lab.field("Ball 1 vx")).toHaveValue("1.00");
    await lab.openScenes();
    await page.getByRole("button", { name: /^Open Glancing collision \(edited/ }).click();
    await expect(lab.field("Ball 1 mass")).toHaveValue("7.00");
  },
);

test("a saved scene opens as it was, and Undo brings back the one left", async ({ lab }) => {
  await lab.start();
  await lab.pick("Die in a spinning box");
  const scene = await lab.saved();
  await lab.pick("Newton's cradle");
  await lab.open(scene);
  expect(await lab.saved()).toEqual(scene);
  await lab.undo();
  await expect(lab.scene("Newton's cradle")).toBeVisible();
});

test("a bad file is refused by name and cause, and the scene is untouched", async ({
  lab,
  page,
}) => {
  await lab.start();
  const before = await lab.saved();
  await lab.chooseFile(JSON.stringify({ version: 1, balls: [{ radius: 1 }, { radius: 1 }] }));
  await expect(page.getByRole("alert")).toContainText(/scene\.json was not opened.*overlap/);
  expect(await lab.saved()).toEqual(before);
});

test("a title made of markup stays text", async ({ lab, page }) => {
  await lab.start({ ...TWO_BALLS, title: "<b>bold</b>", description: "<i>slanted</i>" });
  await expect(page.getByText("<i>slanted</i>")).toBeVisible();
});

testAlone(
  "a stored scene from a newer version is kept through later edits",
  async ({ lab, page }) => {
    const newer = { version: 99, title: "From the future" };
    await lab.load(newer);
    await expect(page.getByRole("alert")).toContainText("could not be reopened");
    await lab.type("Ball 1 mass", "2");
    await page.reload();
    await lab.openDetails();
    await expect(lab.field("Ball 1 mass")).toHaveValue("2.00");

    const download = page.waitForEvent("download");
    await lab.openScenes();
    await page.getByRole("button", { name: /unopened scene/ }).click();
    expect(JSON.parse(await readFile(await (await download).path(), "utf8"))).toEqual(newer);
  },
);

testAlone("with storage full, the lab says so and works on", async ({ lab, page }) => {
  await lab.load();
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await lab.type("Ball 1 mass", "2");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect((await lab.saved()).balls[0].mass).toBe(2);
});

testAlone(
  "with storage blocked, the lab says so for a while and works on",
  async ({ lab, page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      }),
    );
    await page.clock.install();
    await lab.load();
    await lab.type("Ball 1 mass", "2");
    await expect(page.getByRole("alert")).toContainText("blocks storage");
    expect((await lab.saved()).balls[0].mass).toBe(2);
    // A notice stays while it is pointed at.
    await page.mouse.move(0, 0);
    await page.clock.fastForward(60_000);
    await expect(page.getByRole("alert")).toHaveCount(0);
  },
);

test("a lesson begun from a link outlives a reload, and so does an edit made in it", async ({
  lab,
  page,
}) => {
  await lab.start(HEAD_ON);
  await lab.type("Ball 1 mass", "4");
  await lab.openLesson("What is conserved?");
  await lab.type("Ball 1: expected velocity, in m/s", "0.5");
  await page.reload();
  await lab.openDetails();
  await expect(lab.field("Ball 1: expected velocity, in m/s")).toHaveValue("0.50");
  await lab.button("Reveal").click();
  await lab.type("Ball 1 mass", "6");
  await page.reload();
  await expect(page.getByText("Your changes to this step").first()).toBeVisible();
  await lab.button("Leave").click();
  await expect(lab.field("Ball 1 mass")).toHaveValue("4.00");
  await lab.openScenes();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Open / })
    .first()
    .click();
  await expect(lab.field("Ball 1 mass")).toHaveValue("6.00");
});
