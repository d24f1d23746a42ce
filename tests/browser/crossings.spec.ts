// Where links, lessons, the shelf and a second tab meet, none may cost the user's work.
import { pack } from "../../src/features/share/packing.ts";
import { expect, HEAD_ON, test } from "./lab-page.ts";

const LINK = `./#lab=${pack({ scene: HEAD_ON })}`;
const lessonBar = (page) => page.getByRole("region", { name: "Lesson", exact: true });

async function draft(lab, question) {
  await lab.button("Share").click();
  await lab.choose("An assignment");
  await lab.field("Your question").fill(question);
  await lab.button("Close").click();
}

async function expectDraft(lab, question) {
  await lab.button("Share").click();
  await expect(lab.field("Your question")).toHaveValue(question);
}

test("Back from a link returns to the lesson's step", async ({ lab, page }) => {
  await page.goto("./#lesson=glancing/2");
  await expect(lessonBar(page)).toContainText("2 of");
  await page.goto(LINK);
  await expect(lab.button("Scene: Head-on")).toBeVisible();
  await page.goBack();
  await expect(lessonBar(page)).toContainText("2 of");
});

test("a question that is being written outlasts a lesson", async ({ lab, page }) => {
  await draft(lab, "Which is heavier?");
  await page.goto("./#lesson=glancing");
  await lab.button("Leave").click();
  await expectDraft(lab, "Which is heavier?");
});

test("a question written on a link's scene outlasts a reload", async ({ lab, page }) => {
  await page.goto(LINK);
  await expect(lab.button("Scene: Head-on")).toBeVisible();
  await draft(lab, "Which is heavier?");
  await page.reload();
  await expect(lab.button("Scene: Head-on")).toBeVisible();
  await expectDraft(lab, "Which is heavier?");
});

test("a shelved question opens though the ball that it hid was since removed", async ({
  lab,
  page,
}) => {
  const mystery = { ball: 2, tolerance: 0.05 };
  const assignment = { version: 1, question: "Why?", locks: ["ball.2.size"], mystery, noise: null };
  const entry = { id: "7", name: "Week 1", saved: 0, code: pack({ scene: HEAD_ON, assignment }) };
  const shelf = JSON.stringify({ version: 1, entries: [entry] });
  await page.evaluate((text) => localStorage.setItem("impact-lab:shelf", text), shelf);
  await page.goto("./#shelf=7");
  await expect(lab.button("Scene: Head-on")).toBeVisible();
  await expectDraft(lab, "Why?");
});
