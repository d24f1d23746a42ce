import { readFileSync } from "node:fs";
import { expect } from "./fixtures.ts";

/** Opens each menu whose button is within `part`. */
async function everyMenu(page, part, look) {
  for (const button of await part.locator("[aria-haspopup=menu]:visible:enabled").all()) {
    const name = (await button.getAttribute("aria-label")) ?? (await button.textContent());
    await button.click();
    await look(`the menu ${name}`, page.getByRole("menu"));
    await page.keyboard.press("Escape");
  }
}

async function everyTab(page, list, look) {
  const tabs = page.getByRole("tablist", { name: list }).getByRole("tab");
  await expect(tabs.first()).toBeVisible();
  for (const tab of await tabs.all()) {
    await tab.click();
    const panel = page.locator(`[id="${await tab.getAttribute("aria-controls")}"] > *`);
    await look(`the tab ${await tab.textContent()}`, panel.first());
  }
}

async function dialog(page, name, look) {
  await look(name, page.getByRole("dialog"));
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** Walks that between them pass every screen. `look(name, shown)` waits for `shown` and checks. */
export const TOURS = {
  async "the opening screen, its menus and dialogs"(lab, page, look) {
    await look("the opening screen", lab.curve("Energy", "Total"));
    await everyMenu(page, page.locator(".app"), look);
    await lab.openScenes();
    await dialog(page, "the gallery", look);
    await page.keyboard.press("?");
    await dialog(page, "the list of keys", look);
    await lab.chartView("Energy", "Show as a table");
    await dialog(page, "a chart's table", look);
    await lab.pin();
    await page.getByRole("button", { name: /^Rename/ }).click();
    await dialog(page, "a pin's name", look);
    await lab.button("Compare with…").click();
    await look("the gallery, to compare", page.getByRole("dialog"));
    await lab.button("Compare with Die in a spinning box").click();
    await look("separate charts", lab.curve("Energy", "Die in a spinning box"));
    await lab.chartView("Energy", "Enlarge");
    await look("an enlarged chart", lab.button("Back to the stage"));
    await page.keyboard.press("Escape");
    await lab.chooseFile("not a scene");
    await lab.type("Restitution", "7");
    await look("a notice and a refusal", page.locator(".refusal"));
  },

  async "the forms of apparatus"(lab, page, look) {
    await lab.open({
      title: "Rig",
      duration: 1,
      friction: 0.2,
      blocks: [{ size: [1, 1] }],
      ramps: [{ from: [-2, -1], to: [2, -1] }],
      joints: [{ kind: "spring", a: "block:0", atB: [2, 0], stiffness: 5 }],
    });
    await lab.openDetails();
    await look("the joints and ramps", page.getByRole("table", { name: "Joints and ramps" }));
    for (const name of ["Block 1", "Spring 1", "Ramp 1"]) {
      await lab.button(`More about ${name}`).click();
      await look(`${name}'s details`, page.getByRole("group", { name: `${name} details` }));
      await lab.button("All bodies").click();
    }
  },

  async "the tabs and their sheets"(lab, page, look) {
    await lab.openDetails();
    await look("the table", page.getByRole("table", { name: "Bodies" }));
    await lab.button("More about Ball 1").click();
    await look("a body's details", page.getByRole("group", { name: "Ball 1 details" }));
    await lab.tabs("World");
    await everyTab(page, "Parts of the world", look);
    await lab.tabs("Impacts");
    await page.locator("button.impact-row").first().click();
    await look("the inspector", page.getByRole("table", { name: "Before and after" }));
    await lab.tabs("Equations");
    await look("the equations", page.locator(".sheet .katex").first());
    await lab.tabs("Compare");
    await lab.button("Keep a copy beside it").click();
    await look("two stages", lab.button("Close the second stage"));
    await everyTab(page, /compar/i, look);
  },

  async "sharing, an assignment and exporting"(lab, page, look) {
    for (const item of ["Data", "Charts", "Video"]) {
      await lab.openExport(item);
      await dialog(page, `the export of ${item}`, look);
    }
    await lab.openShelf();
    await lab.button("Save to the shelf").click();
    await dialog(page, "the shelf", look);
    await lab.openShare();
    const link = page.getByRole("dialog").getByRole("textbox", { name: /link/i }).first();
    await look("a link", link);
    await page.keyboard.press("Escape");
  },

  async "writing a lesson"(lab, page, look) {
    await lab.pin();
    await lab.fromMenu("Lessons", "New lesson");
    await look("a new lesson", page.getByText("= 1.32 m/s"));
    for (const part of await page.locator(".writing-part > summary").all()) await part.click();
    await page.getByLabel("Vary a number").selectOption("mass ball 0");
    await page.getByLabel("Hide the mass of").selectOption("Ball 2");
    await page.getByLabel("Add measurement noise").check();
    await lab.button("Quote a value in the explanation").click();
    await look("all of a step's form", lab.button("Insert it"));
    await lab.button("Add a step").click();
    await lab.choose("Pick");
    await look("an unfinished step", page.getByText("Option 1 is blank."));
    await page.getByLabel("The run decides").check();
    await look("options that the run decides", page.getByText("✓ Right"));
    await lab.button("Add a step").click();
    await lab.choose("Sketch");
    // The sketch would tell the mass that step 1 hides.
    await lab.type("Ball 2 mass", "2");
    await lab.fromMenu("More for this lesson", "Print a worksheet…");
    await page.getByRole("dialog").getByText("Question 3").waitFor();
    await dialog(page, "a worksheet", look);
    await lab.fromMenu("More for this lesson", "Share it as a link…");
    await dialog(page, "a lesson's link", look);
    await lab.button("Step 1").click();
    await lab.button("Preview").click();
    await look("an assignment", lab.button("Check"));
    await lab.button("Back to the editor").click();
    await lab.button("Done").click();
  },

  async "a lesson and measured data"(lab, page, look) {
    await lab.predict();
    await look("a prediction", lab.button("Reveal"));
    await lab.button("Leave").click();
    await lab.button("Lessons").click();
    await page.getByRole("menuitem").filter({ hasNotText: "Predict this scene" }).first().click();
    await look("a lesson's question", lab.button("Teacher’s notes"));
    await lab.button("Teacher’s notes").click();
    await dialog(page, "the teacher's notes", look);
    await lab.button("Reveal").click();
    await look("a lesson's answer", lab.button("Next step"));
    await lab.button("Leave").click();

    await lab.tabs("Data");
    await look("the tab Data", lab.button("Paste a table"));
    await lab.button("Paste a table").click();
    await look("pasting", page.getByRole("dialog"));
    await page.getByRole("dialog").getByRole("textbox").fill("t (s),x (m)\n0,0\n0.1,0.2\n0.2,0.4");
    await lab.button("Read the table").click();
    await page.getByRole("dialog").getByRole("table").first().waitFor();
    await dialog(page, "a table's preview", look);
    await lab.button("Try simulated data").click();
    await look("a fit", page.getByRole("region", { name: "Simulated data" }));
    await lab.button("Build the matching scene").click();
    await look("a model", lab.button("Pin with its points"));
  },

  async "marking a class's files"(lab, page, look) {
    const [lesson, answers] = ["answers-lesson-1.json", "answers-1.json"].map((name) =>
      readFileSync(new URL(`../released/${name}`, import.meta.url), "utf8"),
    );
    await lab.drop({ "carts.lesson.json": lesson });
    await lab.button("Mark…").click();
    await look("marking, before any files", lab.button("Choose answer files…"));
    const changed = answers.replace("1.5", "9");
    await lab.drop({ "a.json": answers, "b.json": changed, "c.json": answers.slice(0, 99) });
    await look("the table of marks", lab.button("Save as CSV"));
    await lab.choose("Predictions");
    await page.getByRole("figure").first().waitFor();
    await dialog(page, "the spread of predictions", look);
    await lab.button("Done").click();
  },

  async "building apparatus"(lab, page, look) {
    await lab.button("Shapes").click();
    await look("the shapes", lab.button("Add a block"));
    await lab.button("Add a block").click();
    await lab.button("More about the selected block").click();
    await look("a block's card", lab.field("Selected block name"));
    await lab.button("More about the selected block").click();
    await lab.button("Joints").click();
    await lab.button("Add a spring").click();
    await look("drawing a spring", lab.button("Cancel"));
    await lab.button("Cancel").click();
    await lab.undo();
  },

  async "three dimensions, and throwing a die"(lab, page, look) {
    await lab.pick("A die loaded for sixes");
    await look("a scene in space", page.getByText("Die 1 load"));
    await everyMenu(page, page.locator(".app"), look);
    await lab.tabs("Bodies");
    await lab.button("More about Die 1").click();
    await look("a die's details", lab.field("Die 1 load at z"));
    await lab.tabs("World");
    await everyTab(page, "Parts of the world", look);
    await lab.tabs("Impacts");
    await page.locator("button.impact-row").first().click();
    await look("the inspector in space", page.getByRole("table", { name: "Before and after" }));
    await lab.tabs("Throws");
    await lab.type("Throws", "40");
    for (const [kind, words] of [
      ["Loaded", "loaded with"],
      ["Brick", "m brick"],
    ]) {
      await lab.choose(kind);
      await lab.button("Throw it 40 times").click();
      const verdict = page.getByRole("status").filter({ hasText: new RegExp(`${words}.*χ²`) });
      await look(`the throws of a die: ${kind}`, verdict);
    }
    await lab.button("Table of the histogram of faces").click();
    await dialog(page, "the table of faces", look);
    await lab.pick("Glancing collision");
  },

  async "the instruments, other scenes and presenting"(lab, page, look) {
    for (const name of ["Ruler", "Momentum diagram", "Strobe marks"]) await lab.show(name);
    await lab.watchFrom("Centre of mass");
    await look("the instruments", page.locator(".diagram"));
    await lab.pick("Truck and car");
    await look("bumpers", lab.chart("Force"));
    await lab.pick("Die in a spinning box");
    await lab.tabs("Equations");
    await look("a die's equations", page.locator(".sheet .katex").first());
    await lab.pick("From one speed to Maxwell");
    await look(
      "a gas",
      page.getByRole("region", { name: "Gas", exact: true }).locator("svg").first(),
    );
    await lab.pick("Glancing collision");
    await lab.present();
    await look("presenting", lab.button("Exit presentation"));
    await lab.button("Exit presentation").click();
  },
};
