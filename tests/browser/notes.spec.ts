import { expect, test } from "./lab-page.ts";

test("the page shows a scene's notes until their cause is gone", async ({ lab, page }) => {
  const balls = [{ velocity: [2, 0], force: { y: "-m*g" } }, { position: [0.2, 0] }];
  await lab.open({ title: "Noted", stuck: [[0, 1]], balls });
  const notes = page.locator(".run-messages");
  await expect(notes).toContainText(/g, which is 0 here.*start at one velocity/);
  await lab.open({ title: "Plain", gravity: [0, -1], balls });
  await expect(notes).toBeEmpty();
});
