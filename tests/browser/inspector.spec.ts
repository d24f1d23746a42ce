import { expect, test } from "./fixtures.ts";
import { toNumber } from "./lab.ts";
import { HEAD_ON } from "./scenes.ts";

/** Equal masses, whose line of centres is at asin 0.6 to the path. They meet at 0.56 s. */
const GLANCING = {
  version: 1,
  title: "Equal and glancing",
  duration: 2,
  balls: [
    { position: [-1, 0.12], velocity: [1.5, 0], radius: 0.1 },
    { position: [0, 0], radius: 0.1 },
  ],
};

/** Meets a wall at 0.4 s, and then every 0.8 s. */
const RALLY = {
  version: 1,
  title: "Rally",
  duration: 2.5,
  box: { size: [1, 1] },
  balls: [{ position: [0, 0], velocity: [1, 0], radius: 0.1 }],
};

const sheet = (page) => page.getByRole("region", { name: "Inspector" });
const heading = (page) => sheet(page).getByRole("heading");
const finding = (page, name) => page.locator(".findings > div", { hasText: name }).locator("dd");

async function cells(page, side, body) {
  const row = page.getByRole("rowgroup", { name: side }).getByRole("row", { name: body });
  return (await row.getByRole("cell").allTextContents()).filter(Boolean).map(toNumber);
}

async function inspectFirst(lab, scene) {
  await lab.start(scene);
  await lab.tabs("Impacts");
  const list = lab.page.getByRole("group", { name: "Impacts" });
  await list.getByRole("button").first().click();
  await expect(heading(lab.page)).toContainText("Impact 1");
}

test("1.5 kg on a resting 0.5 kg loses 0, 0.140625 and 0.1875 J", async ({ lab, page }) => {
  await inspectFirst(lab, HEAD_ON);
  for (const [restitution, loss, speed] of [
    ["0.5", "0.140625", 1.125],
    ["0", "0.1875", 0.75],
    ["1", "0", 1.5],
  ]) {
    await lab.type("Restitution", restitution);
    await expect(finding(page, "Energy lost")).toHaveText(`${loss} J`);
    await expect(page.locator(".working .katex-html").last()).toContainText(`=${loss} J`);
    expect((await cells(page, "After", "Ball 2"))[0]).toBe(speed);
    expect((await cells(page, "After", "Total"))[0]).toBe(1.5);
  }
});

test("the stage splits the velocity before the impact, and draws the impulse", async ({ lab }) => {
  await inspectFirst(lab, GLANCING);
  const written = await lab.watchStageText();
  await lab.choose("Before");
  const wanted = ["line of centres", "normal 1.20 m/s", "tangential 0.90 m/s", "J = 1.20 N·s"];
  await expect.poll(written).toEqual(expect.arrayContaining(wanted));
});

test("a tick on the timeline opens its impact", async ({ lab, page }) => {
  await lab.start(RALLY);
  await expect(page.locator(".timeline-dots")).toHaveAttribute("d", /M0\.48/);
  const { x, y, width } = await page.locator(".timeline-marks").boundingBox();
  await page.mouse.click(x + 0.48 * width, y + 3);
  await expect(heading(page)).toHaveText("Impact 2: Ball 1 and left wall at 1.200 s");
  await expect(lab.clock).toHaveText("1.20 s");
  await expect(lab.chart("Energy")).toBeHidden();
  await lab.choose("Charts");
  await expect(lab.chart("Energy")).toBeVisible();
});

test("play pauses at every impact, even at 8×", async ({ lab, page }) => {
  await lab.start(RALLY);
  await lab.tabs("Impacts");
  await page.getByRole("checkbox", { name: "Pause at every impact" }).check();
  await lab.fromMenu("Speed", "8×");
  for (const [place, time] of ["0.40", "1.20", "2.00"].entries()) {
    await lab.play();
    await expect(heading(page)).toContainText(`Impact ${place + 1}`);
    await expect(lab.clock).toHaveText(`${time} s`);
  }
});

test("an edit moves the stage with the impact, and another scene closes it", async ({
  lab,
  page,
}) => {
  await inspectFirst(lab, RALLY);
  await lab.nextImpact();
  await expect(heading(page)).toContainText("at 1.200 s");
  await lab.type("Restitution", "0.5");
  await expect(heading(page)).toContainText("at 2.000 s");
  await expect(lab.clock).toHaveText("2.00 s");
  await lab.open(GLANCING);
  await expect(sheet(page)).toBeHidden();
});

test("the table follows the frame", async ({ lab, page }) => {
  await inspectFirst(lab, HEAD_ON);
  await lab.watchFrom("Centre of mass");
  await expect(heading(page)).toContainText("centre of mass");
  expect((await cells(page, "Before", "Ball 1"))[0]).toBe(0.25);
  expect((await cells(page, "After", "Total"))[0]).toBe(0);
});

test("a loaded die's table says which point its velocity is of", async ({ lab, page }) => {
  await lab.pick("Loaded die");
  await lab.tabs("Impacts");
  await page.getByRole("group", { name: "Impacts" }).getByRole("button").first().click();
  await expect(page.getByText("Here v is that of the centre of mass")).toBeVisible();
});
