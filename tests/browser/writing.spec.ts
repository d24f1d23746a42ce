import { expect, testAlone as test } from "./fixtures.ts";

/** 3 kg at 2 m/s on a resting 1 kg: elastically, that leaves at 2 × 3 × 2 / 4 = 3 m/s. */
const SCENE = {
  title: "Carts",
  track: true,
  duration: 2,
  balls: [
    { position: [-1, 0], velocity: [2, 0], mass: 3 },
    { position: [0.5, 0], mass: 1 },
  ],
};

test("a teacher writes three steps, previews them, prints them and has their scene back", async ({
  lab,
  page,
}) => {
  await lab.load(SCENE);
  await lab.fromMenu("Lessons", "New lesson");
  await lab.field("Lesson title").fill("Week <3>");
  await expect(page.getByLabel("Answer: value")).toHaveText("= 3 m/s");
  await lab.field("Explanation").fill("It leaves at");
  await lab.button("Quote a value in the explanation").click();
  await lab.button("Insert it").click();

  await lab.button("Add a step").click();
  await lab.type("Restitution", "0");
  await lab.choose("Pick");
  await lab.button("Preview").click();
  await expect(page.getByRole("alert")).toContainText("Step 2 is not finished. Option 1 is blank.");
  await page.getByLabel("The run decides").check();
  await expect(page.locator(".writing-option").first()).toContainText("✓ Right");

  await lab.button("Add a step").click();
  await expect(page.locator(".writing-option")).toHaveCount(0);
  await page.getByText("Locks, hidden mass and noise").click();
  await page.getByLabel("Hide the mass of").selectOption("Ball 2");
  const warning = page.getByText("Step 1 has this ball with the same mass.");
  await expect(warning).toBeVisible();
  await lab.type("Ball 2 mass", "1.75");
  await expect(warning).toBeHidden();
  await expect(lab.field("Question")).toHaveValue("What is the mass of Ball 2?");

  await page.reload();
  await lab.button("Step 1").click();
  await lab.button("Preview").click();
  const bar = page.getByRole("region", { name: "Lesson", exact: true });
  await expect(bar).toContainText("Week <3>");
  await expect(bar).not.toContainText("It leaves at");
  await page.locator(".prediction-card").getByRole("textbox").fill("3");
  await lab.button("Check").click();
  await lab.button("Skip to the result").click();
  await expect(bar).toContainText("It leaves at 3 m/s");
  await lab.button("Back to the editor").click();

  await lab.fromMenu("More for this lesson", "Print a worksheet…");
  await expect(lab.button("Print")).toBeEnabled();
  await page.emulateMedia({ media: "print" });
  const printed = page.locator(".worksheet-pages .worksheet-step");
  await expect(printed.last()).toBeVisible();
  await expect(page.locator(".app")).toBeHidden();
  await expect(printed.first()).not.toContainText("3 m/s");
  await expect(printed.last()).toContainText("mass ?");
  await expect(printed.last()).not.toContainText("1.75");
  await page.emulateMedia({ media: "screen" });
  await page.getByLabel("With the key").check();
  await expect(printed.last()).toContainText("Answer: 1.75 kg");
  await lab.closeDialog();

  await lab.fromMenu("More for this lesson", "Share it as a link…");
  const link = await lab.field("Link").inputValue();
  expect(await lab.field("Embed code").inputValue()).toContain(`<iframe src="${link}"`);
  await lab.closeDialog();
  await lab.button("Done").click();
  expect(await lab.saved()).toMatchObject({ ...SCENE, restitution: 1 });
  await lab.fromMenu("Lessons", "Week <3>");
  await expect(lab.button("Step 3")).toBeVisible();
  await lab.button("Done").click();
  await page.goto(link);
  await expect(bar).toContainText("Week <3>");
});
