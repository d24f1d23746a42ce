import { pack } from "../../src/features/share/packing.ts";
import { expect, test } from "./fixtures.ts";
import { Lab, toNumber } from "./lab.ts";

/** 2 kg at 1 m/s meets a resting 0.737 kg, elastically, at t = 0.75 s. */
const SCENE = {
  version: 1,
  title: "Unknown cart",
  description: "The 0.737 kg cart leaves faster.",
  duration: 2,
  track: true,
  balls: [
    { position: [-1, 0], velocity: [1, 0], mass: 2, radius: 0.125 },
    { position: [0, 0], mass: 0.737, radius: 0.125 },
  ],
};
/** The mass; the total; its momentum and the impulse, 1.077; its energy, 0.787 J; and 8 times it. */
const GIVEAWAY = /\b(0\.(737|74\b|787|79\b)|2\.(737|74\b)|1\.(077|08\b)|5\.896)/;
const QUESTION = "Find the mass of <b>Ball 2</b> from the velocities before and after the impact.";
const SHOWN = [
  "Momentum arrows",
  "Change in momentum",
  "Values",
  "Momentum diagram",
  "Angular momentum",
];

/** All that can be seen, hovered over or heard. */
const wordsOn = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("body *:not(script, style)")]
      .flatMap((element) => [
        ...[...element.childNodes].map((node) => node.nodeValue),
        element.value,
        ...["title", "aria-label", "aria-valuetext"].map((name) => element.getAttribute(name)),
      ])
      .filter(Boolean)
      .join("\n"),
  );

const MYSTERY = { ball: 1, tolerance: 0.05 };
const NOISE = { position: 1, velocity: 1, angle: Math.PI / 360, seed: 5, shared: false };

/** An assignment's link, which the lab plays as a lesson of one step. */
function assign(terms, session = {}) {
  const usual = { version: 1, question: QUESTION, locks: [], mystery: MYSTERY, noise: null };
  return `./#lab=${pack({ scene: SCENE, ...session, assignment: { ...usual, ...terms } })}`;
}

async function openAsStudent(browser, link) {
  const page = await (await browser.newContext()).newPage();
  await page.goto(link);
  await page.getByRole("region", { name: "Lesson" }).getByText(QUESTION).waitFor();
  return new Lab(page);
}

test("a student finds a mystery mass that no tab shows", async ({ browser }) => {
  const parameter = { kind: "mass", body: { kind: "ball", index: 1 } };
  const link = assign(
    { locks: ["ball.0.velocity"] },
    {
      pins: [{ name: "With 0.737 kg", scene: SCENE }],
      comparison: { mode: "sweep", sweep: { parameter, from: 0.737 / 8, to: 0.737 * 8 } },
    },
  );
  const lab = await openAsStudent(browser, link);
  const { page } = lab;
  const read = async (name) => toNumber(await lab.field(name).inputValue());
  await expect(lab.field("Ball 2 mass")).toHaveValue("?");
  await expect(lab.field("Ball 1 vx")).not.toBeEditable();
  await expect(lab.labels("Velocity along x").first()).toBeVisible();
  expect(await wordsOn(page)).not.toMatch(GIVEAWAY);
  await lab.pull([-1, 0], 60, 0);
  await expect(page.getByText("This assignment locks Ball 1’s velocity.")).toBeVisible();
  const [known, before] = [await read("Ball 1 mass"), await read("Ball 1 vx")];
  expect(before).toBe(1);

  await lab.seek(1.5);
  await expect(lab.field("Ball 2 vx")).toHaveValue("1.46");
  const mass = (known * (before - (await read("Ball 1 vx")))) / (await read("Ball 2 vx"));
  await lab.type("Your answer, in kg", "3");
  await expect(page.getByLabel("Verdict")).toContainText("3 kg is not within 5%");

  const stageText = await lab.watchStageText();
  for (const name of SHOWN) await lab.show(name);
  const visits = {
    Bodies: () => page.getByRole("button", { name: "Ball 2", exact: true }).click(),
    World: () => lab.tabs("Box"),
    Equations: () => expect(page.getByText("Ball 2, in the lab frame")).toBeVisible(),
    Compare: async () => {
      await lab.tabs("Sweep");
      await expect(page.getByRole("table", { name: "Values of the sweep" })).toContainText("1.46");
    },
    Impacts: async () => {
      await page.getByTitle("Inspect this impact").getByText("Ball 2").click();
      await expect(page.getByRole("table", { name: "Before and after" })).toContainText("?");
    },
  };
  const tabs = await page
    .getByRole("tablist", { name: "Details" })
    .getByRole("tab")
    .allInnerTexts();
  expect(tabs).toEqual(expect.arrayContaining(Object.keys(visits)));
  for (const tab of tabs) {
    await lab.tabs(tab);
    await visits[tab]?.();
    expect(await wordsOn(page), tab).not.toMatch(GIVEAWAY);
  }
  const written = (await stageText()).join("\n");
  expect(written).toContain("m = ? kg");
  expect(written).toContain("J = ? N·s");
  expect(written).not.toMatch(GIVEAWAY);
  await lab.button("File").click();
  await expect(page.getByRole("menuitem", { name: /^Save/ })).toBeDisabled();
  await page.keyboard.press("Escape");

  await lab.tabs("Bodies");
  await lab.type("Your answer, in kg", String(mass));
  await expect(page.getByText("It is 0.737 kg")).toBeVisible();
  await expect(lab.field("Ball 2 mass")).toHaveValue("0.737");
  await expect(lab.field("Ball 1 vx")).not.toBeEditable();

  await lab.button("Leave the assignment").click();
  await expect(lab.labels("Energy").first()).toBeVisible();
  await expect(lab.button("Undo")).toBeDisabled();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(GIVEAWAY);
  await page.context().close();
});

