import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { pack, unpack } from "../../src/features/share/packing.ts";
import { expect, HEAD_ON, test, TWO_BALLS } from "./lab-page.ts";

const released = (name) => readFileSync(new URL(`../released/${name}`, import.meta.url), "utf8");
const fragmentOf = (name) => new URL(released(name)).hash;
const stored = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));

async function expectAccessible(page, part) {
  expect((await new AxeBuilder({ page }).include(part).analyze()).violations).toEqual([]);
}

async function shared(lab, name = "Link") {
  await lab.button("Share").click();
  const text = await lab.field(name).inputValue();
  await lab.button("Close").click();
  return text;
}

async function elsewhere(lab, browser, address) {
  const page = await (await browser.newContext()).newPage();
  await page.goto(address);
  return new lab.constructor(page);
}

test("a link opened in a clean profile gives the same run", async ({ lab, page, browser }) => {
  const [first, second] = HEAD_ON.balls;
  const title = "<b>Thirds</b> & “tenths”";
  await lab.open({ ...HEAD_ON, title, balls: [first, { ...second, radius: 0.1 + 1 / 30 }] });
  await lab.button("Pin run").click();
  await lab.show("Centre of mass");
  await lab.chartView("Momentum", "y");
  await lab.seek(1.5);
  await lab.button("Share").click();
  await expect(page.getByText("This link will not work on other devices")).toBeVisible();
  await expectAccessible(page, ".dialog");
  const link = await lab.field("Link").inputValue();
  await lab.type("Address of a published lab", "example.org/lab/");
  await expect(lab.field("Link")).toHaveValue(`https://example.org/lab/${new URL(link).hash}`);
  await lab.button("Close").click();

  const student = await elsewhere(lab, browser, link);
  await expect(student.button(`Scene: ${title}`)).toBeVisible();
  await expect(student.clock).toHaveText("1.50 s");
  // v₂ = 2 m₁ u / (m₁ + m₂) = 1.5 m/s, so K₂ = 0.5625 J.
  await expect(student.labels("Energy").filter({ hasText: "Ball 2" })).toContainText("0.56");
  expect(await student.saved()).toEqual(await lab.saved());
  expect(await shared(student)).toBe(link);
  await expectAccessible(student.page, ".visit");
  await student.page.context().close();
});

test("a released link is taken up whole, and a cut-off one is explained", async ({ lab, page }) => {
  await page.goto(`./${fragmentOf("link-1.txt")}`);
  await expect(lab.button("Scene: Sprung carts")).toBeVisible();
  const takenUp = unpack((await shared(lab)).split("#lab=")[1]);
  expect(takenUp).toMatchObject(JSON.parse(released("link-1.json")));
  await page.goto(`./${fragmentOf("link-1.txt").slice(0, 200)}`);
  await expect(page.getByRole("alert")).toContainText("It is cut off");
  await expect(lab.button("Scene: Sprung carts")).toBeHidden();
});

test("a link never costs the user's own scene, pins or undo", async ({ lab, page }) => {
  await lab.open(TWO_BALLS);
  await lab.button("Pin run").click();
  await page.goto(`./#lab=${pack({ scene: HEAD_ON })}`);
  await expect(lab.button("Scene: Head-on")).toBeVisible();
  await expect(lab.button("Undo")).toBeDisabled();
  await lab.button("Back to my scene").click();
  await expect(lab.button("Undo")).toBeEnabled();
  const before = await stored(page);
  expect(JSON.parse(before["impact-lab:scene"])).toMatchObject(TWO_BALLS);

  await page.goBack();
  await expect(lab.button("Scene: Head-on")).toBeVisible();
  await lab.open({ ...HEAD_ON, title: "Changed" });
  await lab.button("Pin run").click();
  await page.reload();
  await expect(lab.button("Scene: Changed")).toBeVisible();
  await lab.button("Reopen the link").click();
  await expect(lab.button("Scene: Head-on")).toBeVisible();
  await page.goBack();
  await expect(lab.button("Rename Changed")).toBeVisible();
  await lab.button("Back to my scene").click();
  await expect(lab.button("Scene: Two at rest")).toBeVisible();
  await expect(lab.button("Rename Two at rest")).toBeVisible();
  await page.reload();
  const after = await stored(page);
  for (const key of ["impact-lab:scene", "impact-lab:pins"]) expect(after[key]).toBe(before[key]);
  await lab.fromMenu(/^Scene:/, "Changed (edited)");
  await expect(lab.button("Rename Changed")).toBeVisible();
});

test("an assignment is still one after a reload, and is passed on as one", async ({
  lab,
  page,
}) => {
  await page.goto(`./${fragmentOf("assignment-link-1.txt")}`);
  const question = page.getByText("Find the mass of <i>ball 2</i>");
  await expect(question).toBeVisible();
  await page.reload();
  await expect(question).toBeVisible();
  expect(new URL(await shared(lab)).hash).toBe(fragmentOf("assignment-link-1.txt"));
});

test("an embedded lab runs, and leaves the visitor's storage alone", async ({ lab, page }) => {
  await lab.open(HEAD_ON);
  const snippet = await shared(lab, "Embed code");
  await lab.open(TWO_BALLS);
  await page.route("**/course.html", (route) =>
    route.fulfill({ contentType: "text/html", body: snippet }),
  );
  await page.goto("./course.html");
  const before = await stored(page);
  const framed = new lab.constructor(page.frameLocator("iframe"));
  await expect(framed.page.getByRole("heading", { name: "Head-on" })).toBeVisible();
  await expect(framed.button("Share")).toBeHidden();
  await framed.button("Pin run").click();
  await framed.seek(1);
  await expect(framed.labels("Energy").filter({ hasText: "Ball 2" })).toContainText("0.56");
  await page.reload();
  expect(await stored(page)).toEqual(before);
});

test("the shelf saves, renames, removes with undo and opens, across two tabs", async ({
  lab,
  page,
  context,
}) => {
  const other = new lab.constructor(await context.newPage());
  await other.page.goto("./");
  await other.fromMenu(/^Scene:/, "My shelf…");
  await lab.open(HEAD_ON);
  await lab.fromMenu(/^Scene:/, "My shelf…");
  await lab.button("Save to the shelf").click();
  await other.type("Rename Head-on", "Week 2");
  await other.page.close();
  await lab.button("Remove Week 2").click();
  await expect(lab.button("Open Week 2")).toBeHidden();
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(lab.button("Open Week 2")).toBeVisible();
  await expectAccessible(page, ".dialog");
  await lab.button("Close").click();

  await lab.open(TWO_BALLS);
  await lab.fromMenu(/^Scene:/, "Week 2");
  await expect(page.getByText("From your shelf: Week 2.")).toBeVisible();
  await page.reload();
  await expect(lab.button("Scene: Head-on")).toBeVisible();
  await lab.button("Back to my scene").click();
  await expect(lab.button("Scene: Two at rest")).toBeVisible();
});
