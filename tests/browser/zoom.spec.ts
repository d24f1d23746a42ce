import { expect, test } from "./fixtures.ts";
import { HEAD_ON } from "./scenes.ts";

const span = (page) => page.getByRole("status", { name: "Time on the charts" });
const ticks = (chart) => chart.locator(".plot-times text");

/** The pixel of the energy chart that is a share of the way along its time axis. */
async function along(lab, share) {
  const { x, y, width } = await lab.chart("Energy").evaluate((chart) => {
    // Found here, since a redraw replaces the path.
    const path = chart.querySelector('path[name="Total"]');
    const [svg, box] = [path.ownerSVGElement.getBoundingClientRect(), path.getBBox()];
    return { x: svg.x + box.x, y: svg.y + svg.height / 2, width: box.width };
  });
  return [x + share * width, y];
}

async function expectSpan(page, from, to) {
  const edges = async () => (await span(page).textContent()).split(" to ").map(parseFloat);
  await expect.poll(edges).toEqual([expect.closeTo(from, 1.7), expect.closeTo(to, 1.7)]);
}

test("the wheel, a drag, keys and buttons move every chart's time axis", async ({ lab, page }) => {
  await lab.start(HEAD_ON);
  await page.mouse.move(...(await along(lab, 0.5)));
  await page.mouse.wheel(0, -240);
  await expectSpan(page, 0.5, 1.5);
  await lab.hold(await along(lab, 0.75), await along(lab, 0.5));
  await page.mouse.up();
  await expectSpan(page, 0.75, 1.75);
  await page.keyboard.press("ArrowLeft");
  await expectSpan(page, 0.55, 1.55);
  await lab.button("Run to here").click();
  await expect(lab.labels("Momentum")).toHaveText(["Total: 1.50", "Ball 1: 0.75", "Ball 2: 0.75"]);
  await lab.button("Whole run").click();
  await expect(span(page)).toBeHidden();

  await lab.seek(0.75);
  await lab.chartView("Impact", "Magnify time");
  for (let press = 1; press < 8; press++) await lab.button("Magnify time").click();
  for (const name of ["Momentum", "Energy", "Impact"]) {
    await expect(ticks(lab.chart(name))).toHaveText(["0.748", "0.75", "0.752 s"]);
  }
});

test("two fingers that part to twice the distance halve the time on show", async ({
  lab,
  page,
}) => {
  await lab.start(HEAD_ON);
  const touch = await lab.useFingers();
  const [[left, y], [right]] = [await along(lab, 0), await along(lab, 1)];
  const send = (type, ...shares) =>
    touch(type, ...shares.map((share, id) => ({ id, x: left + share * (right - left), y })));
  await send("touchStart", 0.25, 0.5);
  for (const share of [0.6, 0.7, 0.75]) await send("touchMove", 0.25, share);
  await send("touchEnd");
  await expectSpan(page, 0.25, 1.25);
});

test("an enlarged chart fills the page, plays, and Escape puts it back", async ({ lab, page }) => {
  await lab.start(HEAD_ON);
  await lab.chartView("Energy", "Enlarge");
  await expect(lab.chart("Momentum")).toBeHidden();
  const { width } = await lab.chart("Energy").boundingBox();
  expect(width).toBeGreaterThan(0.95 * page.viewportSize().width);
  await lab.seek(1);
  await expect(lab.labels("Energy")).toHaveText(["Total: 0.75", "Ball 1: 0.19", "Ball 2: 0.56"]);
  await page.keyboard.press("Escape");
  await expect(lab.chart("Momentum")).toBeVisible();
});

test("a click on a step of a curve goes to that impact", async ({ lab, page }) => {
  await lab.start(HEAD_ON);
  await lab.seek(2);
  await page.mouse.click(...(await along(lab, 0.375)));
  await expect(lab.clock).toHaveText("0.75 s");
  await expect(page.getByRole("tab", { name: "Impacts", selected: true })).toBeVisible();
});