test("a student's pictures and video hold nothing of the mystery mass", async ({ browser }) => {
  const lab = await openAsStudent(browser, assign({}));
  const { page } = lab;
  for (const name of SHOWN) await lab.show(name);
  // A preview, a PNG and a video frame are each drawn from an SVG image.
  await page.evaluate(() => {
    const encode = window.encodeURIComponent;
    window.drawn = [];
    window.encodeURIComponent = (svg) => {
      const file = new DOMParser().parseFromString(svg, "image/svg+xml");
      const parts = [...file.querySelectorAll("*")];
      window.drawn.push({
        words: [...file.querySelectorAll("title, text")].map((part) => part.textContent).join("|"),
        attributes: parts.flatMap((part) => part.getAttributeNames()),
      });
      return encode(svg);
    };
  });
  async function expectNoGiveaway(shown) {
    const drawn = await page.evaluate(() => window.drawn.splice(0));
    const words = drawn.map((file) => file.words).join("\n");
    expect(words).toContain(shown);
    expect(words).not.toMatch(GIVEAWAY);
    expect(words).not.toMatch(/Momentum\|kg|Kinetic energy\|J|impulse, N/);
    expect(drawn.flatMap((file) => file.attributes).join()).not.toMatch(/data-|aria-|name|class/);
  }

  await lab.fromFile("Charts as SVG or PNG…");
  await expect(lab.button("Save Velocity, x as SVG")).toBeVisible();
  await expectNoGiveaway("1.46");
  await page.keyboard.press("Escape");

  const stageText = await lab.watchStageText();
  await lab.fromFile("Video as MP4 or WebM…");
  await lab.type("Speed", "12.5");
  await lab.choose("WebM");
  await lab.button("Save video").click();
  await expect(page.getByText("Saved the video")).toBeVisible();
  await expectNoGiveaway("2.00 s");
  const written = (await stageText()).join("\n");
  expect(written).toContain("m = ? kg");
  expect(written).not.toMatch(GIVEAWAY);
  await page.context().close();
});

test("a noisy reading outlasts scrubbing and a reload, and is passed on as it came", async ({
  lab,
  page,
}) => {
  await page.goto(assign({ noise: NOISE }));
  const link = page.url();
  await expect(page.getByText("Noisy readings: ±1 m, ±1 m/s, ±0.5°")).toBeVisible();
  await expect(lab.field("Ball 1 vx")).toBeEditable();
  async function readAt(time) {
    await lab.seek(time);
    return Promise.all(
      ["Ball 1 x", "Ball 1 vx", "Ball 2 vx"].map((name) => lab.field(name).inputValue()),
    );
  }
  const first = await readAt(0.5);
  expect(first).not.toEqual(["−0.50", "1.00", "0.00"]);
  await expect(lab.field("Ball 1 vx")).not.toBeEditable();
  expect(await readAt(0.25)).not.toEqual(first);
  expect(await readAt(0.5)).toEqual(first);
  await page.reload();
  await page.getByText(QUESTION).waitFor();
  expect(await readAt(0.5)).toEqual(first);
  expect(await lab.shared()).toBe(link);
});

test("noise reaches a gas's temperature, and hides the gap to a twin", async ({ lab, page }) => {
  const gas = [{ count: 50, radius: 0.02, mass: 1, speed: 2, seed: 7 }];
  const scene = { version: 1, duration: 1, box: { size: [3, 3] }, gas };
  await page.goto(assign({ mystery: null, noise: { ...NOISE, position: 0.005 } }, { scene }));
  await expect(page.getByText("Noisy readings")).toBeVisible();
  await lab.tabs("Gas");
  // ½ m v² is 2 J a ball, at the start and ever after.
  const temperature = page.locator(".gas-panel dd").first();
  await expect(temperature).toHaveText("2.00 J");
  await lab.seek(0.5);
  await expect(temperature).not.toHaveText("2.00 J");
  await lab.tabs("Compare", "Twin");
  const verdict = page.getByRole("region", { name: "Twin" }).getByRole("status");
  await expect(verdict).toContainText("too small to measure through this noise");
});
