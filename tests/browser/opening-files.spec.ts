import { expect, test } from "./fixtures.ts";

/** A cart at 0.6 m/s meets a resting one of half its mass at 1.01 s, with e = 0.5. */
const MOVING = (since) => 0.8 + (since < 0 ? 0.6 : 0.3) * since;
const RESTING = (since) => 0.9 + 0.6 * Math.max(0, since);

function table(header, place) {
  const rows = Array.from({ length: 51 }, (_, row) => `${row / 25}\t${place(row / 25 - 1.01)}`);
  return [header, ...rows].join("\n");
}

test("two files make one run, which stray files do not replace", async ({ lab, page }) => {
  await lab.start();
  await lab.drop({ "red.csv": table("t\tx", MOVING), "blue.csv": table("t\tx", RESTING) });
  await page.getByLabel("Second body").selectOption("blue");
  await lab.button("Use these data").click();
  await lab.drop({ "empty.json": "{}" });
  await expect(page.getByText("holds no scene").first()).toBeVisible();
  await lab.drop({ "report.rtf": "{\\rtf1\\ansi Results}" });
  await expect(page.getByRole("dialog")).toContainText("not a table");
  await lab.closeDialog();
  await expect(page.getByLabel("Fitted restitution")).toContainText("0.500");
});

test("a table pastes from a field, and Columns… follows Undo", async ({ lab, page }) => {
  await lab.start();
  await lab.openDetails();
  await page.getByRole("textbox").first().focus();
  await lab.paste(table("t\tx1 (m)", MOVING));
  await lab.button("Use these data").click();
  await lab.paste(table("t\tx2 (m)", RESTING));
  await lab.button("Use these data").click();
  await lab.undo();
  await lab.button("Columns…").click();
  await expect(page.getByRole("rowheader", { name: "x1 (m)" })).toBeVisible();
});
