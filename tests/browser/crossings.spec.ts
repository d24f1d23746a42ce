// Where links, lessons, the shelf and a second tab meet, none may cost the user's work.
import { pack } from "../../src/features/share/packing.ts";
import { expect, test } from "./fixtures.ts";
import { HEAD_ON } from "./scenes.ts";

const LINK = `./#lab=${pack({ scene: HEAD_ON })}`;
const lessonBar = (page) => page.getByRole("region", { name: "Lesson", exact: true });

async function draft(lab, question) {
  await lab.openShare();
  await lab.button("Make it an assignment…").click();
  await lab.field("Question").fill(question);
}

async function expectDraft(lab, question) {
  await expect(lab.field("Question")).toHaveValue(question);
  await expect(lab.scene("Head-on")).toBeVisible();
}

test("Back from a link returns to the lesson's step", async ({ lab, page }) => {
  await lab.start();
  await page.goto("./#lesson=glancing/2");
  await expect(lessonBar(page)).toContainText("2 of");
  await page.goto(LINK);
  await expect(lab.scene("Head-on")).toBeVisible();
  await page.goBack();
  await expect(lessonBar(page)).toContainText("2 of");
});

test("a question that is being written outlasts a lesson and a reload", async ({ lab, page }) => {
  await lab.start(HEAD_ON);
  await draft(lab, "Which is heavier?");
  await lab.openLesson("Glancing hits");
  await lab.button("Back to the editor").click();
  await expectDraft(lab, "Which is heavier?");
  await page.reload();
  await expectDraft(lab, "Which is heavier?");
  await lab.button("Done").click();
});

test("a shelved question opens though the ball that it hid was since removed", async ({
  lab,
  page,
}) => {
  await lab.start();
  const mystery = { ball: 2, tolerance: 0.05 };
  const assignment = { version: 1, question: "Why?", locks: ["ball.2.size"], mystery, noise: null };
  const entry = { id: "7", name: "Week 1", saved: 0, code: pack({ scene: HEAD_ON, assignment }) };
  const shelf = JSON.stringify({ version: 1, entries: [entry] });
  await page.evaluate((text) => localStorage.setItem("impact-lab:shelf", text), shelf);
  await page.goto("./#shelf=7");
  await expect(lab.scene("Head-on")).toBeVisible();
  await lab.fromMenu("Lessons", "New lesson");
  await page.getByText("Title, introduction and notes").click();
  await expect(lab.field("Introduction")).toHaveValue("Why?");
  await lab.button("Done").click();
});
