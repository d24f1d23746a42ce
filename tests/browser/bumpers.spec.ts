import { expect, test } from "./fixtures.ts";
import { toNumber } from "./lab.ts";
import { HEAD_ON } from "./scenes.ts";

// The truck, 4000 kg at 3 m/s, meets the resting car, 1000 kg, at 0.8 s.
const [MU, SPEED, STIFFNESS] = [800, 3, 200_000];
const PREFIXES = { µ: 1e-6, m: 1e-3, "": 1, k: 1e3, M: 1e6, G: 1e9 };

function inSI(text) {
  const [, number, prefix] = text.match(/([−\d.]+) ([µmkMG]?)[Ns]/);
  return toNumber(number) * PREFIXES[prefix];
}

/** A row of the force chart's table holds, to four figures, what a linear spring gives. */
async function expectElasticTouch(lab, row, k) {
  const cells = lab.chart("Force").locator("tbody tr").nth(row).locator("th, td");
  const theory = [k, 2 * MU * SPEED, SPEED * Math.sqrt(MU * k), Math.PI * Math.sqrt(MU / k)];
  await expect(async () => {
    const shown = (await cells.allTextContents()).map(inSI);
    expect(shown).toEqual(theory.map((value) => expect.closeTo(Number(value.toPrecision(4)), 9)));
  }).toPass();
}

async function heights(lab, line) {
  const path = await lab.curve("Force", line).getAttribute("d");
  return [...path.matchAll(/,(-?[\d.]+)/g)].map(([, y]) => Number(y));
}

test("the truck and the car push equally hard, and softening changes the time but not the area", async ({
  lab,
}) => {
  await lab.start();
  await lab.pick("Truck and car");
  const chart = lab.chart("Force");
  await expect(chart).toContainText("Linear bumper");
  await expect(chart.getByRole("cell")).toHaveText(["–", "–", "–"]);

  const stageText = await lab.watchStageText();
  await lab.seek(0.9);
  const force = SPEED * Math.sqrt(MU * STIFFNESS) * Math.sin(0.1 * Math.sqrt(STIFFNESS / MU));
  const written = (await stageText()).filter((text) => text.endsWith("kN")).slice(-2);
  expect(written).toEqual(Array(2).fill(`${(force / 1000).toFixed(1)} kN`));
  const stored = ((force * force) / (2 * STIFFNESS)).toFixed(1);
  await expect(lab.labels("Energy").filter({ hasText: "Stored" })).toHaveText(`Stored: ${stored}`);

  await lab.seek(1.5);
  await expectElasticTouch(lab, 0, STIFFNESS);
  await expect(chart.locator(".force-label")).toHaveText(["−4800 N·s", "+4800 N·s"]);
  const [truck, car] = [await heights(lab, "On Truck"), await heights(lab, "On Car")];
  expect(Math.max(...truck) - truck[0]).toBeGreaterThan(20);
  expect(car.map((y) => car[0] - y)).toEqual(truck.map((y) => expect.closeTo(y - truck[0], 1)));

  await lab.pin();
  await lab.tabs("World", "Contact");
  await lab.button("Softer").click();
  await expectElasticTouch(lab, 0, STIFFNESS / 4);
  await expectElasticTouch(lab, 1, STIFFNESS);
  await lab.type("Stiffness", "2e10");
  await expectElasticTouch(lab, 0, 2e10);
});

test("keys on the zoomed force chart go inside a touch of under a millisecond", async ({ lab }) => {
  await lab.start({ ...HEAD_ON, bumper: { stiffness: 6e7 } });
  const stageText = await lab.watchStageText();
  await lab.button("Zoom to touch").click();
  await expect(lab.button("Whole run")).toBeVisible();
  const plot = lab.chart("Force").getByRole("application");
  for (let step = 1; step <= 10; step++) await plot.press("Shift+ArrowRight");
  // Halfway the force is v √(μ k) = 4743 N, and the bumper holds ½ μ v² = 0.1875 J.
  await expect.poll(stageText).toContain("4.74 kN");
  await expect(lab.labels("Force")).toHaveText(["On ball 1: −4.74", "On ball 2: 4.74"]);
  await expect(lab.labels("Energy").filter({ hasText: "Stored" })).toHaveText("Stored: 0.19");
});

test("bumpers are switched on and off in the World tab", async ({ lab }) => {
  await lab.start(HEAD_ON);
  await lab.tabs("World", "Contact");
  await lab.choose("Bumpers");
  await lab.seek(2);
  await expect(lab.chart("Force").getByRole("cell").first()).toHaveText("0.75 N·s");
  await lab.choose("Instant");
  await expect(lab.chart("Impact")).toBeVisible();
  expect(await lab.saved()).not.toHaveProperty("bumper");
});
