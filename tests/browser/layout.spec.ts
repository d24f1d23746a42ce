import { clippedNumbers } from "./clipped-numbers.ts";
import { expect, test, testAlone } from "./fixtures.ts";

const CONTROLS =
  "button, input, select, textarea, summary, a[href], [role=slider], [role=button], [role=tab]";
const SMALL_WINDOWS = [
  { width: 1280, height: 720 },
  { width: 1366, height: 650 },
  { width: 1024, height: 768 },
];

/** Runs in the page. Lists what scrolls, and each control that is cut short or covered. */
function misfits(controls) {
  const nameOf = (part) => part.ariaLabel ?? (part.textContent.slice(0, 30) || part.className);
  const shown = (part) =>
    part.checkVisibility({ visibilityProperty: true }) && !part.closest(".visually-hidden");
  const overflows = (part) =>
    part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1;
  const scrolls = (part) =>
    part === document.documentElement || /auto|scroll/.test(getComputedStyle(part).overflow);
  function isWhole(control) {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [
      [left + 2, y],
      [right - 2, y],
      [x, top + 2],
      [x, bottom - 2],
    ];
    const cutShort = [...control.children]
      .filter(shown)
      .some(
        (words) =>
          getComputedStyle(words).textOverflow === "ellipsis" &&
          words.scrollWidth > words.clientWidth,
      );
    return (
      !cutShort && edges.every((point) => control.contains(document.elementFromPoint(...point)))
    );
  }
  return [
    ...[...document.querySelectorAll("*")]
      .filter((part) => shown(part) && scrolls(part) && overflows(part))
      .map((part) => `${nameOf(part)} scrolls`),
    ...[...document.querySelectorAll(controls)]
      .filter((control) => shown(control) && !isWhole(control))
      .map((control) => `${nameOf(control)} is clipped or covered`),
  ];
}

testAlone(
  "the opening screen is mostly stage, with few controls, and fits small windows",
  async ({ lab, page }) => {
    await lab.load();
    expect(await page.locator(CONTROLS).filter({ visible: true }).count()).toBeLessThanOrEqual(40);
    const { width, height } = await lab.view();
    expect((width * height) / (1366 * 768)).toBeGreaterThanOrEqual(0.45);

    for (const details of ["closed", "open"]) {
      for (const size of SMALL_WINDOWS) {
        await page.setViewportSize(size);
        const message = `${size.width} by ${size.height}, Details ${details}`;
        await expect.poll(() => page.evaluate(misfits, CONTROLS), { message }).toEqual([]);
        expect(await page.evaluate(clippedNumbers), message).toEqual([]);
      }
      await lab.openDetails();
    }
  },
);

test("Details opens where it was left and at a link's tab, and hides no body", async ({
  lab,
  page,
}) => {
  await lab.start();
  await expect(page.getByRole("tab")).toHaveCount(0);
  const whole = await lab.view();
  await lab.tabs("Equations");
  const { top, height, scale } = await lab.view();
  expect(scale).toBeLessThan(whole.scale);
  expect(top + height).toBeLessThanOrEqual((await page.locator(".panels").boundingBox()).y + 1);

  await lab.button("Details").click();
  await expect(page.locator(".panels, .sheet")).toHaveCount(0);
  await lab.button("Details").click();
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Equations");

  const link = await lab.shared();
  await lab.start();
  await expect(page.getByRole("tab")).toHaveCount(0);
  await lab.follow(new URL(link).hash);
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Equations");
});

test("a notice covers no chart and no control", async ({ lab, page }) => {
  await lab.start();
  await lab.drop({ "broken.json": "{" });
  const notice = await page.locator(".notice").boundingBox();
  expect(notice.x + notice.width).toBeLessThan((await lab.chart("Energy").boundingBox()).x);
  expect(await page.evaluate(misfits, CONTROLS)).toEqual([]);
});

test("a phone's table opens with velocities, and Play shows either way up", async ({
  lab,
  page,
}) => {
  await lab.start();
  await lab.useFingers({ width: 844, height: 390 });
  await expect(lab.button("Play")).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 390, height: 844 });
  await lab.openDetails();
  for (const part of [lab.field("Ball 1 vx"), lab.field("Ball 2 vy"), lab.button("Play")]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await page.locator(".body-table").evaluate((table) => table.scrollBy(30, 0));
  await expect(page.locator("th[data-column=mass]")).toHaveCSS("opacity", "0");
});
