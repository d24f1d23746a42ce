import { readFile } from "node:fs/promises";
import { expect, test, TWO_BALLS } from "./lab-page.js";

test("an edit survives a reload made at once", async ({ lab, page }) => {
  await lab.type("Ball 1 mass", "7.25");
  await page.reload();
  await expect(lab.field("Ball 1 mass")).toHaveValue("7.25");
});

test("a saved scene opens as it was, and Undo brings back the one left", async ({ lab }) => {
  await lab.pick("Die in a spinning box");
  const scene = await lab.saved();
  await lab.pick("Newton's cradle");
  await lab.open(scene);
  expect(await lab.saved()).toEqual(scene);
  await lab.button("Undo").click();
  await expect(lab.button("Scene: Newton's cradle")).toBeVisible();
});

test("a bad file is refused by name and cause, and the scene is untouched", async ({
  lab,
  page,
}) => {
  const before = await lab.saved();
  await lab.chooseFile(JSON.stringify({ version: 1, balls: [{ radius: 1 }, { radius: 1 }] }));
  await expect(page.getByRole("alert")).toContainText(/scene\.json was not opened.*overlap/);
  expect(await lab.saved()).toEqual(before);
});

test("a title made of markup stays text", async ({ lab, page }) => {
  await lab.open({ ...TWO_BALLS, title: "<b>bold</b>", description: "<i>slanted</i>" });
  await expect(page.getByText("<i>slanted</i>")).toBeVisible();
});

test("a stored scene from a newer version is kept through later edits", async ({ lab, page }) => {
  const newer = { version: 99, title: "From the future" };
  await page.evaluate(
    (text) => localStorage.setItem("impact-lab:scene", text),
    JSON.stringify(newer),
  );
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("could not be reopened");
  await lab.type("Ball 1 mass", "2");
  await page.reload();
  await expect(lab.field("Ball 1 mass")).toHaveValue("2.00");

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Scene:/ }).click();
  await page.getByRole("menuitem", { name: /unopened scene/ }).click();
  expect(JSON.parse(await readFile(await (await download).path(), "utf8"))).toEqual(newer);
});

test("with storage full, the lab says so and works on", async ({ lab, page }) => {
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

test("with storage blocked, the lab says so and works on", async ({ lab, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await page.reload();
  await lab.type("Ball 1 mass", "2");
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  expect((await lab.saved()).balls[0].mass).toBe(2);
});
