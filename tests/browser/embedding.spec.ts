import { pack } from "../../src/features/share/packing.ts";
import { expect, testAlone } from "./fixtures.ts";
import { Lab } from "./lab.ts";
import { HEAD_ON, TWO_BALLS } from "./scenes.ts";

/** Opens a course's page that holds this markup, and returns the lab in its frame. */
async function embed(page, markup) {
  const body = `<link rel="icon" href="data:,">${markup}`;
  await page.route("**/course.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("./course.html");
  return new Lab(page.frameLocator("iframe"));
}

/** A frame that may not submit forms. */
const sandboxed = (address) =>
  `<iframe src="${address}" sandbox="allow-scripts allow-same-origin" width="1200" height="720"></iframe>`;

testAlone("an embedded lab runs, and leaves the visitor's storage alone", async ({ lab, page }) => {
  await lab.load(HEAD_ON);
  const snippet = await lab.shared("Embed code");
  await lab.open(TWO_BALLS);
  const framed = await embed(page, snippet);
  const before = await lab.stored();
  await expect(framed.page.getByRole("heading", { name: "Head-on" })).toBeVisible();
  await expect(framed.button("Share")).toBeHidden();
  await framed.pin();
  await framed.showEachBody();
  await framed.seek(1);
  await expect(framed.labels("Energy").filter({ hasText: "Ball 2" })).toContainText("0.56");
  await page.locator("iframe").evaluate((frame) => frame.remove());
  expect(await lab.stored()).toEqual(before);
});

testAlone("Check works where forms are forbidden", async ({ page }) => {
  const mystery = { ball: 1, tolerance: 0.05 };
  const assignment = { version: 1, question: "How heavy?", locks: [], mystery, noise: null };
  const lab = await embed(page, sandboxed(`./#embed=${pack({ scene: HEAD_ON, assignment })}`));
  await lab.field("Your answer, in kg").fill("4,800");
  await lab.button("Check").click();
  await expect(lab.page.getByLabel("Verdict")).toHaveText("4800 kg is not within 5%. Try again.");
  await lab.type("Your answer, in kg", "0.51");
  await expect(lab.page.getByText("It is 0.5 kg; you said 0.51 kg.")).toBeVisible();
});

testAlone(
  "the shelf works where forms are forbidden, and never offers to replace another scene",
  async ({ page }) => {
    const lab = await embed(page, sandboxed("./"));
    await lab.openShelf();
    await lab.type("Name for this set-up", "Week 2");
    await lab.button("Open Week 2").click();
    await expect(lab.page.getByText("From your shelf: Week 2.")).toBeVisible();
    await lab.pick("Newton's cradle");
    await expect(lab.page.getByText("From your shelf")).toBeHidden();
    await lab.openShelf();
    await expect(lab.button("Save to the shelf")).toBeVisible();
  },
);
