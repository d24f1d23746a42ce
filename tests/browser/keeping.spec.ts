import { readFile } from "node:fs/promises";
import { pack } from "../../src/features/share/packing.ts";
import { expect, HEAD_ON, test, TWO_BALLS } from "./lab-page.ts";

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

test("Restart returns to the built start, even after a reload", async ({ lab, page }) => {
  await lab.pick("Head-on: equal masses");
  await lab.seek(3);
  await lab.type("Ball 1 vx", "2");
  await page.reload();
  await expect(page.getByText("Going on from 3.00 s")).toBeVisible();
  await lab.button("Restart").click();
  await expect(lab.field("Ball 1 x")).toHaveValue("−1.50");
  await expect(lab.field("Ball 1 vx")).toHaveValue("1.00");
});

test("an edited scene is first in the list, after another scene and a reload", async ({
  lab,
  page,
}) => {
  await lab.type("Ball 1 mass", "7");
  await lab.pick("Newton's cradle");
  await page.reload();
  await page.getByRole("button", { name: /^Scene:/ }).click();
  await page.getByRole("menuitem").first().click();
  await expect(lab.field("Ball 1 mass")).toHaveValue("7.00");
});

test("a lesson begun from a link outlives a reload, and so does an edit made in it", async ({
  lab,
  page,
}) => {
  await page.goto(`./#lab=${pack({ scene: HEAD_ON })}`);
  await lab.type("Ball 1 mass", "4");
  await lab.fromMenu("Lessons", "Glancing hits");
  await lab.button("Reveal").first().waitFor();
  await page.reload();
  await lab.button("Reveal").first().click();
  await lab.type("Ball 1 mass", "6");
  await page.reload();
  await expect(page.getByText("Your changes to this step").first()).toBeVisible();
  await lab.button("Leave").click();
  await expect(lab.field("Ball 1 mass")).toHaveValue("4.00");
  await page.getByRole("button", { name: /^Scene:/ }).click();
  await page.getByRole("menuitem").first().click();
  await expect(lab.field("Ball 1 mass")).toHaveValue("6.00");
});

test("the shelf works where forms are forbidden, and never offers to replace another scene", async ({
  page,
}) => {
  const body = `<iframe src="./" sandbox="allow-scripts allow-same-origin" width="1200" height="700"></iframe>`;
  await page.route("**/course.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("./course.html");
  const frame = page.frameLocator("iframe");
  async function choose(name) {
    await frame.getByRole("button", { name: /^Scene:/ }).click();
    await frame.getByRole("menuitem", { name, exact: true }).click();
  }
  await choose("My shelf…");
  await frame.getByLabel("Name for this set-up").fill("Week 2");
  await frame.getByLabel("Name for this set-up").press("Enter");
  await frame.getByRole("button", { name: "Open Week 2" }).click();
  await expect(frame.getByText("From your shelf: Week 2.")).toBeVisible();
  await choose("Newton's cradle");
  await expect(frame.getByText("From your shelf")).toBeHidden();
  await choose("My shelf…");
  await expect(frame.getByRole("button", { name: "Save to the shelf" })).toBeVisible();
});
