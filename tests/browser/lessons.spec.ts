import { expect, test, testAlone } from "./fixtures.ts";
import { HEAD_ON } from "./scenes.ts";

const barOf = (page) => page.getByRole("region", { name: "Lesson", exact: true });
const cardOf = (page) => page.getByRole("region", { name: "Your prediction" });

async function tabTo(page, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 20; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab did not reach ${target}.`);
}

test("a whole lesson is finished by keyboard alone", async ({ lab, page }) => {
  await lab.start();
  const [bar, card] = [barOf(page), cardOf(page)];
  async function type(name, text) {
    await tabTo(page, card.getByRole("textbox", { name }));
    await page.keyboard.type(text);
  }
  async function choose(place) {
    await tabTo(page, card.getByRole("radio").first());
    await lab.press("Space", ...Array(place).fill("ArrowDown"));
  }
  async function step(question, predict, verdicts) {
    await expect(card.getByRole("heading", { name: question })).toBeFocused();
    await predict();
    await lab.press("PageDown");
    await expect(bar.getByRole("status").getByRole("listitem")).toHaveText(verdicts);
    await expect(bar.getByRole("button", { name: /Next step|Finish/ })).toBeFocused();
    await lab.press("Enter");
  }

  await page.locator(".header button").first().focus();
  await tabTo(page, lab.button("Lessons"));
  await lab.press("Enter");
  await expect(page.getByRole("menuitem", { name: "What is conserved?" })).toBeVisible();
  await lab.press("w");
  await expect(page.getByRole("menuitem", { name: "What is conserved?" })).toBeFocused();
  await lab.press("Enter");

  const arrows = async () => {
    await type("Ball 1", "0.5");
    await type("Ball 2", "1");
  };
  await step("How does each ball move", arrows, [/Differs.*at rest/, /Agrees.*1 m\/s/]);
  await step("How much momentum", () => choose(2), [/Agrees.*More than/]);
  const sketches = async () => {
    await tabTo(page, card.getByRole("slider", { name: "momentum" }));
    await lab.press("End", "Tab");
    await tabTo(page, card.getByRole("slider", { name: "kinetic energy" }));
    await lab.press(...Array(3).fill("Shift+ArrowRight"), "Shift+ArrowDown", "Shift+ArrowDown");
  };
  await step("Sketch both", sketches, [/Agrees.*stays at 1.5/, /Agrees.*0.75 J to 0.563 J/]);
  await step("How much kinetic", () => type("Your answer", "0.09"), [/Differs.*0.141 J.*0.09 J/]);
  await step("Which totals", () => choose(2), [/Agrees.*Only kinetic/]);
  await expect(bar).toBeHidden();
  await expect(lab.scene("Glancing collision")).toBeVisible();
  await expect(lab.button("Lessons")).toBeFocused();
});

test("nothing of the result shows before the reveal", async ({ lab, page }) => {
  await lab.paint();
  const description = "The light ball leaves at 1.5 m/s.";
  await lab.start({ ...HEAD_ON, description });
  await lab.pin();
  await lab.show("Momentum diagram");
  await lab.press("Escape");
  await lab.seek(1);
  const results = page.locator(
    '.recharts-line-curve, .plot-forecast, .line-label, .timeline-marks path:not([d=""])',
  );
  await expect(page.getByText(description)).toBeVisible();
  expect(await results.count()).toBeGreaterThan(0);

  await lab.predict();
  await expect(cardOf(page).getByRole("textbox")).toHaveCount(4);
  await expect(results).toHaveCount(0);
  await expect(page.getByText(description)).toBeHidden();
  await expect(lab.timeline).toBeDisabled();
  await lab.press("Space", "ArrowRight", "End");
  await lab.tabs("Impacts");
  await expect(page.getByText("No impacts so far.")).toBeVisible();
  await lab.tabs("Bodies");
  await expect(lab.clock).toHaveText("0.00 s");

  // The picture is the same to the pixel whether the balls will bounce or not.
  async function pictureAt(restitution) {
    await lab.type("Restitution", restitution);
    await expect(cardOf(page).getByRole("textbox")).toHaveCount(4);
    await lab.view();
    const parts = [page.getByRole("region", { name: "Stage" }), cardOf(page)];
    return Buffer.concat([await parts[0].screenshot(), await parts[1].screenshot()]);
  }
  expect((await pictureAt("0.2")).equals(await pictureAt("1"))).toBe(true);

  await lab.pull([0, 0], 0, 60);
  await expect(lab.field("Ball 2: expected direction, in degrees")).toHaveValue("90");
  const pad = await cardOf(page).getByRole("slider").boundingBox();
  const middle = pad.y + pad.height / 2;
  await lab.hold([pad.x + pad.width / 2, middle], [pad.x + pad.width - 10, middle]);
  await page.mouse.up();
  await lab.button("Clear").click();
  await lab.undo();

  await lab.button("Reveal").click();
  await expect(barOf(page).getByRole("status").getByRole("listitem")).toHaveText([
    /Differs.*1.5 m\/s to the right.*90°/,
    /Differs.*stays at 1.5 kg·m\/s/,
  ]);
  await expect(page.locator(".pad-yours, .pad-real")).toHaveCount(2);
});

testAlone(
  "a lesson opens by link, and leaves the user's scene and pins alone",
  async ({ lab, page }) => {
    await lab.load(HEAD_ON);
    await lab.pin();
    const chips = page.locator(".pin-chip", { hasNotText: "This run" });
    const [own, ownChip] = [await lab.stored(), await chips.textContent()];

    await page.goto("./#lesson=truck-and-car/3");
    await expect(barOf(page)).toContainText("3 of 3");
    await lab.type("Restitution", "0.5");
    await expect(page.getByText("You can change it after the reveal.")).toBeVisible();
    await expect(lab.field("Restitution")).toHaveValue("1");
    await lab.button("Reveal").click();
    await expect(chips).toHaveText([/Stiff/, /Soft/]);
    await lab.button("Teacher’s notes").click();
    await expect(lab.field("Link for the class")).toHaveValue(/#lesson=truck-and-car$/);

    await page.reload();
    await expect(barOf(page)).toContainText("3 of 3");
    await lab.button("Leave").click();
    await expect(lab.scene("Head-on")).toBeVisible();
    await expect(chips).toHaveText([ownChip]);
    expect(await lab.stored()).toEqual(own);
    expect(page.url()).not.toContain("#");

    await page.goto("./#lesson=none");
    await expect(page.getByText("This link is to an unknown lesson.")).toBeVisible();
    await page.goto("./#lesson=glancing");
    await expect(barOf(page)).toBeVisible();
    await lab.pick("Counting π");
    await expect(barOf(page)).toBeHidden();
    await lab.undo();
    await expect(lab.scene("Head-on")).toBeVisible();
  },
);

testAlone(
  "a prediction stays hidden across a reload and in its link, and can be brought back",
  async ({ lab, page }) => {
    const description = "The light ball leaves at 1.5 m/s.";
    const speed = lab.field("Ball 2: expected speed, in m/s");
    await lab.load({ ...HEAD_ON, description });
    await lab.predict();
    await lab.type("Ball 2: expected speed, in m/s", "1.25");
    await page.reload();
    await expect(speed).toHaveValue("1.25");
    await lab.tabs("World", "Scene");
    await expect(lab.field("Title")).toBeVisible();
    await expect(lab.field("What to watch")).toBeHidden();

    await lab.type("Restitution", "0.5");
    await expect(speed).toHaveValue("");
    await lab.undo();
    await expect(speed).toHaveValue("1.25");
    await barOf(page).getByRole("button", { name: "Leave" }).click();
    await expect(page.getByText(description)).toBeVisible();
    await lab.undo();
    await expect(speed).toHaveValue("1.25");

    await lab.openShare();
    const link = await lab.field("Link").inputValue();
    await page.addInitScript((words) => {
      const note = () => (window.leaked ||= document.body?.innerText.includes(words));
      new MutationObserver(note).observe(document, { subtree: true, childList: true });
    }, description);
    await page.goto(link.replace("#", "?student#"));
    await expect(speed).toHaveValue("");
    expect(await page.evaluate(() => window.leaked)).toBe(false);
    await expect(page.locator(".line-label")).toHaveCount(0);
    await lab.press("PageDown");
    await expect(page.getByText(description)).toBeVisible();
  },
);

test("a press that comes late or twice neither skips the explanation nor reveals", async ({
  lab,
  page,
}) => {
  await lab.start();
  const bar = barOf(page);
  await lab.openLesson("What is conserved?");
  await lab.type("Ball 1: expected velocity, in m/s", "0.5");
  // The click lands just as the run ends by itself.
  const clickedLate = bar.evaluate(async (element) => {
    while (!element.querySelector(".lesson-verdicts")) await new Promise(requestAnimationFrame);
    element.querySelector(".lesson-actions > :last-child").click();
  });
  await lab.button("Reveal").click();
  await clickedLate;
  await expect(bar.getByRole("heading")).toContainText("1 of 5");
  await bar.getByRole("button", { name: "Next step" }).dblclick();
  await expect(bar.getByRole("heading")).toContainText("2 of 5");
  await expect(cardOf(page)).toBeVisible();
});

testAlone(
  "homework is worked with a student's own numbers, across a reload",
  async ({ lab, page }) => {
    await page.goto("./#homework=skid-marks");
    const bar = barOf(page);
    await page.getByLabel("Your name or number").fill("Ana Li");
    await lab.press("Enter");
    await expect(bar).toContainText(/locks its wheels at \d/);
    const speed = Number(/wheels at ([\d.]+)/.exec(await bar.innerText())[1]);
    const skid = speed ** 2 / (2 * 0.7 * 9.81);
    for (const name of ["Share", "Teacher’s notes", "Reveal"])
      await expect(lab.button(name)).toBeHidden();

    await lab.type("Your answer, in m", "100");
    await expect(page.getByLabel("Verdict")).toHaveText("100 m is not within 5%. Try again.");
    await page.reload();
    await expect(lab.field("Your answer, in m")).toHaveValue("100");
    await expect(bar).toContainText(`wheels at ${speed}`);
    await expect(lab.timeline).toBeDisabled();

    await lab.type("Your answer, in m", skid.toFixed(2));
    await expect(bar).toContainText("1 of 4 done");
    await expect(bar).toContainText("Friction takes all");
    await lab.button("Next step").click();
    await cardOf(page).getByLabel("Further").check();
    await lab.button("Check").click();
    await expect(page.getByLabel("Verdict")).toHaveText("That is not right. Try again.");
    await expect(lab.timeline).toBeDisabled();
  },
);
