import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import Papa from "papaparse";
import { lessonWith, STEPS } from "../features/marking/class.ts";
import { expect, openOffline } from "./fixtures.ts";
import { HEAD_ON } from "./scenes.ts";
import { test } from "./static-host.ts";

test.describe.configure({ timeout: 400_000 });

const TITLE = "</title></script><b>Carts";
const WORDS = "=1+1 <img src=x onerror=alert(1)>";

async function saveFrom(lab, button, info, name) {
  const path = info.outputPath(name);
  writeFileSync(path, (await lab.download(button)).bytes);
  return pathToFileURL(path).href;
}

/** Ball 1 of mass m at 2 m/s sticks to 1 kg, so the two go on at 2m / (m + 1). */
async function doHomework(lab, name, typed) {
  const { page } = lab;
  const bar = page.getByRole("region", { name: "Lesson" });
  await expect(bar.getByRole("heading").first()).toContainText(TITLE);
  await page.getByLabel("Your name or number").fill(name);
  await lab.button("Start").click();
  await expect(bar).toContainText(/a mass of \d/);
  const mass = Number(/a mass of ([\d.]+)\skg/.exec(await bar.textContent())[1]);
  const speed = (2 * mass) / (mass + 1);
  await expect(page.locator("body")).not.toContainText(/They share|Watch for those/);
  await expect(page.locator("body")).not.toContainText(speed.toFixed(2));
  await expect(page.locator(".recharts-line-curve")).toHaveCount(0);
  for (const text of typed(speed)) {
    await lab.field("Your answer, in m/s").fill(text);
    await lab.button("Check").click();
  }
  await expect(bar).toContainText(`They share the momentum, at ${Number(speed.toPrecision(3))}`);
  await lab.button("Next step").click();
  await lab.field("Your answer").fill(WORDS);
  await lab.button("Submit").click();
  await page.reload();
  await expect(bar).toContainText("2 of 2 done");
  return { mass, speed, file: await lab.download("Hand in") };
}

test("a lesson is handed out, worked offline with each student's own numbers, and marked", async ({
  lab,
  page,
  browser,
}, info) => {
  await lab.load();
  const lesson = { ...lessonWith(STEPS.number, STEPS.written), title: TITLE };
  await lab.drop({ "carts.lesson.json": JSON.stringify(lesson) });
  const handout = await saveFrom(lab, "Hand out", info, "carts.html");

  const ada = await openOffline(browser, handout, (own) =>
    doHomework(own, "Ada", (speed) => [`${speed.toFixed(2).replace(".", ",")} m/s`]),
  );
  const cy = await openOffline(browser, handout, (own) =>
    doHomework(own, "<i>Cy", (speed) => ["−1e0", speed.toFixed(2)]),
  );
  expect(ada.mass).not.toBe(cy.mass);
  expect(ada.file.name).toMatch(/^ada-.*-answers\.json$/);

  const [first, second] = [ada, cy].map(({ file }) => String(file.bytes));
  await lab.drop({ "a.json": first, "b.json": second, "copy.json": first, "cut.json": "{" });
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("status").first()).toHaveText("2 files marked, 2 not marked.");
  await expect(dialog.getByRole("listitem")).toHaveText([
    /^cut.json: It is cut short/,
    "copy.json: It is a duplicate of a.json.",
  ]);
  await expect(dialog.getByRole("rowheader")).toHaveText(["<i>Cy", "Ada"]);
  await expect(dialog.getByRole("cell", { name: WORDS })).toHaveCount(2);
  const csv = String((await lab.download("Save as CSV")).bytes);
  const { data } = Papa.parse(csv, { header: true, dynamicTyping: true, skipEmptyLines: true });
  expect(data).toMatchObject(
    [cy, ada].map((student) => ({
      Marks: 1,
      "Marks at the first try": student === ada ? 1 : 0,
      "Step 1 key (m/s)": expect.closeTo(student.speed, 9),
      "Step 2 answer": `'${WORDS}`,
    })),
  );
});

test.describe("with the site kept on the device", () => {
  test.use({ serviceWorkers: "allow" });

  test("a scene is handed out offline, and again from its file, and the two keep their own work", async ({
    lab,
    page,
    host,
    browser,
  }, info) => {
    await lab.load(HEAD_ON);
    await lab.pin();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    host.reachable = false;
    await lab.openShare();
    await expect(lab.button("Hand out as a file")).toHaveClass(/primary/);
    const first = await saveFrom(lab, "Hand out as a file", info, "first.html");

    await openOffline(browser, first, async (own) => {
      await expect(own.scene("Head-on")).toBeVisible();
      await expect(own.page.getByRole("button", { name: /^Rename/ })).toHaveCount(0);
      await own.type("Ball 1 mass", "4");
      await own.openShare();
      const second = await saveFrom(own, "Hand out as a file", info, "second.html");
      const withoutTag = (file) =>
        readFileSync(new URL(file), "utf8").replace(/<meta name="impact-lab-handout".*/, "");
      expect(withoutTag(second) === withoutTag(first)).toBe(true);
      await expect.poll(async () => Object.keys(await own.stored()).join()).toMatch(/:shelf/);
      const before = await own.stored();

      await own.page.goto(second);
      expect((await own.saved()).balls[0].mass).toBe(4);
      await own.type("Ball 1 mass", "5");
      const shelves = async () =>
        Object.keys(await own.stored()).filter((key) => key.endsWith("shelf"));
      await expect.poll(shelves).toHaveLength(2);
      expect(await own.stored()).toMatchObject(before);
    });
  });
});
